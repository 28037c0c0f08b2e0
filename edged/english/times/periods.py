"""Reads the stretch of time that a question is about: "tomorrow morning", "next week"."""

import re
from dataclasses import dataclass, replace
from datetime import date, datetime, time, timedelta

from edged.english.messages import Text
from edged.english.say import alerts
from edged.english.times.clock_times import times_of_day
from edged.english.times.days import split_days
from edged.english.times.durations import duration
from edged.english.times.moments import TimesSaid, Unclear
from edged.english.times.texts import MONTH_NAMES, clock_text, day_text
from edged.scheduling.schedule import DAY, WEEKEND, Days

HOUR = timedelta(hours=1)
_PARTS = {"morning": (5, 12), "afternoon": (12, 18), "evening": (17, 24), "night": (17, 24)}
_BY_SUN = {"sunrise": "morning", "sunset": "evening"}
_NOW = re.compile(r"((right|just|for) )?now|currently|(at )?(the )?(moment|minute|present)|")
_STRETCH = re.compile(r"(?:(next|last) )?(week ?end|week|month)s?$")


@dataclass(frozen=True)
class Period:
    start: datetime
    end: datetime
    """The first moment that is not in it."""
    text: Text

    @classmethod
    def of_days(cls, first: date, count: int, now: datetime, text: str = "") -> "Period":
        start = datetime.combine(first, time(), now.tzinfo)
        return cls(start, start + DAY * count, text or day_text(start, now))

    @property
    def dates(self) -> list[date]:
        count = ((self.end - timedelta.resolution).date() - self.start.date()).days + 1
        return [self.start.date() + DAY * n for n in range(count)]

    def overlaps(self, start: datetime, end: datetime) -> bool:
        return start < self.end and (end > self.start or start == self.start)


def period_of(call: TimesSaid, now: datetime) -> Period | Unclear | None:
    """None if the call names no time, or only the present."""
    day, at = (
        "" if _NOW.fullmatch(said) else said.replace("'s", "") for said in (call.day, call.at)
    )
    if not day and not at:
        return None
    if stretch := _stretch(day, now):
        return stretch
    named = split_days(f"{_without_vagueness(day)} at {_without_vagueness(at)}", now.date())
    if named is None or (named.rest and not times_of_day(named.rest, named.part)):
        # The answer replaces one slot, so ask for the one that is at fault.
        if at and split_days(at, now.date()) is not None and not times_of_day(at):
            return Unclear(alerts.AT_WHAT_TIME, "at")
        return Unclear(alerts.FOR_WHICH_DAY, "day")
    first = next((named.days or Days()).starting(now.date()), None)
    if first is None:
        return Unclear(alerts.FOR_WHICH_DAY, "day")
    whole = Period.of_days(first, 1, now)
    times = times_of_day(named.rest, named.part)
    if times and not times[0].sun:
        # Of "at three" and "at nine", the one in waking hours that is still to come.
        starts = [(whole.start + timedelta(minutes=each.minutes), each.minutes) for each in times]
        start, minutes = next(
            (s for s in starts if s[0].hour >= 7 and s[0] + HOUR > now), starts[-1]
        )
        return Period(start, start + HOUR, f"{whole.text} at {clock_text(minutes)}")
    part = _BY_SUN[times[0].sun] if times and times[0].sun else named.part
    if not part:
        return whole
    opens, closes = (whole.start + HOUR * hour for hour in _PARTS[part])
    today = "tonight" if part == "night" else f"this {part}"
    return Period(opens, closes, today if first == now.date() else f"{whole.text} {part}")


def _without_vagueness(said: str) -> str:
    return re.sub(r"\b(later( on)?|(the )?rest of|all day)\b", "", said)


def _stretch(day: str, now: datetime) -> Period | None:
    """Several days, or one that is past, which a schedule never needs and so cannot read."""
    today = now.date()
    if day in ("yesterday", "last night"):
        return Period.of_days(today - DAY, 1, now)
    if day in ("soon", "upcoming", "coming up", "next"):
        return Period.of_days(today, 7, now, "in the coming week")
    if (ahead := re.search(r"\b(?:next|coming) (.+ (?:days|weeks))$", day)) and (
        seconds := duration(ahead[1])
    ):
        return Period.of_days(today, round(seconds / 86400), now, f"in the next {ahead[1]}")
    if (name := day.removeprefix("in ").capitalize()) in MONTH_NAMES:
        ahead_by = (MONTH_NAMES.index(name) + 1 - today.month) % 12
        return replace(_month(ahead_by, now), text=f"in {name}")
    found = _STRETCH.search(day)
    if not found or re.search(r"\b(in|a|\w+day)\b", day):
        return None
    step, unit = {"next": 1, "last": -1}.get(found[1], 0), found[2].replace(" ", "")
    text = f"{found[1] or 'this'} {unit}"
    if unit == "month":
        return replace(_month(step, now), text=text)
    monday = today + DAY * (7 * step - today.weekday())
    first = monday + DAY * (WEEKEND[0] if unit == "weekend" else 0)
    first = first if step else max(first, today)
    return Period.of_days(first, 7 - first.weekday(), now, text)


def _month(step: int, now: datetime) -> Period:
    """What is left of this month, or the whole of another."""
    index = now.year * 12 + now.month - 1 + step
    first, after = (date(each // 12, each % 12 + 1, 1) for each in (index, index + 1))
    first = first if step else now.date()
    return Period.of_days(first, (after - first).days, now)
