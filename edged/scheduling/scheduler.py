"""Things to do at times on the wall clock, kept right when that clock is set or the box was off."""

import asyncio
from collections.abc import Awaitable, Callable, Coroutine
from dataclasses import dataclass
from datetime import UTC, datetime, timedelta
from typing import Any

from edged.config.settings import BoxConfig
from edged.runtime.clock import JUMP_S, Cancel, Clock
from edged.runtime.tasks import Tasks
from edged.scheduling.schedule import DAY, Repeat, after

GRACE = timedelta(minutes=10)
"""How late a timer or an alarm may still ring."""
_ON_TIME = timedelta(minutes=1)
DOUBT_S = 3600
"""For how long a clock is taken to be unset when it is behind a time that it has shown before."""

Job = Callable[[datetime, bool], Awaitable[object]]
"""Takes the time that it was due and whether it is on time; returns what was missed, if it was."""
Moved = Callable[[datetime], Coroutine[Any, Any, object]]
Ours = Callable[[], bool]
"""While it is false the job is another box's, and stays due here in case that box never does it."""


@dataclass
class _Slot:
    job: Job
    ours: Ours
    due: datetime | None
    repeat: Repeat | None = None
    since: datetime | None = None
    moved: Moved | None = None
    planned: datetime | None = None
    deadline: float | None = None
    """By the monotonic clock: it comes due then, whatever the wall clock says."""
    wary: bool = False
    skew: float = 0.0
    spent: bool = False


