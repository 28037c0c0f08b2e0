"""Finds the days that some words name, such as "every weekday" or "the 3rd of May"."""

import calendar
import re
from dataclasses import dataclass, replace
from datetime import date

from text_to_num import alpha2digit

from edged.english.numbers import digits
from edged.english.times.texts import DAY_NAMES, MONTH_NAMES
from edged.english.words import plain
from edged.scheduling.schedule import DAY, LAST, WEEK, WEEKEND, WORKDAYS, Days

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
    r"week ?days?|work(ing)? ?days?|(?<!this )(?<!next )weekends?|(week|school |work ?)?nights|"
    rf"mornings|afternoons|evenings|(?<!next ){_WEEKDAY}s)\b"
)
_PLACE = rf"(?:[1-5]{_NTH}|last)"
_NTH_WEEKDAY = (
    rf"(?P<every>every |each )?(?P<places>{_PLACE}(?: (?:and (?:the )?{_PLACE}|[1-5]{_NTH}))*) "
    rf"(?P<weekday>{_WEEKDAY}|(?:week|work|working) ?day)s?"
    rf"(?P<within> (?:of|in) (?:(?:the|each|every|a) month|(?P<month>{_MONTH}){_YEAR})"
    r"| (?:each|every|a) month| monthly|(?= of (?:this|next) month))?"
)
_UNIT = r"day(?! of)|week|month|year"
_ALTERNATE = (
    rf"(?:(?:every|each) other|(?:on )?alternat(?:e|ing))(?: (?P<unit>{_UNIT})s?)?",
    rf"(?:once )?(?:every|each) (?P<count>\d+){_NTH}?"
    rf"(?: (?P<unit>{_UNIT})s?|(?= morning| evening| night))",
    rf"(?:every|each) 2nd(?P<unit>)(?= {_WEEKDAY}\b(?!.* (?:month|{_MONTH})))",
    r"(?:(?:once a|every|each) )?(?P<unit>fortnight)(?:ly)?",
)
_MOST_APART = {"day": 365, "week": 52, "month": 12}
_START = re.compile(
    r"\b(?:(?:starting|beginning)(?: from| on)?|(?<!apart )from(?! \w+ (?:to|through|thru)\b)) "
    r"(?!now\b|of\b)(.+)"
)
_FILLER = r"every|each|everyday|daily|day|(?:week|month|year)(?:ly)?|this|next|coming"
_GLUE = {"a", "on", "the", "of", "and", "or", "in", "at", "for", "during"}


@dataclass(frozen=True)
class NamedDays:
    days: Days | None
    """None if the span names no day."""
    repeats: bool
    part: str
    """morning, afternoon, evening, night or nothing."""
    rest: str
    """What is left, which ought to be a time of day."""
    every: bool = False
    """Whether a repeat was said outright. "Monday and Tuesday" only suggests one."""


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
    """None for a day that does not exist, or a pattern such as "every Friday the 13th".

    Without `today`, "tomorrow" is not understood.
    """
    span = _Span(_in_digits(text))
    span.text = re.sub(r"\b(7 days a week|all days|(whole|all) week)\b", "every day", span.text)
    repeats = every = bool(_REPEATS.search(span.text))
    count, unit = _alternation(span)
    repeats = every = every or bool(unit) or count != 1
    start = _start(span, today) if repeats else None
    span.text = re.sub(r"\btonight\b", "today night", span.text)
    span.text = re.sub(r"\bweek ?nights?\b", "weekday night", span.text)
    span.text = re.sub(r"\b(?:school|work) ?nights?\b", "sunday to thursday night", span.text)
    span.text = re.sub(r"\bthis (?=morning|afternoon|evening)", "today ", span.text)
    parts = span.take(r"(?:in the |at )?(morning|afternoon|evening|night)(?:s|ly)?")
    is_next = "next" in span.text.split()
    try:
        days = _nth_weekday(span)
        weekdays = _weekdays(span)
        days = days or _date(span)
        if today:
            days = _in_month(days, today, span) or _counted_from(today, weekdays, span)
    except ValueError:
        return None
    if weekdays and days and not _falls_on(days, weekdays, None if repeats else today):
        return None
    if weekdays and not days:
        repeats = repeats or (len(weekdays) > 1 and weekdays != WEEKEND)
        days = Days(weekdays)
        if is_next and today and not repeats:
            days = Days.only(next(days.starting(today + DAY)))
    if not _fits_period(days, repeats, span.text):
        return None
    span.take(_FILLER)
    rest = span.text.split()
    while rest and rest[0] in _GLUE:
        rest.pop(0)
    while rest and rest[-1] in _GLUE:
        rest.pop()
    days = days or (Days() if repeats else None)
    if days and (count != 1 or start):
        if unit == "week" and days == Days() and (day := start or today):
            days = Days((day.weekday(),))
        if days.month or unit not in ("", days.unit) or not 0 < count <= _MOST_APART[days.unit]:
            return None
        days = replace(days, every=count).counted_from(start) if start else days
        days = replace(days, every=count, start=days.start or start)
    return NamedDays(days, repeats, parts[0][1] if parts else "", " ".join(rest), every)


def written_days(text: str) -> Days | None:
    """Days in a file, where "monday" is every Monday and "mon-fri" a range."""
    if re.search(r"[!<>~^]|(?<![\w ]) *-", text):  # Each would be read as if it were not there.
        return None
    named = split_days(
        re.sub(r"(?<=[a-zA-Z]) ?(?:[-\u2013\u2014]|\.\.+) ?(?=[a-zA-Z])", " to ", text), None
    )
    if not named or not named.days or named.rest or named.part:
        return None
    return named.days if named.days.every == 1 or named.days.start else None


