"""Reads numbers and fractions as people say them."""

import re

from text_to_num import alpha2digit

from edged.english.words import plain

_PARTS = {"half": 2, "halves": 2, "third": 3, "quarter": 4, "fourth": 4, "fifth": 5, "tenth": 10}
_PART = rf"({'|'.join(_PARTS)})s?"
_NUMBER = r"-?\d+(?:\.\d+)?"
_MULTIPLES = {"double": 2.0, "twice": 2.0, "triple": 3.0}
POINTS = {"max": 1.0, "full": 1.0, "high": 0.8, "medium": 0.5, "low": 0.25, "min": 0.0}
"""Where a word stands in a range."""


def digits(text: str) -> str:
    """Write a plain span's number words as digits, but leave "a third" and "one second" alone."""
    kept = r"\b(seconds?|thirds?|fourths?|fifths?|tenths?)\b"
    pieces = re.split(kept, re.sub(r"\ba (?=hundred|thousand)", "one ", text))
    pieces[::2] = [alpha2digit(piece, "en", threshold=0) for piece in pieces[::2]]
    return "".join(pieces)


def fraction(text: str) -> float | None:
    """The share that a span names without a whole number: "half way", "two thirds", "3/4"."""
    text = digits(text).replace("halfway", "half")
    if re.search(rf"\d \w* ?and (a |\d+ )?{_PART}|\d \d+/\d", text):
        return None
    if found := re.search(r"(\d+)/([1-9]\d*)", text):
        return int(found[1]) / int(found[2])
    if found := re.search(rf"(?:(\d+) )?\b{_PART}\b", text):
        return int(found[1] or 1) / _PARTS[found[2]]
    return None


def number(text: str) -> float | None:
    """The one number in a span: "nineteen and a half degrees", "minus 5", "a couple of"."""
    text = re.sub(r"\b(minus|negative) (?=\d)", "-", digits(text))
    if mixed := re.search(rf"({_NUMBER}) (?:\w+ )?(?:and )?((?:a |\d+ )?{_PART}|\d+/\d+)", text):
        whole, part = float(mixed[1]), fraction(mixed[2])
        if part is not None and fraction(text) is None:
            return whole - part if whole < 0 else whole + part
    if (share := fraction(text)) is not None:
        return share
    text = re.sub(r"\b([1-9]) (\d\d)\b", r"\1\2", text)  # An oven's "three fifty".
    if found := re.findall(_NUMBER, text):
        return (
            float(found[0]) * (-1 if "below 0" in text else 1)
            if len(set(found) - {"0"}) < 2
            else None
        )
    vague = {"couple": 2.0, "few": 3.0, "a": 1.0}
    return next((value for word, value in vague.items() if word in text.split()), None)


def in_fahrenheit(said: str, fahrenheit_home: bool) -> bool:
    """The scale that a span names, or else the home's."""
    words = set(said.split())
    if words & {"celsius", "centigrade", "c"}:
        return False
    return fahrenheit_home or bool(words & {"fahrenheit", "f"})


def is_degrees(said: str) -> bool:
    return not {"degree", "degrees", "celsius", "centigrade", "fahrenheit"}.isdisjoint(said.split())


def span_of(said: str) -> tuple[str, str] | None:
    """The lower and upper end of "between 19 and 22 degrees", or None if it is no range."""
    said = digits(said)
    for joint in re.finditer(" (and|to) ", said):
        ends = said[: joint.start()], said[joint.end() :]
        low, high = map(number, ends)
        if low is not None and high is not None and high >= 1 and any(map(str.isdigit, ends[0])):
            return ends if low <= high else (ends[1], ends[0])
    return None


def multiple(said: str) -> float | None:
    """The factor in "double", "half" or "150 percent"."""
    factor = _MULTIPLES.get(said.split()[0]) or number(said)
    return factor / 100 if factor and "percent" in said else factor


def percent_out_of_ten(said: str) -> float | None:
    """A bare number up to ten is out of ten, as on other assistants."""
    if share := fraction(said):
        return share * 100
    amount = number(said)
    return amount * 10 if amount and amount <= 10 and "percent" not in said else amount


def spoken_digits(said: str) -> str:
    """As a PIN is said, with "oh" for zero."""
    return digits(" ".join("0" if word == "oh" else word for word in plain(said).split()))
