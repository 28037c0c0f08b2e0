"""The bridges' devices in; the same with their rooms, names and kinds as the household knows them.

Zigbee2MQTT has no rooms, so a device with none gets the room that its name or its group's name
holds. Whatever the configuration says comes first.
"""

import logging
from collections.abc import Callable, Iterable
from dataclasses import replace

from edged.config import Config
from edged.config.settings import DeviceConfig
from edged.grounding.guards import is_named_as_door, trace_doors
from edged.grounding.nouns import COMMON_ROOMS, Terms, terms
from mqtt_bridge.devices import Device, Kind

log = logging.getLogger(__name__)


def arranger(config: Config) -> Callable[[list[Device]], list[Device]]:
    settings = {name.casefold(): setting for name, setting in config.devices.items()}
    listed = {name.casefold(): room for room, each in config.rooms.items() for name in each.devices}
    floors = {room.casefold(): each.floor for room, each in config.rooms.items() if each.floor}

    def arrange(devices: list[Device]) -> list[Device]:
        rooms = {terms(room): room.capitalize() for room in COMMON_ROOMS}
        rooms |= {terms(device.room): device.room for device in devices if device.room}
        for room, each in config.rooms.items():
            rooms |= {terms(name): room for name in (room, *each.aliases)}
        by_group = _rooms_by_group(devices, rooms)

        def arranged(device: Device) -> Device:
            keys = _keys(device)
            setting = next((settings[key] for key in keys if key in settings), DeviceConfig())
            given = setting.room or next(
                (listed[key] for key in keys if key in listed), device.room
            )
            room = (
                rooms.get(terms(given), given)
                or _room_in(setting.name or device.name, rooms)
                or by_group.get(device.id, "")
            )
            device = replace(device, room=room, floor=floors.get(room.casefold(), device.floor))
            return _with_setting(device, setting)

        known = {key for device in devices for key in _keys(device)}
        if devices and (strays := sorted({*settings, *listed} - known)):
            log.warning(
                "No device is called %s. `edged devices` lists the names.", ", ".join(strays)
            )
        return trace_doors([arranged(device) for device in devices])

    return arrange


def _keys(device: Device) -> list[str]:
    """What the configuration may call it, the most exact first."""
    return [key.casefold() for key in (device.id, device.name, device.topic.partition("/")[2])]


def _room_in(name: str, rooms: dict[Terms, str]) -> str:
    """The longest room name within a name, with any number that follows it: "bedroom 2 lamp"."""
    said = terms(name)
    for length in range(len(said), 0, -1):
        for start in range(len(said) - length + 1):
            if room := rooms.get(said[start : start + length]):
                rest = said[start + length :]
                return f"{room} {rest[0]}" if len(rest) > 1 and rest[0].isdigit() else room
    return ""


def _rooms_by_group(devices: Iterable[Device], rooms: dict[Terms, str]) -> dict[str, str]:
    return {
        member: room
        for group in devices
        if group.members and (room := _room_in(group.name, rooms))
        for member in group.members
    }


def _with_setting(device: Device, setting: DeviceConfig) -> Device:
    name = setting.name or device.name
    named = replace(
        device,
        name=name,
        aliases=(*device.aliases, *setting.aliases, *[device.name] * (name != device.name)),
        near=setting.near or device.near,
        essential=device.essential if setting.essential is None else setting.essential,
        hidden=setting.hidden or device.hidden,
    )
    return replace(named, kind=setting.kind or kind_by_name(named))


def kind_by_name(device: Device, name: Terms = ()) -> Kind:
    names = (device.name, *device.aliases, " ".join(name))
    return Kind.GARAGE if is_named_as_door(device.kind, names) else device.kind


guard_groups = trace_doors
