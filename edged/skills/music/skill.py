"""Asks a player for music."""

from collections.abc import Sequence

from edged.grounding.results import Planned, Refusal
from edged.grounding.situation import Situation
from edged.language import say
from edged.language.calls import Call


async def plan(calls: Sequence[Call], situation: Situation) -> Planned:
    return Refusal(say.turns.CANNOT)
