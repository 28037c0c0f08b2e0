"""Puts the rules that the clock fires on the scheduler, and deals with each as it comes due."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from datetime import datetime
from functools import partial

from edged.language import Message
from edged.scheduling.missed import MissedLog
from edged.scheduling.schedule import after
from edged.scheduling.scheduler import Scheduler
from edged.skills.rules.binding import Bound
from edged.skills.rules.catching_up import CatchUp
from edged.skills.rules.parts import EnginePart
from edged.skills.rules.runner import Cause
from edged.skills.rules.stored import StoredRule


@dataclass
class Timetable(EnginePart):
    bound: Mapping[str, Bound]
    scheduler: Scheduler
    catch_up: CatchUp
    missed: MissedLog[StoredRule]

    def plan(self, key: str, entry: StoredRule) -> None:
        timing = entry.timing
        job, ours = partial(self._come_due, key), partial(self._is_ours, key)
        moved = partial(self._move, key) if isinstance(timing, datetime) else None
        if entry.puts_back and (due := entry.first_due(self.config.box)):
            self.scheduler.once(key, due, job, ours, moved, (due - entry.made).total_seconds())
        elif isinstance(timing, datetime):
            self.scheduler.once(key, timing, job, ours, moved)
        elif timing:
            self.scheduler.repeatedly(key, timing, entry.since, job, ours, wary=True)

    def _is_ours(self, key: str) -> bool:
        """A box that is cut off cannot send an "off", but takes it up so as to say so."""
        entry = self.shelf.records[key]
        return (self.ownership.rings if entry.only_puts_back else self.ownership.fires)(entry.box)

    async def _come_due(self, key: str, due: datetime, on_time: bool) -> Message | None:
        if (bound := self.bound.get(key)) is None:
            return None
        was, ours = bound.entry, await self.ownership.confirm(bound.entry.box)
        bound = self.bound.get(key)
        if bound is None or (bound.entry.since, bound.entry.timing) != (was.since, was.timing):
            return None
        entry, now = bound.entry, self.clock.now()
        if not ours and not (entry.only_puts_back and self._is_ours(key)):
            self.scheduler.drop(key)  # It is due again, until some box has dealt with it.
            self.plan(key, entry)
            return None
        if entry.rests_at(due) and not entry.once:
            await self.shelf.note(lambda stored: replace(stored, since=after(now, 0)), key)
            return None
        if not on_time and not entry.puts_back:
            await self.missed.add(key, entry, due)
        if not entry.once:
            await self.shelf.note(lambda stored: replace(stored, since=after(now, 0)), key)
        if not (on_time and ours):
            goes_on = entry.once and await self.catch_up.take_on(key, entry, due)
            return None if goes_on else self.catch_up.runner.missed(key, entry, due)
        if self.catch_up.runner.allows(bound):
            await self.catch_up.runner.fire(key, bound, Cause())
        elif entry.once:
            await self.catch_up.runner.use_up(key, entry)
        return None

    async def _move(self, key: str, due: datetime) -> None:
        def move(entry: StoredRule) -> StoredRule:
            was = entry.timing
            if not isinstance(was, datetime) or entry.spent:
                return entry
            return replace(entry, made=entry.made + (due - was))

        await self.shelf.amend(move, key)


def restored(was: StoredRule, now: StoredRule | None) -> StoredRule | None:
    """A rule as it should be, given that it was missed only by a wrong clock."""
    if now is None:
        return was if was.once and not was.file else None
    if now.made != was.made:
        return now
    return replace(now, since=was.since, spent=False, unfinished=None)
