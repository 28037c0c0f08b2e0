"""A call that leaves a choice open in; a plan, or a question, out."""

from collections.abc import Sequence
from dataclasses import replace

from edged.grounding import actions, levels
from edged.grounding.aiming import aim
from edged.grounding.results import Done, Outcome, Plan, Question, Refusal
from edged.grounding.situation import Situation
from edged.judgement.judge import Judge
from edged.language import colors
from edged.language.calls import Call
from edged.memory import Memory
from edged.memory.choices import Choices
from edged.skills.automation import Automation
from edged.skills.devices.modes import choose
from edged.skills.devices.moving import move
from edged.skills.moods import habits
from edged.skills.moods.moods import Moods
from edged.skills.moods.needs import Needs
from mqtt_bridge.devices import Kind

_VERBS = ("mood", "need", "choose", "move")


class JudgementService:
    def __init__(self, judge: Judge, memory: Memory, automation: Automation) -> None:
        self._judge = judge
        self._memory = memory
        self._moods = Moods(judge, memory, automation)
        self._needs = Needs(self._moods, Choices(memory))

    def takes(self, calls: Sequence[Call]) -> int:
        return int(calls[0].verb in _VERBS or _is_described(calls[0]))

    async def handle(
        self, calls: Sequence[Call], situation: Situation
    ) -> Plan | Outcome | tuple[Plan, Done]:
        call = calls[0]
        match call.verb:
            case "mood":
                return await self._moods.handle(call, situation)
            case "need":
                return await self._needs.handle(call, situation)
            case "choose":
                return await choose(call, situation, self._judge, self._memory)
            case "move":
                return move(call, situation)
        return await self._set(call, situation)

    async def _set(self, call: Call, situation: Situation) -> Plan | Outcome | tuple[Plan, Done]:
        """A value that the device does not list may be a mood, or the speaker's own setting."""
        literal = actions.plan(call, situation)
        _, devices, _ = aim(call, situation)
        if not isinstance(literal, Refusal) or not isinstance(devices, tuple):
            return literal
        if all(device.kind is Kind.LIGHT for device in devices):
            mood = Call("mood", call.to)
            result = await self._moods.handle(mood, replace(situation, chosen={mood: devices}))
            return replace(result, call=call) if isinstance(result, Question) else result
        if len(devices) == 1 and habits.is_habitual(call.to):
            return await habits.as_usual(call, devices[0], situation, self._memory)
        return literal


def _is_described(call: Call) -> bool:
    """Whether it sets something to words that are neither an amount nor a colour."""
    is_literal = levels.is_amount(call.to) or colors.hex_of(call.to) or colors.mireds(call.to)
    return call.verb == "set" and bool(call.to) and not is_literal
