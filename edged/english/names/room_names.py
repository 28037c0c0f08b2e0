"""Finds the room within a device's name, since Zigbee2MQTT has no rooms of its own."""

from collections.abc import Mapping
from dataclasses import dataclass

from edged.english.names.device_names import (
    is_a_thing,
    is_personal,
    name_terms,
    spelled_out,
    without_make,
)
from edged.english.names.nouns import COMMON_ROOMS, FILLERS
from edged.english.names.vocabulary import ACRONYMS, CLIPPED_ROOMS, MAKERS, PREPOSITIONS
from edged.english.stems import Terms


def _titled(room: str) -> str:
    first, space, rest = room.partition(" ")
    return (first.upper() if first in ACRONYMS else first.capitalize()) + space + rest


USUAL_ROOMS: Mapping[Terms, str] = {name_terms(room): _titled(room) for room in COMMON_ROOMS}

# A home may have several of these, told apart by a number or by the word before.
_REPEATED = frozenset("room bedroom bathroom toilet office study ensuite".split())
_WHICH_ONE = frozenset("master guest kid spare boy girl baby children family primary".split())
_STOREYS = frozenset({"upstairs", "downstairs"})
_NO_ROOM_AFTER_CLIPPED = frozenset({"switch", "valve", "wifi", "mode", "color", "colour"})


@dataclass(frozen=True)
class RoomInName:
    room: str
    start: int
    """Where it begins among the name's terms."""
    storey: str = ""
    """Any "upstairs" or "downstairs" in the name, if a home may have such a room on each."""


def room_in(name: str, rooms: Mapping[Terms, str] = USUAL_ROOMS) -> RoomInName | None:
    """The longest room name, with what tells it from its like: "bedroom 2", "Ada's bedroom"."""
    said = name_terms(without_make(name))
    start, end, room = _known(said, rooms) or _called_a_room(said, name) or _clipped(said, rooms)
    if not room:
        return None
    last, rest = name_terms(room)[-1], said[end:]
    if last not in (*_REPEATED, "hall", "hallway", "landing"):
        return RoomInName(room, start)
    before = said[start - 1] if start and end - start == 1 and last in _REPEATED else ""
    if before and (before in _WHICH_ONE or is_personal(before)):
        start, room = start - 1, f"{_as_written(before, name)} {room.lower()}"
    if last in _REPEATED and len(rest) > 1 and rest[0].isdigit() and rest[1] != "gang":
        room = f"{room} {rest[0]}"
    storey = next((term for term in said if term in _STOREYS), "")
    return RoomInName(rooms.get(name_terms(room), room), start, storey)


def _known(said: Terms, rooms: Mapping[Terms, str]) -> tuple[int, int, str] | None:
    for length in range(min(len(said), max(map(len, rooms), default=0)), 0, -1):
        for start in range(len(said) - length + 1):
            if room := rooms.get(said[start : start + length]):
                return start, start + length, room
    return None


def _called_a_room(said: Terms, name: str) -> tuple[int, int, str] | None:
    """ "Sewing room", "Ada's room"."""
    if "room" not in said[1:]:
        return None
    end = said.index("room", 1) + 1
    word = said[end - 2]
    if is_a_thing(word) or not word.isalpha() or word in MAKERS | FILLERS | PREPOSITIONS:
        return None
    return end - 2, end, f"{_as_written(word, name)} room"


def _clipped(said: Terms, rooms: Mapping[Terms, str]) -> tuple[int, int, str]:
    """ "Dining pendant" and "Bed 2 lamp", but not "Master switch" or "Bird bath"."""
    for start, term in enumerate(said):
        if start and not (is_a_thing(said[start - 1]) or said[start - 1] in _STOREYS):
            continue
        after = said[start + 1 :]
        if term == "bed" and len(after) > 1 and after[0].isdigit():
            return start, start + 1, "Bedroom"
        for end in (start + 2, start + 1):
            full = CLIPPED_ROOMS.get(said[start:end])
            if full and not _NO_ROOM_AFTER_CLIPPED.issuperset(said[end:] or ["?"]):
                return start, end, rooms.get(name_terms(full), full.capitalize())
    return 0, 0, ""


def _as_written(term: str, name: str) -> str:
    written = (word for word in spelled_out(name).split() if name_terms(word) == (term,))
    return next(written, term).capitalize()
