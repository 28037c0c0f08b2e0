"""A need ("I'm getting a call") in; the plan or the offer that meets it out."""

from dataclasses import replace

from edged.grounding import actions
from edged.grounding.naming import choices
from edged.grounding.narrowing import Need
from edged.grounding.plans import plan_for, targets
from edged.grounding.results import Answer, Done, Outcome, Plan, Question, Refusal
from edged.grounding.situation import Situation
from edged.grounding.states import is_in_state
from edged.grounding.targets import SWEPT_KINDS
from edged.language import PLAYERS
from edged.language.calls import Awaiting, Call
from edged.memory.choices import Choices
from edged.skills.moods.moods import Moods
from mqtt_bridge.devices import Device, Kind


class Needs:
    def __init__(self, moods: Moods, known: Choices) -> None:
        self._moods = moods
        self._choices = known

    async def handle(self, call: Call, situation: Situation) -> Plan | Outcome | tuple[Plan, Done]:
        match call.what:
            case "call":
                return _quieten(call, situation)
            case "bored":
                return _offer_tv(call, situation)
            case "leaving":
                return await self._offer(
                    "Goodbye.", _everything_off(call, situation), call, situation
                )
            case "bedtime":
                return await self._bedtime(call, situation)
        lights = actions.plan(Call("on", "lights", room=call.room), situation)
        greeting = "Welcome home." if call.what == "home" else "Good morning."
        return await self._offer(greeting, lights, call, situation)

    async def _bedtime(
        self, call: Call, situation: Situation
    ) -> Plan | Outcome | tuple[Plan, Done]:
        """Others may still be up, so the house goes dark only for someone who has asked for it."""
        lights = [d for d in situation.directory.by_id.values() if d.kind is Kind.LIGHT]
        if call.room or await self._moods.personal("bedtime", lights, situation.user):
            mood = Call("mood", "bedtime", room=call.room)
            chosen = {mood: situation.chosen[call]} if call in situation.chosen else {}
            result = await self._moods.handle(mood, replace(situation, chosen=chosen))
            return replace(result, call=call) if isinstance(result, Question) else result
        return await self._offer("Good night.", _everything_off(call, situation), call, situation)

    async def _offer(
        self, greeting: str, plan: object, call: Call, situation: Situation
    ) -> Plan | Outcome:
        if not isinstance(plan, Plan):
            return (
                plan if call.what == "leaving" and isinstance(plan, Refusal) else Answer(greeting)
            )
        if await self._agreed(call, situation):
            return replace(plan, report=f"{greeting} {plan.report}")
        return Question(f"{greeting} Shall I {plan.intent}?", call, Awaiting.YES_OR_NO)

    async def _agreed(self, call: Call, situation: Situation) -> bool:
        """Many a remark reads as leaving or as bedtime, so no yes to a sweep holds for them all."""
        if call.what == "leaving":
            return call in situation.confirmed
        offer = call.text if call.what == "bedtime" else call.what
        return await self._choices.agreed(offer, call, situation)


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
        return Answer("Nothing is playing there." if named else "Nothing is playing.")
    if not near and len({device.room for device in loud}) > 1:
        return Question(choices(loud, situation), call, Awaiting.WHICH, candidates=loud)
    lowered = plan_for(near or loud, Call("set", prop="volume", times="half"), situation)
    return lowered if isinstance(lowered, Plan) else plan_for(near or loud, Call("mute"), situation)


def _offer_tv(call: Call, situation: Situation) -> Plan | Outcome:
    need = Need(lambda device: device.kind is Kind.TV)
    found = targets(call, Call("on", "tv", room=call.room), need, situation)
    if isinstance(found, Refusal):
        return Answer("I have no TV to offer, I'm afraid.")
    if isinstance(found, Question):
        return replace(found, text=f"I could turn on a TV. {found.text}")
    plan = plan_for(found, Call("on"), situation)
    if not isinstance(plan, Plan) or call in situation.confirmed or call in situation.chosen:
        return plan
    return Question(f"Shall I {plan.intent}?", call, Awaiting.YES_OR_NO)


def _everything_off(call: Call, situation: Situation) -> Plan | Refusal | None:
    """Never a lock, a plain switch or anything essential."""
    rooms = situation.directory.rooms(call.room) if call.what == "leaving" else frozenset()
    if call.what == "leaving" and call.room == "here":
        rooms = situation.directory.rooms(situation.room)
    if call.room and not rooms:
        return Refusal(f"I don't know a room called {call.room}.")
    swept = [
        device
        for device in situation.directory.by_id.values()
        if not (device.members or device.essential)
        and (device.kind in SWEPT_KINDS or (device.kind, device.essential) == (Kind.SWITCH, False))
        and (device.room in rooms or not rooms)
    ]
    plan = plan_for(swept, Call("off", "everything"), situation) if swept else None
    return replace(plan, left_out="") if isinstance(plan, Plan) else None
