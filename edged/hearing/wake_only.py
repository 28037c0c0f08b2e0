"""Listens for the wake word alone, on a box that cannot transcribe, so that it can say why."""

from collections.abc import AsyncGenerator, AsyncIterable, Callable

from edged.audio.sound import Samples
from edged.config.settings import WakeConfig
from edged.hearing.early_transcript import ReadAhead, SampleVoice
from edged.hearing.intake import MISSING, Intake
from edged.hearing.listener import Event, Listener, Unheard
from edged.hearing.wake import WakeWord


class WakeOnly(Listener):
    def __init__(self, wake: WakeConfig, reason: str) -> None:
        self._wake_word = WakeWord(wake.word, wake.sensitivity)
        self._intake = Intake()
        self._reason = reason

    async def listen(
        self,
        frames: AsyncIterable[Samples],
        read_ahead: ReadAhead | None = None,
        ringing: Callable[[], bool] = lambda: False,
        sample_voice: SampleVoice | None = None,
    ) -> AsyncGenerator[Event, None]:
        async with self._intake.reading(frames):
            while (chunk := await self._intake.next_chunk()) is not None:
                if chunk is MISSING:
                    self._wake_word.reset()
                elif self._wake_word.heard_in(chunk.samples, chunk.over):
                    self._wake_word.reset()
                    yield Unheard(self._reason)
