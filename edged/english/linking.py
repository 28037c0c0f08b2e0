"""Joins the words that follow a pause to a sentence. Its checks only ever keep them out."""

import re
from collections.abc import Collection

from edged.english.keywords import keywords
from edged.english.words import words

_LINKS = frozenset(
    "and then also plus or but except apart besides not without only just "
    "if unless when whenever once until till while as after before "
    "in on at to for from by with of near next about every over under during between "
    "no actually sorry wait rather instead".split()
)
_HESITATIONS = frozenset("oh um uh er erm hmm ah".split())
_SPLIT_NUMBER = re.compile(r"\b(\d*[2-9])0\n(?=[1-9]\b)")


def opens_with_a_link(text: str) -> bool:
    """Whether it begins with a conjunction, a preposition or a word that takes something back."""
    return next((word for word in words(text) if word not in _HESITATIONS), "") in _LINKS


def runs_on(text: str, used: Collection[str]) -> bool:
    """Whether it has more to say after the last word that is `used`: "in a minute we're off"."""
    said = words(text)
    after = said[max((at + 1 for at, w in enumerate(said) if w in used), default=len(said)) :]
    return len(after) > 1 and any(word != "thank" for word in keywords(" ".join(after)))


def unended(text: str) -> str:
    return text.rstrip(".,!?… ")


def rejoined(first: str, rest: str) -> str:
    """Whisper writes "twenty ... two" as 20 and 2."""
    return _SPLIT_NUMBER.sub(r"\1", f"{unended(first)}\n{rest}").replace("\n", " ")
