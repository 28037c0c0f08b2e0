"""Reads the colours and the brightness in a value such as "warm white at 40 percent"."""

import re

import webcolors

from edged.english import colors
from edged.english.numbers import digits
from edged.english.words import plain

_LEVELS_PCT = {
    **dict.fromkeys(("dim", "dimmed", "low", "soft", "dimly", "min"), 25),
    **dict.fromkeys(("bright", "brightly", "full", "max", "maximum", "high"), 100),
    "dark": 10,
    "half": 50,
    "medium": 50,
}


def light_setting(said: str) -> tuple[tuple[str, ...], int | None] | None:
    """The colours and the percentage. None if it has neither, or two brightnesses."""
    left, named, percents, levels = digits(plain(said)).split(), [], set(), set()
    while left:
        pair = " ".join(left[:2])
        name = pair if _is_one_color(pair) else left[0]
        if name == pair != left[0] or colors.hex_of(name) or name in colors.WHITES_KELVIN:
            named.append(name)
        elif name.isdigit() and left[1:2] in (["percent"], []) and 0 < int(name) <= 100:
            percents.add(int(name))
        elif name in _LEVELS_PCT:
            levels.add(_LEVELS_PCT[name])
        left = left[len(name.split()) :]
    level, *others = percents or levels or {0}
    return None if others or not (named or level) else (tuple(named), level or None)


def _is_one_color(pair: str) -> bool:
    is_kelvin = re.fullmatch(r"[1-9]\d{3} (k|kelvin)", pair)
    is_css = pair.replace(" ", "") in webcolors.names()
    return " " in pair and bool(is_kelvin or is_css or pair in colors.WHITES_KELVIN)
