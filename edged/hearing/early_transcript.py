"""Transcribes and reads what has been said so far, during a pause that may be the end."""

import asyncio
import logging
import time
from collections.abc import Awaitable, Callable, Coroutine

from edged.audio.sound import Samples
from edged.hearing.voice_matching import VoiceSample
from edged.language.endings import Ending

log = logging.getLogger(__name__)

ReadAhead = Callable[[str], Awaitable[Ending]]
SampleVoice = Callable[[Samples], Coroutine[None, None, VoiceSample | None]]


class EarlyTranscript:
    def __init__(
        self,
        transcribing: Coroutine[None, None, str],
        read: ReadAhead | None,
        sampling: Coroutine[None, None, VoiceSample | None] | None = None,
    ) -> None:
        self._voice = asyncio.create_task(sampling) if sampling else None
        self._text = asyncio.create_task(transcribing)
        self._ending = asyncio.create_task(self._read(read))
        self.waited_ms = {"transcribe": 0.0, "interpret": 0.0}
        """How long `result` has had to wait for each."""

    async def result(self) -> tuple[str, Ending]:
        for stage, task in zip(self.waited_ms, (self._text, self._ending), strict=True):
            started = time.perf_counter()
            await task
            self.waited_ms[stage] += (time.perf_counter() - started) * 1000
        return self._text.result(), self._ending.result()

    @property
    def voice(self) -> VoiceSample | None:
        """None if it is not ready, since no command waits for it."""
        if not (self._voice and self._voice.done()):
            return None
        if error := self._voice.exception():
            log.error("A voice could not be sampled", exc_info=error)
            return None
        return self._voice.result()

    def drop(self) -> None:
        if self._voice:
            self._voice.cancel()
        self._text.cancel()
        self._ending.cancel()

    async def _read(self, read: ReadAhead | None) -> Ending:
        text = await self._text
        return await read(text) if read and text else Ending.WHOLE
