"""Lets a turn give up its place in line while it waits for something slow."""

import asyncio
from typing import Self


class Hold:
    """A lock that may be let go, and taken again, before its `async with` block ends."""

    def __init__(self, lock: asyncio.Lock) -> None:
        self._lock = lock
        self._held = False

    async def __aenter__(self) -> Self:
        await self.take()
        return self

    async def __aexit__(self, *_: object) -> None:
        self.let_go()

    async def take(self) -> None:
        self._held = await self._lock.acquire()

    def let_go(self) -> None:
        if self._held:
            self._held = False
            self._lock.release()
