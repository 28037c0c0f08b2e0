"""Respells the words that were heard as this home spells them."""

import re
from collections.abc import Iterable
from itertools import pairwise

from jellyfish import metaphone
from rapidfuzz import fuzz, process
from rapidfuzz.distance import DamerauLevenshtein

from edged.english.names.nouns import NOUNS, ROOM_SYNONYMS, SYNONYMS
from edged.english.names.vocabulary import EVERYDAY
from edged.english.stems import Terms

_ORDINALS = {"1st": "1", "second": "2", "2nd": "2", "third": "3", "3rd": "3", "fourth": "4"}
MIN_LETTERS = 4
"""Shorter words differ too little to be guessed at: Tim and Tom."""


class Speller:
    def __init__(self, names: Iterable[Terms]) -> None:
        names = list(names)
        self._known = {term for name in names for term in name}
        self._pairs = {pair for name in names for pair in pairwise(name)}
        pairs = {a + b: (a, b) for name in names for a, b in pairwise(name)}
        self._run_together: dict[str, Terms] = {**pairs, **{t: (t,) for t in self._known}}
        self._spellings = sorted(filter(str.isalpha, self._run_together))

    def respell(self, heard: Terms) -> Terms:
        spelled: list[str] = []
        while heard:
            length, replacement = self._next(heard)
            spelled += replacement
            heard = heard[length:]
        return tuple(spelled)

    def _next(self, heard: Terms) -> tuple[int, Terms]:
        """How many of the leading words belong together, and the home's words for them."""
        word, pair = heard[0], heard[:2]
        if len(pair) == 2 and "".join(pair) in self._known and pair not in self._pairs:
            return 2, ("".join(pair),)  # "bed room"
        if len(pair) == 2 and not self._known.issuperset(pair):
            if found := self._synonym(pair):
                return 2, found
            # "robot rock", but never two good words, nor by swallowing a short one.
            strange = any(each not in self._known and each not in EVERYDAY for each in pair)
            if strange and min(map(len, pair)) > 2 and (found := self._closest("".join(pair))):
                return 2, found
        if word in self._known:
            return 1, (word,)
        if _ORDINALS.get(word) in self._known and pair[1:] != ("floor",):
            return 1, (_ORDINALS[word],)
        found = self._run_together.get(word) or self._synonym((word,))
        # A word that is right as it stands is never bent into another: a deck is not a desk.
        return 1, found or (word not in EVERYDAY and self._closest(word)) or (word,)

    def _synonym(self, phrase: Terms) -> Terms | None:
        for group in (*ROOM_SYNONYMS, *SYNONYMS):
            if "".join(phrase) in map("".join, group):
                for each in group:
                    if self._known.issuperset(each):
                        return each
                    if "".join(each) in self._known:
                        return ("".join(each),)
                return group[0] if group[0][0] in NOUNS else phrase
        return None

    def _closest(self, word: str) -> Terms | None:
        """The one spelling that is a slip of the pen or of the ear away."""
        if len(word) < MIN_LETTERS or not word.isalpha():
            return None
        options = [*self._spellings, *NOUNS]
        for other, _, _ in process.extract(word, options, scorer=fuzz.ratio, score_cutoff=60):
            if len(other) >= MIN_LETTERS and (
                _is_a_typo(word, other) or _sound(word) == _sound(other)
            ):
                return self._run_together.get(other, (other,))
        return None


def _is_a_typo(word: str, other: str) -> bool:
    """One other letter makes another name of a short one: Mark and Mary."""
    if len(word) == len(other) == MIN_LETTERS and sorted(word) != sorted(other):
        return False
    slips = DamerauLevenshtein.distance(word, other)
    return word[0] == other[0] and slips <= (1 if len(word) < 9 else 2)


def _sound(word: str) -> str:
    """Without a last hiss, which a term may have lost as a plural's: Lucas and Lukasz."""
    return metaphone(re.sub(r"(?<=[aeiou])(sz|sh|z)$", "", word) if len(word) > 5 else word)
