"""A rule as it is stored, with what the box has learned about it, and how it is described."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from datetime import datetime
from typing import Annotated

from pydantic import Field, TypeAdapter

from edged.automation.rules.model import DelayTrigger, IntervalTrigger, Rule, TimeTrigger
from edged.automation.schedule import Interval, Moment, Repeat, Schedule, after
from edged.automation.shelf import Shelf
from edged.automation.wording import duration_text, moment_text
from edged.config.settings import BoxConfig
from edged.storage import Store

MAX_RULES = 5000


@dataclass(frozen=True)
class Known:
    """The device that a name or id in a rule last stood for."""

    id: str
    name: str


@dataclass(frozen=True)
class Entry:
    rule: Rule
    made: Moment
    since: Moment
    """The time up to which its schedule has been dealt with."""
    file: Annotated[str, Field(pattern=r"^[^/]*$")] = ""
    """Empty for a spoken rule. A file's rules are stored too, as its last good version."""
    paused: bool = False
    spent: bool = False
    """A file's one-off rule has fired. A spoken one is deleted instead."""
    known: Mapping[str, Known] = field(default_factory=dict)
    faults: tuple[str, ...] = ()
    box: str = ""
    """The box at which it was said or whose folder holds it, which fires it if it can."""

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
            case TimeTrigger(at=at, days=days):
                return Schedule(at, days)
        return None

    def describe(self, now: datetime, box: BoxConfig) -> str:
        """A spoken rule's name leaves out its time, since "tomorrow" would go stale."""
        timing = self.timing
        if self.file or timing is None:
            return self.rule.name
        if isinstance(timing, datetime):
            return f"{self.rule.name} in {duration_text((timing - now).total_seconds())}"
        first = timing.next_after(self.since, box) if self.once else None
        return f"{self.rule.name} {moment_text(first, now) if first else timing}"

    @property
    def status(self) -> str:
        if self.faults:
            return f"{'paused and ' * self.paused}flagged: {'; '.join(self.faults)}"
        return "finished" if self.spent else "paused" if self.paused else "active"


def rule_shelf(store: Store, changed: Callable[[str], None] = lambda _id: None) -> Shelf[Entry]:
    return Shelf(store, "rule", TypeAdapter(Entry), changed)
