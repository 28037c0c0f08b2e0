"""Works out when something is meant to happen, or what to ask if that is unclear."""

import re
from dataclasses import dataclass, replace
from datetime import datetime

from edged.config.settings import BoxConfig
from edged.english.messages import Message
from edged.english.numbers import digits
from edged.english.say import alerts
from edged.english.times.clock_times import NOON, times_of_day
from edged.english.times.days import NamedDays, split_days
from edged.english.times.durations import duration
from edged.english.times.texts import duration_text, moment_text, repeat_text, time_text
from edged.runtime.clock import LONG_AGO
from edged.scheduling.schedule import DAY, Days, Interval, Repeat, Schedule, TimeOfDay, after

_PART_HOURS = {"morning": (5, 12), "afternoon": (12, 18), "evening": (18, 0), "night": (21, 6)}


@dataclass(frozen=True)
class Unclear:
    text: Message
    slot: str = ""
    """The part to ask for. With none, no answer would help."""


@dataclass(frozen=True)
class TimesSaid:
    day: str = ""
    at: str = ""
    after: str = ""
    until: str = ""

    @property
    def day_and_time(self) -> str:
        """The word between them keeps a date's number apart from the hour."""
        return f"{self.day} at {self.at}" if self.day or self.at else ""


def from_and_until(at: str) -> tuple[str, str]:
    """The two times in "12 to 2". The second is empty if there is one, as in "ten to two"."""
    span = re.fullmatch(r"(?:from )?(.+) (?:to|until|till) (.+)", digits(at))
    if not span or re.fullmatch(r"(5|10|20|25|(a )?quarter|\d+ minutes?) to .+", span[0]):
        return at, ""
    times = [times_of_day(each) for each in span.groups()]
    return (span[1], span[2]) if all(each and not each[0].sun for each in times) else (at, "")


@dataclass(frozen=True)
class When:
    first: datetime
    text: str
    """Such as "in 10 minutes" or "every weekday at 7 am"."""
    schedule: Repeat | None = None
    """None if a length of time was asked for, which setting the clock must not change."""
    repeats: bool = False


def when(call: TimesSaid, now: datetime, box: BoxConfig, waking: bool = False) -> When | Unclear:
    """Read `day`, `at` and `after`. An answer may have put a day or a delay in `at`."""
    if call.after.startswith(("every ", "each ")) and not call.day:
        moved = when(replace(call, day=call.after, after=""), now, box, waking)
        return Unclear(alerts.NO_PATTERN) if isinstance(moved, Unclear) and moved.slot else moved
    if call.after or (not call.day and duration(call.at)):
        seconds = duration(call.after, 60) if call.after else duration(call.at)
        if seconds is None:
            return Unclear(alerts.IN_HOW_LONG, "after")
        if not call.after or not call.at:
            return When(after(now, seconds), f"in {duration_text(seconds)}")
    if now < LONG_AGO:
        return Unclear(alerts.NO_CLOCK)
    if seconds := _period_s(f"{call.day} {call.at}".strip()):
        interval = Interval(seconds, after(now, 0))
        return When(after(now, seconds), repeat_text(interval), interval, repeats=True)
    day = split_days(call.day or call.after, now.date())
    if day is None or (day.rest and not times_of_day(day.rest)):
        if re.search(r"\b(every|each)\b", call.day):
            return Unclear(alerts.NO_PATTERN)
        return Unclear(alerts.ON_WHICH_DAY, "day")
    named = split_days(replace(call, day=call.day or call.after).day_and_time, now.date())
    times = times_of_day(named.rest, named.part) if named else ()
    if named is None or not times:
        return Unclear(alerts.AT_WHAT_TIME, "at")
    if times[0].sun and None in (box.latitude, box.longitude):
        return Unclear(alerts.NO_LOCATION)
    return _first(named, _likeliest(times, named, now, waking), now, box)


def _period_s(text: str) -> float | None:
    """The length in "every 2 hours". Days and weeks go by the calendar instead."""
    every = re.fullmatch(r"(?:every|each) (.+)", "every hour" if text == "hourly" else text)
    seconds = duration(every[1]) if every else None
    return seconds if seconds and 60 <= seconds < DAY.total_seconds() else None


def _likeliest(
    times: tuple[TimeOfDay, ...], named: NamedDays, now: datetime, waking: bool
) -> tuple[TimeOfDay, ...]:
    """Settle morning or evening by habit, or leave both for whichever comes first."""
    if len(times) == 1:
        return times
    morning, evening = times
    hour = morning.minutes // 60
    if named.days == Days.only(now.date()):
        return times
    if named.days is None:
        return (morning,) if waking and 5 <= hour <= 9 else times
    return (morning,) if hour >= (4 if waking else 6) else (evening,)


