"""A room whose clock stands still while the box thinks, so that any machine hears the same."""

import asyncio
from collections.abc import AsyncIterator, Awaitable, Callable

import numpy as np

from bench.rig.playing import Card, Play, convolved
from edged.audio.echo.canceller import EchoCanceller
from edged.audio.sound import CHUNK, RATE, Samples, silence
from edged.config.settings import AudioConfig
from edged.hearing import Listener, Transcriber
from edged.hearing.activity import chunks
from edged.hearing.intake import Chunk, Intake
from edged.speaking.tones import CHIME, DONE

_DELAY_SECONDS = 0.12
_TAIL_SECONDS = 0.2
_AFTERWARDS_SECONDS = 2.5


class _PacedIntake(Intake):
    def __init__(self) -> None:
        super().__init__()
        self.wanted = asyncio.Event()

    async def next_chunk(self) -> Chunk | None:
        if self.caught_up:
            self.wanted.set()
        return await super().next_chunk()


class _PacedListener(Listener):
    def __init__(self, transcriber: Transcriber, audio: AudioConfig, intake: Intake) -> None:
        super().__init__(None, transcriber, audio)
        self._intake = intake


class PacedRoom:
    """It stands for both sound cards. The microphone hears the loudspeaker at `echo_gain`."""

    def __init__(
        self,
        transcriber: Transcriber,
        audio: AudioConfig,
        speak: Callable[[str], Awaitable[Samples]],
        echo_gain: float = 1,
        cancels: bool = True,
    ) -> None:
        self.played: list[str] = []
        self._intake = _PacedIntake()
        self.listener = _PacedListener(transcriber, audio, self._intake)
        self._speak = speak
        self._response = _response() * np.float32(echo_gain)
        self._plays: list[Play] = []
        self._card = Card(self._plays)
        self._canceller = EchoCanceller([lambda: self._card.playback] if cancels else [])
        self._random = np.random.default_rng(0)
        self._now = 0
        self._echo = silence(0)
        """From now on."""
        self._clock = asyncio.Lock()
        self._sounding: asyncio.Event | None = None
        self._open = False

    async def frames(self, command: Samples) -> AsyncIterator[Samples]:
        """The box is woken, and hears this after its chime."""
        self.listener.wake()
        self._open = True
        for chunk in chunks(np.concatenate([silence(0.5), command, silence(_AFTERWARDS_SECONDS)])):
            async with self._clock:
                heard = self._record(chunk)
            for each in heard:
                await self._intake.wanted.wait()
                self._intake.wanted.clear()
                yield each
        self._open = False
        self._fall_silent()

    async def say(self, text: str, gain: float) -> None:
        self.played.append(text)
        async with self._clock:
            sound = await self._speak(text)
        await self._play(sound)

    async def chime(self, gain: float) -> None:
        await self._play(CHIME.resampled().samples * np.float32(0.5))

    async def confirm(self, gain: float) -> None:
        self.played.append("(chime)")
        await self._play(DONE.resampled().samples * np.float32(0.5))

    async def _play(self, sound: Samples) -> None:
        if not self._open:
            return
        self._fall_silent()
        sound = np.concatenate([sound, silence(_TAIL_SECONDS)])
        self._plays[:] = [Play(sound[np.newaxis], self._now / RATE, _DELAY_SECONDS)]
        self._echo = convolved(np.concatenate([silence(_DELAY_SECONDS), sound]), self._response)
        self._sounding = over = asyncio.Event()
        try:
            await over.wait()
        finally:
            if self._sounding is over:
                self._fall_silent()

    def _fall_silent(self) -> None:
        self._echo = self._echo[: round(_DELAY_SECONDS * RATE)]
        self._plays.clear()
        if self._sounding:
            self._sounding.set()
        self._sounding = None

    def _record(self, voice: Samples) -> list[Samples]:
        echo, self._echo = self._echo[:CHUNK], self._echo[CHUNK:]
        self._now += CHUNK
        self._card.advance(self._now)
        if not len(self._echo):
            self._fall_silent()
        hiss = self._random.normal(0, 3e-4, CHUNK)
        heard = voice + np.pad(echo, (0, CHUNK - len(echo))) + hiss
        return self._canceller.process(heard.astype(np.float32))


def _response() -> Samples:
    """A loudspeaker close by, in a room that rings for 0.4 s."""
    time = np.arange(RATE // 4) / RATE
    response = np.random.default_rng(0).normal(0, 0.02, len(time)) * 10 ** (-3 * time / 0.4)
    response[0] = 1
    unit: Samples = (response / np.linalg.norm(response)).astype(np.float32)
    return unit
