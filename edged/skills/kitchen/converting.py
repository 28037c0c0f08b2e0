"""Converts between units with pint, which is given only our own names for them."""

import asyncio
from collections.abc import Sequence
from fractions import Fraction
from functools import cache
from typing import Any

from edged.grounding.results import Answer, Outcome, Refusal, ask_for
from edged.grounding.situation import Situation
from edged.language import reckoning, say
from edged.language.calls import Call
from edged.skills.kitchen.arithmetic import MAX_CHARACTERS, is_sayable

Amount, Unit, GAS_MARK = reckoning.Amount, reckoning.Unit, reckoning.GAS_MARK

_GAS_MARKS_F = {Fraction(1, 4): 225, Fraction(1, 2): 250} | {
    Fraction(mark): 250 + 25 * mark for mark in range(1, 11)
}
_GAS_MARKS_C = dict(
    zip(_GAS_MARKS_F, (110, 120, 140, 150, 160, 180, 190, 200, 220, 230, 240, 260), strict=True)
)
"""As recipes round them."""


async def convert(call: Call, situation: Situation, country: str) -> Outcome:
    if not call.what:
        return ask_for("what", say.kitchen.WHAT_AMOUNT, call)
    if len(call.what + call.to + call.text) > MAX_CHARACTERS:
        return Refusal(say.kitchen.TOO_LONG)
    said, to = (reckoning.with_symbols(span, situation.heard) for span in (call.what, call.to))
    asked = reckoning.conversion(said, to, call.text, country, situation.fahrenheit)
    if asked == reckoning.Misread.NO_TARGET:
        return ask_for("to", say.kitchen.INTO_WHAT, call)
    if isinstance(asked, reckoning.Misread):
        return Refusal(say.kitchen.NO_SUCH_UNIT)
    return _answer(asked, call, await asyncio.to_thread(_registry))


@cache
def _registry() -> Any:
    """Loaded at the first conversion, since that takes a Pi a second or more."""
    import pint

    return pint.UnitRegistry(non_int_type=Fraction)


def _answer(asked: reckoning.Conversion, call: Call, registry: Any) -> Outcome:
    units = [*(each.unit for each in asked.amounts if each.unit), *asked.into]
    if not all(unit.base or unit == GAS_MARK for unit in units):
        return Refusal(say.kitchen.NO_SUCH_UNIT)
    source, target = units[0], asked.into[-1]
    kinds = [registry.get_dimensionality(unit.base or "kelvin") for unit in units]
    by_weight = set(kinds) == set(map(registry.get_dimensionality, ("gram", "liter")))
    if len(set(kinds)) > 1 and not by_weight:
        other = next(unit for unit, kind in zip(units, kinds, strict=True) if kind != kinds[0])
        return Refusal(say.kitchen.unlike(source.plural, other.plural))
    if kinds[0] == registry.get_dimensionality("kelvin"):
        return _temperature(asked, registry)
    if by_weight and not asked.stuff:
        return ask_for("text", say.kitchen.OF_WHAT, call)
    if by_weight and not asked.grams_in_a_us_cup:
        return Refusal(say.kitchen.unknown_weight(asked.stuff))

    def in_target(value: Fraction, unit: reckoning.Unit) -> Fraction:
        quantity = registry.Quantity(value * unit.size, unit.base)
        if not quantity.is_compatible_with(target.base):
            grams = registry.Quantity(Fraction(asked.grams_in_a_us_cup or 0), "gram")
            density = grams / registry.Quantity(Fraction(1), "cup")
            quantity = quantity / density if quantity.check("[mass]") else quantity * density
        return Fraction(quantity.to(target.base).magnitude) / target.size

    total = sum((in_target(each.value, each.unit or source) for each in asked.amounts), Fraction(0))
    if not is_sayable(total):
        return Refusal(say.kitchen.OUT_OF_RANGE)
    larger = in_target(Fraction(1), asked.into[0])
    if larger > 1 and total >= larger:
        result, said = _in_two_units(total, larger, asked.into)
    else:
        result = [reckoning.as_measured(total, target, roughly=by_weight)]
        said = result[0].value
    # Months and years differ in length.
    by_calendar = {unit.base == "day" and unit.size > 1 for unit in units} == {True, False}
    return Answer(
        say.kitchen.converted(asked, result, said == total and not (by_weight or by_calendar))
    )


def _in_two_units(
    total: Fraction, larger: Fraction, units: Sequence[reckoning.Unit]
) -> tuple[list[reckoning.Amount], Fraction]:
    """As "11 stone 4 pounds", with what that comes to in the smaller unit."""
    count, rest = divmod(Fraction(round(total * 2), 2), larger)
    rest = Fraction(round(rest * 2), 2) if rest >= 1 else Fraction(0)
    parts = [Amount(Fraction(count), units[0]), Amount(rest, units[1], True)]
    return [part for part in parts if part.value], count * larger + rest


def _temperature(asked: reckoning.Conversion, registry: Any) -> Outcome:
    amount, target = asked.amounts[0], asked.into[0]
    if len(asked.amounts) > 1 or len(asked.into) > 1 or not amount.unit:
        return Refusal(say.kitchen.NO_SUCH_UNIT)
    value, scale = amount.value, amount.unit.base
    if amount.unit == GAS_MARK:
        scale = "degree_Fahrenheit" if target.base == "degree_Fahrenheit" else "degree_Celsius"
        if value not in _GAS_MARKS_F:
            return Refusal(say.kitchen.NO_GAS_MARK)
        value = Fraction((_GAS_MARKS_C if scale == "degree_Celsius" else _GAS_MARKS_F)[value])
    quantity = registry.Quantity(value, scale)
    if quantity.to("kelvin").magnitude < 0:
        return Refusal(say.kitchen.TOO_COLD)
    if target == GAS_MARK:
        marks = _GAS_MARKS_F if scale == "degree_Fahrenheit" else _GAS_MARKS_C
        degrees = value if marks is _GAS_MARKS_F else quantity.to("degree_Celsius").magnitude
        mark = min(marks, key=lambda each: abs(marks[each] - degrees))
        if abs(marks[mark] - degrees) > 15:
            return Refusal(say.kitchen.NO_GAS_MARK)
        return Answer(say.kitchen.converted(asked, [Amount(mark, GAS_MARK, True)], False))
    degrees = Fraction(quantity.to(target.base).magnitude)
    # A fever needs its tenths, and an oven does not.
    said = Fraction(round(degrees, 1 if abs(degrees) < 110 else 0))
    exact = said == degrees and amount.unit != GAS_MARK
    return Answer(say.kitchen.converted(asked, [Amount(said, target)], exact))
