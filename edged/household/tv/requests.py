"""A request to watch something, or a question about what is on, in; a plan or an answer out."""

import asyncio
import re
from dataclasses import replace
from datetime import datetime, timedelta

from edged.automation.wording import moment_text
from edged.clock import Clock
from edged.config.settings import GuideConfig
from edged.grounding import actions
from edged.grounding.levels import is_amount
from edged.grounding.nouns import NOUNS, head_noun, terms
from edged.grounding.results import Answer, Outcome, Plan, Question, Refusal
from edged.grounding.situation import Situation
from edged.household.fetching import Cached, read_source
from edged.household.hints import Hints
from edged.household.periods import Period, period_of
from edged.household.tv import choosing
from edged.household.tv.tuning import tune
from edged.household.tv.xmltv import HORIZON, Channel, Guide, Programme, read_guide
from edged.language.calls import Awaiting, Call
from edged.language.numbers import digits
from edged.language.phrasing import listing, sentence
from mqtt_bridge.devices import Kind

KEEP_SECONDS = 6 * 3600
MAX_SAID = 5
NOT_SET_UP = Refusal("No TV guide is set up, so I don't know what is on.")
_NUMBER = re.compile(r"(?:channel )?(?:number )?(\d{1,4}(?:\.\d)?)")


class Television:
    def __init__(self, config: GuideConfig, hints: Hints, clock: Clock) -> None:
        self._config = config
        self._hints = hints
        self._clock = clock
        self._own = [Channel((name,), str(number)) for name, number in config.channels.items()]
        self._guide = Cached(self._load, KEEP_SECONDS, clock)

    def takes(self, call: Call) -> bool:
        """Also "switch the TV to BBC One", as only the guide knows channels by name."""
        if call.verb != "set":
            return call.verb in ("watch", "guide")
        is_tv = set(NOUNS.get(head_noun(terms(call.what)), ())) == {Kind.TV}
        by_name = call.to and not _NUMBER.fullmatch(digits(call.to))
        is_channel = call.prop == "channel" or (is_tv and not call.prop and not is_amount(call.to))
        return bool((self._config.xmltv or self._own) and by_name and is_channel)

    async def handle(self, call: Call, situation: Situation) -> Outcome | Plan:
        if call.verb == "guide":
            return await self._tell(call, situation.now) if self._config.xmltv else NOT_SET_UP
        # `text` holds the answer, if the box has asked which programme.
        said = call.text or call.to or call.what
        if numbered := _NUMBER.fullmatch(digits(said)):
            return tune(call, "channel", numbered[1], f"channel {numbered[1]}", situation)
        if channel := choosing.channel_called(said, self._own):
            return self._tune(call, channel, str(channel), situation)
        if call.verb == "set" and not call.prop:
            if isinstance(plain := actions.plan(call, situation), Plan):  # "TV to HDMI 2"
                return plain
        elif _is_an_input(said, situation):
            return tune(call, "input", said, said, situation)
        if not self._config.xmltv:
            return NOT_SET_UP
        return await self._watch(call, said, situation)

    async def _watch(self, call: Call, said: str, situation: Situation) -> Outcome | Plan:
        guide, now = await self._guide.get(), situation.now
        if channel := choosing.channel_called(said, guide.channels):
            return self._tune(call, channel, str(channel), situation)
        showing = [each for each in guide.programmes if each.start <= now < each.stop]
        if not showing:
            return Refusal("The TV guide has nothing for now. It may be out of date.")
        if not (choosing.titled(said, showing) or choosing.of_kind(said, showing)):
            coming = (each for each in guide.programmes if each.start > now)
            if later := await asyncio.to_thread(choosing.titled, said, coming):
                return Answer(f"That isn't on now. {_airing(later[0], now)}")
        # Those that the TV can be tuned to come first.
        showing.sort(key=lambda each: not self._number(each.channel))
        found = await choosing.to_watch(said, showing, situation.user, self._hints)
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
        if number := self._number(channel):
            return tune(call, "channel", number, showing, situation)
        return Refusal(f"I don't know the number of {channel}. It can be added in my settings.")

    def _number(self, channel: Channel) -> str:
        own = (choosing.channel_called(name, self._own) for name in channel.names if self._own)
        return next(filter(None, own), channel).number

    async def _tell(self, call: Call, now: datetime) -> Outcome:
        asked = period_of(call, now)
        if isinstance(asked, Question):
            return asked
        guide, said = await self._guide.get(), call.what
        present = Period(now, now + timedelta.resolution, "now")
        numbered = _NUMBER.fullmatch(digits(said))
        channel = choosing.channel_called(said, guide.channels) or next(
            (each for each in guide.channels if numbered and self._number(each) == numbered[1]),
            None,
        )
        period = asked or (
            Period(now, now + HORIZON, "this week") if choosing.subject(said) else present
        )
        period = replace(period, start=max(period.start, now))
        found = [each for each in guide.programmes if period.overlaps(each.start, each.stop)]
        if channel:
            found = [each for each in found if each.channel == channel]
        elif choosing.subject(said):
            found = await asyncio.to_thread(_about, said, found)
        if not found:
            return Answer(f"The guide lists nothing like that {period.text}.")
        return Answer(" ".join(_airing(each, now) for each in found[:MAX_SAID]))

    async def _load(self) -> Guide:
        data = await read_source(self._config.xmltv, self._config.timeout_seconds)
        return await asyncio.to_thread(read_guide, data, self._clock.now())


def _about(said: str, programmes: list[Programme]) -> list[Programme]:
    return choosing.titled(said, programmes) or choosing.of_kind(said, programmes[:2000])


def _is_an_input(said: str, situation: Situation) -> bool:
    """Such as Netflix or the console."""
    inputs = (device.properties.get("input") for device in situation.directory.by_id.values())
    return any(terms(str(each)) == terms(said) for prop in inputs if prop for each in prop.values)


def _airing(programme: Programme, now: datetime) -> str:
    when = "now" if programme.start <= now else moment_text(programme.start, now)
    return sentence(f"{programme.title} is on {programme.channel} {when}")
