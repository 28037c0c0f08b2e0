"""What a tab is told of its own conversation."""

from typing import Any, Literal

from edged.api.web.box import Box
from edged.language.calls import Awaiting
from edged.turns.messages import Reply


def conversation_of(tab: str) -> str:
    """Kept apart from the conversations of the microphone and the broker."""
    return tab and f"web {tab}"


def shown_reply(reply: Reply, conversation: str, box: Box) -> dict[str, Any]:
    return {
        "reply": reply.text,
        "outcome": reply.outcome,
        "partly": reply.partly,
        "secret": reply.secret,
        "awaits": awaited(conversation, box),
    }


def awaited(conversation: str, box: Box) -> Literal["pin", "yes or no", "words"] | None:
    """The sort of answer that the box is still waiting for."""
    if (question := box.assistant.open_question(conversation)) is None:
        return None
    if question.secret:
        return "pin"
    return "yes or no" if question.awaiting is Awaiting.YES_OR_NO else "words"
