"""A spoken rule as it is put together. Each of its calls may lean on those before it."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from datetime import datetime

from edged.config.settings import Config
from edged.grounding.actions import Exact
from edged.grounding.results import Question, ask_for
from edged.grounding.situation import Situation
from edged.language import Message, duration
from edged.language.calls import PRONOUNS, Call
from edged.skills.rules import model
from mqtt_bridge.devices import Device

Wait = model.Wait | model.WaitUntil


@dataclass
class Context:
    situation: Situation
    config: Config
    start: datetime
    """When the actions will begin, as far as is known."""
    exact: Mapping[Call, Exact]
    devices: list[Device] = field(default_factory=list)
    subjects: tuple[Device, ...] = ()
    """The trigger's devices."""
    room: str = ""
    """The room that the trigger named."""
    news: Message | None = None
    """What a bare "tell me" should say."""
    requirements: list[model.Part] = field(default_factory=list)
    limits: list[Message] = field(default_factory=list)
    """The words for the requirements."""
    timeline: list[tuple[Wait | None, list[model.Part]]] = field(default_factory=list)
    deeds: list[Message] = field(default_factory=list)
    """The words for the timeline."""
    notes: list[Message] = field(default_factory=list)
    """For the end of the read-back."""

    def situation_for(self, call: Call) -> Situation:
        """Within a rule, "it" is the trigger's device, and "the light" is in the trigger's room."""
        is_pronoun = call.what in PRONOUNS and self.subjects
        return replace(
            self.situation,
            recent=self.subjects if is_pronoun else self.situation.recent,
            room=self.situation.room if call.room else self.room or self.situation.room,
        )


def seconds_in(call: Call, slot: str, question: Message) -> int | Question:
    seconds = duration(getattr(call, slot), 60)
    return ask_for(slot, question, call) if seconds is None else round(seconds)
