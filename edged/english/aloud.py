"""Turns written text into sentences as they are said.

eSpeak, which gives Piper its sounds, reads plain numbers well. It spells out units, says "7:00"
as "seven zero zero" and reads a slash or a dash aloud, so those are reworded first.
"""

import math
import re
import textwrap

# Piper needs some 30 MB for each second that it makes, and gives no sound until it has made all.
LONGEST_PART = 64

_UNITS = {
    "°C": "degree",
    "°F": "degree",
    "°": "degree",
    "%": "percent",
    "W": "watt",
    "kW": "kilowatt",
    "Wh": "watt hour",
    "kWh": "kilowatt hour",
    "V": "volt",
    "mV": "millivolt",
    "A": "amp",
    "mA": "milliamp",
    "K": "kelvin",
    "Hz": "hertz",
    "lx": "lux",
    "hPa": "hectopascal",
    "kPa": "kilopascal",
    "dB": "decibel",
    "ppm": "part per million",
    "ppb": "part per billion",
    "µg/m³": "microgram per cubic metre",
    "μg/m³": "microgram per cubic metre",
    "m³": "cubic metre",
    "km/h": "kilometre per hour",
    "mph": "mile per hour",
    "mm": "millimetre",
    "cm": "centimetre",
    "km": "kilometre",
    "kg": "kilogram",
    "min": "minute",
}
_SAME_IN_PLURAL = {"percent", "kelvin", "hertz", "lux"}
_SYMBOLS = "|".join(sorted(_UNITS, key=len, reverse=True))
# A lone capital needs a space before it: "Socket 3A" is a name.
_QUANTITY = re.compile(rf"(\d+(?:[.,]\d+)*)(?: |(?![AKV]\b))({_SYMBOLS})(?!\w)")
_TIME = re.compile(r"(?i)(?<![\d:])([01]?\d|2[0-3]):([0-5]\d)(?!:?\d)( ?[ap](?:\.m\.|m\b))?")
_SENTENCE_END = re.compile(r"(?<=[.!?])(?<!\b[ap]\.m\.)(?<!\b[DM]r\.)(?<!\bMrs\.)\s+|\n")


def sentences(text: str) -> list[str]:
    """Each sentence, reworded. One that is too long for Piper comes in several parts."""
    return [
        part
        for sentence in _SENTENCE_END.split(text)
        for part in _parts(_reword(sentence))
        if re.search(r"\w", part)
    ]


def _parts(sentence: str) -> list[str]:
    """Broken where a speaker would draw breath, or failing that, evenly."""
    parts: list[str] = []
    for clause in re.split(r"(?<=[,;:]) | (?=(?:and|but|or|so|with) )", sentence):
        if parts and len(parts[-1]) + len(clause) < LONGEST_PART:
            parts[-1] += f" {clause}"
        elif len(clause) <= LONGEST_PART:
            parts.append(clause)
        else:
            even = len(clause) // math.ceil(len(clause) / LONGEST_PART)
            parts += textwrap.wrap(clause, min(even + 8, LONGEST_PART))
    return parts


def _reword(text: str) -> str:
    # Piper would take what is in double brackets for phonemes.
    text = "".join(char if char.isprintable() and char not in "[]_*" else " " for char in text)
    text = _TIME.sub(_time, _QUANTITY.sub(_quantity, text))
    text = re.sub(r"(?<![\w.])[-\u2212](?=\d)", "minus ", text)
    text = re.sub(r"(?<![\d-])(\d+)[-\u2013](?=\d+\b(?!-))", r"\1 to ", text)
    return " ".join(re.sub(r"(?<!\d)/|/(?!\d)", " ", text).split())


def _quantity(match: re.Match[str]) -> str:
    number, unit = match[1].removesuffix(".0"), _UNITS[match[2]]
    if number != "1" and unit not in _SAME_IN_PLURAL:
        counted, per, rest = unit.partition(" per ")
        unit = f"{counted}s{per}{rest}"
    return f"{number} {unit}"


def _time(match: re.Match[str]) -> str:
    hour, minute, half = int(match[1]), int(match[2]), match[3]
    suffix = f" {half.strip().upper().replace('.', '')}" if half else ""
    if minute:
        return f"{hour or 12} {'oh ' if minute < 10 else ''}{minute}{suffix}"
    if half:
        return f"{hour}{suffix}"
    return "midnight" if hour == 0 else f"{hour} o'clock" if hour <= 12 else f"{hour} hundred"
