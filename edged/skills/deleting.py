"""Decides whether a request to delete is sure enough to act on without asking."""

from edged.grounding.situation import Situation
from edged.language import is_plain_yes, stems
from edged.language.calls import Call

_VERB_AND_NOUN = 2
_IDLE = stems(
    "get rid please can could would will you i i'd we want need like let's go ahead and thanks "
    "thank ok okay hey oh so away out made set up which anymore"
)
"""Words that cannot limit what is deleted."""


def says_more(call: Call, situation: Situation) -> bool:
    """Whether the sentence has words that the call does not account for.

    The model has no slot for "just this once", nor for the "tonight" of a rule, and drops them.
    """
    read = stems(f"{call.scope} {call.name} {call.text} {call.day} {call.at}")
    return sum(word not in (*read, *_IDLE) for word in stems(situation.heard)) > _VERB_AND_NOUN


def is_agreed(call: Call, situation: Situation) -> bool:
    """To the model, "yes, but only tomorrow" is a yes like any other."""
    echoes = (f"{verb} {it}" for verb in ("cancel", "delete") for it in ("it", "them"))
    plain_yes = not situation.heard or is_plain_yes(situation.heard, *echoes)
    return call in situation.confirmed and plain_yes
