"""Plays speech and tones on a sound card, one after another."""

import asyncio
import logging
import threading
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

import numpy as np

from edged.audio.echo.playback import Playback
from edged.audio.sound import RATE, Audio, silence
from edged.audio.sound_cards import cards
from edged.english.aloud import sentences
from edged.runtime.errors import EdgedError
from edged.runtime.worker import Worker
from edged.speaking.kept_voice import KeptVoice
from edged.speaking.tones import ALARM, CHIME, DONE
from edged.speaking.voice import Voice

log = logging.getLogger(__name__)

_LATENCY_SECONDS = 0.1
# Pushes the end through the card's buffer, and lets the room's echo die before the box listens.
_TAIL_SECONDS = 0.2
_STUCK_SECONDS = 10


class Speaker:
    """Each call returns once its sound is over or stopped. A missing card is only logged."""

    def __init__(self, name: str, voice: Voice | None) -> None:
        """With no voice it still chimes and rings."""
        self._name = name
        self.voice = KeptVoice(voice) if voice else None
        self._worker = Worker("speaker")
        self._in_order = asyncio.Lock()
        self._stops: set[threading.Event] = set()
        self._reported = False
        self._playback: Playback | None = None

    def playback(self) -> Playback | None:
        """What the card has been given of the latest sound, for cancelling its echo."""
        return self._playback

    async def say(self, text: str, gain: float = 1) -> None:
        """The first sentence plays while the second is being made."""
        if not self.voice:
            return
        async with self._turn() as stop, asyncio.TaskGroup() as tasks:
            playing = None
            for sentence in sentences(text):
                if stop.is_set():
                    break
                audio = await self.voice.synthesize(sentence)
                if playing:
                    await playing
                playing = tasks.create_task(self._play(audio, gain, stop))

    async def chime(self, gain: float = 1) -> None:
        await self._tone(CHIME, gain)

    async def confirm(self, gain: float = 1) -> None:
        await self._tone(DONE, gain)

    async def ring(self, gain: float = 1) -> None:
        """One short burst of the alarm."""
        await self._tone(ALARM, gain)

    def stop(self) -> None:
        """Cut off what is playing, and drop what is waiting to."""
        for stop in self._stops:
            stop.set()

    def close(self) -> None:
        self.stop()
        self._worker.close()

    async def _tone(self, tone: Audio, gain: float) -> None:
        async with self._turn() as stop:
            await self._play(tone, gain, stop)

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

    async def _play(self, audio: Audio, gain: float, stop: threading.Event) -> None:
        if stop.is_set():
            return
        scaled = Audio(audio.samples * np.float32(gain), audio.rate)
        try:
            async with asyncio.timeout(audio.seconds + _STUCK_SECONDS):
                await self._worker.run(self._write, scaled, stop)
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
            copy = Audio(channels[:, 0], rate).resampled().samples[np.newaxis]
            self._playback = playback = Playback()
            stream.start()
            for start in range(0, len(channels), stream.blocksize):
                if stop.is_set():
                    return
                playback.add(copy[:, playback.end : (start + stream.blocksize) * RATE // rate])
                stream.write(channels[start : start + stream.blocksize])
            stream.stop()
