"""Finds the lights and blinds that "save this" or "back to normal" is about."""

from dataclasses import replace

from edged.grounding.narrowing import Need
from edged.grounding.plans import targets
from edged.grounding.results import Refusal, Unsettled, about, ask_for
from edged.grounding.scenes import lights_and_blinds, may_hold
from edged.grounding.situation import Situation
from edged.language import say, topics
from edged.language.calls import Call, Scope, Verb
from mqtt_bridge.devices import Device, Kind


def is_a_place(what: str, situation: Situation) -> bool:
    """Whether these words leave it to a room, or the whole home, which devices are meant."""
    is_vague = not what or what in topics.NO_NAME | topics.THIS_ROOM | topics.WHOLE_HOME
    return is_vague or bool(situation.directory.rooms(what))


def meant(asked: Call, what: str, situation: Situation) -> list[Device] | Unsettled:
    """Single devices. Those that were named may be of any kind."""
    directory = situation.directory
    if not is_a_place(what, situation):
        described = Call(Verb.ON, what, asked.scope, room=asked.room, near=asked.near)
        found = targets(asked, described, Need(may_hold, (Kind.LIGHT,)), situation)
        return directory.ungrouped(found) if isinstance(found, tuple) else found

    room = what if directory.rooms(what) else asked.room
    everywhere = asked.scope == Scope.ALL or what in topics.WHOLE_HOME - {"everything"}
    if room in topics.THIS_ROOM or not (room or everywhere or asked.near):
        room = situation.room
        if not room and len({d.room for d in directory.by_id.values() if may_hold(d)}) > 1:
            return ask_for("room", say.memory.WHICH_ROOM, asked)
    found = lights_and_blinds(replace(asked, room=room), situation)
    if isinstance(found, Refusal) and room and not directory.rooms(room) and asked.room:
        return Refusal(say.names.no_room(room))
    return directory.ungrouped(found) if isinstance(found, tuple) else about(asked, found)
