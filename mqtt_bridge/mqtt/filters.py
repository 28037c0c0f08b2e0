"""Merges topic filters into ones that cover them without overlapping.

Some brokers (amqtt, for one) send a copy of a message for each filter that it matches, and over
MQTT 3.1.1 a copy looks just like a second press of a button. So the broker is never given two
filters that one topic could match.
"""

from collections.abc import Iterable
from itertools import zip_longest


def is_filter(text: str) -> bool:
    levels = text.removesuffix("/#").split("/")
    plain = all(level == "+" or not {"+", "#"} & set(level) for level in levels)
    return text == "#" or (bool(text) and plain)


def with_filter(disjoint: Iterable[str], new: str) -> tuple[str, set[str]]:
    """The filter to subscribe to for `new`, and those among `disjoint` that it makes needless."""
    others = set(disjoint)
    absorbed: set[str] = set()
    while overlapping := {other for other in others - absorbed if _overlap(other, new)}:
        for other in overlapping:
            new = _covering(other, new)
        absorbed |= overlapping
    return new, absorbed - {new}


def _overlap(first: str, second: str) -> bool:
    if first.startswith("$") != second.startswith("$"):
        return False  # A leading wildcard does not match the broker's own topics.
    for one, other in _levels(first, second):
        if "#" in (one, other):
            return True
        if one is None or other is None or (one != other and "+" not in (one, other)):
            return False
    return True


def _covering(first: str, second: str) -> str:
    levels = []
    for one, other in _levels(first, second):
        if one is None or other is None or "#" in (one, other):
            levels.append("#")
            break
        levels.append(one if one == other else "+")
    return "/".join(levels)


def _levels(first: str, second: str) -> Iterable[tuple[str | None, str | None]]:
    return zip_longest(first.split("/"), second.split("/"))
