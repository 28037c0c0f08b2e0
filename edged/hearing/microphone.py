"""A sound card's name in, an endless run of 16 kHz frames out."""

import asyncio
import logging
import queue
from collections.abc import AsyncGenerator, Generator
from contextlib import aclosing
from functools import partial
from typing import Any

import soxr

from edged.cards import cards
from edged.errors import EdgedError
from edged.sound import RATE, Samples, silence
from edged.worker import Worker

log = logging.getLogger(__name__)

GAP = silence(0)
"""Stands among the frames, by identity, where some sound is missing."""

STALL_SECONDS = 3.0
RETRY_SECONDS = 2.0
_BACKLOG_BLOCKS = 500  # Ten seconds.
_BLOCKS_BETWEEN_CHECKS = 100


class Microphone:
    def __init__(self, name: str) -> None:
        self._name = name

    def check(self) -> None:
        """Raise EdgedError, with the fix, if there is no such input."""
        cards.check(self._name, "input")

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
        worker, recording = Worker("microphone"), self._record()
        try:
            while (frame := await worker.run(partial(next, recording, None))) is not None:
                yield frame
        finally:
            await worker.run(recording.close)
            worker.close()

    def _record(self) -> Generator[Samples, None, None]:
        """Blocks. Ends when a card comes or goes, so that the cards can be listed afresh."""
        blocks: queue.Queue[Samples] = queue.Queue(_BACKLOG_BLOCKS)

        def hand_over(block: Samples, *_: Any) -> None:
            if not blocks.full():
                blocks.put(GAP if blocks.qsize() == _BACKLOG_BLOCKS - 1 else block.copy())

        # The latency sizes the card's buffer, to ride out a busy moment. Blocks still come singly.
        with cards.stream(self._name, "input", callback=hand_over, latency=0.2) as stream:
            resampler = soxr.ResampleStream(stream.samplerate, RATE, 1, quality="LQ")
            stream.start()
            while not cards.changed():
                for _ in range(_BLOCKS_BETWEEN_CHECKS):
                    block = self._next_block(blocks)
                    if block is GAP:
                        yield GAP
                    elif len(frame := resampler.resample_chunk(block.mean(axis=1))):
                        yield frame

    def _next_block(self, blocks: queue.Queue[Samples]) -> Samples:
        try:
            return blocks.get(timeout=STALL_SECONDS)
        except queue.Empty:
            raise EdgedError(
                f'The audio input "{self._name}" has stopped. Check that it is plugged in.'
            ) from None
