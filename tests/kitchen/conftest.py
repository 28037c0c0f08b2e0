"""A way to ask the kitchen skill without a broker, for the long tables of phrasings."""

from datetime import datetime
from zoneinfo import ZoneInfo

import pytest

from edged.config import Config
from edged.english.words import plain
from edged.grounding.directory import Directory
from edged.grounding.situation import Situation
from edged.language import say
from edged.language.calls import Call, Verb, validate
from edged.skills import talk
from edged.skills.kitchen.country import country_of
from edged.skills.kitchen.skill import KitchenSkill
from edged.storage.box_state import BoxState

LONDON = {"timezone": "Europe/London", "latitude": 51.5, "longitude": -0.1}


@pytest.fixture
def ask(tmp_path):
    """By default in London, at half past eight on the morning of Wednesday, 11 March 2026."""

    async def ask(sentence, verb, what="", box=None, now=(2026, 3, 11, 8, 30), **spans):
        config = Config.model_validate({"box": LONDON | (box or {})})
        slots = {slot: plain(span) for slot, span in spans.items()}
        call = validate(Call(Verb(verb), plain(what), **slots), plain(sentence))
        situation = Situation(
            Directory([]),
            lambda *_: None,
            datetime(*now, tzinfo=ZoneInfo(str(config.box.timezone))),
            heard=sentence,
            fahrenheit=config.box.units == "fahrenheit",
        )
        if verb == Verb.TALK:
            outcome = await talk.plan([call], situation, country_of(config.box))
        else:
            outcome = await KitchenSkill(config, BoxState(tmp_path)).plan([call], situation)
        return say.text_of(outcome.text)

    return ask
