"""Cuts the microphone's frames into even chunks, each marked with what the box was saying.

Frames are read as they come, by a task of their own. Were they read only on demand, those that
piled up while the box spoke would be taken for someone else's voice.
"""

import asyncio
from collections.abc import AsyncGenerator, AsyncIterable, AsyncIterator
from contextlib import asynccontextmanager
from dataclasses import dataclass

import numpy as np

from edged.audio.sound import CHUNK, CHUNK_MS, Samples, silence
from edged.hearing.activity import chunks
from edged.hearing.microphone import GAP

_BACKLOG_MS = 60_000


@dataclass(frozen=True, eq=False)
class Chunk:
    samples: Samples
    over: str = ""
    """What the box itself was saying."""


MISSING = Chunk(GAP)


class Intake:
    def __init__(self) -> None:
        self.saying: list[str] = []
        self._clear()

    def _clear(self) -> None:
        self._queue: asyncio.Queue[Chunk | Exception | None] = asyncio.Queue(
            _BACKLOG_MS // CHUNK_MS
        )
        self._talk_queued = 0
        self._ended = False
        self.in_gap = False

    @asynccontextmanager
    async def reading(self, frames: AsyncIterable[Samples]) -> AsyncIterator[None]:
        self._clear()
        task = asyncio.create_task(self._read(frames))
        try:
            yield
        finally:
            task.cancel()
            await asyncio.wait([task])

    async def next_chunk(self) -> Chunk | None:
        """A chunk; or `MISSING`, once for each stretch that is missing; or None after the last."""
        if self._ended:
            return None
        if not self._queue.empty():
            await asyncio.sleep(0)  # A backlog must not keep the event loop to itself.
        item = await self._queue.get()
        if isinstance(item, Exception):
            raise item
        self._talk_queued -= bool(item and item.over)
        self._ended = item is None
        return item

    @property
    def caught_up(self) -> bool:
        """Whether every chunk that has come has been taken."""
        return self._queue.empty()

    @property
    def talk_ahead(self) -> bool:
        """Whether any of the box's own speech has yet to come through."""
        return self._talk_queued > 0 or bool(self.saying)

    async def _read(self, frames: AsyncIterable[Samples]) -> None:
        spare = silence(0)
        try:
            async for frame in frames:
                if frame is GAP:
                    if not self.in_gap:
                        await self._queue.put(MISSING)
                    spare, self.in_gap = silence(0), True
                else:
                    samples = np.concatenate([spare, frame], dtype=np.float32)
                    spare, self.in_gap = samples[len(samples) // CHUNK * CHUNK :], False
                    over = " ".join(self.saying)
                    for chunk in chunks(samples):
                        self._talk_queued += bool(over)
                        await self._queue.put(Chunk(chunk, over))
                await asyncio.sleep(0)
        except Exception as error:  # Raised again by `next_chunk`, where the caller can see it.
            await self._queue.put(error)
        else:
            await self._queue.put(None)
        finally:
            if isinstance(frames, AsyncGenerator):
                await frames.aclose()
