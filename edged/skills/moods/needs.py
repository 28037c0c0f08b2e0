"""Meets a need, such as "I'm getting a call", or offers to."""

from collections.abc import Sequence
from dataclasses import replace

from edged.grounding import actions, scenes
from edged.grounding.naming import which_device
from edged.grounding.narrowing import Need
from edged.grounding.plans import plan_for, targets
from edged.grounding.results import Answer, Outcome, Plan, Planned, Question, Refusal
from edged.grounding.situation import Situation
from edged.grounding.states import is_in_state
from edged.grounding.targets import is_swept
from edged.language import PLAYERS, Message, say
from edged.language.calls import Call, Occasion, Verb
from edged.memory.choices import Choices
from edged.skills.moods.skill import MoodSkill
from mqtt_bridge.devices import Device, Kind

_GREETINGS: dict[str, Message] = {
    Occasion.BEDTIME: say.moods.GOOD_NIGHT,
    Occasion.HOME: say.moods.WELCOME_HOME,
    Occasion.MORNING: say.moods.GOOD_MORNING,
}


def _quieten(call: Call, situation: Situation) -> Plan | Outcome:
    def sounding(device: Device) -> bool:
        # A TV that shows a broadcast is not "playing".
        state = "on" if device.kind is Kind.TV else "playing"
        return device.kind in PLAYERS and bool(is_in_state(device, state, situation))

    named = call.room not in ("", "here")
    rooms = situation.directory.rooms(call.room if named else situation.room)
    loud = tuple(d for d in situation.directory.by_id.values() if sounding(d) and not d.members)
    near = situation.chosen.get(call) or tuple(device for device in loud if device.room in rooms)
    if not near and (named or not loud):
        return Answer(say.moods.SILENT_THERE if named else say.moods.SILENT)
    if not near and len({device.room for device in loud}) > 1:
        return which_device(loud, call, situation)
    lowered = plan_for(near or loud, Call(Verb.SET, prop="volume", times="half"), situation)
    return (
        lowered if isinstance(lowered, Plan) else plan_for(near or loud, Call(Verb.MUTE), situation)
    )


def _offer_tv(call: Call, situation: Situation) -> Plan | Outcome:
    need = Need(lambda device: device.kind is Kind.TV)
    found = targets(call, Call(Verb.ON, "tv", room=call.room), need, situation)
    if isinstance(found, Refusal):
        return Answer(say.moods.NO_TV)
    if isinstance(found, Question):
        return replace(found, text=say.sentences(say.moods.OFFER_TV, found.text))
    plan = plan_for(found, Call(Verb.ON), situation)
    if not isinstance(plan, Plan) or call in situation.confirmed or call in situation.chosen:
        return plan
    return Question(say.shall_i(plan.intent), call)


def _everything_off(call: Call, situation: Situation) -> Plan | Refusal | None:
    place = situation.room if call.room == "here" else call.room
    rooms = situation.directory.rooms(place)
    if call.room and not rooms:
        return Refusal(say.names.no_room(call.room))
    swept = [
        device
        for device in situation.directory.by_id.values()
        if is_swept(device) and not device.members and (device.room in rooms or not rooms)
    ]
    plan = plan_for(swept, Call(Verb.OFF, "everything"), situation) if swept else None
    return replace(plan, notes=()) if isinstance(plan, Plan) else None


class NeedSkill:
    def __init__(self, moods: MoodSkill, choices: Choices) -> None:
        self._moods = moods
        self._choices = choices

    async def plan(self, calls: Sequence[Call], situation: Situation) -> Planned:
        call = calls[0]
        if name := next((n for n in (call.text, call.what) if scenes.called(n, situation)), ""):
            saved = actions.plan(Call(Verb.START, name, room=call.room), situation)
            if isinstance(saved, Plan) and call.what in _GREETINGS:
                words = f"{call.text}: {name}"  # A yes to something else is no yes to this.
                return self._offer(_GREETINGS[call.what], saved, words, call, situation)
        match call.what:
            case Occasion.CALL:
                return _quieten(call, situation)
            case Occasion.BORED:
                return _offer_tv(call, situation)
            case Occasion.LEAVING:
                if isinstance(off := _everything_off(call, situation), Refusal):
                    return off
                # Many a remark reads as leaving, so no yes holds for the next time.
                return self._offer(say.moods.GOODBYE, off, "", call, situation)
            case Occasion.BEDTIME:
                return await self._bedtime(call, situation)
        lights = actions.plan(Call(Verb.ON, "lights", room=call.room), situation)
        return self._offer(_GREETINGS[call.what], lights, call.what, call, situation)

    async def _bedtime(self, call: Call, situation: Situation) -> Planned:
        """Others may still be up, so the house goes dark only for someone who has asked for it."""
        lights = [d for d in situation.directory.by_id.values() if d.kind is Kind.LIGHT]
        if call.room or await self._moods.finder.personal(call.what, lights, situation):
            mood = Call(Verb.MOOD, call.what, room=call.room)
            return await self._moods.plan_for(mood, call, situation.chosen.get(call, ()), situation)
        off = _everything_off(call, situation)
        return self._offer(say.moods.GOOD_NIGHT, off, call.text, call, situation)

    def _offer(
        self, greeting: Message, plan: object, words: str, call: Call, situation: Situation
    ) -> Planned:
        """A yes holds for whenever this person says these `words` again."""
        if not isinstance(plan, Plan):
            return Answer(greeting)
        if call in situation.confirmed or self._choices.has_agreed(words, situation):
            greeted = replace(plan, report=say.sentences(greeting, plan.report))
            return greeted, self._choices.agreeing(words, situation)
        return Question(say.sentences(greeting, say.shall_i(plan.intent)), call)
