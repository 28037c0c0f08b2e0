"""Frames of any size in, even chunks out, less those that came while the box was deaf.

Frames are read as they come, by a task of their own. Were they read only on demand, those that
piled up while the box spoke would be heard as soon as it stopped.
"""

import asyncio
from collections.abc import AsyncGenerator, AsyncIterable, AsyncIterator
from contextlib import asynccontextmanager

import numpy as np

from edged.hearing.activity import CHUNK, CHUNK_MS, chunks
from edged.hearing.microphone import GAP
from edged.sound import Samples, silence

_BACKLOG_MS = 60_000


class Intake:
    def __init__(self) -> None:
        self.deafened = 0
        """How many callers want frames dropped."""
        self._clear()

    def _clear(self) -> None:
        self._queue: asyncio.Queue[Samples | Exception | None] = asyncio.Queue(
            _BACKLOG_MS // CHUNK_MS
        )
        self._gaps_queued = 0
        self._ended = False

    @asynccontextmanager
    async def reading(self, frames: AsyncIterable[Samples]) -> AsyncIterator[None]:
        self._clear()
        task = asyncio.create_task(self._read(frames))
        try:
            yield
        finally:
            task.cancel()
            await asyncio.wait([task])

    async def next_chunk(self) -> Samples | None:
        """A chunk; or `GAP`, once for each stretch that is missing; or None after the last."""
        if self._ended:
            return None
        await asyncio.sleep(0)  # A backlog must not keep the event loop to itself.
        item = await self._queue.get()
        if isinstance(item, Exception):
            raise item
        self._gaps_queued -= item is GAP
        self._ended = item is None
        return item

    @property
    def gap_ahead(self) -> bool:
        return self._gaps_queued > 0 or self.deafened > 0

    async def _read(self, frames: AsyncIterable[Samples]) -> None:
        spare, in_gap = silence(0), False
        try:
            async for frame in frames:
                if self.deafened or frame is GAP:
                    if not in_gap:
                        self._gaps_queued += 1
                        await self._queue.put(GAP)
                    spare, in_gap = silence(0), True
                else:
                    samples = np.concatenate([spare, frame], dtype=np.float32)
                    spare, in_gap = samples[len(samples) // CHUNK * CHUNK :], False
                    for chunk in chunks(samples):
                        await self._queue.put(chunk)
                await asyncio.sleep(0)
        except Exception as error:  # Raised again by `next_chunk`, where the caller can see it.
            await self._queue.put(error)
        else:
            await self._queue.put(None)
        finally:
            if isinstance(frames, AsyncGenerator):
                await frames.aclose()
