"""Records from a sound card without end, as 16 kHz frames."""

import asyncio
import logging
from collections.abc import AsyncGenerator, Callable, Generator
from contextlib import aclosing, suppress
from typing import Any

import soxr

from edged.audio.echo.canceller import EchoCanceller
from edged.audio.sound import CHUNK_MS, RATE, Samples, silence
from edged.audio.sound_cards import cards
from edged.runtime.errors import EdgedError
from edged.runtime.worker import Worker

log = logging.getLogger(__name__)

GAP = silence(0)
"""Stands among the frames, by identity, where some sound is missing."""

STALL_SECONDS = 3.0
RETRY_SECONDS = 2.0
_BACKLOG_BLOCKS = 10_000 // CHUNK_MS
_BLOCKS_BETWEEN_CHECKS = 2000 // CHUNK_MS
_STOPPED = 'The audio input "{}" has stopped. Check that it is plugged in.'


class Microphone:
    def __init__(self, name: str) -> None:
        self._name = name

    async def frames(self) -> AsyncGenerator[Samples, None]:
        """A card that is missing or is pulled out is reported once, and then waited for."""
        reported = False
        while True:
            try:
                async with aclosing(self._frames_until_closed()) as frames:
                    async for frame in frames:
                        if reported:
                            log.warning('The audio input "%s" is working now.', self._name)
                            reported = False
                        yield frame
            except EdgedError as error:
                if not reported:
                    log.error("%s Trying again until it works.", error)
                    reported = True
                    yield GAP
                await asyncio.sleep(RETRY_SECONDS)
            else:
                yield GAP

    async def _frames_until_closed(self) -> AsyncGenerator[Samples, None]:
        """Ends when a card comes or goes, so that the cards can be listed afresh."""
        loop, blocks = asyncio.get_running_loop(), _Blocks()

        def hand_over(block: Samples, *_: Any) -> None:
            with suppress(RuntimeError):  # The event loop has closed before the card.
                loop.call_soon_threadsafe(blocks.keep, block.copy())

        worker, recording = Worker("microphone"), self._record(hand_over)
        try:
            rate = await worker.run(recording.__next__)
            resampler = soxr.ResampleStream(rate, RATE, 1, quality="LQ")
            while not cards.changed():
                for _ in range(_BLOCKS_BETWEEN_CHECKS):
                    block = await blocks.next()
                    if block is None:  # Thrown in, so that the cards learn of it.
                        await worker.run(recording.throw, EdgedError(_STOPPED.format(self._name)))
                    elif block is GAP:
                        yield GAP
                    elif len(frame := resampler.resample_chunk(_mono(block))):
                        yield frame
        finally:
            blocks.close()
            await worker.run(recording.close)
            worker.close()

    def _record(self, callback: Callable[..., None]) -> Generator[float, None, None]:
        """Holds the card open, having yielded its rate. Opening and closing it can both block."""
        # The latency sizes the card's buffer, to ride out a busy moment. Blocks still come singly.
        with cards.stream(self._name, "input", callback=callback, latency=0.2) as stream:
            stream.start()
            yield stream.samplerate


async def without_echo(
    frames: AsyncGenerator[Samples, None], canceller: EchoCanceller
) -> AsyncGenerator[Samples, None]:
    """The frames of a microphone, less what the box itself is playing."""
    canceller.interrupt()
    async with aclosing(frames):
        async for frame in frames:
            if frame is GAP:
                canceller.interrupt()
                yield GAP
            else:
                for chunk in canceller.process(frame):
                    yield chunk


class _Blocks:
    """What the card has recorded. One timer watches for a stall, as one for each block is dear."""

    def __init__(self) -> None:
        self._queue: asyncio.Queue[Samples | None] = asyncio.Queue(_BACKLOG_BLOCKS)
        self._timer: asyncio.TimerHandle | None = None
        self._due = 0.0

    def keep(self, block: Samples) -> None:
        if not self._queue.full():
            self._queue.put_nowait(GAP if self._queue.qsize() == _BACKLOG_BLOCKS - 1 else block)

    async def next(self) -> Samples | None:
        """None if the card has stalled."""
        loop = asyncio.get_running_loop()
        self._due = loop.time() + STALL_SECONDS
        self._timer = self._timer or loop.call_at(self._due, self._look, self._due)
        return await self._queue.get()

    def close(self) -> None:
        if self._timer:
            self._timer.cancel()

    def _look(self, due: float) -> None:
        self._timer = None
        if self._due > due:
            self._timer = asyncio.get_running_loop().call_at(self._due, self._look, self._due)
        elif self._queue.empty():  # Else it was the event loop that stalled, and not the card.
            self._queue.put_nowait(None)


def _mono(block: Samples) -> Samples:
    return block[:, 0] if block.shape[1] == 1 else block.mean(axis=1)
