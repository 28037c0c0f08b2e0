"""Reads the days and parts of days that are past: "last night", "on Monday", "this week"."""

import re
from dataclasses import dataclass, replace
from datetime import date, datetime, time, timedelta

from edged.english.numbers import digits
from edged.english.say import past
from edged.english.times.days import split_days
from edged.english.times.durations import duration
from edged.english.times.periods import HOUR, Period
from edged.english.times.texts import DAY_NAMES, MONTH_NAMES, duration_text
from edged.scheduling.schedule import DAY, after

_PARTS = {
    "morning": (0, 12),
    "afternoon": (12, 18),
    "evening": (17, 24),
    "night": (18, 31),
    "overnight": (22, 31),
}
_VAGUE = {"recently": 86400, "lately": 7 * 86400, "just now": 900, "just": 900, "moment ago": 900}
_OVERNIGHT = re.compile(
    r"over ?night|(?:small|early) hours|night|night ?time|"
    r"while (?:i was|we were) (?:asleep|sleeping)"
)
WEEKDAY = "|".join(DAY_NAMES).lower()


@dataclass(frozen=True)
class Stretch:
    """A period that may run past now."""

    period: Period
    part: str = ""
    """The part of the day that it is, which settles "at eight"."""


def stretch_of(text: str, now: datetime) -> Stretch | None:
    text = re.sub(r"\bthis past\b|\bprevious\b", "past", text)
    if whole := _recent(text, now) or _of_weeks(text, now):
        return Stretch(whole)
    date_today = now.date()
    if _OVERNIGHT.fullmatch(text) or text == "last night":
        part, words = ("night", text) if text == "last night" else ("overnight", "overnight")
        return _part_of(date_today - DAY, part, words, now)
    if text == "tonight":
        return _part_of(date_today - DAY * (now.hour < 7), "night", text, now)
    if text == "night before last":
        return _part_of(date_today - 2 * DAY, "night", "the night before last", now)
    found = re.fullmatch(r"(.*?) ?(?:in the |at )?(morning|afternoon|evening|night)", text)
    named, part = (found[1], found[2]) if found else (text, "")
    if (day := _day(named, date_today, bool(part))) is None:
        return None
    period = Period.of_days(day, 1, now)
    words = past.past_day(period.start, now)
    if not part:
        return Stretch(replace(period, text=words))
    if not named and period.start + HOUR * _PARTS[part][0] > now:  # "In the evening", at noon.
        day, words = day - DAY, "yesterday"
    return _part_of(day, part, f"this {part}" if words == "today" else f"{words} {part}", now)


def _part_of(day: date, part: str, text: str, now: datetime) -> Stretch:
    opens, closes = (datetime.combine(day, time(), now.tzinfo) + HOUR * h for h in _PARTS[part])
    return Stretch(Period(opens, closes, text), part.removeprefix("over"))


def _day(text: str, today: date, has_part: bool) -> date | None:
    if text in ("today", "day", "earlier", "earlier on") or (has_part and text in ("", "this")):
        return today
    if text == "yesterday" or (has_part and text == "last"):
        return today - DAY
    if text == "day before yesterday":
        return today - 2 * DAY
    if text == "tomorrow":
        return today + DAY
    if text.endswith(" ago") and (seconds := duration(text.removesuffix(" ago"))):
        return today - timedelta(days=round(seconds / 86400))
    if found := re.fullmatch(rf"(?:last |past |this )?({WEEKDAY})( last week| this week)?", text):
        weekday = DAY_NAMES.index(found[1].capitalize())
        if found[2]:
            return today + DAY * (weekday - today.weekday() - 7 * ("last" in found[2]))
        return today - DAY * ((today.weekday() - weekday) % 7 or 7)
    named = split_days(re.sub(rf"^(?:{WEEKDAY}) ", "", text), None)
    if not (named and named.days and named.days.day) or named.rest or named.repeats:
        return None
    year_ago = today - DAY * 366
    days = list(named.days.starting(date(named.days.year, 1, 1) if named.days.year else year_ago))
    return max((day for day in days if day <= today), default=next(iter(days), None))


def _recent(text: str, now: datetime) -> Period | None:
    """A length of time that ends now. "Last week" is the calendar's, and "the past week" is not."""
    seconds: float | None = _VAGUE.get(text.removeprefix("a "))
    found = re.fullmatch(r"(?:past|last(?! week$| month$)) (.+)", text)
    if months := found and re.fullmatch(r"(\d{1,2})? ?months?", digits(found[1])):
        seconds = int(months[1] or 1) * 30 * 86400
    elif found:
        seconds = duration(found[1])
    if not seconds:
        return None
    length = duration_text(seconds)
    length = length if " and " in length else length.removeprefix("1 ")
    return Period(after(now, -seconds).astimezone(now.tzinfo), now, f"in the last {length}")


def _of_weeks(text: str, now: datetime) -> Period | None:
    today = now.date()
    monday = today - DAY * today.weekday()
    found = re.fullmatch(r"(?:(this|last|past) )?(week|week ?end|month|year)", text)
    if text.capitalize() in MONTH_NAMES:
        back = (today.month - 1 - MONTH_NAMES.index(text.capitalize())) % 12
        return _month(back, f"in {text.capitalize()}", now)
    if not found:
        return None
    unit, back = found[2].replace(" ", ""), int(found[1] == "last")
    words = f"{'last' if back else 'this'} {unit}"
    if unit == "month":
        return _month(back, words, now)
    if unit == "year":
        first = date(today.year - back, 1, 1)
        return Period.of_days(first, (date(first.year + 1, 1, 1) - first).days, now, words)
    if unit == "week":
        return Period.of_days(monday - 7 * DAY * back, 7, now, words)
    back = back or today.weekday() < 5
    return Period.of_days(monday + DAY * (5 - 7 * back), 2, now, "last weekend" if back else words)


def _month(back: int, text: str, now: datetime) -> Period:
    index = now.year * 12 + now.month - 1 - back
    first, following = (date(each // 12, each % 12 + 1, 1) for each in (index, index + 1))
    return Period.of_days(first, (following - first).days, now, text)
