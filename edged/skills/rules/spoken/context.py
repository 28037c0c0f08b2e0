"""A spoken rule as it is put together. Each of its calls may lean on those before it."""

from collections.abc import Callable
from dataclasses import dataclass, field, replace
from datetime import datetime

from edged.config.settings import Config
from edged.grounding.results import Plan, Question, Refusal, Step, Unsettled, ask_for, steps_of
from edged.grounding.situation import Situation
from edged.language import Message, duration, say
from edged.language.calls import PRONOUNS, Call
from edged.skills import Skill
from edged.skills.rules import model
from edged.skills.rules.outside import Outside
from mqtt_bridge.devices import Device

Wait = model.Wait | model.WaitUntil
Steps = list[model.Part]
Timeline = list[tuple[Wait | None, Steps]]
"""Steps, each lot with its time from the trigger."""
StepSkills = Callable[[Call], Skill | None]
"""Finds the skill that turns a call into commands, if there is one."""


@dataclass
class Context:
    situation: Situation
    config: Config
    start: datetime
    """When the actions will begin, as far as is known."""
    skill_for: StepSkills
    outside: Outside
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
    timeline: Timeline = field(default_factory=list)
    deeds: list[Message] = field(default_factory=list)
    """The words for the timeline."""
    notes: list[Message] = field(default_factory=list)
    """For the end of the read-back."""
    lessons: list[Step] = field(default_factory=list)
    """What the steps' own skills want stored, such as what a mood means."""

    async def plan(self, call: Call, situation: Situation) -> Plan | Unsettled:
        if (skill := self.skill_for(call)) is None:
            return Refusal(say.rules.NOT_A_STEP)
        planned, *lessons = steps_of(await skill([call], situation))
        if isinstance(planned, Plan):
            self.lessons += lessons
        return planned if isinstance(planned, Plan | Unsettled) else Refusal(say.rules.NOT_A_STEP)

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
