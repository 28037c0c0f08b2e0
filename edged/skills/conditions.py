"""Checks an `if` now. The first call is the `if`, and the rest are what it governs."""

from collections.abc import Awaitable, Callable, Sequence
from dataclasses import dataclass, replace

from edged.config.settings import BoxConfig
from edged.grounding.checks import holds
from edged.grounding.conditions import condition
from edged.grounding.results import (
    Answer,
    Outcome,
    Planned,
    Proceed,
    Refusal,
    Unsettled,
    about,
    ask_about,
)
from edged.grounding.situation import Situation
from edged.language import Message, Unclear, say, window
from edged.language.calls import PRONOUNS, Call, Verb
from edged.scheduling.schedule import within


@dataclass(frozen=True)
class Verdict:
    holds: bool
    reason: Message
    """The facts that decided it."""


Test = Callable[[Call, Situation], Awaitable[Verdict | Outcome]]


async def about_outside(test: Test, calls: Sequence[Call], situation: Situation) -> Planned:
    """`test` asks the weather or the calendar."""
    if _governs_nothing(calls):
        return Refusal(say.states.THEN_WHAT)
    if not isinstance(verdict := await test(calls[0], situation), Verdict):
        return verdict
    if verdict.holds:
        return Proceed(situation.recent, situation.room)
    return Answer(say.sentences(verdict.reason, say.states.SO_NOTHING))


async def about_home(box: BoxConfig, calls: Sequence[Call], situation: Situation) -> Planned:
    """Whichever of the condition and the action names a target lends it to the other."""
    test = calls[0]
    if _governs_nothing(calls):
        return Refusal(say.states.THEN_WHAT)
    if test.what == "time":
        return _about_time(test, situation, box)
    if test.what in ("", *PRONOUNS) and not test.room and test not in situation.chosen:
        measures = test.prop or test.above or test.below
        test = replace(test, what=test.what if measures else calls[1].what, room=calls[1].room)

    found = condition(test, situation)
    if isinstance(found, Unsettled):
        return about(calls[0], found)
    match holds(found.checks, situation.value, found.every):
        case True:
            devices = tuple(each.device for each in found.checks)
            return Proceed(devices, devices[0].room if test.room else situation.room)
        case False:
            return Answer(say.states.not_so(found.text))
    return Refusal(say.states.not_known(found.text))


def _about_time(test: Call, situation: Situation, box: BoxConfig) -> Planned:
    if isinstance(found := window(test.times_said, situation.now, box), Unclear):
        return ask_about(found, test)
    if within(situation.now, *found, box):
        return Proceed(situation.recent, situation.room)
    return Answer(say.rules.not_the_time(say.rules.window(*found)))


def _governs_nothing(calls: Sequence[Call]) -> bool:
    return all(call.verb == Verb.IF for call in calls)
