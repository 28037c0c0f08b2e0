"""Reads an amount with its unit, and what it is to be turned into."""

import re
from dataclasses import dataclass
from enum import Enum, auto
from fractions import Fraction

from edged.english.reckoning.figures import Words, is_a_simple_fraction, to_digits
from edged.english.reckoning.units import (
    CELSIUS,
    DEGREES,
    FAHRENHEIT,
    GAS_MARK,
    GRAMS_IN_A_US_CUP,
    INGREDIENTS,
    NAMED,
    SMALL_CHANGE,
    Unit,
    as_used_in,
    take_unit,
)

HOTTEST_OVEN_C = 260
_NEXT_SMALLER = {"foot": "inch", "stone": "pound", "pound": "ounce", "metre": "centimetre"}
_NEXT_SMALLER |= {"hour": "minute", "minute": "second"}
_LIQUID = {"millilitre", "centilitre", "decilitre", "litre", "fluid ounce", "cup", "pint", "quart"}
_LIQUID |= {"gallon", "teaspoon", "dessertspoon", "tablespoon"}
_METRIC = {
    "gram": "ounce",
    "kilogram": "pound stone",
    "millilitre": "fluid_ounce cup teaspoon tablespoon",
    "litre": "pint quart gallon",
    "centimetre": "inch",
    "metre": "foot yard",
    "kilometre": "mile",
    "kilometre per hour": "mile_per_hour",
}


class Misread(Enum):
    AMOUNT = auto()
    TARGET = auto()
    NO_TARGET = auto()


@dataclass(frozen=True)
class Amount:
    value: Fraction
    unit: Unit | None = None
    as_fraction: bool = False
    """Whether it is said as "a half" rather than "0.5"."""


@dataclass(frozen=True)
class Conversion:
    amounts: tuple[Amount, ...]
    """To be added up, as in "5 feet 11 inches"."""
    into: tuple[Unit, ...]
    stuff: str = ""
    """What is being measured, as it was said."""

    @property
    def grams_in_a_us_cup(self) -> int | None:
        return GRAMS_IN_A_US_CUP.get(INGREDIENTS.get(self.stuff, ""))


def take_amount(words: Words) -> tuple[Amount, str] | None:
    """Such as "12", "half a cup" or "a US cup and a half", with the country if one is said."""
    start = words.rest
    value = words.number()
    as_fraction = bool(
        re.search(r"/|half|halves|third|quarter|ths?\b", start.removesuffix(words.rest))
    )
    after_number = words.rest
    if value is None or value < 1:
        words.take("(?:of )?an?")
    words.take("level")
    if not (named := take_unit(words)):
        words.rest = after_number
        return None if value is None else (Amount(value, None, as_fraction), "")
    value, before_more = Fraction(1) if value is None else value, words.rest
    more = words.and_a_share() if words.rest.startswith("and ") else 0
    if more and (words.take("(?:of )?an?") or take_unit(words)):  # "A cup and half a teaspoon".
        more, words.rest = 0, before_more
    if more and value < 1:  # "Half of a cup and a half" is a sum.
        words.rest = after_number
        return Amount(value, None, as_fraction), ""
    as_fraction = (as_fraction or more > 0) and is_a_simple_fraction(value + more)
    return Amount(value + more, named[0], as_fraction), named[1]


def conversion(
    said: str, to: str, stuff: str, country: str, fahrenheit: bool
) -> Conversion | Misread:
    """`country` and `fahrenheit` are the home's, for where the words leave them open."""
    source, target = Words(_tidied(said)), Words(_tidied(to))
    amounts = _amounts(source)
    stuff = _stuff(source, stuff)
    if not amounts or source.rest:
        return Misread.AMOUNT
    first = amounts[0][0].unit
    assert first
    into = _targets(target, first, fahrenheit)
    stuff = _stuff(target, stuff)
    if not into or target.rest:
        return Misread.TARGET if to else Misread.NO_TARGET
    if first == DEGREES and not into[0][0].name.startswith(("degree", "gas", "kelvin")):
        return Misread.AMOUNT
    is_a_height = first.name in ("centimetre", "inch") or (
        first.name == "metre" and amounts[0][0].value < 3
    )
    if is_a_height and [unit.name for unit, _ in into] == ["foot"]:
        into.append((NAMED["inch"], ""))
    if "stick" in (first.name, into[0][0].name):
        stuff = stuff or "butter"
        if INGREDIENTS.get(stuff) != "butter":
            return Misread.AMOUNT

    def settled(unit: Unit, own: str, other: Unit, others: str) -> Unit:
        if unit == DEGREES:
            is_hot = other == GAS_MARK and amounts[0][0].value > HOTTEST_OVEN_C
            in_f = other == CELSIUS or (other != FAHRENHEIT and (fahrenheit or is_hot))
            return FAHRENHEIT if in_f else CELSIUS
        if unit.name == "ounce" and other.name in _LIQUID and not _is_weighed(stuff):
            unit = NAMED["fluid ounce"]
        # The cups in a US pint are US cups, but "a US pint in pints" means ours.
        return as_used_in(own or (others if other.name != unit.name else "") or country, unit)

    return Conversion(
        tuple(
            Amount(each.value, settled(each.unit or first, own, *into[0]), each.as_fraction)
            for each, own in amounts
        ),
        tuple(settled(unit, own, first, amounts[0][1]) for unit, own in into),
        stuff,
    )


