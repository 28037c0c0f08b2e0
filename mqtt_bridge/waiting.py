"""Waits for an event with a time limit, and for cancelled tasks to end."""

import asyncio
from contextlib import suppress


async def wait_at_most(seconds: float, event: asyncio.Event) -> None:
    with suppress(TimeoutError):  # Not `wait_for`, which in 3.11 can swallow a cancel.
        async with asyncio.timeout(seconds):
            await event.wait()


async def cancel_all(*tasks: asyncio.Task[object]) -> None:
    for task in tasks:
        task.cancel()
    await asyncio.gather(*tasks, return_exceptions=True)
