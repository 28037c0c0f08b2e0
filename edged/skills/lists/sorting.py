"""Tells things to buy from things to do, for an item whose list was not named."""

from collections.abc import Sequence
from contextlib import suppress

from edged.judgement.judge import Judge
from edged.language import topics
from edged.weights.faults import ModelError

LEAD = 0.05
"""In the households' talk, 78 % of the things to buy have this lead, and 4 % of the tasks."""


async def are_things_to_buy(items: Sequence[str], judge: Judge) -> bool:
    with suppress(ModelError):
        scores = [await judge.scores(item, [topics.GOODS, topics.TASKS]) for item in items]
        return sum(goods - tasks for goods, tasks in scores) > LEAD * len(scores)
    return False
