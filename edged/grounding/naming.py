"""What to call devices and rooms in a reply."""

import re
from collections.abc import Sequence

from edged.english.names.spoken_names import full_name, kind_name, spoken_name
from edged.english.phrasing import listing, sentence
from edged.english.stems import spaced, terms
from edged.grounding.situation import Situation
from mqtt_bridge.devices import Device

MAX_NAMED = 4
"""A list that is longer than this is no use to a listener, so it is counted instead."""


def spoken(name: str) -> str:
    """A name or a key without its separators and its title case: "upstairs/Desk_Lamp"."""
    parts = re.split(r"[\s_/]+|\s-\s", spaced(name).strip())
    return " ".join(part.lower() if part.istitle() and len(part) > 1 else part for part in parts)


def in_the(room: str) -> str:
    """ "In the den", but "in bedroom 2", "in Ada's room" and "outside"."""
    name = spoken(room)
    if name in ("outside", "outdoors", "upstairs", "downstairs"):
        return name
    return (
        f"in {room}" if "'s" in name else f"in {name}" if name[-1].isdigit() else f"in the {name}"
    )


def name_of(device: Device, situation: Situation) -> str:
    """ "The desk lamp", with its room or landmark if another device has the same name."""
    name = spoken_name(device)
    twins = situation.directory.twins(device)
    if all(full_name(twin) != full_name(device) for twin in twins):
        name, twins = full_name(device) if twins else name, []
    if any(twin.room != device.room for twin in twins) and device.room:
        name += f" {in_the(device.room)}"
    if any(twin.room == device.room for twin in twins) and device.near:
        name += f" by the {device.near[0]}"
    name = re.sub(r"^(my|our) ", "your ", name)
    is_someones = re.match(r"(his|her|your) |(\w+ and )?[^\Wa-z]\w*'s ", name)
    return name if is_someones else f"the {name.removeprefix('the ')}"


def names_of(devices: Sequence[Device], situation: Situation, most: int = 2) -> str:
    """Each by name if they are few, and otherwise "the kitchen lights" or "7 lights"."""
    if len(devices) <= most:
        return listing(name_of(device, situation) for device in devices)
    kinds, rooms = {device.kind for device in devices}, {device.room for device in devices}
    things = f"{kind_name(devices[0].kind)}s" if len(kinds) == 1 else "devices"
    where = f" {in_the(devices[0].room)}" if len(rooms) == 1 and devices[0].room else ""
    return f"{len(devices)} {things}{where}"


def choices(devices: Sequence[Device], situation: Situation) -> str:
    """The question that asks which of these is meant."""
    if len(devices) > MAX_NAMED:
        return "In which room?" if len({d.room for d in devices}) > 1 else "Which one?"
    return sentence(listing((name_of(device, situation) for device in devices), "or") + "?")


def is_or_are(name: str) -> str:
    last = name.split(" in ")[0].split()[-1].lower()
    return "are" if " and " in name or (last.endswith("s") and terms(last) != (last,)) else "is"
