"""Sums, conversions, spellings, days to go, the sun, the stopwatch and games of chance."""

from collections.abc import Sequence
from datetime import date, datetime
from fractions import Fraction

from edged.english.messages import Line, Message
from edged.english.phrasing import counted, listing
from edged.english.reckoning import Amount, Conversion, Op, Sum, Term
from edged.english.reckoning.figures import figure
from edged.english.reckoning.sums import sum_text
from edged.english.reckoning.units import amount_text
from edged.english.times.texts import DAY_NAMES, MONTH_NAMES, clock_text, duration_text

WHAT_SUM = Message("What shall I work out?")
NOT_A_SUM = Message(
    "I couldn't follow that sum. I can add, subtract, multiply and divide, "
    "and do fractions, percentages, powers and roots."
)
TOO_LONG = Message("That is too long for me. Try it in shorter parts.")
OUT_OF_RANGE = Message("That number is too big or too small for me to say.")
BY_ZERO = Message("Nothing can be divided by zero.")
NO_ANSWER = Message("That has no answer among the ordinary numbers.")
MIXED_UNITS = Message("I can do a sum in one unit at a time, or convert one unit to another.")

WHAT_AMOUNT = Message("What shall I convert?")
INTO_WHAT = Message("Into what?")
OF_WHAT = Message("Of which ingredient?")
NO_SUCH_UNIT = Message(
    "I can't convert that. I can do weights, volumes, lengths, areas, speeds, times "
    "and temperatures."
)
NO_GAS_MARK = Message("Gas marks go from a quarter to 10, or about 110 to 260 degrees Celsius.")
TOO_COLD = Message("Nothing is colder than absolute zero.")
unlike = Line[str, str]("I can't turn {} into {}, as they measure different things.")
unknown_weight = Line[str](
    "I don't know the weight of a cup of {}. I know flour, sugar, butter, rice, oats, milk "
    "and a few more."
)

WHICH_WORD = Message("Which word?")
TOO_MANY_LETTERS = Message("That is too long to spell out. Ask me for a word at a time.")

UNTIL_WHEN = Message("Until when?")
unknown_day = Line[str](
    "I don't know when that is. I can {} a date, a weekday or a holiday such as Easter."
)
NOT_COUNTED = unknown_day("count to a time,")
NOT_DATED = unknown_day("look up")

NO_LOCATION = Message("I need the latitude and longitude in my settings to know about the sun.")
NO_SUN_SOON = Message("The sun doesn't do that here at this time of year.")
unknown_town = Line[str](
    lambda town: f"I don't know where {town.title()} is. I know the sun here and in large cities."
)

STARTED = Message("Stopwatch started.")
RESTARTED = Message("Stopwatch started again from zero.")
NO_STOPWATCH = Message("The stopwatch isn't running.")
PUT_BACK = Message("I put the stopwatch back as it was.")
NOT_SAVED = Message("I couldn't save that, so a restart would lose it.")

BETWEEN_WHAT = Message("Between what?")
UP_TO_WHAT = Message("Up to what number?")
NO_RANGE = Message("I can pick one whole number between two others, such as 1 and 100.")
too_many = Line[int, int]("I can throw up to {} coins or dice, with 2 to {} sides.")
picked = Line[str]("I pick {}.")


def _amount(amount: Amount) -> str:
    return amount_text(amount.value, amount.unit, amount.as_fraction)


@Line
def worked_out(term: Term, result: Amount, exact: bool) -> str:
    said = sum_text(term).removesuffix(",")
    percent = " percent" if isinstance(term, Sum) and term.op == Op.AS_PERCENT_OF else ""
    pause = "," if ", " in said else ""
    return f"{said}{pause} is {'' if exact else 'about '}{_amount(result)}{percent}."


@Line
def converted(asked: Conversion, result: Sequence[Amount], exact: bool) -> str:
    source, answer = (" ".join(map(_amount, each)) for each in (asked.amounts, result))
    stuff = f" of {asked.stuff}" if asked.stuff else ""
    return f"{source}{stuff} is {'' if exact else 'about '}{answer}."


@Line
def spelled(spellings: Sequence[tuple[str, str, Sequence[str]]]) -> str:
    return " ".join(
        f"{word[:1].upper()}{word[1:]}{f', {sense},' if sense else ''} is spelled: "
        f"{', '.join(letters)}."
        for word, sense, letters in spellings
    )


