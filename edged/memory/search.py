"""Scores and ranks the sentences that bear on a topic."""

import base64
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from edged.english.keywords import people_in
from edged.english.words import words
from edged.language.meanings import Vectors

RELEVANT = 0.45
"""The least score, which is the cosine plus `WORDS_WEIGHT` times the share of the topic's words."""
WORDS_WEIGHT = 0.35
ABOUT_ANOTHER = 0.2
"""Taken off "my sister's team" when the topic is "team"."""
TIE = 0.05
RESTATED_TIE = 0.2
"""How much better an older sentence must score, to outlast a newer one that is worded alike."""
BYTE_SCALE = 400  # MiniLM's components stay within a third or so of zero.


@dataclass(frozen=True)
class Found:
    id: str
    text: str
    score: float
    coverage: float
    """The share of the topic's words that it has, with the rarer ones counting for more."""
    people: frozenset[str]
    about_another: bool

    @property
    def has_every_word(self) -> bool:
        return self.coverage > 0.999

    @property
    def is_relevant(self) -> bool:
        return self.score >= RELEVANT or self.has_every_word

    @cached_property
    def wording(self) -> set[str]:
        return set(words(self.text))


def packed(vector: Vectors) -> str:
    signed = np.clip(np.round(vector * BYTE_SCALE), -127, 127).astype(np.int8)
    return base64.b64encode(signed.tobytes()).decode()


def scored(key: str, text: str, score: float, coverage: float, wanted: list[str]) -> Found:
    people = frozenset(people_in(text))
    another = bool(people - set(wanted))
    return Found(key, text, score - ABOUT_ANOTHER * another, coverage, people, another)


def standing(newest_first: list[Found]) -> list[Found]:
    """Best first, with a tie going to the newer, and without any that a newer one restates."""
    left = [
        old
        for age, old in enumerate(newest_first)
        if not any(_restates(new, old) for new in newest_first[:age])
    ]
    ranked = []
    while left:
        best = max(left, key=lambda found: found.score)
        ranked.append(next(found for found in left if _rivals(found, best, TIE)))
        left.remove(ranked[-1])
    return ranked


def _rivals(new: Found, old: Found, margin: float) -> bool:
    return new.score >= old.score - margin and new.coverage >= old.coverage - 1e-6


def _restates(new: Found, old: Found) -> bool:
    """Whether they differ only in their value: "my team is Leeds", "my team is the Jets"."""
    alike = len(new.wording & old.wording) >= 0.6 * min(len(new.wording), len(old.wording))
    return alike and new.people == old.people and _rivals(new, old, RESTATED_TIE)
