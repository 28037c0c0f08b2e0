"""What someone called a timer, rule, list or item in; the ones that they could mean out."""

from collections.abc import Mapping
from itertools import pairwise

from rapidfuzz import fuzz

from edged.language.numbers import digits
from edged.language.words import plain, words

_LITTLE = frozenset(words("a an the my our some to of for about on with that"))
_ORDINALS = {"first": 0, "second": 1, "third": 2, "last": -1}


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


def _alike(one: str, other: str) -> bool:
    return one == other or (min(len(one), len(other)) >= 5 and fuzz.ratio(one, other) >= 85)


def mentions(text: str, said: str) -> bool:
    """Whether every word that was said is in the text, give or take its spelling."""
    have, wanted = stems(text), stems(said)
    have += [one + other for one, other in pairwise(have)]
    return bool(wanted) and (
        "".join(wanted) in have or all(any(_alike(w, h) for h in have) for w in wanted)
    )


def matches(said: str, texts: Mapping[str, str]) -> list[str]:
    """The keys whose text is what was said, or else those whose text mentions it."""
    exact = [key for key, text in texts.items() if "".join(stems(text)) == "".join(stems(said))]
    return exact or [key for key, text in texts.items() if mentions(text, said)]


class Offer:
    """The choices that the box last read out, so that "the second one" can pick among them."""

    def __init__(self) -> None:
        self.keys: list[str] = []

    def matches(self, said: str, texts: Mapping[str, str]) -> list[str]:
        place = _ORDINALS.get(said.removeprefix("the ").removesuffix(" one"))
        if place is None:
            return matches(said, texts)
        keys = [key for key in self.keys if key in texts] or list(texts)
        return keys[place:][:1]
