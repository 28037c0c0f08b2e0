"""Works out the instants at which times of day and patterns of days fall.

Instants are in UTC, because Python adds and compares two times of one zone by their clock faces,
which goes wrong across a clock change.
"""

from collections.abc import Collection, Iterator
from dataclasses import dataclass, replace
from datetime import UTC, date, datetime, time, timedelta
from typing import Annotated, Literal

from astral import Observer, sun
from dateutil import rrule
from pydantic import AwareDatetime, Field

from edged.config.settings import BoxConfig

DAY = timedelta(days=1)
WEEK = (0, 1, 2, 3, 4, 5, 6)
WORKDAYS = WEEK[:5]
WEEKEND = WEEK[5:]
LAST = -1
_HORIZON_DAYS = 370

Moment = Annotated[
    AwareDatetime, Field(gt=datetime(1900, 1, 1, tzinfo=UTC), lt=datetime(9000, 1, 1, tzinfo=UTC))
]


def after(moment: datetime, seconds: float) -> datetime:
    return moment.astimezone(UTC) + timedelta(seconds=seconds)


@dataclass(frozen=True)
class TimeOfDay:
    minutes: int
    """From midnight, or from the sun's event if there is one."""
    sun: Literal["sunrise", "sunset"] | None = None

    @property
    def roughly(self) -> int:
        """Minutes from midnight, with the sun rising and setting at six."""
        return self.minutes + {None: 0, "sunrise": 6 * 60, "sunset": 18 * 60}[self.sun]

    def on(self, day: date, box: BoxConfig) -> datetime | None:
        """None if the sun does not rise or set that day, or the box does not know where it is."""
        if self.sun is None:
            # With fold 0, a time that the clocks skip comes an hour later by their face, and one
            # that they repeat comes the first time round: once a day, either way.
            face = time(*divmod(self.minutes, 60))
            return datetime.combine(day, face, box.timezone).astimezone(UTC)
        if box.latitude is None or box.longitude is None:
            return None
        event = sun.sunrise if self.sun == "sunrise" else sun.sunset
        try:
            moment = event(Observer(box.latitude, box.longitude), day, box.timezone)
        except ValueError:
            return None
        return after(moment.replace(microsecond=0), self.minutes * 60)


@dataclass(frozen=True)
class Days:
    """Some days of the week, a day or weekday of each month or year, or one date."""

    weekdays: tuple[Annotated[int, Field(ge=0, le=6)], ...] = WEEK
    """Monday is 0."""
    day: Annotated[int, Field(ge=1, le=31)] | None = None
    month: Annotated[int, Field(ge=1, le=12)] | None = None
    year: int | None = None
    nth: tuple[Annotated[int, Field(ge=-1, le=5)], ...] = ()
    """Which of those weekdays within the month: 1 is the first, and `LAST` the last."""
    every: Annotated[int, Field(ge=1, le=365)] = 1
    """With 2, every other `unit`."""
    start: date | None = None
    """None come before it, and `every` counts from it."""

    @classmethod
    def only(cls, day: date) -> "Days":
        return cls(day=day.day, month=day.month, year=day.year)

    @property
    def unit(self) -> Literal["day", "week", "month"]:
        return "month" if self.day or self.nth else "day" if self.weekdays == WEEK else "week"

    def include(self, day: date) -> bool:
        return next(self.starting(day), None) == day

    def starting(self, first: date) -> Iterator[date]:
        """Those in the year or so from a given day, or the one date however far off it is."""
        if self.year and self.month and self.day:
            first = max(first, date(self.year, self.month, self.day))
        first, unit = max(first, self.start or first), self.unit
        rule = rrule.rrule(
            rrule.DAILY if unit == "day" else rrule.WEEKLY if unit == "week" else rrule.MONTHLY,
            (self.every > 1 and self.start) or first,
            self.every,
            rrule.MO,
            until=first + DAY * _HORIZON_DAYS,
            byweekday=self.weekdays,
            bymonth=self.month,
            # The 31st of a short month is its last day.
            bymonthday=range(min(self.day, 28), self.day + 1) if self.day else None,
            bysetpos=LAST if self.day else self.nth or None,
        )
        days = (each.date() for each in rule) if self.weekdays else ()
        return (day for day in days if day >= first and self.year in (None, day.year))

    def without(self, weekdays: Collection[int]) -> "Days":
        return replace(self, weekdays=tuple(day for day in self.weekdays if day not in weekdays))

    def later(self, count: int) -> "Days":
        """For days of the week, the same pattern so many days later."""
        weekdays = tuple(sorted((day + count) % 7 for day in self.weekdays))
        return replace(self, weekdays=weekdays, start=self.start and self.start + DAY * count)

    def counted_from(self, first: date) -> "Days":
        """With its first turn at the first chance from that day, unless it has a start."""
        if self.every == 1 or self.start:
            return self
        return replace(self, start=next(replace(self, every=1).starting(first), first))


