"""The clock that the daemon reads, which tests and the scorer replace with one they move."""

import asyncio
import time
from collections.abc import Awaitable, Callable
from datetime import UTC, datetime, tzinfo

Callback = Callable[[], Awaitable[object] | None]
"""It may return a task that it has started, for a clock under test to wait on."""
Cancel = Callable[[], object]

JUMP_S = 2.0
"""The wall clock has been set once it has gained or lost this much on the monotonic one."""
_JUMP_POLL_S = 5.0
LONG_AGO = datetime(2020, 1, 1, tzinfo=UTC)
"""Any earlier time is an unset clock's, even in a recorded scene."""


class Clock:
    earliest = datetime(2026, 1, 1, tzinfo=UTC)
    """Before this program was written. A board with no battery starts at some such time."""

    def __init__(self, zone: tzinfo) -> None:
        self.zone = zone

    def now(self) -> datetime:
        """In the home's time zone."""
        return datetime.now(self.zone)

    @property
    def is_set(self) -> bool:
        """False if the time cannot be right."""
        return self.now() >= self.earliest

    def monotonic(self) -> float:
        return time.monotonic()

    def skew(self) -> float:
        """Wall time less monotonic time, which changes only when the clock is set."""
        return self.now().timestamp() - self.monotonic()

    def call_later(self, seconds: float, callback: Callback) -> Cancel:
        return asyncio.get_running_loop().call_later(seconds, callback).cancel

    async def sleep(self, seconds: float) -> None:
        await asyncio.sleep(seconds)

    def on_jump(self, callback: Callback) -> Cancel:
        """Call back soon after the wall clock is set, as a Pi's is when it finds the network."""

        async def watch(skew: float) -> None:
            while True:
                await asyncio.sleep(_JUMP_POLL_S)
                if abs(self.skew() - skew) >= JUMP_S:
                    skew = self.skew()
                    callback()

        return asyncio.create_task(watch(self.skew())).cancel
