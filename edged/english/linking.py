"""A check on words that follow a pause. It only ever stops them from joining the sentence."""

from edged.english.words import words

_LINKS = frozenset(
    "and then also plus or but except apart besides not without only just "
    "if unless when whenever once until till while as after before "
    "in on at to for from by with of near next about every over under during between "
    "no actually sorry wait rather instead".split()
)
_HESITATIONS = frozenset("oh um uh er erm hmm ah".split())


def opens_with_a_link(text: str) -> bool:
    """Whether it begins with a conjunction, a preposition or a word that takes something back."""
    return next((word for word in words(text) if word not in _HESITATIONS), "") in _LINKS