def _alternation(span: _Span) -> tuple[int, str]:
    """The 2 and the "week" of "every other week". With a weekday, the unit goes unsaid."""
    found = next(filter(None, map(span.take, _ALTERNATE)), None)
    if not found:
        return 1, ""
    count, unit = int(found[0].groupdict().get("count") or 2), found[0]["unit"] or ""
    span.text = "monthly " * (unit == "month") + span.text
    return count, unit.replace("fortnight", "week")


def _start(span: _Span, today: date | None) -> date | None:
    """Takes "starting on Monday". What is not a day is left, for the time or to be refused."""
    if not (found := _START.search(span.text)):
        return None
    said = found[1]
    if today:
        said = re.sub(r"^next week\b(?! \w+day)", "monday next week", said)
        said = re.sub(r"^next month\b", "1st of next month", re.sub("^this week", "today", said))
    named = split_days(said, today)
    if not (named and named.days and not named.repeats and (today or named.days.year)):
        return None
    span.text = f"{span.text[: found.start()]} at {named.rest} {named.part}".strip()
    return next(named.days.starting(date.min if named.days.year else today or date.min), None)


def _in_digits(text: str) -> str:
    text = re.sub(r"'s\b", "", plain(text))
    text = re.sub(
        r"\b(?:start|beginning) (?=of)", "1st ", re.sub(r"\b(?:end|last day) (?=of)", "31st ", text)
    )
    # Only ordinals: cardinals are the business of `digits`, which knows how times are said.
    nth = r"\b(?:(?:twenty|thirty) )?(?:first|second|third|[a-z]+th)\b"
    return digits(re.sub(nth, lambda found: alpha2digit(found[0], "en", threshold=0), text))


def _weekdays(span: _Span) -> tuple[int, ...]:
    left_out: tuple[int, ...] = ()
    if exception := re.search(
        r"\b(?:except|but not|but|apart from|other than|not|bar|excluding)\b(.*)", span.text
    ):
        tail = _Span(exception[1])
        left_out = _weekdays(tail)
        if not left_out or re.search(rf"\d{_NTH}|\b{_MONTH}\b", tail.text):
            raise ValueError("only weekdays can be left out")
        span.text = f"{span.text[: exception.start()]} {tail.text}"
    days: set[int] = set()
    to = "(?:to|through|thru)"
    for found in span.take(rf"(?:from (?=\w+ {to}))?({_WEEKDAY})s?(?: {to} ({_WEEKDAY})s?)?"):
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


def _nth_weekday(span: _Span) -> Days | None:
    if not (found := span.take(_NTH_WEEKDAY)):
        return None
    fields = found[0].groupdict()
    places = re.findall(_PLACE, fields["places"])
    # Without a month, "every third Tuesday" may be every three weeks, and "last Friday" is past.
    is_clear = fields["within"] is not None or "month" in span.text
    if len(found) > 1 or not (is_clear or (fields["every"] and places in (["1st"], ["last"]))):
        raise ValueError("not one weekday of the month")
    if re.search(rf"\d{_NTH}|\blast\b|\bnext to\b", span.text):
        raise ValueError("a place counted from the end")
    return Days(
        _weekdays(_Span(fields["weekday"])),
        month=_MONTHS.index(fields["month"][:3]) + 1 if fields["month"] else None,
        year=int(fields["year"].replace(" ", "")) if fields["year"] else None,
        nth=tuple(LAST if place == "last" else int(place[0]) for place in places),
    )


def _in_month(days: Days | None, today: date, span: _Span) -> Days | None:
    """Read "of next month"."""
    if not days or days.month or not (found := span.take(r"(?:of )?(this|next) month")):
        return days
    year, month = divmod(today.year * 12 + today.month - (found[0][1] == "this"), 12)
    first = next(replace(days, month=month + 1, year=year).starting(date(year, month + 1, 1)), None)
    if first is None:
        raise ValueError("that month has no such day")
    return Days.only(first)


def _falls_on(days: Days, weekdays: tuple[int, ...], today: date | None) -> bool:
    """Whether a date and a weekday that were both said agree, as in "Friday the 15th"."""
    since = date(days.year, 1, 1) if days.year else today
    first = next(days.starting(since), None) if since else None
    return first is not None and weekdays == (first.weekday(),)


def _fits_period(days: Days | None, repeats: bool, rest: str) -> bool:
    """Not "monthly on Monday", nor "every weekday next week"."""
    if days is None or (repeats and re.search(r"\b(this|next) (week|month|year)\b", rest)):
        return not re.search(r"\b(week|month|year)(ly)?\b", rest)
    periods = set(re.findall(r"\b(week|month|year)(?:ly)?\b", rest))
    own = "year" if days.month else "month" if days.day or days.nth else "week"
    return periods <= {own} and not re.search(r"\bnext (month|year)\b", rest)


def _counted_from(today: date, weekdays: tuple[int, ...], span: _Span) -> Days | None:
    if len(weekdays) == 1 and span.take(r"next week"):
        return Days.only(today + DAY * (7 - today.weekday() + weekdays[0]))
    if ahead := span.take(r"(?:in )?(\d{1,3}|a) (day|week)s?(?: from (?:today|now))?"):
        count = 1 if ahead[0][1] == "a" else int(ahead[0][1])
        if ahead[0][2] == "day":
            return Days.only(today + DAY * count)
        # "A week on Tuesday" counts from the coming Tuesday.
        start = next(Days(weekdays or WEEK).starting(today))
        return Days.only(start + DAY * 7 * count)
    for offset, words in ((2, "day after tomorrow"), (1, "tomm?orr?ows?"), (0, "todays?")):
        if span.take(words):
            return Days.only(today + DAY * offset)
    return None
