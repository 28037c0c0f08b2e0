"""Names the part of a request that fits no slot, and asks before the rest goes ahead without it."""

from collections.abc import Sequence
from dataclasses import replace

from edged.grounding.results import Answer, Failure, Question, Refusal, Step
from edged.language import say
from edged.language.calls import Call


def with_leftovers(steps: tuple[Step, ...], calls: Sequence[Call], count: int) -> tuple[Step, ...]:
    """`steps` were planned for the first `count` of the calls."""
    parts = [call.extra for call in calls[:count] if call.extra]
    if not parts or isinstance(steps[0], Refusal | Failure):
        return steps
    cannot = say.turns.cannot_do(parts)
    if isinstance(steps[0], Answer):
        return Refusal(cannot), *steps
    without = (*(replace(call, extra="") for call in calls[:count]), *calls[count:])
    return (Question(say.sentences(cannot, say.turns.THE_REST), calls[0], instead=without),)
