"""A span in; the days that it names, and whatever else it held, out."""

import calendar
import re
from dataclasses import dataclass
from datetime import date

from text_to_num import alpha2digit

from edged.automation.schedule import DAY, WEEK, WEEKEND, WORKDAYS, Days
from edged.automation.wording import DAY_NAMES, MONTH_NAMES
from edged.language.numbers import digits
from edged.language.words import plain

_WEEKDAYS = [name[:3].lower() for name in DAY_NAMES]
_MONTHS = [name[:3].lower() for name in MONTH_NAMES]
_WEEKDAY = rf"(?:{'|'.join([*DAY_NAMES, *_WEEKDAYS]).lower()}|tues|weds|thurs?)"
_MONTH = rf"(?:{'|'.join([*MONTH_NAMES, *_MONTHS]).lower()}|sept)"
_NTH = r"(?:st|nd|rd|th)"
_YEAR = r"(?: (?P<year>20 ?\d\d))?"
_DATES = (
    r"(?P<year>20\d\d) (?P<month>\d\d) (?P<day>\d\d)",
    rf"(?P<day>\d\d?){_NTH}? (?:of )?(?P<month>{_MONTH}){_YEAR}",
    rf"(?P<month>{_MONTH}) (?:the )?(?P<day>\d\d?){_NTH}?{_YEAR}",
    rf"(?P<day>\d\d?){_NTH}",
)
_REPEATS = re.compile(
    r"\b(every|each|everyday|daily|nightly|weekly|monthly|yearly|"
    r"week ?days?|work(ing)? ?days?|(?<!this )(?<!next )weekends?|(week|school )?nights|"
    rf"mornings|afternoons|evenings|(?<!next ){_WEEKDAY}s)\b"
)
_FILLER = r"every|each|everyday|daily|day|(?:week|month|year)(?:ly)?|this|next|coming"
_GLUE = {"on", "the", "of", "and", "or", "in", "at", "for", "during"}


@dataclass(frozen=True)
class NamedDays:
    days: Days | None
    """None if the span names no day."""
    repeats: bool
    part: str
    """morning, afternoon, evening, night or nothing."""
    rest: str
    """What is left, which ought to be a time of day."""


class _Span:
    """Text from which each reader takes the words that it understands."""

    def __init__(self, text: str) -> None:
        self.text = text

    def take(self, pattern: str) -> list[re.Match[str]]:
        whole_words = re.compile(rf"(?<![\w:.])(?:{pattern})(?![\w:.])")
        found = list(whole_words.finditer(self.text))
        self.text = " ".join(whole_words.sub(" ", self.text).split())
        return found


def split_days(text: str, today: date | None) -> NamedDays | None:
    """None for a day that does not exist. Without `today`, "tomorrow" is not understood."""
    span = _Span(_in_digits(text))
    span.text = re.sub(r"\b(7 days a week|all days|(whole|all) week)\b", "every day", span.text)
    repeats = bool(_REPEATS.search(span.text))
    span.text = re.sub(r"\btonight\b", "today night", span.text)
    span.text = re.sub(r"\b(?:week|school |work ?)nights?\b", "weekday night", span.text)
    span.text = re.sub(r"\bthis (?=morning|afternoon|evening)", "today ", span.text)
    parts = span.take(r"(?:in the |at )?(morning|afternoon|evening|night)(?:s|ly)?")
    is_next = "next" in span.text.split()
    try:
        weekdays = _weekdays(span)
        days = _date(span) or (_counted_from(today, span) if today else None)
    except ValueError:
        return None
    if weekdays and not days:
        repeats = repeats or (len(weekdays) > 1 and weekdays != WEEKEND)
        days = Days(weekdays)
        if is_next and today and not repeats:
            days = Days.only(next(days.starting(today + DAY)))
    if days is None and re.search(r"\b(week|month|year)(ly)?\b", span.text):
        return None
    span.take(_FILLER)
    rest = span.text.split()
    while rest and rest[0] in _GLUE:
        rest.pop(0)
    while rest and rest[-1] in _GLUE:
        rest.pop()
    days = days or (Days() if repeats else None)
    return NamedDays(days, repeats, parts[0][1] if parts else "", " ".join(rest))


def written_days(text: str) -> Days | None:
    """Days in a file, where "monday" is every Monday and "mon-fri" a range."""
    named = split_days(re.sub(r"(?<=[a-zA-Z]) ?- ?(?=[a-zA-Z])", " to ", text), None)
    return named.days if named and not named.rest and not named.part else None


def _in_digits(text: str) -> str:
    text = re.sub(r"'s\b", "", plain(text))
    text = re.sub(r"\b(?:start|beginning) (?=of)", "1st ", re.sub(r"\bend (?=of)", "31st ", text))
    # Only ordinals: cardinals are the business of `digits`, which knows how times are said.
    nth = r"\b(?:(?:twenty|thirty) )?(?:first|second|third|[a-z]+th)\b"
    return digits(re.sub(nth, lambda found: alpha2digit(found[0], "en", threshold=0), text))


def _weekdays(span: _Span) -> tuple[int, ...]:
    left_out: tuple[int, ...] = ()
    if exception := re.search(r"\b(?:except|but not|but|apart from)\b(.*)", span.text):
        tail = _Span(exception[1])
        left_out = _weekdays(tail)
        span.text = f"{span.text[: exception.start()]} {tail.text}"
    days: set[int] = set()
    for found in span.take(rf"(?:from )?({_WEEKDAY})s?(?: (?:to|through|thru) ({_WEEKDAY})s?)?"):
        first, last = (_WEEKDAYS.index(name[:3]) for name in (found[1], found[2] or found[1]))
        days.update((first + n) % 7 for n in range((last - first) % 7 + 1))
    days.update(WORKDAYS if span.take(r"(?:week|work|working|school) ?days?") else ())
    days.update(WEEKEND if span.take(r"weekends?") else ())
    kept = tuple(sorted(set(days or (WEEK if left_out else ())) - set(left_out)))
    if left_out and not kept:
        raise ValueError("no day is left")
    return kept


def _date(span: _Span) -> Days | None:
    found = next(filter(None, map(span.take, _DATES)), None)
    if not found:
        return None
    fields = found[0].groupdict()
    day, name, year = int(fields["day"]), fields.get("month"), fields.get("year")
    month = None if not name else int(name) if name.isdigit() else _MONTHS.index(name[:3]) + 1
    days = Days(day=day, month=month, year=int(year.replace(" ", "")) if year else None)
    # 2000 was a leap year and January is long, so this refuses only a day that never comes.
    if len(found) > 1 or not 1 <= day <= calendar.monthrange(days.year or 2000, month or 1)[1]:
        raise ValueError("not one real date")
    return days


def _counted_from(today: date, span: _Span) -> Days | None:
    if ahead := span.take(r"(?:in )?(?<!every )(\d{1,3}|a) (day|week)s?(?: from (?:today|now))?"):
        count = 1 if ahead[0][1] == "a" else int(ahead[0][1])
        return Days.only(today + DAY * count * (7 if ahead[0][2] == "week" else 1))
    for offset, words in ((2, "day after tomorrow"), (1, "tomm?orr?ows?"), (0, "todays?")):
        if span.take(words):
            return Days.only(today + DAY * offset)
    return None
