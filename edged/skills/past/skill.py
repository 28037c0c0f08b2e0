"""Answers questions about the house's past."""

import asyncio
from collections.abc import Sequence
from dataclasses import replace

from edged.config import Config
from edged.grounding.conditions import is_a_test
from edged.grounding.results import Answer, Planned, Refusal, about, ask_about
from edged.grounding.situation import Situation
from edged.language import Message, Period, Unclear, looking_back, say
from edged.language.calls import Call, Wants
from edged.skills.glance.sweeps import long_silent
from edged.skills.past import energy, readings, subjects
from edged.skills.past.events import Events
from edged.skills.past.inquiry import Inquiry, Subject
from edged.skills.past.recorder import Recorder
from edged.skills.past.tracks import Spell
from edged.storage.points import Origin
from mqtt_bridge.devices import Kind

MAX_SUBJECTS = 200

_DETAILED_DAYS = 100
"""How many days of measurements, over all the devices asked about, are read in full."""
_OF_ANY_TIME = (Wants.WHEN, Wants.WHY, Wants.DURATION)


class PastSkill:
    def __init__(self, recorder: Recorder, config: Config) -> None:
        self._recorder = recorder
        self._box = config.box

    async def plan(self, calls: Sequence[Call], situation: Situation) -> Planned:
        call = calls[0]
        if not self._recorder.days:
            return Refusal(say.past.NONE_KEPT)
        period = self._period(call, situation)
        if isinstance(period, Unclear):
            return ask_about(period, call)

        if uses_energy := subjects.is_about_energy(call):
            meant, found = call, subjects.meters(call, situation)
        elif is_a_test(call) and call.wants in subjects.OF_AMOUNTS:
            return Refusal(say.past.CANNOT)
        else:
            wanted = replace(call, wants=Wants.DURATION) if call.wants == Wants.TOTAL else call
            watched = subjects.watched(subjects.everywhere(wanted), situation)
            meant, found = watched if isinstance(watched, tuple) else (call, watched)
        if not isinstance(found, list):
            return about(call, found)
        if len(found) > MAX_SUBJECTS:
            return Refusal(say.past.too_many(MAX_SUBJECTS))
        if period and period.start == period.end and meant.wants in (Wants.WHEN, Wants.WHY):
            period = looking_back.around(period, situation.now)

        since = period.start.timestamp() - looking_back.AROUND_SECONDS if period else 0
        days = (situation.now.timestamp() - since) / 86400
        hourly = len(found) * min(days, self._recorder.days) > _DETAILED_DAYS
        keys = [(device.id, prop.name) for device, prop, _ in found]
        tracks = await self._recorder.read(keys, since, hourly)
        asked = [Subject(d, prop, tracks[d.id, prop.name], check) for d, prop, check in found]
        inquiry = Inquiry(asked, period, situation)
        told: Answer | Refusal
        if meant.wants == Wants.WHY and not uses_energy:
            told = await self._why(_events(meant, inquiry))
        else:
            told = await asyncio.to_thread(_of_energy if uses_energy else _answer, meant, inquiry)
        # A sensor whose battery has died seems to have had nothing to report.
        sensors = [each.device for each in asked if each.device.kind is Kind.SENSOR]
        return replace(told, text=say.sentences(told.text, long_silent(sensors, situation)))

    def _period(self, call: Call, situation: Situation) -> Period | Unclear | None:
        said = looking_back.PastSaid(call.day, call.since, call.at, call.until)
        period = looking_back.period_of(said, situation.now, self._box)
        if period is None and (call.wants not in _OF_ANY_TIME or subjects.is_about_energy(call)):
            return looking_back.today(situation.now)
        return period

    async def _why(self, events: Events) -> Answer:
        if not (latest := await asyncio.to_thread(events.latest)):
            return await asyncio.to_thread(events.when)
        reason = await self._reason(*latest, events.inquiry.situation)
        return await asyncio.to_thread(events.telling, *latest, reason)

    async def _reason(self, subject: Subject, spell: Spell, situation: Situation) -> Message:
        origin, device = spell.cause.origin, subject.device
        if origin is Origin.RULE:
            return say.past.by_rule(spell.cause.rule)
        if origin not in (Origin.REQUEST, Origin.UNDO):
            return say.past.because(origin, subject.prop.settable)
        groups = (d for d in situation.directory.by_id.values() if device.id in d.members)
        names = {device.name, *(group.name for group in groups)}
        user, room = await self._recorder.asker_of(names, subject.prop, spell.value, spell.start)
        is_you = bool(user) and user.casefold() == situation.user.casefold()
        return say.past.by_request(user, is_you, room, origin is Origin.UNDO)


def _events(call: Call, inquiry: Inquiry) -> Events:
    state = say.past.State(call.prop, call.state, call.above, call.below)
    return Events(inquiry, state if is_a_test(call) else None)


def _answer(call: Call, inquiry: Inquiry) -> Answer | Refusal:
    events = _events(call, inquiry)
    match call.wants:
        case Wants.WHEN:
            return events.when()
        case Wants.COUNT if not inquiry.is_moment:
            return events.count()
        case Wants.DURATION if not inquiry.is_moment:
            return events.duration() if events.state else events.when()
        case Wants.MOST | Wants.LEAST if not inquiry.is_moment:
            return readings.extreme(inquiry, most=call.wants == Wants.MOST)
        case Wants.AVERAGE if not inquiry.is_moment:
            return readings.average(inquiry)
    return events.whether() if events.state else readings.values(inquiry)


def _of_energy(call: Call, inquiry: Inquiry) -> Answer | Refusal:
    if inquiry.is_moment:
        return Refusal(say.past.ENERGY_TAKES_TIME)
    if call.wants in (Wants.MOST, Wants.LEAST) and len(inquiry.subjects) > 1:
        return energy.extreme(inquiry, most=call.wants == Wants.MOST)
    return energy.total(inquiry) if call.wants in ("", Wants.TOTAL) else Refusal(say.past.OF_ENERGY)