class Scheduler:
    def __init__(
        self, clock: Clock, box: BoxConfig, tasks: Tasks, missed: Callable[[list[Any]], None]
    ) -> None:
        self._clock = clock
        self._box = box
        self._tasks = tasks
        self._missed = missed
        self._slots: dict[str, _Slot] = {}
        self._stop_watching: Cancel | None = None
        self._cancel_wake: Cancel = lambda: None
        self._wake_at: datetime | None = None
        self._skew = clock.skew()
        self._set_at = clock.monotonic()

    def once(
        self,
        key: str,
        due: datetime,
        job: Job,
        ours: Ours,
        moved: Moved | None,
        longest_s: float | None = None,
    ) -> None:
        """With `moved` it is a countdown: if the clock is set, it is told its new due time.

        Not so one from before the start. A Pi boots with a stale clock, and setting that right
        shows how much of a stored countdown has really passed. With `longest_s` it waits no longer
        than that, however far behind the clock is.
        """
        moved = moved if self._stop_watching else None
        slot = self._slots.get(key)
        if slot is None or slot.planned != due:
            slot = _Slot(job, ours, due, moved=moved, planned=due)
            if longest_s is not None:
                left_s = (due - self._now()).total_seconds()
                if left_s > longest_s + _ON_TIME.total_seconds():
                    left_s, slot.due = longest_s, after(self._now(), longest_s)
                slot.deadline = self._clock.monotonic() + left_s
            self._add(key, slot)

    def repeatedly(
        self, key: str, repeat: Repeat, since: datetime, job: Job, ours: Ours, wary: bool = False
    ) -> None:
        """Do each occurrence after `since`, the time up to which they have been dealt with.

        None is done by an unset clock, nor if `wary` by one that has lately gone back past `since`.
        """
        slot = self._slots.get(key)
        if slot is None or slot.repeat != repeat or slot.planned != since:
            # What was last handed over may have yet to be stored.
            taken = slot.since if slot and slot.planned and slot.planned < since else None
            start = max(since, taken or since)
            due = self._next(repeat, start)
            self._add(key, _Slot(job, ours, due, repeat, start, planned=since, wary=wary))

    def drop(self, key: str) -> None:
        self._slots.pop(key, None)

    def due(self, key: str) -> datetime | None:
        return self._slots[key].due if key in self._slots else None

    def is_left_to_another(self, key: str) -> bool:
        """Whether it has come due, and the box whose job it is has not finished with it."""
        slot = self._slots.get(key)
        return bool(slot and slot.due and slot.due <= self._now() and not slot.ours())

    def look_again(self) -> None:
        """Some jobs may have become ours."""
        if self._stop_watching:
            self._wake()

    async def start(self) -> None:
        """Deal with what came due while the box was off, and keep time from here on."""
        self._stop_watching = self._clock.on_jump(self._wake)
        await self._run_due(was_off=True)

    def stop(self) -> None:
        if self._stop_watching:
            self._stop_watching()
        self._stop_watching = None
        self._cancel_wake()

    def _now(self) -> datetime:
        return self._clock.now().astimezone(UTC)

    def _next(self, repeat: Repeat, since: datetime) -> datetime | None:
        # A clock set back a little must not repeat an occurrence. One set back by days was wrong
        # before, and must not silence the schedule until it catches up.
        # And nothing was missed between an unset clock's time and the true one.
        now = self._now()
        is_credible = self._clock.earliest <= since < now + DAY
        return repeat.next_after(since if is_credible else now, self._box)

    def _add(self, key: str, slot: _Slot) -> None:
        slot.skew = self._clock.skew()
        self._slots[key] = slot
        if slot.due and (self._wake_at is None or slot.due < self._wake_at):
            self._sleep_until(slot.due)

    def _sleep_until(self, due: datetime | None) -> None:
        self._cancel_wake()
        self._wake_at = due
        if due and self._stop_watching:
            seconds = (due - self._now()).total_seconds()
            self._cancel_wake = self._clock.call_later(seconds, self._wake)

    def _wake(self) -> asyncio.Task[None]:
        return self._tasks.spawn(self._run_due(was_off=False))

    async def _run_due(self, was_off: bool) -> None:
        now, missed = self._now(), list[object]()

        async def run(job: Job, due: datetime) -> None:
            if text := await job(due, not was_off and now - due < _ON_TIME):
                missed.append(text)

        if abs(self._clock.skew() - self._skew) >= JUMP_S:
            self._skew, self._set_at = self._clock.skew(), self._clock.monotonic()
        started = []
        for slot in self._slots.values():
            if moving := self._follow_clock(slot):
                started.append(moving)
            if not (slot.due and slot.due <= now and not slot.spent and slot.ours()):
                continue
            if slot.repeat and self._doubts_clock(slot, now):
                slot.due = slot.repeat.next_after(now, self._box)
            else:
                started.append(self._tasks.spawn(run(slot.job, self._take(slot, slot.due, now))))
        waiting = (slot.due for slot in self._slots.values() if slot.due and slot.due > now)
        self._sleep_until(min(waiting, default=None))
        await asyncio.gather(*started)
        if missed:
            self._missed(missed)

    def _doubts_clock(self, slot: _Slot, now: datetime) -> bool:
        is_behind = slot.wary and slot.since is not None and now < slot.since
        lately_set = self._clock.monotonic() - self._set_at < DOUBT_S
        return not self._clock.is_set or (is_behind and lately_set)

    def _follow_clock(self, slot: _Slot) -> asyncio.Task[None] | None:
        """Put a slot right if the wall clock has been set since it was planned."""
        shift_s = self._clock.skew() - slot.skew
        if abs(shift_s) < JUMP_S or slot.spent:
            return None
        slot.skew += shift_s
        if slot.repeat and slot.since:
            slot.due = self._next(slot.repeat, slot.since)
        elif slot.moved and slot.due and slot.ours():
            slot.planned = slot.due = after(slot.due, shift_s)
            return self._tasks.spawn(slot.moved(slot.due))
        elif slot.planned and slot.deadline is not None:
            slot.due = min(
                slot.planned, after(self._now(), slot.deadline - self._clock.monotonic())
            )
        return None

    def _take(self, slot: _Slot, due: datetime, now: datetime) -> datetime:
        """Move a slot on. Of many occurrences that have passed, only one is ever handed over."""
        if slot.repeat is None:
            slot.spent = True
            return due
        slot.since, slot.due = now, slot.repeat.next_after(now, self._box)
        recent = slot.repeat.next_after(max(due, now - GRACE), self._box)
        return recent if recent and recent <= now else due
