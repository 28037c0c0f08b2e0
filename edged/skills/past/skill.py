"""Answers questions about the house's past."""

from collections.abc import Sequence

from edged.config import Config
from edged.grounding.results import Planned, Refusal
from edged.grounding.situation import Situation
from edged.language import say
from edged.language.calls import Call
from edged.skills.past.recorder import Recorder


class PastSkill:
    def __init__(self, recorder: Recorder, config: Config) -> None: ...

    async def plan(self, calls: Sequence[Call], situation: Situation) -> Planned:
        return Refusal(say.turns.CANNOT)
