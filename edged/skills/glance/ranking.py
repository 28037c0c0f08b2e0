"""Answers which room or device has the most or the least of something."""

from collections.abc import Sequence
from dataclasses import replace
from statistics import fmean

from edged.grounding import properties
from edged.grounding.ages import how_old
from edged.grounding.answers import MAX_LISTED, reading
from edged.grounding.naming import MAX_NAMED, name_of, names_of
from edged.grounding.narrowing import Need, Targets
from edged.grounding.results import Answer, Planned, Refusal, about
from edged.grounding.roles import (
    comparable,
    is_the_house,
    makes_power,
    measures_the_air,
    measures_the_house,
    rooms_called,
)
from edged.grounding.situation import Situation
from edged.grounding.states import is_in_state
from edged.grounding.targets import find
from edged.language import Message, say
from edged.language.calls import Call, Scope, Wants
from edged.skills.glance import sweeps
from mqtt_bridge.devices import Device, Kind, Property

_OF_THE_AIR = ("temperature", "humidity")


async def rank(calls: Sequence[Call], situation: Situation) -> Planned:
    call = calls[0]
    if call.wants not in (Wants.MOST, Wants.LEAST) or not call.prop:
        return Refusal(say.glance.CANNOT_RANK)
    # A counter's reading is all that it has used since it was made, which nobody is asking.
    call = replace(call, prop="power") if call.prop == "energy" else call
    rooms = rooms_called(call.what, bool(call.room), situation)
    if rooms is None and call.prop in _OF_THE_AIR and not call.what:
        rooms = rooms_called("room", bool(call.room), situation)
    found = _candidates(call, rooms, situation)
    if not isinstance(found, tuple):
        return about(calls[0], found)

    amounts = {d: amount for d in found if (amount := _amount(call, d, situation)) is not None}
    unknown = [device for device in found if device not in amounts]
    doubt = say.states.unknown_about(names_of(unknown, situation, MAX_LISTED)) if unknown else None
    if not amounts:
        return Answer(say.sentences(doubt), found)
    told, first = (_of_devices if rooms is None else _of_rooms)(call, amounts, situation)
    return Answer(say.sentences(told, doubt, how_old(call, first, situation)), tuple(first))


def _candidates(call: Call, rooms: frozenset[str] | None, situation: Situation) -> Targets:
    def able(device: Device) -> bool:
        if not _property(call, device):
            return False
        if call.prop == "power" and (measures_the_house(device) or makes_power(device)):
            return False
        if rooms is None:
            return True
        return device.room in rooms and (call.prop not in _OF_THE_AIR or measures_the_air(device))

    if rooms is not None or not call.what or is_the_house(call.what):
        found = sweeps.devices_for(call, able, situation)
        if isinstance(found, Refusal) and not call.room:
            return Refusal(say.glance.nothing_measures(call.prop, rooms is not None))
    else:
        found = find(replace(call, scope=Scope.ALL), Need(able, reads=True), situation)
    if not isinstance(found, tuple):
        return found
    members = tuple(filter(able, situation.directory.ungrouped(found)))
    return members or Refusal(say.states.unreported(name_of(found[0], situation)))


def _property(call: Call, device: Device) -> Property | None:
    prop = properties.readable(device, call.prop)
    return prop if prop and prop.type == "numeric" else None


def _amount(call: Call, device: Device, situation: Situation) -> float | None:
    prop = _property(call, device)
    assert prop
    # A lamp keeps its brightness while it is off, as a speaker does its volume.
    is_off = is_in_state(device, "on", situation) is False
    if is_off and prop.name in ("brightness", "volume", "speed"):
        return 0
    value = situation.value(device, prop.name)
    return None if value is None else comparable(prop, value)


def _of_devices(
    call: Call, amounts: dict[Device, float], situation: Situation
) -> tuple[Message, list[Device]]:
    best = (max if call.wants == Wants.MOST else min)(amounts.values())
    first = [device for device in amounts if amounts[device] == best]
    names = names_of(first, situation, MAX_NAMED)
    value = _said(call, first[0], best, situation)
    if len(first) == len(amounts):
        return say.glance.no_contest(names, len(first), value), first
    return say.glance.ranked(names, call.prop, call.wants == Wants.MOST, value), first


def _of_rooms(
    call: Call, amounts: dict[Device, float], situation: Situation
) -> tuple[Message, list[Device]]:
    by_room: dict[str, list[Device]] = {}
    for device in amounts:
        by_room.setdefault(device.room, []).append(device)
    combined = sum if call.prop == "power" else fmean
    scores = {}
    for room, devices in by_room.items():
        # A radiator's valve reads the radiator as much as the room.
        sensors = [d for d in devices if d.kind is Kind.SENSOR and call.prop in _OF_THE_AIR]
        by_room[room] = sensors or devices
        scores[room] = round(combined([amounts[device] for device in by_room[room]]), 1)
    best = (max if call.wants == Wants.MOST else min)(scores.values())
    first = [room for room in scores if scores[room] == best]
    devices = [device for room in first for device in by_room[room]]
    names, value = say.glance.rooms(first), _said(call, devices[0], best, situation)
    if len(first) == len(scores):
        return say.glance.no_contest(names, len(first), value), devices
    return say.glance.ranked(names, call.prop, call.wants == Wants.MOST, value), devices


def _said(call: Call, device: Device, amount: float, situation: Situation) -> Message:
    """`comparable` is linear, so two of its values give the way back to the device's own unit."""
    prop = _property(call, device)
    assert prop
    zero, one = comparable(prop, 0), comparable(prop, 1)
    return reading(device, prop, round((amount - zero) / (one - zero), 3), situation)
