"""Devices in; what to call them aloud out."""

import re
from collections.abc import Sequence

from edged.grounding.nouns import terms
from edged.grounding.situation import Situation
from edged.language.phrasing import listing, sentence
from mqtt_bridge.devices import Device, Kind

MAX_NAMED = 4
"""A list that is longer than this is no use to a listener, so it is counted instead."""

_KIND_NAMES = {Kind.CLIMATE: "thermostat", Kind.GARAGE: "door", Kind.TV: "TV", Kind.SWITCH: "plug"}


def spoken(name: str) -> str:
    """A name or a key without its separators and its title case: "upstairs/Desk_Lamp"."""
    parts = re.split(r"[\s_/]+|\s-\s", name.strip())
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
    name = spoken(device.name)
    twins = situation.directory.twins(device)
    if any(twin.room != device.room for twin in twins) and device.room:
        name += f" {in_the(device.room)}"
    if any(twin.room == device.room for twin in twins) and device.near:
        name += f" by the {device.near[0]}"
    return device.name if re.match(r"\w+'s ", name) else f"the {name.removeprefix('the ')}"


def names_of(devices: Sequence[Device], situation: Situation, most: int = 2) -> str:
    """Each by name if they are few, and otherwise "the kitchen lights" or "7 lights"."""
    if len(devices) <= most:
        return listing(name_of(device, situation) for device in devices)
    kinds, rooms = {device.kind for device in devices}, {device.room for device in devices}
    things = f"{kind_name(devices[0].kind)}s" if len(kinds) == 1 else "devices"
    where = f" {in_the(devices[0].room)}" if len(rooms) == 1 and devices[0].room else ""
    return f"{len(devices)} {things}{where}"


def kind_name(kind: Kind) -> str:
    return _KIND_NAMES.get(kind, kind.value)


def choices(devices: Sequence[Device], situation: Situation) -> str:
    """The question that asks which of these is meant."""
    if len(devices) > MAX_NAMED:
        return "In which room?" if len({d.room for d in devices}) > 1 else "Which one?"
    return sentence(listing((name_of(device, situation) for device in devices), "or") + "?")


def is_or_are(name: str) -> str:
    last = name.split(" in ")[0].split()[-1].lower()
    return "are" if " and " in name or (last.endswith("s") and terms(last) != (last,)) else "is"
