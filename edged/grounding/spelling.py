"""Words as they were heard in; the same words as this home spells them out."""

from collections.abc import Iterable
from itertools import pairwise

from jellyfish import metaphone
from rapidfuzz import fuzz, process
from rapidfuzz.distance import DamerauLevenshtein

from edged.grounding.nouns import COMMON_ROOMS, FILLERS, NOUNS, SYNONYMS, Terms, terms

# A word that is right as it stands is never bent into another: a deck is not a desk.
_ORDINARY = frozenset(
    {*NOUNS, *FILLERS, *terms(" ".join(COMMON_ROOMS))}
    | {term for group in SYNONYMS for phrase in group for term in phrase}
    | set(("desk door gate left right night front back side wall pool floor water bath").split())
)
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
            strange = any(each not in self._known and each not in _ORDINARY for each in pair)
            if strange and min(map(len, pair)) > 2 and (found := self._closest("".join(pair))):
                return 2, found
        if word in self._known:
            return 1, (word,)
        found = self._run_together.get(word) or self._synonym((word,))
        return 1, found or (word not in _ORDINARY and self._closest(word)) or (word,)

    def _synonym(self, phrase: Terms) -> Terms | None:
        for group in SYNONYMS:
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
            slips = DamerauLevenshtein.distance(word, other)
            a_typo = word[0] == other[0] and slips <= (1 if len(word) < 9 else 2)
            if len(other) >= MIN_LETTERS and (a_typo or metaphone(word) == metaphone(other)):
                return self._run_together.get(other, (other,))
        return None
