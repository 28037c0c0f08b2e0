"""Flips coins, rolls dice, and picks a number or one of several things."""

import random

from edged.grounding.results import Answer, Outcome, Refusal, ask_for
from edged.language import as_written, reckoning, say
from edged.language.calls import Call, Chance

MAX_THROWS, MAX_SIDES = 10, 1000
_TOO_MANY = Refusal(say.kitchen.too_many(MAX_THROWS, MAX_SIDES))


def draw(call: Call, heard: str) -> Outcome:
    """A coin that is flipped "for pizza or curry" is a pick between them."""
    if call.items or call.what == Chance.PICK:
        if len(options := reckoning.options(call.items)) < 2:
            return ask_for("items", say.kitchen.BETWEEN_WHAT, call)
        return Answer(say.kitchen.picked(as_written(random.choice(options), heard)))
    if call.what == Chance.NUMBER or call.above or call.below:
        return _number(call, heard)
    if call.what == Chance.COIN:
        if not 1 <= (count := reckoning.flips(call.text) or 0) <= MAX_THROWS:
            return _TOO_MANY
        return Answer(say.kitchen.coins(random.choices((True, False), k=count)))
    count, sides = reckoning.dice(call.text) or (0, 0)
    if not (1 <= count <= MAX_THROWS and 2 <= sides <= MAX_SIDES):
        return _TOO_MANY
    return Answer(say.kitchen.rolled([random.randint(1, sides) for _ in range(count)], sides))


def _number(call: Call, heard: str) -> Outcome:
    if call.above and not call.below:
        return ask_for("below", say.kitchen.UP_TO_WHAT, call)
    first = reckoning.whole_bound(call.above, heard) if call.above else 1
    last = reckoning.whole_bound(call.below, heard) if call.below else 100
    if first is None or last is None or call.text:
        return Refusal(say.kitchen.NO_RANGE)
    lowest, highest = sorted((first, last))
    return Answer(say.kitchen.number(random.randint(lowest, highest), lowest, highest))
