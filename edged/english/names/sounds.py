"""Finds the words that speech-to-text may have had in its ear."""

from collections.abc import Iterable, Iterator
from difflib import SequenceMatcher

from jellyfish import metaphone
from rapidfuzz.distance.Levenshtein import normalized_similarity

from edged.english.stems import singular
from edged.english.words import words

ALIKE = 0.5
"""Of 1. "Flaw" has 0.53 against "floor", and "pantry" 0.38 against "patio"."""


def likeness(heard: str, other: str) -> float:
    """Half by letters and half by sounds, wherever the words are divided."""
    heard, other = heard.replace(" ", ""), other.replace(" ", "")
    if any(map(str.isdigit, heard + other)):
        return 0
    by_sound = normalized_similarity(metaphone(heard), metaphone(other))
    return (normalized_similarity(heard, other) + by_sound) / 2


def sounding_like(word: str, known: Iterable[str]) -> list[str]:
    """The known terms, nearest first, each in the word's own number."""
    stem = singular(word)
    near = sorted(((likeness(stem, term), term) for term in known if len(term) > 2), reverse=True)
    ending = "s" if word == f"{stem}s" else ""
    return [term + ending for score, term in near if score >= ALIKE and len(stem) > 2]


def differences(heard: str, other: str) -> Iterator[tuple[str, str]]:
    """Each run of words in which two transcripts differ. Either side may be empty."""
    first, second = words(heard), words(other)
    for tag, start, end, other_start, other_end in SequenceMatcher(a=first, b=second).get_opcodes():
        if tag != "equal":
            yield " ".join(first[start:end]), " ".join(second[other_start:other_end])
