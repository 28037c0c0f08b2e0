"""Hands each kitchen call to the module that answers it."""

from collections.abc import Sequence

from edged.config import Config
from edged.grounding.results import Answer, Outcome, Planned, Refusal, ask_for
from edged.grounding.situation import Situation
from edged.language import reckoning, say
from edged.language.calls import Call, Verb
from edged.runtime.clock import LONG_AGO
from edged.skills.kitchen import sun
from edged.skills.kitchen.arithmetic import calculate
from edged.skills.kitchen.chance import draw
from edged.skills.kitchen.converting import convert
from edged.skills.kitchen.countdown import countdown
from edged.skills.kitchen.country import country_of
from edged.skills.kitchen.stopwatch import Stopwatch
from edged.storage.box_state import BoxState

MAX_LETTERS = 50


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

    def __init__(self, config: Config, state: BoxState) -> None:
        self._box = config.box
        self._country = country_of(config.box)
        self._stopwatch = Stopwatch(state)

    async def plan(self, calls: Sequence[Call], situation: Situation) -> Planned:
        call = calls[0]
        match call.verb:
            case Verb.CALCULATE:
                return calculate(call, situation.heard)
            case Verb.CONVERT:
                return await convert(call, situation, self._country)
            case Verb.SPELL:
                return _spell(call, situation.heard)
            case Verb.CHANCE:
                return draw(call, situation.heard)
            case _ if situation.now < LONG_AGO:
                return Refusal(say.alerts.NO_CLOCK)
            case Verb.COUNTDOWN:
                return countdown(call, situation, self._box, self._country)
            case Verb.SUN:
                return sun.tell(call, situation, self._box, self._country)
        return self._stopwatch.plan(call, situation.now)


def _spell(call: Call, heard: str) -> Outcome:
    if not call.what:
        return ask_for("what", say.kitchen.WHICH_WORD, call)
    spellings = reckoning.spellings(call.what, heard)
    if len(spellings[0][2]) > MAX_LETTERS:
        return Refusal(say.kitchen.TOO_MANY_LETTERS)
    return Answer(say.kitchen.spelled(spellings))
