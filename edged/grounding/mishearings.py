"""Judges a transcript against the home's words: what it may have been, and what that changes."""

from collections.abc import Iterator, Sequence
from itertools import islice, product

from edged.english.colors import EVERYDAY_COLORS
from edged.english.names.device_names import name_terms
from edged.english.names.nouns import KIND_NOUNS
from edged.english.names.sounds import ALIKE, differences, likeness, sounding_like
from edged.english.names.vocabulary import EVERYDAY, POSITIONS
from edged.english.stems import singular
from edged.english.words import words
from edged.grounding.directory import Directory
from edged.language.calls import ASKING_VERBS, DEVICE_VERBS, Call, words_held

_MOST_SENTENCES = 8
_KINDS = {*KIND_NOUNS, "lamp"}
_COMMONEST = ("light", "lamp", "blind", "fan", "heating")
"""Said of devices whose names need not hold them."""


def in_the_homes_words(text: str, calls: Sequence[Call], directory: Directory) -> Iterator[str]:
    """With each strange word of a name or value replaced by one that sounds like it."""
    held = words_held(call for call in calls if call.verb in (*DEVICE_VERBS, *ASKING_VERBS))
    known = {*directory.vocabulary, *_COMMONEST, *EVERYDAY_COLORS}
    strange = {word for word in held if _is_strange(word, directory)}
    options = [[*sounding_like(w, known)[:2], w] if w in strange else [w] for w in words(text)]
    return map(" ".join, islice(product(*options), _MOST_SENTENCES))


def sounds_the_same(text: str, other: str) -> bool:
    """No word may simply be dropped: "the pantry lights" never become "the lights"."""
    pairs = [pair for pair in differences(text, other) if any(map(name_terms, pair))]
    return bool(pairs) and all(likeness(*pair) >= ALIKE for pair in pairs)


def names_the_same(text: str, other: str, directory: Directory) -> bool:
    """Whether only strange words changed, and those that pick out the device were heard well."""
    lost, gained = (" ".join(side) for side in zip(*differences(text, other), strict=True))
    telling = directory.vocabulary - _KINDS
    return (
        all(_is_strange(word, directory) or not name_terms(word) for word in lost.split())
        and telling.isdisjoint(directory.terms(gained))
        and not telling.isdisjoint(directory.terms(text))
    )


def _is_strange(word: str, directory: Directory) -> bool:
    """A word for something in a house is right as it stands: a deck is not a desk."""
    is_everyday = singular(word) in EVERYDAY - POSITIONS
    return not (is_everyday or directory.vocabulary.issuperset(directory.terms(word)))
