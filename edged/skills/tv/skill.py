"""Puts on a programme or a channel, and says what is on."""

from collections.abc import Sequence
from dataclasses import replace
from datetime import datetime, timedelta

from edged.grounding import actions
from edged.grounding.levels import is_amount
from edged.grounding.results import (
    Answer,
    Plan,
    Planned,
    Refusal,
    Unsettled,
    ask_about,
    ask_for,
)
from edged.grounding.situation import Situation
from edged.judgement.judge import Judge
from edged.language import NOUNS, Message, Period, Unclear, head_noun, period_of, say, terms, topics
from edged.language.calls import Call, Topic, Verb
from edged.memory.memory import Memory
from edged.memory.profile import Profiles
from edged.memory.tastes import standing
from edged.skills.tv.choosing import MAX_SAID, Ask, Chooser, Later, subject, titled
from edged.skills.tv.guide import Channel, Guide, GuideSource, Programme
from edged.skills.tv.listings import MAX_READ, wishes
from edged.skills.tv.tuning import tune
from edged.skills.tv.viewer import taste_shown, viewer_of
from edged.skills.tv.xmltv import HORIZON
from mqtt_bridge.devices import Kind


class TvSkill:
    def __init__(
        self, source: GuideSource, memory: Memory, profiles: Profiles, judge: Judge
    ) -> None:
        self._profiles = profiles
        self._source = source
        self._memory = memory
        self._judge = judge

    def names_a_channel(self, call: Call) -> bool:
        """As "switch the TV to BBC One" does. Only the guide knows channels by name."""
        is_tv = set(NOUNS.get(head_noun(terms(call.what)), ())) == {Kind.TV}
        if is_tv and not call.prop and topics.says_channel_number(call.to):
            return True
        by_name = call.to and not topics.channel_number(call.to)
        is_channel = call.prop == "channel" or (is_tv and not call.prop and not is_amount(call.to))
        return bool(
            (self._source.is_set_up or self._source.own_channels) and by_name and is_channel
        )

    async def watch(self, calls: Sequence[Call], situation: Situation) -> Planned:
        call = calls[0]
        # `text` holds the answer, if the box has asked which programme.
        said = call.text or call.to or call.what
        if numbered := topics.channel_number(said):
            return tune(call, "channel", numbered, say.tv.channel(numbered), situation)
        if channel := self._source.own_channel(said):
            return _tune(call, channel, str(channel), situation)
        if call.verb == Verb.SET and not call.prop:
            if isinstance(plain := actions.plan(call, situation), Plan):  # "TV to HDMI 2"
                return plain
        elif _is_an_input(said, situation):
            return tune(call, "input", said, said, situation)
        if not self._source.is_set_up:
            return Refusal(say.tv.NOT_SET_UP)
        guide = await self._source.open()
        result = await self._watch(call, said, guide, situation)
        if isinstance(result, Refusal | Answer):
            remarks = await guide.remarks(_present(situation.now))
            return replace(result, text=say.sentences(result.text, *remarks))
        return result

    async def tell(self, calls: Sequence[Call], situation: Situation) -> Planned:
        call, said, now = calls[0], calls[0].what, situation.now
        if not self._source.is_set_up:
            return Refusal(say.tv.NOT_SET_UP)
        if isinstance(asked := period_of(call.times_said, now), Unclear):
            return ask_about(asked, call)
        guide = await self._source.open()
        channel = await guide.channel_called(said)
        if not channel and (numbered := topics.channel_number(said)):
            channel = await guide.channel_numbered(numbered)
        period = asked or (_week_from(now) if subject(said) else _present(now))
        period = replace(period, start=max(period.start, now))
        remarks = await guide.remarks(period)
        if channel or not subject(said):
            found = await guide.during(period, channel, MAX_SAID)
        else:
            profile = await self._profiles.of(situation.user, said)
            chooser = Chooser(guide, self._judge, await viewer_of(profile, (), self._judge))
            found, is_whole = await chooser.to_list(said, period)
            if not is_whole and len(found) < MAX_SAID:
                remarks.append(say.tv.first_looked_at(MAX_READ))
        told = [_airing(each, now) for each in found[:MAX_SAID]] or [say.tv.unlisted(period.text)]
        return Answer(say.sentences(*told, *remarks))

    async def look_up(self, about: str, situation: Situation) -> Answer | None:
        if not self._source.is_set_up:
            return None
        guide, now = await self._source.open(), situation.now
        (wish,) = await wishes([about], self._judge)
        found = await titled(wish, guide, _week_from(now))
        return (
            Answer(say.sentences(*(_airing(e, now) for e in found[:MAX_SAID]))) if found else None
        )

    async def _watch(self, call: Call, said: str, guide: Guide, situation: Situation) -> Planned:
        now, present, user = situation.now, _present(situation.now), situation.user
        if channel := await guide.channel_called(said):
            return _tune(call, channel, str(channel), situation)
        if not await guide.during(present, most=1):
            return Refusal(say.tv.OUT_OF_DATE)
        if not said:
            return ask_for("text", say.tv.WHAT_THEN, call)
        profile = await self._profiles.of(user, said)
        told = standing(self._memory.tastes.known(user, [Topic.SHOW, Topic.GENRE]))
        viewer = await viewer_of(profile, told, self._judge)
        choice = await Chooser(guide, self._judge, viewer).to_watch(said, present, _week_from(now))
        if isinstance(choice, Later):
            return Answer(say.sentences(say.tv.NOT_ON, _airing(choice.programme, now)))
        if isinstance(choice, Refusal):
            return choice
        if isinstance(choice, Ask):
            return ask_for("text", choice.text, call)
        plan = _tune(call, choice.programme.channel, choice.programme.title, situation)
        # An unknown speaker's answer is not kept, as it would then hold for everyone.
        if call.text and user and isinstance(plan, Plan):
            asked, answer = await wishes([call.to or call.what, said], self._judge)
            if learnt := taste_shown(asked, answer, choice):
                return plan, self._memory.learning(user, *learnt)
        return plan


def _tune(call: Call, channel: Channel, showing: str, situation: Situation) -> Plan | Unsettled:
    if channel.number:
        return tune(call, "channel", channel.number, showing, situation)
    return Refusal(say.tv.no_number(str(channel)))


def _present(now: datetime) -> Period:
    return Period(now, now + timedelta(milliseconds=1), say.tv.NOW)


def _week_from(now: datetime) -> Period:
    return Period(now, now + HORIZON, say.tv.THIS_WEEK)


def _is_an_input(said: str, situation: Situation) -> bool:
    """Such as Netflix or the console."""
    inputs = (device.properties.get("input") for device in situation.directory.by_id.values())
    return any(terms(str(each)) == terms(said) for prop in inputs if prop for each in prop.values)


def _airing(programme: Programme, now: datetime) -> Message:
    when = say.tv.NOW if programme.start <= now else say.alerts.moment(programme.start, now)
    return say.tv.airing(programme.title, str(programme.channel), when)
