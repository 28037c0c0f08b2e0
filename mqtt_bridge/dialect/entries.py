"""Reads the entries of `bridge/devices` as Devices, one for each gang."""

import logging
import unicodedata
from collections.abc import Iterable
from dataclasses import replace

from mqtt_bridge.devices import Device, Kind, Property, Value
from mqtt_bridge.dialect.gangs import find_state, kind_of, parse_gangs
from mqtt_bridge.dialect.quirks import with_quirks
from mqtt_bridge.mqtt.payloads import list_at, text_at, value_at

log = logging.getLogger(__name__)

LONGEST_NAME = 1000

_GANG_CLUSTERS = ("genOnOff", "closuresWindowCovering", "closuresDoorLock", "hvacThermostat")


def parse_devices(base_topic: str, entries: Iterable[Value]) -> list[Device]:
    """Every device and device scene. An entry that cannot be read is skipped, with a warning."""
    devices: dict[str, Device] = {}
    for position, entry in enumerate(entries, start=1):
        if not is_entry(entry):
            log.warning(
                "Skipped entry %d of %s/bridge/devices: it needs an ieee_address, "
                "and a friendly_name that can be part of a topic.",
                position,
                base_topic,
            )
        elif entry.get("disabled") is not True:
            gangs = _parse_entry(base_topic, entry)
            for device in (*gangs, *_device_scenes(entry, gangs)):
                devices.setdefault(device.id, device)
    return list(devices.values())


def is_entry(entry: Value) -> bool:
    return bool(text_at(entry, "ieee_address")) and fits_topic(text_at(entry, "friendly_name"))


def fits_topic(name: str) -> bool:
    """Brokers hang up on a client that publishes to a wildcard or a control character."""
    return 0 < len(name) <= LONGEST_NAME and all(map(fits_in_topic, name))


def fits_in_topic(character: str) -> bool:
    code = ord(character)
    if 0xFDD0 <= code <= 0xFDEF or code & 0xFFFE == 0xFFFE:  # Unicode's non-characters.
        return False
    return character not in "+#" and unicodedata.category(character) not in ("Cc", "Cs")


def gangs_at(entry: Value, gangs: list[Device], endpoint: Value) -> list[Device]:
    """The gangs on a numbered Zigbee endpoint; all of them if that cannot be told."""
    if len(gangs) < 2:
        return gangs
    number = str(endpoint)
    for name in (text_at(entry, "endpoints", number, "name"), f"l{number}", number):
        if named := [gang for gang in gangs if gang.id == f"{entry['ieee_address']}/{name}"]:
            return named
    # Older releases do not name endpoints, but definitions list gangs in their order.
    switched = [
        key
        for key, described in _endpoints(entry).items()
        if any(cluster in _GANG_CLUSTERS for cluster in list_at(described, "clusters", "input"))
    ]
    if number in switched and len(switched) == len(gangs):
        return [gangs[switched.index(number)]]
    return gangs


def parse_scenes(owner: Device, scenes: list[Value], key: str = "scene_recall") -> list[Device]:
    """The Zigbee scenes that a group or a device can recall."""
    return [
        Device(
            id=f"{owner.id}/scene/{scene['id']}",
            name=scene["name"],
            kind=Kind.SCENE,
            topic=owner.topic,
            properties={
                "activate": Property(
                    "activate", key, "binary", reported=False, settable=True, on=scene["id"]
                )
            },
            room=owner.room,
            floor=owner.floor,
            moves=(owner,),
        )
        for scene in scenes
        if text_at(scene, "name") and isinstance(scene.get("id"), int)
    ]


def _parse_entry(base_topic: str, entry: Value) -> list[Device]:
    gangs = parse_gangs(list_at(entry, "definition", "exposes"))
    product = (text_at(entry, "definition", key) for key in ("vendor", "model", "description"))
    whole = Device(
        id=entry["ieee_address"],
        name=text_at(entry, "label") or entry["friendly_name"],
        kind=Kind.SENSOR,
        topic=f"{base_topic}/{entry['friendly_name']}",
        room=text_at(entry, "room"),
        floor=text_at(entry, "floor"),
        aliases=tuple(alias for alias in list_at(entry, "aliases") if isinstance(alias, str)),
        product=" ".join(filter(None, product)),
        moves=_moved(entry),
    )
    devices = []
    for position, gang in enumerate(gangs):
        kind = kind_of(entry, gang, position)
        if kind in (Kind.GARAGE, Kind.VALVE):
            find_state(gang)
        device = with_quirks(replace(whole, kind=kind, properties=gang.properties), entry)
        if len(gangs) > 1 and (gang.endpoint or position > 0):
            part = gang.endpoint or gang.type
            device = replace(
                device,
                id=f"{whole.id}/{part}",
                name=f"{whole.name} {part}",
                aliases=tuple(f"{alias} {part}" for alias in whole.aliases),
            )
        devices.append(device)
    return devices


def _moved(scene: Value) -> tuple[Device, ...]:
    """Our bridges list what a scene moves, which may be devices that they do not offer."""
    return tuple(
        Device(text_at(each, "id"), text_at(each, "name"), Kind(each["kind"]), topic="")
        for each in list_at(scene, "moves")
        if text_at(each, "kind") in list(Kind)
    )


def _device_scenes(entry: Value, gangs: list[Device]) -> list[Device]:
    scenes = []
    for number, described in _endpoints(entry).items():
        if stored := list_at(described, "scenes"):
            for owner in gangs_at(entry, gangs, number)[:1]:
                endpoint = owner.id.removeprefix(entry["ieee_address"]).replace("/", "_")
                scenes += parse_scenes(owner, stored, key=f"scene_recall{endpoint}")
    return scenes


def _endpoints(entry: Value) -> dict[str, Value]:
    endpoints = value_at(entry, "endpoints")
    return endpoints if isinstance(endpoints, dict) else {}
