"""Plays speech over a background, each block when a microphone would hand it over."""

import asyncio
import itertools
import time
from collections.abc import AsyncGenerator

import numpy as np

from edged.audio.sound import CHUNK, RATE, Samples, silence


class Room:
    def __init__(self, background: Samples) -> None:
        self.background = background
        self._speech = silence(0)
        self._hurried = False
        self._ended: asyncio.Future[float] | None = None

    def say(self, speech: Samples, hurried: bool = False) -> asyncio.Future[float]:
        """Resolves to the time of the last sound, by `time.monotonic`.

        Hurried speech arrives all at once. The silence after it still takes its real time.
        """
        self._speech, self._hurried = speech, hurried
        self._ended = asyncio.get_running_loop().create_future()
        return self._ended

    async def frames(self) -> AsyncGenerator[Samples, None]:
        """Endless. A frame that is taken late makes none of those after it late."""
        due = time.monotonic()
        for start in itertools.count(0, CHUNK):
            speech, self._speech = self._speech[:CHUNK], self._speech[CHUNK:]
            ended = self._ended if len(speech) and not len(self._speech) else None
            hurried = self._hurried and len(speech)
            due = time.monotonic() if hurried else due + CHUNK / RATE
            await asyncio.sleep(due - time.monotonic())
            if ended:
                ended.set_result(due - (CHUNK - len(speech)) / RATE)
            frame = self.background.take(range(start, start + CHUNK), mode="wrap")
            yield frame + np.pad(speech, (0, CHUNK - len(speech)))
