"""Takes down a device's or a room's new name, or where a device is."""

from dataclasses import replace

from edged.grounding import scenes
from edged.grounding.naming import name_of, which_device
from edged.grounding.narrowing import Need
from edged.grounding.plans import targets
from edged.grounding.results import Answer, Planned, Refusal, Unsettled, ask_for
from edged.grounding.situation import Situation
from edged.language import COMMON_ROOMS, NOUNS, Message, say, terms, topics
from edged.language.calls import PRONOUNS, Call
from edged.memory.labels import distinct, giving_up, label_of, makes_a_door
from edged.memory.memory import Memory
from edged.memory.records import RoomName, room_name_id
from edged.skills.stored_things import storing
from mqtt_bridge.devices import Device, Kind


def rename(call: Call, situation: Situation, memory: Memory) -> Planned:
    if place := _place_to_name(call, situation):
        return _name_room(place, call, situation, memory)
    device = _the_one(call, call, situation)
    if not isinstance(device, Device):
        return device
    if not terms(call.to):
        return ask_for("to", say.memory.WHAT_NAME, call)
    if situation.directory.rooms(name := topics.bare_name(call.to)):
        return Refusal(say.memory.is_a_room(name))
    if scenes.called(name, situation):
        return Refusal(say.memory.taken_by_scene(name))
    changes = giving_up([name], memory, device.id)
    key, label = label_of(device.id, memory)
    changes[key] = replace(label, names=distinct((name, *label.names)))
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


def clash(name: str, situation: Situation) -> Message | None:
    """Why a room or a scene cannot be called this, if a device or a place is."""
    directory, said = situation.directory, terms(name)
    if directory.rooms(name) or name in topics.THIS_ROOM | topics.WHOLE_HOME:
        return say.memory.taken_by_place(name)
    if directory.called(name) or (len(said) == 1 and NOUNS.get(said[0])):
        return say.memory.taken_by_device(name)
    return say.memory.taken_by_box(name) if name in topics.RESERVED else None


def _place_to_name(call: Call, situation: Situation) -> str:
    """Empty if it is a device that is to be named."""
    if call.near:
        return ""
    if call.what in topics.THIS_ROOM or (call.room and not call.what):
        return call.room or "here"
    directory = situation.directory
    is_a_device = any(not device.members for device in directory.called(call.what))
    is_a_room = directory.rooms(call.what) and not is_a_device
    return call.what if is_a_room and call.room in ("", "here") else ""


def _name_room(place: str, call: Call, situation: Situation, memory: Memory) -> Planned:
    is_here = place in topics.THIS_ROOM
    if is_here and not situation.room:
        return ask_for("room", say.memory.WHICH_ROOM, call)
    rooms = situation.directory.rooms(situation.room if is_here else place)
    if not (rooms or is_here):
        return Refusal(say.names.no_room(place))
    if len(rooms) > 1:
        return Refusal(say.memory.several_rooms(place))
    room, name = min(rooms, default=situation.room), topics.bare_name(call.to)
    if not terms(name) or name in topics.NO_NAME:
        return ask_for("to", say.memory.WHAT_NAME, call)
    if situation.directory.rooms(name) == {room}:
        return Answer(say.memory.room_has_name(room, name))
    if scenes.called(name, situation):
        return Refusal(say.memory.taken_by_scene(name))
    if taken := clash(name, situation):
        return Refusal(taken)
    changes = {room_name_id(name): RoomName(name, room)}
    report = say.memory.room_named(room, name)
    return storing(memory.room_names, changes, report, say.memory.UNNAMED)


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
