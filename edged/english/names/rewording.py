"""Other ways in which a home may have written a phrase that fits nothing as it was said."""

import re
from collections.abc import Iterable, Iterator
from itertools import islice

from edged.english.names.device_names import is_personal
from edged.english.names.nouns import COMMON_ROOMS, SYNONYMS
from edged.english.names.vocabulary import EVERYDAY, GIVEN_NAMES, SHORT_FORMS
from edged.english.stems import Terms, terms

MOST_TRIED = 24
_VOWELS = frozenset("aeiou")

_PHRASES = frozenset(
    {phrase for group in SYNONYMS for phrase in group}
    | set(map(terms, [*COMMON_ROOMS, "christmas tree", "under cabinet", "coffee machine"]))
)


class Reworder:
    def __init__(self, written: Iterable[str]) -> None:
        """`written` holds the terms of the home's names."""
        self._written = frozenset(written)
        self._odd = sorted(filter(is_personal, self._written - GIVEN_NAMES))

    def rewordings(self, said: Terms) -> list[Terms]:
        """With synonyms or short forms that the home uses. No word is ever dropped."""
        return list(islice(self._of(said), 1, MOST_TRIED))

    def _of(self, said: Terms) -> Iterator[Terms]:
        """The first is the phrase itself."""
        if not said:
            yield ()
            return
        yield from ((said[0], *rest) for rest in self._of(said[1:]))
        for length in range(1, min(len(said), 3) + 1):
            for other in self._others(said[:length]):
                yield from ((*other, *rest) for rest in self._of(said[length:]))

    def _others(self, phrase: Terms) -> Iterator[Terms]:
        same = next((group for group in SYNONYMS if phrase in group), [phrase])
        yield from (each for each in same if each != phrase and each[0] in self._written)
        for short in self._odd:
            if any(_is_short_for(short, each) for each in same):
                yield (short,)
        # Initials are said as they are written, but a "kit" that is said is no kitchen.
        if (full := SHORT_FORMS.get(" ".join(phrase))) and not _VOWELS.intersection(phrase[0]):
            yield terms(full)


def _is_short_for(short: str, phrase: Terms) -> bool:
    """Initials, a word's start, or its consonants. Only everyday words are ever shortened."""
    if len(phrase) > 1:
        return phrase in _PHRASES and short == "".join(word[0] for word in phrase)
    (word,) = phrase
    if word not in EVERYDAY or short[0] != word[0] or len(short) >= len(word):
        return False
    if word.startswith(short) and len(short) > 2:
        return len(word) - len(short) > 1
    return _VOWELS.isdisjoint(short[1:]) and bool(re.match(".*".join(short), word))
