"""The house at a glance."""

from collections.abc import Sequence

from edged.grounding.results import Planned, Refusal
from edged.grounding.situation import Situation
from edged.language import say
from edged.language.calls import Call


async def rank(calls: Sequence[Call], situation: Situation) -> Planned:
    return Refusal(say.turns.CANNOT)


async def check(calls: Sequence[Call], situation: Situation) -> Planned:
    return Refusal(say.turns.CANNOT)


def is_a_check(call: Call) -> bool:
    return False
