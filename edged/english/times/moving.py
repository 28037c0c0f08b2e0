"""Works out a stored time anew, from the part of it that someone wants changed."""

from dataclasses import dataclass, replace
from datetime import date, datetime, timedelta

from edged.config.settings import BoxConfig
from edged.english.numbers import number
from edged.english.say import alerts
from edged.english.times.clock_times import NOON, is_in_part, times_of_day
from edged.english.times.days import NamedDays, split_days
from edged.english.times.durations import duration
from edged.english.times.moments import TimesSaid, Unclear, When, days_at, upcoming, when
from edged.english.times.periods import Period, period_of
from edged.english.times.texts import duration_text, moment_text
from edged.scheduling.schedule import DAY, Days, Interval, Repeat, Schedule, TimeOfDay, after

_ANY_DAY = NamedDays(None, False, "", "")
_BEFORE_DUSK = TimeOfDay(-60, "sunset")
"""In winter, "tonight" must take in the lights that come on at sunset."""
_NIGHT_ENDS = timedelta(hours=6)


@dataclass(frozen=True)
class Moved:
    new: When
    left: Repeat | None = None
    """What stays of a series, if only some of its days were moved."""


def new_length(said: str, old_s: float) -> float | None:
    """In "make it three", the unit is the one that the old length was most likely given in."""
    in_hours = old_s % 3600 == 0 and (number(said) or 0) <= 12
    return duration(said, 3600 if in_hours else 1 if old_s < 60 else 60)


def moved(
    old: When, said: TimesSaid, now: datetime, box: BoxConfig, waking: bool = False
) -> Moved | Unclear:
    """Whatever is not said stays as it was."""
    was, delay = old.schedule, duration(said.after, 60) or duration(said.at)
    if isinstance(was, Interval) and delay:
        said = TimesSaid(f"every {duration_text(delay)}")
    fresh = when(said, now, box, waking)
    if isinstance(was, Interval):
        is_series = isinstance(fresh, When) and fresh.repeats
        return Moved(fresh) if isinstance(fresh, When) and is_series else Unclear(alerts.ONLY_EVERY)
    if isinstance(fresh, When) and not isinstance(fresh.schedule, Schedule):
        instead_of_one = was and old.repeats and not fresh.repeats
        return Moved(fresh, skipping(was, [_day(old, box)]) if was and instead_of_one else None)

    was = was or _on_the_clock(old.first, box)
    named = split_days(replace(said, at=said.at or said.after).day_and_time, now.date())
    if named is None:
        return fresh if isinstance(fresh, Unclear) else Moved(fresh)
    times = times_of_day(named.rest, named.part)
    other_half = named.part and not is_in_part(was.at, named.part)
    if not times and (named.rest or other_half or not named.days):
        return Unclear(alerts.AT_WHAT_TIME, "at")
    at = min(times, key=lambda each: _distance(each, was.at, waking), default=was.at)
    if at.sun and None in (box.latitude, box.longitude):
        return Unclear(alerts.NO_LOCATION)
    return _to(replace(old, schedule=was), at, named, now, box)


def shifted(old: When, seconds: float, day: str, now: datetime, box: BoxConfig) -> Moved | Unclear:
    """So much later. With a `day`, a series moves only on that day."""
    was, due = old.schedule, after(old.first, seconds)
    if isinstance(was, Interval):
        return Unclear(alerts.ONLY_EVERY)
    if not (was and old.repeats):
        if due <= now:
            return Unclear(alerts.HAS_PASSED)
        if was is None:
            return Moved(When(due, f"in {duration_text((due - now).total_seconds())}"))
        exact = replace(_on_the_clock(after(due, was.early_s), box), early_s=was.early_s)
        return Moved(When(due, moment_text(after(due, was.early_s), now), exact))
    minutes = was.at.minutes + round(seconds / 60)
    days_later, minutes = (0, minutes) if was.at.sun else divmod(minutes, 2 * NOON)
    named = split_days(day, now.date()) or _ANY_DAY
    if abs(minutes) > 2 * NOON or (days_later and (named.days or was.days.unit == "month")):
        return Unclear(alerts.TOO_FAR)
    old = replace(old, schedule=replace(was, days=was.days.later(days_later)))
    return _to(old, replace(was.at, minutes=minutes), named, now, box)


