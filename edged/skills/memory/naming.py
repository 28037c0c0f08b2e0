"""Takes down a device's new name, or where it is."""

from dataclasses import replace

from edged.grounding.naming import name_of, which_device
from edged.grounding.narrowing import Need
from edged.grounding.plans import targets
from edged.grounding.results import Planned, Refusal, Unsettled, ask_for
from edged.grounding.situation import Situation
from edged.language import COMMON_ROOMS, say, terms, topics
from edged.language.calls import PRONOUNS, Call
from edged.memory.labels import giving_up, label_of, makes_a_door
from edged.memory.memory import Memory
from edged.skills.stored_things import storing
from mqtt_bridge.devices import Device, Kind


def rename(call: Call, situation: Situation, memory: Memory) -> Planned:
    device = _the_one(call, call, situation)
    if not isinstance(device, Device):
        return device
    if not terms(call.to):
        return ask_for("to", say.memory.WHAT_NAME, call)
    if situation.directory.rooms(name := topics.bare_name(call.to)):
        return Refusal(say.memory.is_a_room(name))
    changes = giving_up([name], memory, device.id)
    key, label = label_of(device.id, memory)
    changes[key] = replace(label, names=tuple(dict.fromkeys((name, *label.names))))
    text = say.memory.named(name_of(device, situation), name)
    if makes_a_door([name], device):  # Kept as its kind, so that dropping the name lifts no guard.
        changes[key] = replace(changes[key], kind=Kind.GARAGE)
        text = say.sentences(text, say.memory.NOW_GUARDED)
    return storing(memory.labels, changes, text, say.memory.UNNAMED)


def place(call: Call, situation: Situation, memory: Memory) -> Planned:
    if not (call.room or call.near):
        return ask_for("near", say.memory.NEXT_TO_WHAT, call)
    room = _room_called(situation.room if call.room == "here" else call.room, situation)
    if call.room and not room:
        return Refusal(say.names.no_room(call.room))
    device = _the_one(replace(call, room="", near=""), call, situation)
    if not isinstance(device, Device):
        return device
    key, label = label_of(device.id, memory)
    moved = room if room != device.room else ""
    near = call.near or ("" if moved else label.near)
    text = say.memory.placed(name_of(replace(device, near=()), situation), room, call.near)
    changes = {key: replace(label, room=moved or label.room, near=near)}
    return storing(memory.labels, changes, text, say.memory.UNPLACED)


def _the_one(target: Call, asked: Call, situation: Situation) -> Device | Unsettled:
    unnamed = target.what in ("", *PRONOUNS) and not (target.near or target.room)
    if unnamed and not situation.recent and asked not in situation.chosen:
        return Refusal(say.memory.WHICH_DEVICE)
    found = targets(asked, target, Need(lambda _: True), situation)
    if not isinstance(found, tuple):
        return found
    return which_device(found, asked, situation) if len(found) > 1 else found[0]


def _room_called(said: str, situation: Situation) -> str:
    """One of the home's rooms, or an everyday room that has no device yet."""
    rooms = situation.directory.rooms(said)
    if len(rooms) == 1:
        return min(rooms)
    return said.capitalize() if said in COMMON_ROOMS and not rooms else ""
