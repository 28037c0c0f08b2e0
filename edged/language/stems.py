"""Words cut down to their stems, so that two ways of saying a name can be compared."""

from rapidfuzz import fuzz

from edged.language.numbers import digits
from edged.language.words import plain, words

_LITTLE = frozenset(words("a an the my our some to of for about on with that"))


def stems(text: str) -> list[str]:
    """The words that matter, less the endings by which "washing dishes" and "wash dish" differ."""
    said = digits(plain(text)).replace("'", "").split()
    return [_stem(word) for word in [word for word in said if word not in _LITTLE] or said]


def _stem(word: str) -> str:
    for ending in ("ies", "ing", "es", "s", "e", "y"):
        if word.endswith(ending) and len(word) - len(ending) >= 3:
            word = word.removesuffix(ending)
            return word[:-1] if ending == "ing" and word[-1] == word[-2] != "l" else word
    return word


def alike(one: str, other: str) -> bool:
    return one == other or (min(len(one), len(other)) >= 5 and fuzz.ratio(one, other) >= 85)
