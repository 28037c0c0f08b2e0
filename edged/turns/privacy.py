"""Which turns are about a memory, mail or the calendar, and so stay off the broker."""

from collections.abc import Sequence

from edged.language.calls import Call
from edged.turns.conversation import Conversation
from edged.turns.follow_ups import is_fragment

_PRIVATE_VERBS = frozenset({"remember", "recall", "forget", "mail", "calendar"})


def is_private(calls: Sequence[Call], conversation: Conversation) -> bool:
    """A sentence that could not be read may be about anything, so it is private too."""
    if not calls or any(map(_is_private, calls)):
        return True
    first = calls[0]
    follows_on = is_fragment(first) or first.verb in ("talk", "answer", "speaker")
    unsure_answer = first.verb == "none" and conversation.question is not None
    return conversation.last_turn_private and (follows_on or unsure_answer)


def _is_private(call: Call) -> bool:
    return call.verb in _PRIVATE_VERBS or call.what == "calendar"
