"""A rule as it is stored, with what the box has learned about it, and how it is described."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from datetime import datetime
from itertools import takewhile
from typing import Annotated

from pydantic import Field, TypeAdapter

from edged.config.settings import BoxConfig
from edged.language import Message, Text, say
from edged.scheduling.schedule import Interval, Moment, Repeat, Schedule, after
from edged.skills.rules.model import (
    DelayTrigger,
    IntervalTrigger,
    Rule,
    Set,
    Step,
    TimeTrigger,
    Wait,
    WaitUntil,
)
from edged.storage.shelf import Shelf
from edged.storage.store import Store

MAX_RULES = 5000


@dataclass(frozen=True)
class Known:
    """The device that a name or id in a rule last stood for."""

    id: str
    name: str
    first_name: str = ""
    """What it was called when the rule was made, if it has been renamed since."""


@dataclass(frozen=True)
class Unfinished:
    """What a one-off rule has yet to do, now that its time has come."""

    due: Moment
    steps: tuple[Step, ...]
    begun: bool = False
    """Some may have been done before a crash."""
    owed: bool = False
    """Only those are left that are sent until they are obeyed."""


@dataclass(frozen=True)
class Ramp:
    """A level that is on its way from one wire value to another."""

    device: str
    property: str
    start: Annotated[float, Field(ge=0)]
    end: Annotated[float, Field(ge=0)]
    out: bool = False
    """Whether the device goes off at the end."""


@dataclass(frozen=True)
class StoredRule:
    rule: Rule
    made: Moment
    since: Moment
    """The time up to which its schedule has been dealt with."""
    file: Annotated[str, Field(pattern=r"^[^/]*$")] = ""
    """Empty for a spoken rule. A file's rules are stored too, as its last good version."""
    paused: bool = False
    spent: bool = False
    """A one-off rule has fired. A spoken one is deleted as soon as it has finished."""
    known: Mapping[str, Known] = field(default_factory=dict)
    faults: tuple[str, ...] = ()
    box: str = ""
    """The box at which it was said or whose folder holds it, which fires it if it can."""
    puts_back: tuple[Set, ...] = ()
    """Those of its steps that end something that the box started."""
    unfinished: Unfinished | None = None
    follows: str = ""
    """The key of the rule that left these steps for later, if one did."""
    ramps: tuple[Ramp, ...] = ()
    """If it is the end of a fade, the levels to step until then."""
    breaks: tuple[tuple[Moment, Moment], ...] = ()
    """The stretches of time in which it does not fire."""

    def rests_at(self, moment: datetime) -> bool:
        return any(start <= moment < end for start, end in self.breaks)

    @property
    def once(self) -> bool:
        return self.rule.once or isinstance(self.rule.when, DelayTrigger)

    @property
    def timing(self) -> datetime | Repeat | None:
        """None unless the clock is what fires it."""
        match self.rule.when:
            case DelayTrigger(after=seconds):
                return after(self.made, seconds)
            case IntervalTrigger(every=seconds):
                return Interval(seconds, self.made)
            case TimeTrigger(at=at, days=days, early=early):
                return Schedule(at, days, early_s=early or 0)
        return None

    @property
    def next_steps(self) -> tuple[Step, ...]:
        """Those before its first wait."""
        return tuple(takewhile(lambda step: not isinstance(step, Wait | WaitUntil), self.rule.then))

    @property
    def only_puts_back(self) -> bool:
        return all(step in self.puts_back for step in self.rule.then)

    @property
    def task(self) -> Text:
        """To follow "I couldn't"."""
        is_named_for_it = self.follows or (self.timing and not self.file)
        return self.rule.name if is_named_for_it else say.rules.run(self.rule.name)

    @property
    def finishing(self) -> str:
        """The name for steps that it leaves for later."""
        return self.rule.name if self.follows else str(say.rules.finish(self.rule.name))[:2000]

    def first_due(self, box: BoxConfig) -> datetime | None:
        timing = self.timing
        if isinstance(timing, Schedule | Interval):
            return timing.next_after(self.since, box)
        return timing

    def describe(self, now: datetime, box: BoxConfig) -> Message:
        breaks = [(start, end) for start, end in self.breaks if end > now]
        text = self._name_and_time(now, box)
        return say.rules.except_for(text, breaks, now) if breaks else text

    def _name_and_time(self, now: datetime, box: BoxConfig) -> Message:
        """A spoken rule's name leaves out its time, since "tomorrow" would go stale."""
        timing, name = self.timing, self.rule.name
        if self.file or self.spent or timing is None:
            return say.quoting(name)
        if isinstance(timing, datetime):
            return say.rules.clauses(name, say.alerts.from_now((timing - now).total_seconds()))
        timing = replace(timing, early_s=0) if isinstance(timing, Schedule) else timing
        first = timing.next_after(self.since, box) if self.once else None
        return say.rules.clauses(
            name, say.alerts.moment(first, now) if first else say.alerts.repeat(timing)
        )

    @property
    def status(self) -> Message:
        return say.rules.status(bool(self.unfinished), self.paused, self.spent, self.faults)

    @property
    def is_active(self) -> bool:
        return not (self.unfinished or self.paused or self.spent or self.faults)


def rule_shelf(store: Store) -> Shelf[StoredRule]:
    return Shelf(store, "rule", TypeAdapter(StoredRule))
