"""Reads a length of time as people say or write it."""

import re

from edged.english.numbers import digits
from edged.english.words import plain

MAX_S = 366 * 86400

_UNITS = {
    name: size
    for size, names in {
        1: "s sec secs second seconds",
        60: "m min mins minute minutes",
        3600: "h hr hrs hour hours",
        86400: "d day days",
        7 * 86400: "week weeks",
        14 * 86400: "fortnight",
    }.items()
    for name in names.split()
}
_FRACTIONS = {"half": 0.5, "quarter": 0.25, "quarters": 0.25}
_ROUGH = {"couple": 2.0, "few": 3.0}
_FILLER = re.compile(
    r"\b(an?|of|the|in|for|by|after|from now|next|another|more than|more|extra|over|about|"
    r"exactly|just|whole|full|long|longer than|at least|later|time)\b"
)


def duration(span: str, bare_unit_s: float | None = None) -> float | None:
    """None unless it is a second to a year long. A bare number counts in `bare_unit_s`."""
    if face := re.fullmatch(r"(\d{1,4}):([0-5]\d):([0-5]\d)", span.strip()):
        span = f"{face[1]} h {face[2]} m {face[3]} s"
    total = _add_up(_FILLER.sub(" ", digits(plain(span))).split(), bare_unit_s)
    return total if total is not None and 1 <= total <= MAX_S else None


def _add_up(words: list[str], bare_unit_s: float | None) -> float | None:
    total, unit, previous = 0.0, 0, ""
    amount: float | None = None
    for word in words:
        if word in _UNITS:
            unit = _UNITS[word]
            total, amount = total + unit * (1 if amount is None else amount), None
        elif word in _FRACTIONS and amount and previous != "and":
            amount *= _FRACTIONS[word]
        elif word in _FRACTIONS:
            amount = (amount or 0) + _FRACTIONS[word]
        elif fraction := re.fullmatch(r"(\d)/([1-9])", word):
            amount = (amount or 0) + int(fraction[1]) / int(fraction[2])
        elif amount is None and (word in _ROUGH or re.fullmatch(r"\d+(\.\d+)?", word)):
            amount = _ROUGH.get(word) or float(word)
        elif word != "and":
            return None
        previous = word
    if amount is None:
        return total
    if not unit:
        return amount * bare_unit_s if bare_unit_s else None
    # What trails is part of the last unit: "an hour and a half", "1 hour 20".
    return total + amount * (unit if amount < 1 else unit / (24 if unit == 86400 else 60))
