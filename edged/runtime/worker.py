"""A thread of its own for one model, so that inference never holds up the event loop."""

import asyncio
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import TypeVar, TypeVarTuple

Args = TypeVarTuple("Args")
Result = TypeVar("Result")


class Worker:
    """Runs calls one at a time, in the order in which they were made."""

    def __init__(self, name: str) -> None:
        self._executor = ThreadPoolExecutor(max_workers=1, thread_name_prefix=name)

    async def run(self, function: Callable[[*Args], Result], *args: *Args) -> Result:
        """Cancelling drops a call that is still waiting; one that has begun runs to its end."""
        return await asyncio.get_running_loop().run_in_executor(self._executor, function, *args)

    async def ping(self) -> None:
        """Return once the thread has got through what was ahead, which shows it is not stuck."""
        await self.run(lambda: None)

    def close(self) -> None:
        """Drop the waiting calls and wait for the running one, so its model can then be freed."""
        self._executor.shutdown(cancel_futures=True)
