"""Works out the instants at which times of day and patterns of days fall.

Instants are in UTC, because Python adds and compares two times of one zone by their clock faces,
which goes wrong across a clock change.
"""

import calendar
from collections.abc import Iterator
from dataclasses import dataclass
from datetime import UTC, date, datetime, time, timedelta
from typing import Annotated, Literal

from astral import Observer, sun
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

    weekdays: tuple[int, ...] = WEEK
    """Monday is 0."""
    day: int | None = None
    month: int | None = None
    year: int | None = None
    nth: tuple[int, ...] = ()
    """Which of those weekdays within the month: 1 is the first, and `LAST` the last."""

    @classmethod
    def only(cls, day: date) -> "Days":
        return cls(day=day.day, month=day.month, year=day.year)

    def include(self, day: date) -> bool:
        last = calendar.monthrange(day.year, day.month)[1]
        places = {(day.day + 6) // 7, LAST if day.day > last - 7 else 0}
        return (
            day.weekday() in self.weekdays
            and (self.day is None or day.day == min(self.day, last))
            and (not self.nth or not places.isdisjoint(self.nth))
            and self.month in (None, day.month)
            and self.year in (None, day.year)
        )

    def starting(self, first: date) -> Iterator[date]:
        """Those in the year or so from a given day, or the one date however far off it is."""
        if self.year and self.month and self.day:
            first = max(first, date(self.year, self.month, self.day))
        return filter(self.include, (first + DAY * n for n in range(_HORIZON_DAYS)))


@dataclass(frozen=True)
class Schedule:
    at: TimeOfDay
    days: Days = Days()
    skips: tuple[date, ...] = ()

    def next_after(self, moment: datetime, box: BoxConfig) -> datetime | None:
        # An offset from the sun can carry yesterday's occurrence past midnight.
        yesterday = moment.astimezone(box.timezone).date() - DAY
        instants = (self.at.on(day, box) for day in self.days.starting(yesterday))
        first = next((each for each in instants if each and each > moment), None)
        if first and first.astimezone(box.timezone).date() in self.skips:
            return self.next_after(first, box)
        return first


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
