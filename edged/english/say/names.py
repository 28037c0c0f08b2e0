"""What to call devices and rooms, and what to say when none fits."""

import re
from collections.abc import Sequence

from edged.english.messages import Line, Message, Text, Texts
from edged.english.names.device_names import is_plural
from edged.english.names.spoken_names import full_name, kind_name, spoken_name
from edged.english.names.vocabulary import PREPOSITIONS
from edged.english.phrasing import spoken
from mqtt_bridge.devices import Device

WHICH_ROOM = Message("In which room?")
WHICH_ONE = Message("Which one?")
UNSURE = Message("I'm not sure which device you mean.")
NOT_OFFERED = Message("That isn't one of them, so I left them as they are.")
NOTHING_HERE = Message("I don't know anything in here that can do that.")
ESSENTIAL = Message("Those may be essential, so I only switch them by name.")
NONE_LEFT = Message("None of those is left.")
none_is = Line[str]("None of those is {}.")
no_room = Line[str]("I don't know a room called {}.")
any_of = Line[Texts]("{:or}")
one_of = Line[Text]("one of {}")

_PLACING = frozenset("by near next beside behind above below opposite".split())
_DETERMINED = re.compile(r"\b(the|an?|my|our|your|his|her|their|\w+'s) ")


@Line
def in_the(room: str) -> str:
    """ "In the den", but "in bedroom 2", "in Ada's room" and "outside"."""
    name = spoken(room)
    if name in ("outside", "outdoors", "upstairs", "downstairs"):
        return name
    if "'s" in name:
        return f"in {room}"
    return f"in {name}" if name[-1].isdigit() else f"in the {name}"


@Line
def by_the(landmark: str) -> str:
    """ "By the sofa", however much of that was written; but "by Ada's desk", "under the stairs"."""
    first, _, rest = landmark.replace("\u2019", "'").lower().partition(" ")
    if rest and (first in _PLACING or (first in PREPOSITIONS and _DETERMINED.search(rest))):
        return landmark[0].lower() + landmark[1:]
    if rest and first in ("the", "a", "an", "my", "our"):
        return f"by {'your' if first in ('my', 'our') else first} {landmark.partition(' ')[2]}"
    return f"by {landmark}" if _DETERMINED.match(f"{first} ") else f"by the {landmark}"


@Line
def one(device: Device, twins: Sequence[Device]) -> str:
    """ "The desk lamp", with its room or landmark if other devices have the same name."""
    name = spoken_name(device)
    if all(full_name(twin) != full_name(device) for twin in twins):
        name, twins = full_name(device) if twins else name, []
    if any(twin.room != device.room for twin in twins) and device.room:
        name += f" {in_the(device.room)}"
    if any(twin.room == device.room for twin in twins) and device.near:
        name += f" {by_the(device.near[0])}"
    name = re.sub(r"^(my|our) ", "your ", name)
    is_someones = re.match(r"(his|her|your) |(\w+ and )?[^\Wa-z]\w*'s ", name)
    return name if is_someones else f"the {name.removeprefix('the ')}"


@Line
def many(devices: Sequence[Device]) -> str:
    kinds, rooms = {device.kind for device in devices}, {device.room for device in devices}
    things = f"{kind_name(devices[0].kind)}s" if len(kinds) == 1 else "devices"
    where = f" {in_the(devices[0].room)}" if len(rooms) == 1 and devices[0].room else ""
    return f"{len(devices)} {things}{where}"


@Line
def unknown(thing: str, room: str, near: str) -> str:
    where = f" {in_the(room)}" if room else f" by the {near}" if near else ""
    return (
        f"I don't know {_a(thing)}{where}."
        if thing
        else (f"I don't know anything{where} that can do that.")
    )


@Line
def unknown_exception(thing: str) -> str:
    return f"I don't know {_a(thing)}, so I left everything as it is."


def _a(thing: str) -> str:
    if thing.split()[0].endswith("'s"):
        return thing.capitalize()
    return f"{'any' if is_plural(thing) else 'an' if thing[0] in 'aeio' else 'a'} {thing}"
