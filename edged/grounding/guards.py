"""The one guard: which devices are ways into the house, and which commands may open them."""

from collections.abc import Iterable, Mapping
from dataclasses import replace

from edged.english.names.doors import is_named_as_door, means_a_door
from edged.english.stems import terms
from mqtt_bridge.devices import Command, Device, Kind, Property, Value

DOOR_KINDS = (Kind.LOCK, Kind.GARAGE)

_OPENING_SETTINGS = frozenset({"unlock", "passage", "countdown", "trigger"})
"""A lock's passage mode leaves it open, and a relay's countdown ends by switching it."""


def doors_opened(commands: Iterable[Command]) -> list[Device]:
    """The locks, garage doors and gates that these may open, through groups and scenes too."""
    opened = (
        door
        for command in commands
        for door in doors_behind(command.device)
        if _may_open(door, command.prop, command.value)
    )
    return list(dict.fromkeys(opened))


def is_guarded(command: Command) -> bool:
    return bool(doors_opened([command]))


def doors_behind(device: Device) -> list[Device]:
    """The device if it is a door, and the doors that it may move if it is a group or a scene."""
    within = [each for each in device.moves if each.kind in DOOR_KINDS]
    return within or [device] * (device.kind in DOOR_KINDS)


def trace_doors(devices: list[Device]) -> list[Device]:
    """Tell each group and scene what it may move, once the devices' kinds are settled.

    A group that holds a door is hidden from sentences, which open one door at a time, by name.
    """
    by_id = {device.id: device for device in devices}
    traced = []
    for device in devices:
        if device.members or device.moves or device.kind is Kind.SCENE:
            device = replace(device, moves=_moved_by(device, by_id))
        is_group = device.members or device.kind not in (Kind.SCENE, *DOOR_KINDS)
        holds_a_door = is_group and doors_behind(device)
        traced.append(replace(device, hidden=True) if holds_a_door else device)
    return traced


def _moved_by(device: Device, by_id: Mapping[str, Device]) -> tuple[Device, ...]:
    if device.members:
        return tuple(by_id[each] for each in device.members if each in by_id)
    moved: list[Device] = []
    for listed in device.moves:
        if known := by_id.get(listed.id):
            group = replace(known, moves=_moved_by(known, by_id)) if known.members else known
            moved += doors_behind(group) or [known]
        else:  # Its hub does not offer it to us, but a scene moves it all the same.
            is_door = is_named_as_door(listed.kind, [listed.name])
            moved.append(replace(listed, kind=Kind.GARAGE) if is_door else listed)
    if device.kind is Kind.SCENE and not any(each.kind in DOOR_KINDS for each in moved):
        moved += _going_by_name(device)
    return tuple(moved)


def _going_by_name(scene: Device) -> tuple[Device, ...]:
    """A hub may not say all that a scene moves, so one called "Open garage" is believed."""
    if "/scene/" in scene.id:  # A Zigbee scene moves only its group, which is known.
        return ()
    for name in (scene.name, *scene.aliases):
        said = set(terms(name))
        if "unlock" in said:
            return (Device(f"{scene.id}/door", "door", Kind.LOCK, ""),)
        if not said & {"close", "shut", "lock"} and means_a_door(Kind.COVER, name):
            return (Device(f"{scene.id}/door", "door", Kind.GARAGE, ""),)
    return ()


def _may_open(door: Device, prop: Property, value: Value) -> bool:
    """Anything but locking a lock, or shutting or stopping a garage door or gate."""
    # Of a door that its hub does not offer, only the group's own state is known.
    own = door.properties.get(prop.name) if door.properties or prop.name != "state" else prop
    if own is None:  # A scene, or a group's command whose effect on this member is unknown.
        return True
    if own.name == "state":
        return bool(value != own.on if door.kind is Kind.LOCK else value not in (own.off, "STOP"))
    if _OPENING_SETTINGS.intersection(own.name.split("_")):
        return True
    if door.kind is Kind.LOCK:
        return False
    # Some openers have no state, only a pulse that may open them.
    pulses = "state" not in door.properties and own.type != "numeric"
    return pulses or (own.name in ("position", "tilt") and value != 0)