def _first(
    named: NamedDays, times: tuple[TimeOfDay, ...], now: datetime, box: BoxConfig
) -> When | Unclear:
    schedules = [Schedule(at, days_at(at, named, now)) for at in times]
    coming = [w for each in schedules if (w := upcoming(each, named.repeats, now, box))]
    return min(coming, key=lambda each: each.first) if coming else Unclear(alerts.HAS_PASSED)


def upcoming(schedule: Schedule, repeats: bool, now: datetime, box: BoxConfig) -> When | None:
    """None if it never comes again."""
    at, days = schedule.at, schedule.days
    if days.every > 1 and not days.start:
        is_to_come = (today := at.on(now.date(), box)) and today > now
        schedule = replace(schedule, days=days.counted_from(now.date() + DAY * (not is_to_come)))
    if (first := schedule.next_after(now, box)) is None:
        return None
    if repeats:
        return When(first, repeat_text(schedule), schedule, repeats=True)
    day = after(first, -60 * at.minutes if at.sun else 0).astimezone(box.timezone).date()
    by_sun = f"{'' if at.minutes else 'at '}{time_text(at)}, " if at.sun else ""
    return When(first, by_sun + moment_text(first, now), Schedule(at, Days.only(day)))


def days_at(at: TimeOfDay, named: NamedDays, now: datetime) -> Days:
    """Friday night's small hours, and Friday's midnight, fall on Saturday."""
    days = named.days or Days()
    if at.sun or at.minutes >= NOON or not (named.part in ("evening", "night") or not at.minutes):
        return days
    if days.day is None and not days.nth:
        return days.later(1)
    if days == Days.only(now.date()) and now.hour * 60 + now.minute < at.minutes and now.hour < 5:
        return days
    first = next(days.starting(now.date()), None)
    return Days.only(first + DAY) if first and not named.repeats else days


def end_time(span: str, start: datetime, box: BoxConfig) -> TimeOfDay | None:
    """Read "until six": whichever six comes first after the start."""
    named = split_days(span, start.astimezone(box.timezone).date())
    times = times_of_day(named.rest, named.part) if named else ()
    coming = [(first, at) for at in times if (first := Schedule(at).next_after(start, box))]
    return min(coming, key=lambda pair: pair[0])[1] if coming else None


def window(
    call: TimesSaid, now: datetime, box: BoxConfig
) -> tuple[TimeOfDay | None, TimeOfDay | None, Days] | Unclear:
    """Read "after ten", "between 11 and 6" or "on weekdays" as a start, an end and their days."""
    named = split_days(call.day_and_time, now.date())
    starts = times_of_day(named.rest, named.part) if named else ()
    if named is None or (named.rest and not starts):
        return Unclear(alerts.FROM_WHAT_TIME, "at")
    ending = split_days(call.until, now.date())
    ends = times_of_day(ending.rest, ending.part) if ending else ()
    if call.until and not ends:
        return Unclear(alerts.UNTIL_WHAT_TIME, "until")
    if any(at.sun for at in starts + ends) and None in (box.latitude, box.longitude):
        return Unclear(alerts.NO_LOCATION)
    days = (named.days or Days()).counted_from(now.date())
    if named.days and not named.repeats:
        days = Days.only(next(days.starting(now.date()), now.date()))
    if not starts and not ends and named.part:
        opens, closes = _PART_HOURS[named.part]
        return TimeOfDay(opens * 60), TimeOfDay(closes * 60), days
    return *_bounds(starts, ends), days


def _bounds(
    starts: tuple[TimeOfDay, ...], ends: tuple[TimeOfDay, ...]
) -> tuple[TimeOfDay | None, TimeOfDay | None]:
    if not starts:
        return None, ends[0] if ends else None
    start = starts[-1]
    if not ends:
        # "After ten at night" goes on past midnight, until the morning.
        if start.sun == "sunset":
            return start, TimeOfDay(0, "sunrise")
        overnight = not start.sun and not 5 * 60 <= start.minutes < 18 * 60
        return start, TimeOfDay(6 * 60) if overnight else None
    # Of the readings that are left, the shortest window; from the evening if two are as short.
    pairs = [(start, end) for start in reversed(starts) for end in ends]
    return min(pairs, key=lambda pair: (pair[1].roughly - pair[0].roughly - 1) % (2 * NOON))
