"""A call that leaves a choice open in; a plan, or a question, out."""

from collections.abc import Sequence

from edged.automation import Automation
from edged.grounding.results import Done, Outcome, Plan
from edged.grounding.situation import Situation
from edged.judgement.judge import Judge
from edged.judgement.modes import choose
from edged.judgement.moods import Moods
from edged.judgement.moving import move
from edged.judgement.needs import Needs
from edged.language.calls import Call
from edged.memory import Memory
from edged.memory.choices import Choices

_VERBS = ("mood", "need", "choose", "move")


class JudgementService:
    def __init__(self, judge: Judge, memory: Memory, automation: Automation) -> None:
        self._judge = judge
        self._memory = memory
        self._moods = Moods(judge, memory, automation)
        self._needs = Needs(self._moods, Choices(memory))

    def takes(self, calls: Sequence[Call]) -> int:
        return int(calls[0].verb in _VERBS)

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
        return move(call, situation)
