"""Saves scenes, and puts lights back to normal."""

from collections.abc import Sequence

from edged.grounding.results import Planned, Refusal
from edged.grounding.situation import Situation
from edged.language import say
from edged.language.calls import Call, Verb
from edged.skills.scenes.normal import back_to_normal
from edged.skills.scenes.saving import save
from edged.skills.tastes.fitting import TasteFinder


class SceneSkill:
    def __init__(self, tastes: TasteFinder) -> None:
        self._tastes = tastes
        self._memory = tastes.memory

    async def plan(self, calls: Sequence[Call], situation: Situation) -> Planned:
        if calls[0].verb == Verb.NORMAL:
            return await back_to_normal(calls[0], situation, self._tastes)
        if not self._memory.enabled:
            return Refusal(say.memory.IS_OFF)
        return save(calls[0], situation, self._memory)
