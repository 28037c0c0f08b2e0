"""A clock that moves only when it is told to, for tests and the scorer."""

import asyncio
import itertools
from datetime import UTC, datetime, timedelta

from edged.runtime.clock import LONG_AGO, Callback, Cancel, Clock


class ManualClock(Clock):
    earliest = LONG_AGO  # Public suites are set in years gone by.

    def __init__(self, start: datetime) -> None:
        """`start` is an aware time in the home's zone."""
        super().__init__(start.tzinfo or UTC)
        self._origin = start.astimezone(UTC)
        self._elapsed_s = 0.0
        self._calls: dict[int, tuple[float, Callback]] = {}
        self._jump_watchers: list[Callback] = []
        self._numbers = itertools.count()

    def now(self) -> datetime:
        return (self._origin + timedelta(seconds=self._elapsed_s)).astimezone(self.zone)

    def monotonic(self) -> float:
        return self._elapsed_s

    def call_later(self, seconds: float, callback: Callback) -> Cancel:
        number = next(self._numbers)
        # To the microsecond, as datetimes are, so that the two agree on what is due.
        self._calls[number] = (round(self._elapsed_s + max(seconds, 0), 6), callback)

        def cancel() -> None:
            self._calls.pop(number, None)

        return cancel

    async def sleep(self, seconds: float) -> None:
        woken = asyncio.Event()
        self.call_later(seconds, woken.set)
        await woken.wait()

    def on_jump(self, callback: Callback) -> Cancel:
        self._jump_watchers.append(callback)
        return lambda: self._jump_watchers.remove(callback)

    async def advance(self, seconds: float) -> None:
        """Let time pass. Whatever comes due has run, each thing at its own time, on return."""
        end = round(self._elapsed_s + seconds, 6)
        while due := [(at, number) for number, (at, _) in self._calls.items() if at <= end]:
            self._elapsed_s, number = min(due)
            await _run(self._calls.pop(number)[1])
        self._elapsed_s = end

    async def jump(self, seconds: float) -> None:
        """Set the wall clock forward or back, while no time passes."""
        self._origin += timedelta(seconds=seconds)
        for callback in list(self._jump_watchers):
            await _run(callback)
        await self.advance(0)


async def _run(callback: Callback) -> None:
    started = callback()
    await (started or asyncio.sleep(0))
