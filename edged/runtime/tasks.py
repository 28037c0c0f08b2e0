"""Owns background tasks, so that none is lost or outlives the daemon."""

import asyncio
import logging
from collections.abc import Coroutine
from typing import Any

log = logging.getLogger(__name__)

_FINISH_S = 5.0


class Tasks:
    def __init__(self) -> None:
        self._running: set[asyncio.Task[None]] = set()

    def spawn(self, work: Coroutine[Any, Any, object]) -> asyncio.Task[None]:
        task = asyncio.create_task(_logged(work))
        self._running.add(task)
        task.add_done_callback(self._running.discard)
        task.add_done_callback(lambda _: work.close())  # It may be cancelled before it has begun.
        return task

    async def settled(self) -> None:
        """Wait until nothing is running, including whatever the running work starts."""
        while self._running:
            await asyncio.wait(self._running)

    async def close(self) -> None:
        try:
            await asyncio.wait_for(self.settled(), _FINISH_S)
        except TimeoutError:
            await self.cancel()

    async def cancel(self) -> None:
        while self._running:
            for task in self._running:
                task.cancel()
            await asyncio.wait(self._running)


async def _logged(work: Coroutine[Any, Any, object]) -> None:
    try:
        await work
    except Exception:
        log.exception("A rule or timer could not finish its work")