def _tidied(said: str) -> str:
    said = re.sub(r"^(?:(?:in|into|to|as|the|about) )+", "", said)
    said = re.sub(r"^(?:a )?couple of\b", "2", said)
    said = re.sub(r"^an? (?=\d)", "", said)
    return re.sub(
        r"^(?:an? )?gas(?: mark)?(?: number)? (?!marks?$|number$)(.+)", r"\1 gas mark", said
    )


def _amounts(words: Words) -> list[tuple[Amount, str]]:
    if run := re.fullmatch(r"(\d+(?:\.\d+)?) k", words.rest):
        words.rest = f"{run[1]} km"
    # An oven's "three fifty".
    words.rest = re.sub(r"^([1-5]) (\d\d)\b(?!/)", r"\1\2", words.rest)
    sign = -1 if words.take("minus|negative") else 1
    if not (first := take_amount(words)):
        return []
    amount, country = first
    unit = amount.unit or DEGREES
    sign = -1 if words.take("below(?: 0)?") else sign
    found = [(Amount(sign * amount.value, unit, amount.as_fraction), country)]
    if not amount.unit and words.rest:
        return []
    while words.rest and not words.rest.startswith("of ") and words.rest not in INGREDIENTS:
        words.take("and|plus")
        if sign < 0 or not (more := take_amount(words)):
            return []
        unit = more[0].unit or NAMED.get(_NEXT_SMALLER.get(unit.name, ""), DEGREES)
        if unit == DEGREES:
            return []
        found.append((Amount(more[0].value, unit, more[0].as_fraction), more[1] or country))
    return found


def _targets(words: Words, source: Unit, fahrenheit: bool) -> list[tuple[Unit, str]]:
    if not words.rest or words.take("(?:metric|imperial)$"):
        return [(other, "")] if (other := _counterpart(source, fahrenheit)) else []
    if words.take("weighs?|weight"):
        return [(NAMED["gram"], "")]
    words.take("an?")
    if not (first := take_unit(words)):
        return []
    words.take("and")
    second = take_unit(words)
    if not second and first[0].name == "stone":
        second = NAMED["pound"], ""
    return [first, second] if second else [first]


def _counterpart(unit: Unit, fahrenheit: bool) -> Unit | None:
    """The nearest unit of the other system."""
    for metric, names in _METRIC.items():
        others = [name.replace("_", " ") for name in names.split()]
        if unit.name in (metric, *others):
            return NAMED[others[0] if unit.name == metric else metric]
    home = FAHRENHEIT if fahrenheit else CELSIUS
    return {CELSIUS: FAHRENHEIT, FAHRENHEIT: CELSIUS, GAS_MARK: home}.get(unit)


def _stuff(words: Words, otherwise: str) -> str:
    """The flour in "a cup of flour"."""
    found = words.take(rf"of ([a-z' ]+)$|({'|'.join(INGREDIENTS)})$")
    return found[1] or found[2] if found else otherwise.removeprefix("of ")


def _is_weighed(stuff: str) -> bool:
    """Ounces of milk in a cup are fluid ounces, and ounces of flour are not."""
    return bool(stuff) and INGREDIENTS.get(stuff) not in ("water", "milk", "cream", "oil")


def as_said(value: Fraction, unit: Unit | None, as_fraction: bool) -> Amount:
    """The answer to a sum, rounded if all of it would be too much to listen to."""
    if unit in SMALL_CHANGE and abs(value) < 10**15:
        return Amount(to_digits(value, 1, 2), unit)
    if as_fraction and value.denominator <= 100:
        return Amount(value, unit, True)
    is_short = (value * 10**6).denominator == 1 and abs(value) < 10**15
    return Amount(value if is_short else to_digits(value, 4, 2), unit)


def as_measured(value: Fraction, unit: Unit, roughly: bool) -> Amount:
    """To three digits, or in the thirds and quarters that cups and spoons come in."""
    if unit.name in ("cup", "tablespoon", "teaspoon", "stick") and 0 < value < 20:
        shares = (Fraction(round(value * parts), parts) for parts in (4, 3))
        nearest = min(shares, key=lambda share: abs(share - value))
        if abs(nearest - value) <= value * (Fraction(6, 100) if roughly else Fraction(1, 100)):
            return Amount(nearest, unit, True)
    if roughly:
        return Amount(to_digits(value, 2, -1 if value >= 300 else 0), unit)
    is_short = (value * 100).denominator == 1 and abs(value) < 10**15
    return Amount(value if is_short else to_digits(value, 3), unit)
