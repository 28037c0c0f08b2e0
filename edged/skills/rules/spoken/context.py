"""What the calls of one spoken rule share, since each may lean on those before it."""

from dataclasses import dataclass, field, replace
from datetime import datetime
from typing import TypeVar

from edged.config import Config
from edged.grounding.results import Question, Refusal
from edged.grounding.situation import Situation
from edged.language import Unclear, duration
from edged.language.calls import Awaiting, Call
from mqtt_bridge.devices import Device

T = TypeVar("T")


class UnclearError(Exception):
    """Carries the first question or refusal out of the making of a rule."""

    def __init__(self, outcome: Unclear) -> None:
        self.outcome = outcome


def settled(result: T | Unclear) -> T:
    if isinstance(result, Question | Refusal):
        raise UnclearError(result)
    return result


def seconds_in(call: Call, slot: str, question: str) -> int:
    seconds = duration(getattr(call, slot), 60)
    if seconds is None:
        raise UnclearError(Question(question, call, Awaiting.VALUE, slot))
    return round(seconds)


@dataclass
class Context:
    situation: Situation
    config: Config
    start: datetime
    """When the actions will begin, as far as is known."""
    devices: list[Device] = field(default_factory=list)
    subjects: tuple[Device, ...] = ()
    """The trigger's devices."""
    room: str = ""
    """The room that the trigger named."""
    news: str = ""
    """What a bare "tell me" should say."""
    notes: str = ""
    """Sentences for the end of the read-back."""

    def situation_for(self, call: Call) -> Situation:
        """Within a rule, "it" is the trigger's device, and "the light" is in the trigger's room."""
        is_pronoun = call.what in ("it", "them") and self.subjects
        return replace(
            self.situation,
            recent=self.subjects if is_pronoun else self.situation.recent,
            room=self.situation.room if call.room else self.room or self.situation.room,
        )
