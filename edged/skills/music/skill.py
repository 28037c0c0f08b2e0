"""Asks a player for music, and says what is playing. `edged.grounding.music` does the work."""

from collections.abc import Sequence

from edged.grounding.music import asks_what_is_playing, plan_music, what_is_playing
from edged.grounding.results import Planned
from edged.grounding.situation import Situation
from edged.language.calls import Call

__all__ = ["answer", "asks_what_is_playing", "plan", "plan_music"]


async def plan(calls: Sequence[Call], situation: Situation) -> Planned:
    return plan_music(calls[0], situation)


async def answer(calls: Sequence[Call], situation: Situation) -> Planned:
    return what_is_playing(calls[0], situation)
