"""Kitchen help."""

from collections.abc import Sequence

from edged.config import Config
from edged.grounding.results import Planned, Refusal
from edged.grounding.situation import Situation
from edged.language import say
from edged.language.calls import Call, Verb
from edged.storage.box_state import BoxState


class KitchenSkill:
    VERBS = (
        Verb.CALCULATE,
        Verb.CONVERT,
        Verb.SPELL,
        Verb.COUNTDOWN,
        Verb.SUN,
        Verb.STOPWATCH,
        Verb.CHANCE,
    )

    def __init__(self, config: Config, state: BoxState) -> None: ...

    async def plan(self, calls: Sequence[Call], situation: Situation) -> Planned:
        return Refusal(say.turns.CANNOT)
