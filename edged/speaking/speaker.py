"""Replies and tones in, sound from a card out, one after another."""

import asyncio
import logging
import threading
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

import numpy as np

from edged.cards import cards
from edged.errors import EdgedError
from edged.sound import Audio, silence
from edged.speaking.tones import ALARM, CHIME
from edged.speaking.voice import Voice
from edged.speaking.wording import sentences
from edged.worker import Worker

log = logging.getLogger(__name__)

_LATENCY_SECONDS = 0.1
# Pushes the end through the card's buffer, and lets the room's echo die before the box listens.
_TAIL_SECONDS = 0.2
_STUCK_SECONDS = 10


class Speaker:
    """Each call returns once its sound is over or stopped. A missing card is only logged."""

    def __init__(self, name: str, voice: Voice) -> None:
        self._name = name
        self._voice = voice
        self._worker = Worker("speaker")
        self._in_order = asyncio.Lock()
        self._stops: set[threading.Event] = set()
        self._reported = False

    async def say(self, text: str) -> None:
        """The first sentence plays while the second is being made."""
        async with self._turn() as stop, asyncio.TaskGroup() as tasks:
            playing = None
            for sentence in sentences(text):
                if stop.is_set():
                    break
                audio = await self._voice.synthesize(sentence)
                if playing:
                    await playing
                playing = tasks.create_task(self._play(audio, stop))

    async def chime(self) -> None:
        async with self._turn() as stop:
            await self._play(CHIME, stop)

    async def ring(self) -> None:
        """One short burst of the alarm."""
        async with self._turn() as stop:
            await self._play(ALARM, stop)

    def stop(self) -> None:
        """Cut off what is playing, and drop what is waiting to."""
        for stop in self._stops:
            stop.set()

    def close(self) -> None:
        self.stop()
        self._worker.close()

    @asynccontextmanager
    async def _turn(self) -> AsyncIterator[threading.Event]:
        stop = threading.Event()
        if self._name.casefold() == "none":
            stop.set()
        self._stops.add(stop)
        try:
            async with self._in_order:
                yield stop
        finally:
            stop.set()  # Cancelling the caller would not stop the thread.
            self._stops.remove(stop)

    async def _play(self, audio: Audio, stop: threading.Event) -> None:
        if stop.is_set():
            return
        try:
            async with asyncio.timeout(audio.seconds + _STUCK_SECONDS):
                await self._worker.run(self._write, audio, stop)
        except (EdgedError, TimeoutError) as error:
            stop.set()
            if not self._reported:
                stuck = f'The audio output "{self._name}" is stuck. Unplug it and plug it back in.'
                log.error("%s", str(error) or stuck)
            self._reported = True
        else:
            self._reported = False

    def _write(self, audio: Audio, stop: threading.Event) -> None:
        with cards.stream(self._name, "output", latency=_LATENCY_SECONDS) as stream:
            rate = round(stream.samplerate)
            samples = np.concatenate([audio.resampled(rate).samples, silence(_TAIL_SECONDS, rate)])
            channels = np.repeat(samples.clip(-1, 1)[:, np.newaxis], stream.channels, axis=1)
            stream.start()
            for start in range(0, len(channels), stream.blocksize):
                if stop.is_set():
                    return
                stream.write(channels[start : start + stream.blocksize])
            stream.stop()
