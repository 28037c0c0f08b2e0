"""Reads a time of day as people say or write it."""

import re
from typing import Literal

from edged.english.numbers import digits
from edged.english.times.durations import duration
from edged.english.words import plain
from edged.scheduling.schedule import TimeOfDay

NOON = 12 * 60
_SUN: dict[str, Literal["sunrise", "sunset"]] = {
    **dict.fromkeys(("sunrise", "sun rise", "sunup", "dawn", "daybreak", "first light"), "sunrise"),
    **dict.fromkeys(("sunset", "sun set", "sundown", "dusk", "nightfall", "dark"), "sunset"),
}
_PARTS = {"morning": (3, 12), "afternoon": (12, 18), "evening": (16, 24), "night": (18, 27)}
_BY_SUN = re.compile(rf"(?:(.*) (before|after) )?(?:at |after |the )*({'|'.join(_SUN)})")
_FILLER = re.compile(r"\b(at|a|the|in|for|by|around|about|sharp|o'? ?clock|hours|h|minutes?)\b")
_FACE = re.compile(r"(\d{1,2})(?:[:. ]?(\d\d)(?::00)?| (?:oh|o|0) (\d))?")
_RELATIVE = re.compile(r"(half|quarter|\d\d?) (past|after|to|till|before|of) (.+)|half (.+)")


def times_of_day(span: str, part: str = "") -> tuple[TimeOfDay, ...]:
    """One time; two if it could be morning or evening; none if it is not a time.

    `part` is any part of the day that was named: morning, afternoon, evening or night.
    """
    text = digits(plain(span))
    if by_sun := _BY_SUN.fullmatch(text):
        offset_s = duration(by_sun[1].removeprefix("at ")) if by_sun[1] else 0
        if offset_s is None or offset_s > 12 * 3600:
            return ()
        sign = -1 if by_sun[2] == "before" else 1
        return (TimeOfDay(sign * round(offset_s / 60), _SUN[by_sun[3]]),)
    text = " ".join(_FILLER.sub(" ", re.sub(r"\b([ap]) m\b", r"\1m", text)).split())
    shift = 0
    if relative := _RELATIVE.fullmatch(text):
        amount = {"half": 30, None: 30, "quarter": 15}.get(relative[1]) or int(relative[1])
        shift = amount if relative[2] in (None, "past", "after") else -amount
        text = relative[3] or relative[4]
    return tuple(TimeOfDay((each + shift) % (2 * NOON)) for each in _minutes(text, part))


def _minutes(text: str, part: str) -> tuple[int, ...]:
    if named := re.fullmatch(r"(?:12 )?(noon|midday|midnight)", text):
        return (0 if named[1] == "midnight" else NOON,)
    half = text[-2:] if text.endswith(("am", "pm")) else ""
    face = _FACE.fullmatch(text.removesuffix(half).strip())
    if not face:
        return ()
    hour, minute = int(face[1]), int(face[2] or face[3] or 0)
    if minute > 59 or hour * 60 + minute > 2 * NOON or (half == "am" and hour > 12):
        return ()
    early = hour % 12 * 60 + minute
    if half:
        return (early + NOON * (half == "pm"),)
    if hour > 12 or face[1].startswith("0"):
        return (hour * 60 + minute,)
    if part:
        small_hours = part in ("evening", "night") and early < (5 if part == "night" else 1) * 60
        return (early if part == "morning" or small_hours else early + NOON,)
    return (early, early + NOON)


def is_in_part(at: TimeOfDay, part: str) -> bool:
    """Generously, for telling "the evening one" from "the morning one"."""
    opens, closes = _PARTS[part]
    return (at.roughly - opens * 60) % (2 * NOON) < (closes - opens) * 60


def written_time(text: str) -> TimeOfDay | None:
    """A time in a file, which is by the 24-hour clock unless it says am or pm."""
    if signed := re.fullmatch(r"\s*([a-zA-Z]+)\s*([+-])(.+)", text):
        text = f"{signed[3]} {'after' if signed[2] == '+' else 'before'} {signed[1]}"
    found = times_of_day(text)
    if len(found) == 2 and found[0].minutes < 60 and "12" in text:
        return found[1]
    return found[0] if found else None
