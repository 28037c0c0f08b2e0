"""Reads exact numbers from a run of words, and words them so that they read well aloud."""

import re
from decimal import Decimal
from fractions import Fraction

from edged.english.numbers import digits

MAX_DIGITS = 21
_PARTS = {2: "half", 3: "third", 4: "quarter", 5: "fifth", 6: "sixth", 8: "eighth", 10: "tenth"}
_PART_SIZES = {name: size for size, name in _PARTS.items()} | {"halve": 2, "fourth": 4}
_SCALES = {"dozen": 12, "hundred": 100, "k": 1000, "grand": 1000, "thousand": 1000}
_SCALES |= {"million": 10**6, "billion": 10**9, "trillion": 10**12}
_SCALE = "|".join(_SCALES)
_SMALL_NUMBERS = r"(?:(?:zero|one|two|three|four|five|six|seven|eight|nine|\w+teen|\w+ty)\b ?)+"
# Cut at its "and", "a hundred and two thirds" is not 102 thirds.
_KEPT = re.compile(
    rf"(\bpoint\b| and (?=\w+ (?:thirds|quarters|fifths|eighths)\b)"
    rf"|(?:(?<=\d )|(?<=half )|(?<=quarter )|(?<=quarters )|(?<=half a ))"
    rf"(?:{_SCALE})\b)"
)
_HUGE = ((10**18, "quintillion"), (10**15, "quadrillion"), (10**12, "trillion"))
_DECIMAL = rf"\d{{1,{MAX_DIGITS}}}(?:\.\d{{1,{MAX_DIGITS}}})?"
_PART = r"(?:half|halves|(?:third|quarter|fourth|fifth|tenth|\d{1,3}th)s?)"


def in_digits(said: str) -> str:
    """As `digits`, but with whole decimals, and "million" kept as a word in "1.5 million"."""
    said = re.sub(r"\b(oh|nought|naught)\b", "zero", said)
    said = re.sub(r"(?<!half )\ba (?=[mb]illion|trillion)", "one ", said)
    said = re.sub(r"(?<=\bpoint )" + _SMALL_NUMBERS, lambda found: digits(found[0]), said)
    pieces = _KEPT.split(said)
    pieces[::2] = map(digits, pieces[::2])
    return re.sub(
        r"(?:(\d+) )?\bpoint((?: \d+\b)+)",
        lambda found: f"{found[1] or 0}.{found[2].replace(' ', '')}",
        "".join(pieces),
    )


class Words:
    """A plain span that is read from the left, with its number words as digits."""

    def __init__(self, said: str) -> None:
        self.rest = in_digits(said).strip()

    def take(self, pattern: str) -> re.Match[str] | None:
        """Move past the next whole words, if they match."""
        if found := re.match(rf"(?:{pattern})(?= |$)", self.rest):
            self.rest = self.rest[found.end() :].lstrip()
        return found

    def number(self) -> Fraction | None:
        """Such as "2.5", "1 1/2", "two and a half thousand" or "half a dozen". It has no sign."""
        value = self.share()
        if value is None and (whole := self.take(_DECIMAL)):
            value = Fraction(whole[0])
            value += self.and_a_share() if value.denominator == 1 else 0
        elif value is None and self.take("an?(?= (?:dozen|grand))"):
            value = Fraction(1)
        if value is None:
            return None
        while scale := self.take(rf"(?:an? )?({_SCALE})" if value < 1 else f"({_SCALE})"):
            value *= _SCALES[scale[1]]
            if _SCALES[scale[1]] >= 100 and re.match(r"\d{1,3}\b(?! (?:ways|percent))", self.rest):
                return value + (self.number() or 0)  # "2 thousand 500".
        return value

    def share(self) -> Fraction | None:
        """Such as "half", "two thirds" or "3/4"."""
        before = self.rest
        if (bar := self.take(r"(\d{1,6})/(\d{1,6})")) and int(bar[1]) < int(bar[2]):
            return Fraction(int(bar[1]), int(bar[2]))
        self.rest = before
        if named := self.take(rf"(?:(\d{{1,3}}) |an? )?({_PART})"):
            name = named[2].removesuffix("s")
            if size := _PART_SIZES.get(name) or int(name.removesuffix("th")):
                return Fraction(int(named[1] or 1), size)
        self.rest = before
        return None

    def and_a_share(self) -> Fraction:
        """What follows the whole number in "2 and a half" or "2 1/2", or else nothing."""
        before = self.rest
        if self.take("and") or re.match(r"\d+/", self.rest):
            share = self.share()
            if share and share < 1:
                return share
        self.rest = before
        return Fraction(0)


def is_a_simple_fraction(value: Fraction) -> bool:
    return value.denominator in _PARTS or (value.denominator <= 16 and 0 < value < 1)


def figure(value: Fraction, as_fraction: bool = False) -> str:
    """All of a number, such as "12,500", "minus 2.5" or "1 and a half"."""
    if value < 0:
        return f"minus {figure(-value, as_fraction)}"
    whole, part = divmod(value, 1)
    if part and (as_fraction or 10**60 % value.denominator):
        return f"{figure(Fraction(whole))} and {_share(part)}" if whole else _share(part)
    for size, name in _HUGE:
        if value >= size and (value * 1000 / size).denominator == 1:
            return f"{figure(value / size)} {name}"
    decimals = f"{Decimal(part.numerator) / part.denominator:f}"[1:] if part else ""
    return f"{whole:,}{decimals}" if whole >= 10_000 else f"{whole}{decimals}"


def _share(part: Fraction) -> str:
    count, size = part.numerator, part.denominator
    name = _PARTS.get(size) or {7: "seventh", 9: "ninth", 12: "twelfth", 16: "sixteenth"}.get(size)
    if not name:
        return f"{count} over {size}"
    return f"{count} {name}s" if count > 1 else f"{'an' if size == 8 else 'a'} {name}"


def to_digits(value: Fraction, count: int, places: int = 0) -> Fraction:
    """Rounded to so many significant digits, but to no fewer decimal places than `places`."""
    if not value:
        return value
    first = (Decimal(value.numerator) / value.denominator).adjusted()
    wanted = count - 1 - first
    scale = Fraction(10) ** (wanted if abs(value) >= 10**15 else max(wanted, places))
    return (abs(value) * scale + Fraction(1, 2)) // 1 / scale * (1 if value > 0 else -1)
