"""What is wrong with a model, in words for the log and in words to say."""

from enum import Enum
from typing import Literal

from edged.runtime.errors import EdgedError
from edged.weights.catalogue import Role

Part = Role | Literal["wake word", "voice activity", "judgement"]

_LOSSES: dict[Part, str] = {
    "language": "I can't understand requests",
    "speech": "I can't hear what you say",
    "voice": "I can't speak",
    "meaning": "I can't remember or recall things",
    "voiceprint": "I can't tell voices apart",
    "wake word": "I can't hear you call me that",
    "voice activity": "I can't hear what you say",
    "judgement": "I'm using my smaller one",
}


class ModelState(Enum):
    NOT_PULLED = "has not been downloaded yet"
    MISSING = "is missing"
    DAMAGED = "is damaged"
    UNREADABLE = "cannot be read"
    FAILING = "does not run"
    """Its files are not known to be at fault."""
    UNSUITED = "needs installing again for this processor"


class ModelError(EdgedError):
    """The message has the path and the fix, and `spoken` has neither."""

    def __init__(self, part: Part, condition: ModelState, detail: str) -> None:
        super().__init__(f"The {part} model {condition.value}. {detail}")
        self.part: Part = part
        self.condition = condition
        self.spoken = (
            f"My {part} model {condition.value}, so {_LOSSES[part]}. "
            "Rules and timers still run. Run edged doctor for the fix."
        )