def _date(day: date, today: date) -> str:
    year = "" if day.year == today.year else f", {day.year}"
    return f"{DAY_NAMES[day.weekday()]}, {MONTH_NAMES[day.month - 1]} {day.day}{year}"


def _on(day: date, today: date) -> str:
    near = {-1: "yesterday", 0: "today", 1: "tomorrow"}
    return near.get((day - today).days) or f"on {_date(day, today)}"


def _clock(moment: datetime) -> str:
    return clock_text(moment.hour * 60 + moment.minute)


def _counts(counts: Sequence[tuple[int, str]]) -> str:
    """Such as "3 weeks and 2 days"."""
    said = [f"{figure(Fraction(n))} {unit}{'' if n == 1 else 's'}" for n, unit in counts if n]
    return listing(said) or f"less than 1 {counts[-1][1]}"


@Line
def days_away(day: date, today: date, counts: Sequence[tuple[int, str]]) -> str:
    if day == today:
        return f"That is today, {_date(day, today)}."
    if day < today:
        return f"It has been {_counts(counts)} since {_date(day, today)}."
    return f"It's {_counts(counts)} until {_date(day, today)}."


@Line
def time_away(moment: datetime, now: datetime, counts: Sequence[tuple[int, str]]) -> str:
    day, today = moment.date(), now.date()
    when = _clock(moment) + ("" if day == today else f" {_on(day, today)}")
    if _clock(moment) == "midnight":
        when = "midnight" if 0 <= (day - today).days <= 1 else f"the start of {_date(day, today)}"
    if moment.timestamp() < now.timestamp():
        return f"It has been {_counts(counts)} since {when}."
    return f"It's {_counts(counts)} until {when}."


def _where(town: str) -> str:
    return f"In {town}, " if town else ""


@Line
def sun_event(event: str, moment: datetime, day: date, now: datetime, town: str) -> str:
    tense = "was" if moment < now else "is"
    when = f"{_on(day, now.date())} {tense} at {_clock(moment)}"
    return f"{_where(town)}{event} {when}{' local time' if town else ''}."


@Line
def daylight(seconds: float, day: date, today: date, town: str) -> str:
    length = duration_text(max(round(seconds / 60), 1) * 60)
    tense = "were" if day < today else "are"
    return f"{_where(town)}there {tense} {length} of daylight {_on(day, today)}."


@Line
def no_sun_event(event: str, stays_light: bool, day: date, today: date, town: str) -> str:
    is_twilight = event in ("dawn", "dusk")
    light = "it doesn't get fully dark" if is_twilight else "the sun doesn't set"
    dark = "it doesn't get light" if is_twilight else "the sun doesn't rise"
    return f"{_where(town)}{light if stays_light else dark} {_on(day, today)}."


def _elapsed(seconds: float) -> str:
    if seconds >= 60:
        return duration_text(int(seconds))
    tenths = Fraction(int(seconds * 10), 10)
    return counted(1, "second") if tenths == 1 else f"{figure(tenths)} seconds"


running = Line[float](lambda seconds: f"The stopwatch is at {_elapsed(seconds)}.")
already_running = Line[float](
    lambda seconds: f"The stopwatch is already running, at {_elapsed(seconds)}."
)
stopped = Line[float](lambda seconds: f"The stopwatch is stopped at {_elapsed(seconds)}.")
resumed = Line[float](lambda seconds: f"The stopwatch is going on from {_elapsed(seconds)}.")
cleared = Line[float](lambda seconds: f"Cleared the stopwatch, which was at {_elapsed(seconds)}.")


@Line
def coins(heads: Sequence[bool]) -> str:
    return f"{listing('heads' if each else 'tails' for each in heads)}."


@Line
def rolled(faces: Sequence[int], sides: int) -> str:
    kind = "" if sides == 6 else f"With {sides} sides, "
    total = f", which makes {sum(faces)}" if len(faces) > 1 else ""
    return f"{kind}I rolled {listing(faces)}{total}."


@Line
def number(drawn: int, lowest: int, highest: int) -> str:
    return "From {} to {}, I pick {}.".format(
        *(figure(Fraction(n)) for n in (lowest, highest, drawn))
    )
