"""Waiting for a condition, on a machine that may be slow."""

import asyncio


async def until(condition, seconds=30):
    """Return the first truthy value of `condition()`."""
    async with asyncio.timeout(seconds):
        while not (found := condition()):
            await asyncio.sleep(0.01)
    return found
