"""Transcribes and reads what has been said so far, during a pause that may be the end."""

import asyncio
import time
from collections.abc import Awaitable, Callable, Coroutine

from edged.language.endings import Ending

ReadAhead = Callable[[str], Awaitable[Ending]]


class EarlyTranscript:
    def __init__(self, transcribing: Coroutine[None, None, str], read: ReadAhead | None) -> None:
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

    def drop(self) -> None:
        self._text.cancel()
        self._ending.cancel()

    async def _read(self, read: ReadAhead | None) -> Ending:
        text = await self._text
        return await read(text) if read and text else Ending.WHOLE
