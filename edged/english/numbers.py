"""Reads numbers and fractions as people say them."""

import re

from text_to_num import alpha2digit

_PARTS = {"half": 2, "halves": 2, "third": 3, "quarter": 4, "fourth": 4, "fifth": 5, "tenth": 10}
_PART = rf"({'|'.join(_PARTS)})s?"
_NUMBER = r"-?\d+(?:\.\d+)?"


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
