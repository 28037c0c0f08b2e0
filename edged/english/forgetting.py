"""Works out which of a person's sentences "forget…" means, and whether that is beyond doubt."""

from collections.abc import Mapping
from dataclasses import dataclass

from edged.english.keywords import keywords, people_in
from edged.english.stems import singular
from edged.english.words import words

_VERBS = frozenset(
    "like likes love loves hate hates prefer prefers enjoy live lives called named".split()
)
"""Beside a topic, these leave it the same topic. The "green" of "green tea" does not."""
_MOST_COMPARED = 2000


@dataclass(frozen=True)
class Meant:
    texts: Mapping[str, str]
    """By id, newest first."""
    sure: bool = False


def meant(about: str, candidates: Mapping[str, str]) -> Meant:
    """`candidates` have all the words said, in some form.

    It is sure of the sentence itself, of all that state the topic's value ("my team is…"), so that
    an older one cannot come back to light, and of the only sentence to name the topic.
    """
    wanted = _nouns(about)
    if len(candidates) > _MOST_COMPARED:
        return Meant(candidates)
    named = set(keywords(about))
    theirs = {key: text for key, text in candidates.items() if people_in(text) <= named}
    if stating := {key: text for key, text in theirs.items() if _states(text, wanted)}:
        return Meant(stating, sure=True)
    only = len(candidates) == 1 and any(_names(text, wanted) for text in theirs.values())
    return Meant(candidates, sure=only)


def _nouns(text: str) -> list[str]:
    return [singular(each) for word in words(text) for each in keywords(word)]


def _states(text: str, wanted: list[str]) -> bool:
    said = words(text)
    subject = next((said[:at] for at, word in enumerate(said) if word in ("is", "are")), said)
    return wanted in (_nouns(text), _nouns(" ".join(subject)))


def _names(text: str, wanted: list[str]) -> bool:
    """Whether it has the topic's words in a row, with none beside them that makes it another."""
    said = words(text)
    telling = [(at, noun) for at, word in enumerate(said) for noun in _nouns(word)]
    qualifying = {at for at, _ in telling if said[at] not in _VERBS}
    for start in range(len(telling)):
        run = telling[start : start + len(wanted)]
        if [noun for _, noun in run] == wanted and not {run[0][0] - 1, run[-1][0] + 1} & qualifying:
            return True
    return False
