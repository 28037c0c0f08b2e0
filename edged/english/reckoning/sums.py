"""A sum as a tree, and the words that say it back with its grouping audible."""

from dataclasses import dataclass
from enum import Enum
from fractions import Fraction

from edged.english.reckoning.measures import Amount
from edged.english.reckoning.units import amount_text


class Op(Enum):
    """Each with its wording, and how tightly it binds."""

    PLUS = "{} plus {}", 1
    MINUS = "{} minus {}", 1
    DIFFERENCE = "the difference between {} and {}", 0
    AVERAGE = "the average of {} and {}", 0
    AS_PERCENT_OF = "{} as a percentage of {}", 0
    TIMES = "{} times {}", 2
    DIVIDED = "{} divided by {}", 2
    OF = "{} of {}", 3
    OFF = "{} off {}", 3
    DOUBLE = "double {}", 3
    NEGATIVE = "minus {}", 3
    SQUARE_ROOT = "the square root of {}", 3
    CUBE_ROOT = "the cube root of {}", 3
    POWER = "{} to the power of {}", 4
    FACTORIAL = "{} factorial", 4
    PERCENT = "{} percent", 5
    PI = "pi", 6

    @property
    def binding(self) -> int:
        return self.value[1]


@dataclass(frozen=True)
class Sum:
    op: Op
    terms: tuple["Term", ...] = ()


Term = Amount | Sum


def sum_text(term: Term) -> str:
    """Such as "2 plus 3, all times 4"."""
    if isinstance(term, Amount):
        return amount_text(term.value, term.unit, term.as_fraction)
    op, wording = term.op, term.op.value[0]
    texts = [sum_text(each) for each in term.terms]
    if op == Op.AVERAGE:
        texts = [", ".join(texts[:-1]), texts[-1]]
    elif op == Op.OF and term.terms[0] == Amount(Fraction(1, 2), None, True):
        texts[0] = "half"
    elif op == Op.AS_PERCENT_OF and texts[1] == "1":
        wording = "{} as a percentage"
    elif op == Op.POWER and texts[1] in ("2", "3"):
        wording = "{} squared" if texts[1] == "2" else "{} cubed"
    for index, each in enumerate(term.terms if op.binding else ()):
        if not isinstance(each, Sum):
            continue
        if index == 0 and wording.startswith("{}"):
            if each.op.binding < op.binding and (each.op, op.binding) != (Op.NEGATIVE, 3):
                texts[0] += ", all"
            elif each.op.binding == 3 and each.op != Op.NEGATIVE:
                texts[0] += ","
        elif each.op.binding <= min(op.binding, 2):
            texts[index] = f"the result of {texts[index]},"
    return wording.format(*texts).replace(",,", ",")
