"""Works out a sum in exact fractions."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, replace
from fractions import Fraction

from edged.grounding.results import Answer, Outcome, Refusal, ask_for
from edged.language import Message, reckoning, say
from edged.language.calls import Call

Op = reckoning.Op

MAX_CHARACTERS = 300
MAX_BITS = 4096
"""Of any number on the way, which bounds the time that a power takes."""
LARGEST, SMALLEST = 10**21, Fraction(1, 10**12)


class _NoAnswerError(Exception):
    def __init__(self, reason: Message) -> None:
        self.reason = reason


@dataclass(frozen=True)
class _Value:
    number: Fraction
    unit: reckoning.Unit | None = None
    exact: bool = True
    in_fractions: bool = False
    """Whether the sum had a fraction, so that its answer may be one."""


def calculate(call: Call, heard: str) -> Outcome:
    if not call.what:
        return ask_for("what", say.kitchen.WHAT_SUM, call)
    if len(call.what) > MAX_CHARACTERS:
        return Refusal(say.kitchen.TOO_LONG)
    said = reckoning.with_symbols(call.what, heard)
    if len(said) > MAX_CHARACTERS:
        return Refusal(say.kitchen.TOO_LONG)
    term = reckoning.read_sum(said)
    if term is None or (isinstance(term, reckoning.Amount) and term.value.denominator == 1):
        return Refusal(say.kitchen.NOT_A_SUM)
    try:
        value = _value(term)
    except ZeroDivisionError:
        return Refusal(say.kitchen.BY_ZERO)
    except OverflowError:
        return Refusal(say.kitchen.OUT_OF_RANGE)
    except _NoAnswerError as error:
        return Refusal(error.reason)
    if not is_sayable(value.number):
        return Refusal(say.kitchen.OUT_OF_RANGE)
    is_a_sum = isinstance(term, reckoning.Sum) and term.op != Op.AS_PERCENT_OF
    in_fractions = reckoning.wants_fraction(said, value.number, value.in_fractions and is_a_sum)
    result = reckoning.as_said(value.number, value.unit, in_fractions and value.exact)
    return Answer(
        say.kitchen.worked_out(term, result, value.exact and result.value == value.number)
    )


def is_sayable(number: Fraction) -> bool:
    return not number or SMALLEST <= abs(number) < LARGEST


def _value(term: reckoning.Term) -> _Value:
    if isinstance(term, reckoning.Amount):
        return _Value(term.value, term.unit, True, term.as_fraction)
    values = [_value(each) for each in term.terms]
    last = term.terms[-1] if term.terms else None
    if term.op in (Op.PLUS, Op.MINUS) and _is_percent(last) and not _is_percent(term.terms[0]):
        # As on a till: 80 plus 10 percent is 88.
        values[1] = replace(values[1], number=values[0].number * values[1].number)
    number, exact = _apply(term.op, [each.number for each in values])
    if max(number.numerator.bit_length(), number.denominator.bit_length()) > MAX_BITS:
        raise OverflowError
    return _Value(
        number,
        _unit(term.op, [each.unit for each in values]),
        exact and all(each.exact for each in values),
        any(each.in_fractions for each in values),
    )


def _is_percent(term: reckoning.Term | None) -> bool:
    """Also of "10 percent plus 5 percent", which is 15 percent."""
    if not isinstance(term, reckoning.Sum):
        return False
    is_total = term.op in (Op.PLUS, Op.MINUS) and all(map(_is_percent, term.terms))
    return term.op == Op.PERCENT or is_total


def _apply(op: reckoning.Op, numbers: Sequence[Fraction]) -> tuple[Fraction, bool]:
    """The result, and whether it is exact."""
    if op == Op.PI:
        return Fraction(math.pi), False
    first, last = numbers[0], numbers[-1]
    match op:
        case Op.POWER:
            return _power(first, last)
        case Op.SQUARE_ROOT | Op.CUBE_ROOT:
            return _power(first, Fraction(1, 2 if op == Op.SQUARE_ROOT else 3))
        case Op.FACTORIAL:
            if first < 0 or first.denominator > 1:
                raise _NoAnswerError(say.kitchen.NO_ANSWER)
            if first > 100:
                raise OverflowError
            return Fraction(math.factorial(int(first))), True
        case Op.DIVIDED | Op.AS_PERCENT_OF:
            return first / last * (1 if op == Op.DIVIDED else 100), True
    return {
        Op.PLUS: first + last,
        Op.MINUS: first - last,
        Op.DIFFERENCE: abs(first - last),
        Op.AVERAGE: sum(numbers, Fraction(0)) / len(numbers),
        Op.TIMES: first * last,
        Op.OF: first * last,
        Op.OFF: (1 - first) * last,
        Op.DOUBLE: 2 * first,
        Op.NEGATIVE: -first,
        Op.PERCENT: first / 100,
    }[op], True


def _power(base: Fraction, exponent: Fraction) -> tuple[Fraction, bool]:
    bits = max(base.numerator.bit_length(), base.denominator.bit_length())
    if abs(exponent) * (bits - 1) > MAX_BITS:
        raise OverflowError
    if exponent.denominator == 1:
        return base ** int(exponent), True
    if base < 0 and exponent.denominator % 2 == 0:
        raise _NoAnswerError(say.kitchen.NO_ANSWER)
    sign = -1 if base < 0 and exponent.numerator % 2 else 1
    if (degree := exponent.denominator) <= 10:
        root = Fraction(*(round(abs(part) ** (1 / degree)) for part in base.as_integer_ratio()))
        if root**degree == abs(base):
            return sign * root**exponent.numerator, True
    return sign * Fraction(float(abs(base)) ** float(exponent)), False


def _unit(op: reckoning.Op, units: Sequence[reckoning.Unit | None]) -> reckoning.Unit | None:
    named = [unit for unit in units if unit]
    if not named:
        return None
    if len(set(named)) == 1:
        if op in (Op.DIVIDED, Op.AS_PERCENT_OF) and len(named) == 2:
            return None
        scales = op in (Op.TIMES, Op.OF, Op.OFF, Op.DOUBLE, Op.NEGATIVE) and len(named) == 1
        adds = op in (Op.PLUS, Op.MINUS, Op.DIFFERENCE, Op.AVERAGE)
        if scales or adds or (op == Op.DIVIDED and units[0]):
            return named[0]
        if op == Op.AS_PERCENT_OF:
            return None
    raise _NoAnswerError(say.kitchen.MIXED_UNITS)
