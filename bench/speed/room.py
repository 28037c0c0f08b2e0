"""Speech and a background in; blocks out, each when a microphone would hand it over."""

import asyncio
import itertools
import time
from collections.abc import AsyncGenerator

import numpy as np

from edged.cards import BLOCK_MS
from edged.sound import RATE, Samples, silence

FRAME = RATE * BLOCK_MS // 1000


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
        for start in itertools.count(0, FRAME):
            speech, self._speech = self._speech[:FRAME], self._speech[FRAME:]
            ended = self._ended if len(speech) and not len(self._speech) else None
            hurried = self._hurried and len(speech)
            due = time.monotonic() if hurried else due + FRAME / RATE
            await asyncio.sleep(due - time.monotonic())
            if ended:
                ended.set_result(due - (FRAME - len(speech)) / RATE)
            frame = self.background.take(range(start, start + FRAME), mode="wrap")
            yield frame + np.pad(speech, (0, FRAME - len(speech)))
