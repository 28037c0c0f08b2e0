"""A request to watch something, or a question about what is on, in; a plan or an answer out."""

import re
from dataclasses import replace
from datetime import datetime, timedelta

from edged.grounding import actions
from edged.grounding.levels import is_amount
from edged.grounding.results import Answer, Outcome, Plan, Question, Refusal
from edged.grounding.situation import Situation
from edged.household.hints import Hints
from edged.language import (
    NOUNS,
    Period,
    digits,
    head_noun,
    listing,
    moment_text,
    period_of,
    sentence,
    terms,
)
from edged.language.calls import Awaiting, Call
from edged.skills.tv import choosing
from edged.skills.tv.guide import Channel, Guide, GuideSource, Programme
from edged.skills.tv.tuning import tune
from edged.skills.tv.xmltv import HORIZON
from mqtt_bridge.devices import Kind

MAX_SAID = 5
NOT_SET_UP = Refusal("No TV guide is set up, so I don't know what is on.")
_NUMBER = re.compile(r"(?:channel )?(?:number )?(\d{1,4}(?:\.\d)?)")


class Television:
    def __init__(self, source: GuideSource, hints: Hints) -> None:
        self._source = source
        self._hints = hints

    def takes(self, call: Call) -> bool:
        """Also "switch the TV to BBC One", as only the guide knows channels by name."""
        if call.verb != "set":
            return call.verb in ("watch", "guide")
        is_tv = set(NOUNS.get(head_noun(terms(call.what)), ())) == {Kind.TV}
        by_name = call.to and not _NUMBER.fullmatch(digits(call.to))
        is_channel = call.prop == "channel" or (is_tv and not call.prop and not is_amount(call.to))
        return bool(
            (self._source.is_set_up or self._source.own_channels) and by_name and is_channel
        )

    async def handle(self, call: Call, situation: Situation) -> Outcome | Plan:
        if call.verb == "guide":
            return await self._tell(call, situation.now) if self._source.is_set_up else NOT_SET_UP
        # `text` holds the answer, if the box has asked which programme.
        said = call.text or call.to or call.what
        if numbered := _NUMBER.fullmatch(digits(said)):
            return tune(call, "channel", numbered[1], f"channel {numbered[1]}", situation)
        if channel := self._source.own_channel(said):
            return self._tune(call, channel, str(channel), situation)
        if call.verb == "set" and not call.prop:
            if isinstance(plain := actions.plan(call, situation), Plan):  # "TV to HDMI 2"
                return plain
        elif _is_an_input(said, situation):
            return tune(call, "input", said, said, situation)
        if not self._source.is_set_up:
            return NOT_SET_UP
        guide = await self._source.open()
        result = await self._watch(call, said, guide, situation)
        if isinstance(result, Refusal | Answer):
            remarks = await guide.remarks(_present(situation.now))
            return replace(result, text=" ".join([result.text, *remarks]))
        return result

    async def _watch(
        self, call: Call, said: str, guide: Guide, situation: Situation
    ) -> Outcome | Plan:
        now, present = situation.now, _present(situation.now)
        if channel := await guide.channel_called(said):
            return self._tune(call, channel, str(channel), situation)
        if not await guide.during(present, most=1):
            return Refusal("The TV guide has nothing for now. It may be out of date.")
        if not await _about(said, guide, present) and (
            later := await choosing.titled(said, guide, _week_from(now))
        ):
            return Answer(f"That isn't on now. {_airing(later[0], now)}")
        found = await choosing.to_watch(said, guide, present, situation.user, self._hints)
        if not found:
            return Refusal("I can't find anything like that on now.")
        if len(found) > 1:
            titles = listing((each.title for each in found[:MAX_SAID]), "or")
            return Question(f"{titles}?", call, Awaiting.VALUE, "text")
        if call.text:
            await choosing.learn(call.to or call.what, found[0], situation.user, self._hints)
        return self._tune(call, found[0].channel, found[0].title, situation)

    def _tune(
        self, call: Call, channel: Channel, showing: str, situation: Situation
    ) -> Outcome | Plan:
        if number := channel.number:
            return tune(call, "channel", number, showing, situation)
        return Refusal(f"I don't know the number of {channel}. It can be added in my settings.")

    async def _tell(self, call: Call, now: datetime) -> Outcome:
        asked = period_of(call, now)
        if isinstance(asked, Question):
            return asked
        guide, said = await self._source.open(), call.what
        channel = await guide.channel_called(said)
        if not channel and (numbered := _NUMBER.fullmatch(digits(said))):
            channel = await guide.channel_numbered(numbered[1])
        period = asked or (_week_from(now) if choosing.subject(said) else _present(now))
        period = replace(period, start=max(period.start, now))
        if channel or not choosing.subject(said):
            found = await guide.during(period, channel, MAX_SAID)
        else:
            found = await _about(said, guide, period)
        told = [_airing(each, now) for each in found[:MAX_SAID]]
        told = told or [f"The guide lists nothing like that {period.text}."]
        return Answer(" ".join(told + await guide.remarks(period)))


def _present(now: datetime) -> Period:
    return Period(now, now + timedelta(milliseconds=1), "now")


def _week_from(now: datetime) -> Period:
    return Period(now, now + HORIZON, "this week")


async def _about(said: str, guide: Guide, period: Period) -> list[Programme]:
    return await choosing.titled(said, guide, period) or await choosing.of_kind(said, guide, period)


def _is_an_input(said: str, situation: Situation) -> bool:
    """Such as Netflix or the console."""
    inputs = (device.properties.get("input") for device in situation.directory.by_id.values())
    return any(terms(str(each)) == terms(said) for prop in inputs if prop for each in prop.values)


def _airing(programme: Programme, now: datetime) -> str:
    when = "now" if programme.start <= now else moment_text(programme.start, now)
    return sentence(f"{programme.title} is on {programme.channel} {when}")
