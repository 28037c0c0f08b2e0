"""Saves scenes, and puts lights back to normal."""

from collections.abc import Sequence

from edged.grounding.results import Planned, Refusal
from edged.grounding.situation import Situation
from edged.judgement import Judge
from edged.language import say
from edged.language.calls import Call
from edged.memory.memory import Memory


class SceneSkill:
    def __init__(self, memory: Memory, judge: Judge) -> None: ...

    async def plan(self, calls: Sequence[Call], situation: Situation) -> Planned:
        return Refusal(say.turns.CANNOT)
