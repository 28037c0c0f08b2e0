"""One person's sentences and a topic in; those that bear on it out, best first.

The word index is an FTS5 table in memory. On disk, FTS5 would keep a forgotten sentence's words
until its segments were next merged.
"""

import base64
import math
import sqlite3
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from edged.language.words import words
from edged.memory.meaning import DIMENSIONS, Vectors
from edged.memory.records import Fact

RELEVANT = 0.45
"""The least score, which is the cosine plus `WORDS_WEIGHT` times the share of the topic's words."""
WORDS_WEIGHT = 0.35
ABOUT_ANOTHER = 0.2
"""Taken off "my sister's team" when the topic is "team"."""
TIE = 0.05
RESTATED_TIE = 0.2
"""How much better an older sentence must score, to outlast a newer one that is worded alike."""
_BYTE_SCALE = 400  # MiniLM's components stay within a third or so of zero.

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

    @cached_property
    def wording(self) -> set[str]:
        return set(words(self.text))


def keywords(text: str) -> list[str]:
    """The words that carry a text's meaning, each in one spelling."""
    bare = (word.removesuffix("'s") for word in words(text) if word not in _EMPTY_WORDS)
    return list(dict.fromkeys(_SPELLINGS.get(word, word) for word in bare))


def packed(vector: Vectors) -> str:
    signed = np.clip(np.round(vector * _BYTE_SCALE), -127, 127).astype(np.int8)
    return base64.b64encode(signed.tobytes()).decode()


class Index:
    def __init__(self) -> None:
        self._facts: list[tuple[str, Fact]] = []
        self._vectors: Vectors = np.empty((0, DIMENSIONS), np.float32)
        self._words = sqlite3.connect(":memory:", isolation_level=None)
        self._words.execute("CREATE VIRTUAL TABLE facts USING fts5(text, tokenize = porter)")

    def close(self) -> None:
        self._words.close()

    def extend(self, facts: Mapping[str, Fact]) -> None:
        """Add facts that are newer than all that it has, oldest first."""
        rows = enumerate((" ".join(keywords(f.text)) for f in facts.values()), len(self._facts))
        self._words.executemany("INSERT INTO facts (rowid, text) VALUES (?, ?)", rows)
        signed = b"".join(base64.b64decode(fact.meaning) for fact in facts.values())
        added = np.frombuffer(signed, np.int8).reshape(-1, DIMENSIONS) / np.float32(_BYTE_SCALE)
        self._vectors = np.concatenate([self._vectors, added], dtype=np.float32)
        self._facts += facts.items()

    def search(self, topic: str, meaning: Vectors, most: int) -> list[Found]:
        """Those of the `most` best that are relevant, newest first."""
        wanted = keywords(topic)
        coverage = self._coverage(wanted)
        scores = self._vectors @ meaning + WORDS_WEIGHT * coverage
        found = []
        for row in sorted(np.argsort(scores, kind="stable")[-most:], reverse=True):
            key, fact = self._facts[row]
            people = frozenset(people_in(fact.text))
            another = bool(people - set(wanted))
            score = float(scores[row]) - ABOUT_ANOTHER * another
            found.append(Found(key, fact.text, score, float(coverage[row]), people, another))
        return [each for each in found if each.score >= RELEVANT or each.has_every_word]

    def _coverage(self, wanted: list[str]) -> Vectors:
        held, total = np.zeros(len(self._facts), np.float32), 0.0
        for word in wanted:
            alike = [word, *_INSTANCES.get(word.removesuffix("s"), "").split()]
            query = " OR ".join(f'"{each}"' for each in alike)
            rows = [row for (row,) in self._words.execute("SELECT rowid FROM facts(?)", [query])]
            rarity = math.log(2 + len(self._facts) / max(len(rows), 1))
            if word == "favourite":  # A favourite show says nothing of a favourite book.
                rarity /= 10
            held[rows] += rarity
            total += rarity
        return held / np.float32(total or 1)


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