@dataclass(frozen=True)
class Schedule:
    at: TimeOfDay
    days: Days = Days()
    skips: tuple[date, ...] = ()
    early_s: int = 0
    """How long before `at` it comes, as a wake-up light does."""

    def next_after(self, moment: datetime, box: BoxConfig) -> datetime | None:
        moment = after(moment, self.early_s)
        while True:
            # An offset from the sun can carry yesterday's occurrence past midnight.
            yesterday = moment.astimezone(box.timezone).date() - DAY
            instants = (self.at.on(day, box) for day in self.days.starting(yesterday))
            first = next((each for each in instants if each and each > moment), None)
            if first is None or first.astimezone(box.timezone).date() not in self.skips:
                return first and after(first, -self.early_s)
            moment = first


@dataclass(frozen=True)
class Interval:
    seconds: Annotated[float, Field(ge=1)]
    start: Moment
    skips: tuple[date, ...] = ()

    def next_after(self, moment: datetime, box: BoxConfig) -> datetime:
        passed = (moment - self.start.astimezone(UTC)) // timedelta(seconds=self.seconds)
        first = after(self.start, (passed + 1) * self.seconds)
        if (day := first.astimezone(box.timezone).date()) in self.skips:
            midnight = datetime.combine(day + DAY, time(), box.timezone)
            return self.next_after(max(first, after(midnight, -0.001)), box)
        return first


Repeat = Schedule | Interval


def occurrences(
    repeat: Repeat, start: datetime, end: datetime, box: BoxConfig
) -> Iterator[datetime]:
    """The first of each day, from `start` on and before `end`."""
    moment = repeat.next_after(after(start, -0.001), box)
    while moment and moment < end:
        yield moment
        midnight = datetime.combine(moment.astimezone(box.timezone) + DAY, time(), box.timezone)
        moment = repeat.next_after(after(midnight, -0.001), box)


def within(
    moment: datetime, start: TimeOfDay | None, end: TimeOfDay | None, days: Days, box: BoxConfig
) -> bool:
    """Whether a moment is in a window, which may run past midnight from one of its days."""
    today = moment.astimezone(box.timezone).date()
    by_sun = bool(start and end and (start.sun or end.sun) and _is_late(start) == _is_late(end))
    start, end = start or TimeOfDay(0), end or TimeOfDay(0)
    for day in filter(days.include, (today, today - DAY)):
        opens, closes = start.on(day, box), end.on(day, box)
        if opens and closes and closes <= opens:
            # "From sunset to 9 pm" is empty in a northern summer, not nearly a whole day long.
            closes = None if by_sun and end != TimeOfDay(0) else end.on(day + DAY, box)
        if opens and closes and opens <= moment < closes:
            return True
    return False


def _is_late(at: TimeOfDay) -> bool:
    return at.sun == "sunset" if at.sun else at.minutes >= 12 * 60
