"""An `if` that is checked now in; the situation in which to go on, or the reason not to, out."""

from collections.abc import Sequence
from dataclasses import replace

from edged.feeds.errors import Verdict
from edged.grounding import conditions
from edged.grounding.results import Answer, Outcome, Question, Refusal
from edged.grounding.situation import Situation
from edged.grounding.targets import PRONOUNS
from edged.household.service import Household
from edged.language.calls import Call


async def check(
    calls: Sequence[Call], situation: Situation, household: Household
) -> Situation | Outcome:
    """The first call is the `if`, and the rest are what it governs."""
    proviso = calls[0]
    if all(call.verb == "if" for call in calls):
        return Refusal("I didn't catch what should happen then.")
    if proviso.what == "time":
        return Refusal("I can only check the time as part of a rule, so I did nothing.")
    if proviso.what not in ("weather", "calendar"):
        return _check_devices(calls, situation)
    verdict = await household.test(proviso, situation)
    if not isinstance(verdict, Verdict):
        return verdict
    return situation if verdict.holds else Answer(f"{verdict.reason} So I did nothing.")


def _check_devices(calls: Sequence[Call], situation: Situation) -> Situation | Outcome:
    """Whichever of the condition and the action names a target lends it to the other."""
    proviso = test = calls[0]
    unnamed = test.what in ("", *PRONOUNS) and not test.room and test not in situation.chosen
    if unnamed and len(calls) > 1:
        measures = test.prop or test.above or test.below
        test = replace(test, what=test.what if measures else calls[1].what, room=calls[1].room)

    tested = conditions.condition(test, situation)
    if isinstance(tested, Question):
        return replace(tested, call=proviso)
    if isinstance(tested, Refusal):
        return tested
    match conditions.holds(tested, situation):
        case True:
            devices = tuple(each.device for each in tested.checks)
            room = devices[0].room if test.room else situation.room
            return replace(situation, recent=devices, room=room)
        case False:
            return Answer(f"It isn't so that {tested.text}, so I did nothing.")
    return Refusal(f"I don't know whether {tested.text}, so I did nothing.")
