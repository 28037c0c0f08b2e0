"""Puts one device's setting on another, as in "put this on the other TV"."""

from collections.abc import Sequence

from edged.grounding import properties
from edged.grounding.naming import name_of, names_of
from edged.grounding.narrowing import Need
from edged.grounding.plans import plan_for, targets
from edged.grounding.results import Plan, Planned, Refusal
from edged.grounding.situation import Situation
from edged.grounding.states import is_in_state
from edged.language import PLAYERS, say, spoken
from edged.language.calls import PRONOUNS, Call, Scope, Verb
from mqtt_bridge.devices import Command, Device, Kind
from mqtt_bridge.dialect import units

_KINDS = frozenset({Kind.LIGHT, Kind.FAN, Kind.CLIMATE, *PLAYERS})
"""Values are copied as they are on the wire, so nothing that is guarded may be among these."""


async def move(calls: Sequence[Call], situation: Situation) -> Planned:
    """The first device is left as it is: someone may still be watching it."""
    call = calls[0]
    said = call.prop or "channel"

    def able(device: Device) -> bool:
        return device.kind in _KINDS and properties.settable(device, said) is not None

    lit = [
        device
        for device in situation.directory.by_id.values()
        if able(device) and not device.members and is_in_state(device, "on", situation)
    ]
    # "The other one" is known by the first; otherwise the first is whichever was not named.
    source = _source(lit, situation) if call.scope == Scope.OTHER else None
    if call.scope == Scope.OTHER and source is None:
        return _no_source(lit, said)
    what = "" if call.what in PRONOUNS else call.what
    need = Need(lambda device: able(device) and device != source)
    described = Call(Verb.SET, what, room=call.room, near=call.near)
    found = targets(call, described, need, situation)
    if not isinstance(found, tuple):
        return found
    others = [device for device in situation.directory.ungrouped(found) if need.able(device)]
    if not others:
        return Refusal(say.devices.NO_OTHER)
    lit = [device for device in lit if device not in others]
    source = source or _source(lit, situation)
    return _copy(said, source, others, situation) if source else _no_source(lit, said)


def _source(lit: list[Device], situation: Situation) -> Device | None:
    here = situation.directory.rooms(situation.room)
    guesses = ([d for d in lit if d in situation.recent], [d for d in lit if d.room in here], lit)
    return next((guess[0] for guess in guesses if len(guess) == 1), None)


def _no_source(lit: list[Device], said: str) -> Refusal:
    return Refusal((say.devices.several_on if lit else say.devices.none_on)(spoken(said)))


def _copy(said: str, source: Device, others: list[Device], situation: Situation) -> Plan | Refusal:
    prop = properties.settable(source, said)
    value = situation.value(source, prop.name) if prop else None
    if prop is None or value is None:
        return Refusal(say.devices.unknown_setting(spoken(said), name_of(source, situation)))
    commands = []
    for device in others:
        theirs = properties.settable(device, said)
        if theirs is None or theirs.type != prop.type or theirs.unit != prop.unit:
            return Refusal(say.devices.cannot_copy(name_of(device, situation)))
        scale = units.full_scale(theirs) / units.full_scale(prop) if units.is_share(prop) else 1
        wire = value if scale == 1 else units.snapped(theirs, value * scale)
        commands.append(Command(device, theirs, wire))
    dark = [device for device in others if not is_in_state(device, "on", situation)]
    waking = plan_for(dark, Call(Verb.ON, "it"), situation) if dark else None
    setting = say.devices.part_of(spoken(prop.name), names_of(others, situation))
    first = waking.commands if isinstance(waking, Plan) else ()
    return Plan.to(say.devices.set_to(setting, situation.said(prop, value)), [*first, *commands])
