"""Finds the one day or moment that a question names, which may be long past or far ahead."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from datetime import date, timedelta

from dateutil.relativedelta import relativedelta

from edged.english.reckoning.feasts import feast
from edged.english.reckoning.figures import in_digits
from edged.english.times.clock_times import times_of_day
from edged.english.times.days import split_days
from edged.english.times.texts import DAY_NAMES, MONTH_NAMES
from edged.english.words import plain
from edged.scheduling.schedule import DAY, TimeOfDay

YEARS = range(1600, 2400)
_MONTHS = [name.lower() for name in MONTH_NAMES]
_WEEKDAY = "|".join(DAY_NAMES).lower()
_LEAD = r"^(?:(?:on|for|until|till|til|to|since|before|it's|it is|is|was|this coming|coming) )+"
_STEP = re.compile(
    r"(?:in )?(?P<count>.+?) (?P<unit>day|week|fortnight|month|year)s?(?:'s)?(?: time)?"
    r"(?: (?P<way>ago|back|before|after|from|on|(?=today|tomorrow|yesterday))(?: ?(?P<base>.+))?)?"
)
_LENGTHS = {
    "day": relativedelta(days=1),
    "week": relativedelta(weeks=1),
    "fortnight": relativedelta(weeks=2),
    "month": relativedelta(months=1),
    "year": relativedelta(years=1),
}
_SHIFTS = {"last": -1, "this": 0, "next": 1}


@dataclass(frozen=True)
class Asked:
    """What the question around a span says about how to read it."""

    looks_back: bool = False
    """As "since Christmas" and "what day was the 3rd" do."""
    unit: str = ""
    """The "week" of "how many weeks until"."""


def asked_about(span: str, sentence: str) -> Asked:
    """By the question that holds the span, as a sentence may ask two."""
    questions = re.split(r"\b(?=what|how|when|which)", plain(sentence))
    question = next((each for each in questions if span in each), span)
    unit = re.search(
        r"\b(?:many|number of) (?:more )?(second|minute|hour|week|month|year)s", question
    )
    return Asked(bool(re.search(r"\b(since|ago|was|did)\b", question)), unit[1] if unit else "")


def day_of(said: str, today: date, country: str, looks_back: bool = False) -> date | None:
    """The next such day, which may be today; or with `looks_back`, the latest."""
    try:
        day = _day(re.sub(_LEAD, "", said), today, country, looks_back)
    except (ValueError, OverflowError):  # The calendar has no such date.
        return None
    return day if day and day.year in YEARS else None


def moments_of(
    said: str, today: date, country: str, looks_back: bool
) -> tuple[date | None, tuple[TimeOfDay, ...]]:
    """The times in "six" or "Friday at noon", with the day if one is said."""
    words = re.sub(_LEAD, "", said).split()
    for cut in range(len(words)):
        for day, time in (
            (words[:cut], words[cut:]),
            (words[len(words) - cut :], words[: len(words) - cut]),
        ):
            found = day_of(" ".join(day).removesuffix(" at"), today, country, looks_back)
            named = split_days(" ".join(time), None) if found or not day else None
            if (
                named
                and not named.days
                and (times := times_of_day(named.rest, named.part or _part(day)))
            ):
                return found, times
    return None, ()


def _part(day: list[str]) -> str:
    named = re.search(r"(morning|afternoon|evening|night)\b", " ".join(day))
    return named[1] if named else ""


def _day(said: str, today: date, country: str, looks_back: bool) -> date | None:
    said = re.sub(r"^(?:the )?day (?=before|after)", "1 day ", said)
    said = re.sub(rf"^({_WEEKDAY}|today|tomorrow) (week|fortnight)$", r"1 \2 from \1", said)
    said = re.sub(r"^(?:the |this )?weekend$", "today" if today.weekday() > 4 else "saturday", said)
    if said in ("", "now", "yesterday", "last night"):
        return None if not said else today if said == "now" else today - DAY
    if (step := _STEP.fullmatch(said)) and (count := _count(step["count"])) is not None:
        base = _day(step["base"], today, country, looks_back) if step["base"] else today
        count *= -1 if step["way"] in ("ago", "back", "before") else 1
        return base and base + _LENGTHS[step["unit"]] * count
    said, year = _without_year(said, today, country)
    if year:
        days = _in_year(said or "january", year, country)
        return days[0] if len(days) == 1 else None
    way, _, rest = said.partition(" ")
    if way in _SHIFTS and (re.fullmatch(_WEEKDAY, rest) or len(_in_year(rest, 2000, country)) == 1):
        if way != "this":
            return _day(rest, today + DAY * _SHIFTS[way], country, way == "last")
        said = rest
    if re.fullmatch(r"(?:the )?end of (?:the|this) month", said):
        return today + relativedelta(day=31)
    # The 29th of February may be eight years off.
    years = range(today.year, today.year + (-9 if looks_back else 9), -1 if looks_back else 1)
    for year in years:
        days = _in_year(said, year, country)
        if days := [day for day in days if (day <= today if looks_back else day >= today)]:
            return days[-1 if looks_back else 0]
    return next(_matching(said, today), None)


def _count(said: str) -> int | None:
    said = {"a": "1", "the": "1", "a couple of": "2"}.get(said) or in_digits(said)
    return int(said) if re.fullmatch(r"\d{1,5}", said) else None


def _without_year(said: str, today: date, country: str) -> tuple[str, int | None]:
    if shifted := re.fullmatch(r"(.*?) ?(?:of )?\b(last|this|next) year", said):
        rest = re.sub(r"^(the )?end$", "end of year", shifted[1])
        return rest, today.year + _SHIFTS[shifted[2]]
    if slashed := re.fullmatch(r"(\d\d?)/(\d\d?)(?:/(\d{4}))?", said):
        month, day = (slashed[1], slashed[2]) if country == "US" else (slashed[2], slashed[1])
        if 1 <= int(month) <= 12:
            return f"{day} {_MONTHS[int(month) - 1]}", int(slashed[3]) if slashed[3] else None
    if iso := re.fullmatch(r"(\d{4}) (0[1-9]|1[0-2]) (\d\d)", said):
        return f"{iso[3]} {_MONTHS[int(iso[2]) - 1]}", int(iso[1])
    words = said.split()
    for cut in range(max(len(words) - 5, 0), len(words)):
        tail = in_digits(" ".join(words[cut:]))
        if year := re.fullmatch(r"(?:in |of |the year )?(1[6-9]|2[0-3]) ?(0 ?\d|\d\d)", tail):
            return " ".join(words[:cut]), int(year[1] + year[2].replace(" ", ""))
    return said, None


def _in_year(said: str, year: int, country: str) -> list[date]:
    """Each day of that year that the words fit. There are none for "tomorrow"."""
    if day := feast(said, year, country):
        return [day]
    if (month := said.removeprefix("in ")) in _MONTHS:
        return [date(year, _MONTHS.index(month) + 1, 1)]
    if (end := re.fullmatch(r"(?:the )?(?:end|last day) of (\w+)", said)) and end[1] in _MONTHS:
        return [date(year, _MONTHS.index(end[1]) + 1, 1) + relativedelta(day=31)]
    # A weekday that is said with a date must agree with it, as in "Friday the 13th".
    with_weekday = re.fullmatch(rf"({_WEEKDAY}) (?!(?:morning|afternoon|evening|night)$)(.+)", said)
    named = split_days(with_weekday[2] if with_weekday else said, None)
    if not named or not named.days or named.rest or named.repeats or "next" in said.split():
        return []
    found = []
    for day in named.days.starting(date(year, 1, 1)):
        if day.year > year:
            break
        agrees = not with_weekday or DAY_NAMES[day.weekday()].lower() == with_weekday[1]
        if agrees and named.days.day in (None, day.day):
            found.append(day)
    return found


def _matching(said: str, today: date) -> Iterator[date]:
    """By the words that schedules use, such as "tomorrow" and "the 3rd of next month"."""
    if last := re.fullmatch(rf"({_WEEKDAY}) last week|last week ({_WEEKDAY})", said):
        weekday = DAY_NAMES.index((last[1] or last[2]).capitalize())
        yield today + timedelta(weekday - today.weekday() - 7)
    named = split_days(said, today)
    if named and named.days and named.days.year and not (named.rest or named.repeats):
        yield from named.days.starting(today)
