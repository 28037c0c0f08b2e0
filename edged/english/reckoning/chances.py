"""Reads how many dice or coins are wanted, the ends of a range, and what to choose among."""

import re
from collections.abc import Sequence

from edged.english.reckoning.figures import Words
from edged.english.words import plain

_FEW = {"a pair of": 2, "a couple of": 2, "pair of": 2, "twice": 2, "both": 2}


def dice(said: str) -> tuple[int, int] | None:
    """How many, and with how many sides: "two dice", "a d20", "3 eight sided dice"."""
    words = Words(said)
    count = _count(words, r"(?! side)")
    sides = words.take(r"d (\d{1,6})(?: s)?|(\d{1,6}) sided?")
    words.take("dice|die|dices")
    sides = sides or words.take(r"with (\d{1,6}) sides()")
    count *= _count(words, "(?= times)")
    words.take("times")
    return None if words.rest else (count, int(sides[1] or sides[2]) if sides else 6)


def flips(said: str) -> int | None:
    """How many, in "three coins" or "a coin five times"."""
    words = Words(said)
    count = _count(words)
    words.take("coins?")
    count *= _count(words)
    words.take("times")
    return None if words.rest else count


def _count(words: Words, followed_by: str = "") -> int:
    if few := words.take("|".join(_FEW)):
        return _FEW[few[0]]
    words.take("an?|the|some")
    found = words.take(rf"\d{{1,6}}\b{followed_by}")
    return int(found[0]) if found else 1


def whole_bound(said: str, sentence: str) -> int | None:
    """An end of a range, which is in the range: "under ten" gives 9."""
    words = Words(re.sub(r"^-", "minus ", said))
    sign = -1 if words.take("minus|negative") else 1
    value = words.number()
    if value is None or words.rest or value.denominator > 1:
        return None
    before = f" {plain(sentence)} ".partition(f" {said} ")[0]
    is_under = re.search(r"\b(under|below|(?<!no )(less|lower|smaller) than)$", before)
    is_over = re.search(r"\b(over|above|(?<!no )(more|higher|bigger|greater) than)$", before)
    return sign * int(value) + bool(is_over) - bool(is_under)


def options(items: Sequence[str]) -> list[str]:
    """Each once. An answer to "Between what?" holds them all in one span."""
    joint = " or " if len(items) > 1 or any(" or " in each for each in items) else " and "
    return list(dict.fromkeys(option for each in items for option in each.split(joint)))
