"""Finds the timers, rules, lists or items that a name could mean."""

import re
from collections.abc import Mapping
from itertools import pairwise

from rapidfuzz import fuzz

from edged.english.numbers import digits
from edged.english.stems import singular, stems
from edged.english.words import plain

_ORDINALS = {"first": 0, "second": 1, "third": 2, "last": -1}


def mentions(text: str, said: str) -> bool:
    """Whether every word that was said is in the text, give or take its spelling."""
    have, wanted = stems(text), stems(said)
    have += [one + other for one, other in pairwise(have)]
    return bool(wanted) and (
        "".join(wanted) in have or all(any(alike(w, h) for h in have) for w in wanted)
    )


def is_same(said: str, text: str) -> bool:
    """The same words but for plurals. "Batter" and "batteries" share only a stem."""
    if "".join(stems(said)) != "".join(stems(text)):
        return False
    one, other = (digits(plain(each)).split()[-1:] for each in (said, text))
    return any(a.endswith(b) or b.endswith(a) for a in _singulars(one) for b in _singulars(other))


def _singulars(last_word: list[str]) -> set[str]:
    """With and without the "e" that "tomatoes" may have lost, and "cookies" may have kept."""
    word = "".join(last_word).replace("'", "")
    return {singular(word), word.removesuffix("s"), re.sub("(?<=[os])es$", "", word)}


def alike(one: str, other: str) -> bool:
    return one == other or (min(len(one), len(other)) >= 5 and fuzz.ratio(one, other) >= 85)


def quotes(text: str, said: str) -> bool:
    """Whether what was said is in the text as it stands, with no words between."""
    return f" {' '.join(stems(said))} " in f" {' '.join(stems(text))} "


def matches(said: str, texts: Mapping[str, str]) -> list[str]:
    """The keys whose text is what was said, or else those whose text mentions it."""
    same = [key for key, text in texts.items() if is_same(said, text)]
    exact = same or [
        key for key, text in texts.items() if "".join(stems(text)) == "".join(stems(said))
    ]
    return exact or [key for key, text in texts.items() if mentions(text, said)]


def place_of(said: str) -> int | None:
    """The index that "the second one" stands for."""
    return _ORDINALS.get(said.removeprefix("the ").removesuffix(" one"))


class Offer:
    """The choices that the box last read out, so that "the second one" can pick among them."""

    def __init__(self) -> None:
        self.keys: list[str] = []
        self._asked = False

    def ask(self, keys: list[str]) -> None:
        self.keys, self._asked = keys, True

    def take_asked(self) -> list[str]:
        """The choices of a "which one?" that the present request may be the answer to."""
        asked, self._asked = self._asked, False
        return self.keys if asked else []

    def matches(self, said: str, texts: Mapping[str, str]) -> list[str]:
        place = place_of(said)
        if place is None:
            return matches(said, texts)
        keys = [key for key in self.keys if key in texts] or list(texts)
        return keys[place:][:1]
