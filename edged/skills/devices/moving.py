"""A call to put one device's setting on another in; the plan for the other out."""

from edged.grounding import properties, units
from edged.grounding.naming import name_of, names_of, spoken
from edged.grounding.narrowing import Need
from edged.grounding.plans import joined, plan_for, targets
from edged.grounding.results import Plan, Question, Refusal
from edged.grounding.situation import Situation
from edged.grounding.states import is_in_state
from edged.grounding.targets import PRONOUNS
from edged.language import PLAYERS
from edged.language.calls import Call
from mqtt_bridge.devices import Command, Device, Kind

_KINDS = frozenset({Kind.LIGHT, Kind.FAN, Kind.CLIMATE, *PLAYERS})
"""Values are copied as they are on the wire, so nothing that is guarded may be among these."""


def move(call: Call, situation: Situation) -> Plan | Question | Refusal:
    """The first device is left as it is: someone may still be watching it."""
    said = call.prop or "channel"

    def able(device: Device) -> bool:
        return device.kind in _KINDS and properties.settable(device, said) is not None

    lit = [
        device
        for device in situation.directory.by_id.values()
        if able(device) and not device.members and is_in_state(device, "on", situation)
    ]
    # "The other one" is known by the first; otherwise the first is whichever was not named.
    source = _source(lit, situation) if call.scope == "other" else None
    if call.scope == "other" and source is None:
        return _no_source(lit, said)
    what = "" if call.what in PRONOUNS else call.what
    need = Need(lambda device: able(device) and device != source)
    described = Call("set", what, room=call.room, near=call.near)
    found = targets(call, described, need, situation)
    if not isinstance(found, tuple):
        return found
    others = [device for device in situation.directory.ungrouped(found) if need.able(device)]
    if not others:
        return Refusal("I know no other device that I can put that on.")
    lit = [device for device in lit if device not in others]
    source = source or _source(lit, situation)
    return _copy(said, source, others, situation) if source else _no_source(lit, said)


def _source(lit: list[Device], situation: Situation) -> Device | None:
    here = situation.directory.rooms(situation.room)
    guesses = ([d for d in lit if d in situation.recent], [d for d in lit if d.room in here], lit)
    return next((guess[0] for guess in guesses if len(guess) == 1), None)


def _no_source(lit: list[Device], said: str) -> Refusal:
    why = "More than one is on" if lit else "Nothing else is on"
    return Refusal(f"{why}, so I can't tell which {spoken(said)} you mean.")


def _copy(said: str, source: Device, others: list[Device], situation: Situation) -> Plan | Refusal:
    prop = properties.settable(source, said)
    value = situation.value(source, prop.name) if prop else None
    if prop is None or value is None:
        return Refusal(f"I don't know the {spoken(said)} of {name_of(source, situation)}.")
    commands = []
    for device in others:
        theirs = properties.settable(device, said)
        if theirs is None or theirs.type != prop.type or theirs.unit != prop.unit:
            return Refusal(f"I can't put that on {name_of(device, situation)}.")
        scale = units.full_scale(theirs) / units.full_scale(prop) if units.is_share(prop) else 1
        wire = value if scale == 1 else units.snapped(theirs, value * scale)
        commands.append(Command(device, theirs, wire))
    dark = [device for device in others if not is_in_state(device, "on", situation)]
    waking = plan_for(dark, Call("on", "it"), situation) if dark else None
    shown = units.say(prop, value, situation.fahrenheit)
    change = f"the {spoken(prop.name)} of {names_of(others, situation)} to {shown}"
    copied = Plan(tuple(commands), f"set {change}", f"Set {change}.")
    plans = [waking, copied] if isinstance(waking, Plan) else [copied]
    return joined(plans, copied.intent, copied.report)