def skipping(repeat: Repeat, days: list[date]) -> Repeat:
    return replace(repeat, skips=tuple(sorted({*repeat.skips, *days})))


def break_of(said: TimesSaid, now: datetime, box: BoxConfig) -> Period | Unclear | None:
    """The stretch in "not tonight", "until Monday" or "for a week". None if no time was said."""
    if said.after:
        seconds = duration(said.after, 60)
        if seconds is None:
            return Unclear(alerts.FOR_HOW_LONG, "length")
        return Period(now, after(now, seconds), f"for {duration_text(seconds)}")
    period = period_of(TimesSaid(said.day), now)
    if isinstance(period, Unclear):
        return period
    if said.until:
        start = period.start if period else now
        if (end := _end(said.until, max(start, now), box)) is None:
            return Unclear(alerts.UNTIL_WHEN, "until")
        return Period(start, end, alerts.until(end, now))
    if period and period.start.hour and not period.end.hour:
        dusk = _BEFORE_DUSK.on(period.start.date(), box) or period.start
        return Period(min(dusk, period.start), period.end + _NIGHT_ENDS, period.text)
    return period


def _end(said: str, start: datetime, box: BoxConfig) -> datetime | None:
    if isinstance(exact := when(TimesSaid(at=said), start, box), When):
        return exact.first
    period = period_of(TimesSaid(said), start)
    if isinstance(period, Period) and period.start <= start:  # "Until Tuesday", on a Tuesday.
        period = period_of(TimesSaid(said), start + DAY)
    return period.start if isinstance(period, Period) else None


def _to(
    old: When, at: TimeOfDay, named: NamedDays, now: datetime, box: BoxConfig
) -> Moved | Unclear:
    was = old.schedule
    assert isinstance(was, Schedule)
    new, repeats, left = replace(was, at=at), old.repeats, None
    if named.days is None:
        if not repeats and upcoming(new, False, now, box) is None:
            new = replace(new, days=Days())
    else:
        days = days_at(at, named, now)
        new, repeats = replace(new, days=days, skips=()), named.repeats
        if old.repeats and not repeats and (series := _series_on(was.days, days)):
            new, repeats = replace(new, days=series), True
        elif old.repeats and repeats and at != was.at and _is_part(days, was.days):
            left = replace(was, days=was.days.without(days.weekdays))
    if (timing := upcoming(new, repeats, now, box)) is None:
        return Unclear(alerts.HAS_PASSED)
    if old.repeats and not repeats:
        day = _day(timing, box)
        return Moved(timing, skipping(was, [day if was.days.include(day) else _day(old, box)]))
    return Moved(timing, left)


def _series_on(was: Days, days: Days) -> Days | None:
    """What comes once a week or a month moves for good "to Wednesday" or "to the 5th"."""
    if was.day and days == Days(day=days.day or 0) and not was.month:
        return replace(was, day=days.day)
    is_weekday = days == Days(days.weekdays) and len(days.weekdays) == len(was.weekdays) == 1
    if is_weekday and was.unit == "week" and days.weekdays != was.weekdays:
        return was.later(days.weekdays[0] - was.weekdays[0])
    return None


def _is_part(days: Days, whole: Days) -> bool:
    are_weekly = days == Days(days.weekdays) and whole == Days(whole.weekdays)
    return are_weekly and set(days.weekdays) < set(whole.weekdays)


def _distance(at: TimeOfDay, old: TimeOfDay, waking: bool) -> int:
    """A daytime thing that is moved "to three" is not wanted in the small hours."""
    apart = abs(at.minutes - old.roughly)
    is_unlikely = at.minutes < (4 if waking else 5) * 60 <= old.roughly < 21 * 60
    return min(apart, 2 * NOON - apart) + NOON * is_unlikely


def _on_the_clock(moment: datetime, box: BoxConfig) -> Schedule:
    local = moment.astimezone(box.timezone)
    return Schedule(TimeOfDay(local.hour * 60 + local.minute), Days.only(local.date()))


def _day(timing: When, box: BoxConfig) -> date:
    return timing.first.astimezone(box.timezone).date()
