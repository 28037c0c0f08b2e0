"""Gives the bridges' devices the rooms, names and kinds that the household knows them by.

Zigbee2MQTT has no rooms, so a device with none gets the room that its name or its group's name
holds. Whatever the configuration says comes first.
"""

import logging
from collections import defaultdict
from collections.abc import Callable, Mapping
from dataclasses import replace

from edged.config import Config
from edged.config.settings import DeviceConfig
from edged.english.names.device_names import is_personal, name_terms, without_make
from edged.english.names.kinds import kind_by_name
from edged.english.names.room_names import USUAL_ROOMS, room_in
from edged.english.names.vocabulary import FEEDERS
from edged.english.stems import Terms
from edged.grounding.guards import trace_doors
from mqtt_bridge.devices import Device, Kind

log = logging.getLogger(__name__)


def arranger(config: Config) -> Callable[[list[Device]], list[Device]]:
    settings = {name.casefold(): setting for name, setting in config.devices.items()}
    listed = {name.casefold(): room for room, each in config.rooms.items() for name in each.devices}
    floors = {room.casefold(): each.floor for room, each in config.rooms.items() if each.floor}

    def arrange(devices: list[Device]) -> list[Device]:
        rooms = dict(USUAL_ROOMS)
        rooms |= {name_terms(device.room): device.room for device in devices if device.room}
        for room, each in config.rooms.items():
            rooms |= {name_terms(name): room for name in (room, *each.aliases)}

        def setting_of(device: Device) -> DeviceConfig:
            return next((settings[k] for k in _keys(device) if k in settings), DeviceConfig())

        def configured(device: Device) -> Device:
            setting = setting_of(device)
            given = setting.room or next(
                (listed[key] for key in _keys(device) if key in listed), device.room
            )
            room = rooms.get(name_terms(given), given)
            return _with_setting(replace(device, room=room), setting)

        named = list(map(configured, devices))
        inferred = _rooms_by_name(named, rooms)
        lights = {_thing(device) for device in named if device.kind is Kind.LIGHT}

        def arranged(device: Device, setting: DeviceConfig) -> Device:
            room = device.room or inferred.get(device.id, "")
            kind = kind_by_name(device)
            if (device.kind, kind) == (Kind.SWITCH, Kind.LIGHT) and _thing(device) in lights:
                kind = Kind.SWITCH  # It feeds a smart bulb, which must keep its power.
            floor = floors.get(room.casefold(), device.floor)
            return replace(device, room=room, floor=floor, kind=setting.kind or kind)

        known = {key for device in devices for key in _keys(device)}
        if devices and (strays := sorted({*settings, *listed} - known)):
            log.warning(
                "No device is called %s. `edged devices` lists the names.", ", ".join(strays)
            )
        return trace_doors(list(map(arranged, named, map(setting_of, devices))))

    return arrange


def _keys(device: Device) -> list[str]:
    """What the configuration may call it, the most exact first."""
    return [key.casefold() for key in (device.id, device.name, device.topic.partition("/")[2])]


def _thing(device: Device) -> tuple[str, frozenset[str]]:
    return device.room, frozenset(name_terms(without_make(device.name))) - FEEDERS


def _rooms_by_name(devices: list[Device], rooms: Mapping[Terms, str]) -> dict[str, str]:
    """By id: the room in a device's name, else in its group's, else that of whoever it is for."""
    found = {d.id: each for d in devices if not d.room and (each := room_in(d.name, rooms))}
    storeys = defaultdict(set)
    for each in found.values():
        storeys[each.room].add(each.storey)
    inferred = {
        id: f"{each.storey} {each.room}".capitalize()
        if each.storey and _on_several(storeys[each.room], each.room)
        else each.room
        for id, each in found.items()
    }
    if "Hall" in inferred.values() and not any(d.room == "Hallway" for d in devices):
        inferred = {id: "Hall" if room == "Hallway" else room for id, room in inferred.items()}

    by_group = {
        member: room
        for group in devices
        if (room := group.room or inferred.get(group.id))
        for member in group.members
    }
    owned = {
        said[0]: room
        for room in inferred.values()
        if (said := name_terms(room))[1:] in (("room",), ("bedroom",)) and is_personal(said[0])
    }
    by_owner = {
        device.id: owned[term]
        for device in devices
        for term in name_terms(device.name)
        if term in owned
    }
    return by_owner | by_group | inferred


def _on_several(storeys: set[str], room: str) -> bool:
    """A "Downstairs toilet" is another than the "Toilet"; "upstairs/bedroom" is the bedroom."""
    return len(storeys - {""}) > 1 or (len(storeys) > 1 and room in ("Toilet", "Bathroom", "Hall"))


def _with_setting(device: Device, setting: DeviceConfig) -> Device:
    name = setting.name or device.name
    return replace(
        device,
        name=name,
        aliases=(*device.aliases, *setting.aliases, *[device.name] * (name != device.name)),
        near=setting.near or device.near,
        essential=device.essential if setting.essential is None else setting.essential,
        hidden=setting.hidden or device.hidden,
    )
