"""Scores and ranks the sentences that bear on a topic."""

import base64
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from edged.language.words import words
from edged.memory.meaning import Vectors

RELEVANT = 0.45
"""The least score, which is the cosine plus `WORDS_WEIGHT` times the share of the topic's words."""
WORDS_WEIGHT = 0.35
ABOUT_ANOTHER = 0.2
"""Taken off "my sister's team" when the topic is "team"."""
TIE = 0.05
RESTATED_TIE = 0.2
"""How much better an older sentence must score, to outlast a newer one that is worded alike."""
BYTE_SCALE = 400  # MiniLM's components stay within a third or so of zero.

_EMPTY_WORDS = frozenset(
    "a about again all am an and any are at be but by can did do does for from had has have how i "
    "i'd i'm i've in is it it's its know me mine my of on or our please remember remind said say "
    "so some tell that the their them there this to told us was we what what's when where which "
    "who who's will with would you your".split()
)
_SPELLINGS = {
    **{word: word.replace("or", "our") for word in ("color", "colors", "favorite")},
    **dict.fromkeys(("mom", "mother", "mam", "mummy", "mommy"), "mum"),
    **dict.fromkeys(("father", "daddy"), "dad"),
    **dict.fromkeys(("telly", "television"), "tv"),
    "cozy": "cosy",
}
# MiniLM finds little in common between a one-word topic and a sentence that gives an instance.
_INSTANCES = {
    "sport": "football soccer hockey basketball baseball cricket rugby tennis golf snooker racing",
    "team": "support supporter root cheer",
    "pet": "dog cat rabbit puppy kitten hamster",
    "live": "moved living",
    "show": "programme series",
    "film": "movie",
    "music": "band singer",
    "name": "called named",
    "job": "work",
    "temperature": "degrees",
}
_OTHERS = frozenset(
    "mum dad sister brother son daughter wife husband partner friend grandma grandad grandmother "
    "grandfather aunt uncle cousin boss neighbour neighbor".split()
)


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


def keywords(text: str) -> list[str]:
    """The words that carry a text's meaning, each in one spelling."""
    bare = (word.removesuffix("'s") for word in words(text) if word not in _EMPTY_WORDS)
    return list(dict.fromkeys(_SPELLINGS.get(word, word) for word in bare))


def packed(vector: Vectors) -> str:
    signed = np.clip(np.round(vector * BYTE_SCALE), -127, 127).astype(np.int8)
    return base64.b64encode(signed.tobytes()).decode()


def instances(word: str) -> list[str]:
    return _INSTANCES.get(word.removesuffix("s"), "").split()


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


def people_in(text: str) -> set[str]:
    """Whom a sentence opens by being about, besides its speaker."""
    opening = words(text)[:3]
    owners = [word for word in opening[:2] if word.endswith("'s") and word != "team's"]
    kin = set(keywords(" ".join(opening))) & _OTHERS if opening[:1] != ["i"] else set()
    return kin | set(keywords(" ".join(owners)))
