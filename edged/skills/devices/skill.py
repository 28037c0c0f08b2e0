"""The skills for plain commands and questions. `edged.grounding` does the work."""

from collections.abc import Sequence

from edged.grounding import actions, answers
from edged.grounding.results import Planned
from edged.grounding.situation import Situation
from edged.language.calls import Call


async def plan(calls: Sequence[Call], situation: Situation) -> Planned:
    return actions.plan(calls[0], situation)


async def answer(calls: Sequence[Call], situation: Situation) -> Planned:
    return answers.answer(calls[0], situation)
