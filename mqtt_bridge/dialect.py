"""The entries of `bridge/devices` in; Devices out, one for each gang."""

import logging
import re
import unicodedata
from collections.abc import Iterable
from dataclasses import dataclass, field, replace

from mqtt_bridge.devices import Device, Kind, Property, Value
from mqtt_bridge.payloads import list_at, text_at, value_at
from mqtt_bridge.properties import parse_property

log = logging.getLogger(__name__)

LONGEST_NAME = 1000

# When one product is several things, the first of these is the one that its name means.
_KINDS = {
    "climate": Kind.CLIMATE,
    "lock": Kind.LOCK,
    "cover": Kind.COVER,
    "valve": Kind.VALVE,
    "media_player": Kind.SPEAKER,
    "vacuum": Kind.VACUUM,
    "appliance": Kind.APPLIANCE,
    "fan": Kind.FAN,
    "light": Kind.LIGHT,
    "switch": Kind.SWITCH,
    "scene": Kind.SCENE,
}
# Zigbee has no type for these, so only the definition's description tells them apart.
_DESCRIBED_KINDS = (
    (r"\bgarage\b|\bgate (opener|controller|motor)", (Kind.SWITCH, Kind.COVER), Kind.GARAGE),
    (r"\bvalves?\b|irrigation|watering|water (timer|shut)", (Kind.SWITCH,), Kind.VALVE),
    (r"purifier", (Kind.FAN, Kind.SWITCH), Kind.PURIFIER),
    (r"humidifier", (Kind.FAN, Kind.SWITCH), Kind.HUMIDIFIER),
)
_GANG_CLUSTERS = ("genOnOff", "closuresWindowCovering", "closuresDoorLock", "hvacThermostat")


@dataclass
class _Gang:
    type: str
    endpoint: str
    properties: dict[str, Property] = field(default_factory=dict)

    def add(self, prop: Property) -> None:
        """Take a property unless its key is here already, renaming it if its name is."""
        if all(prop.key != other.key for other in self.properties.values()):
            names = (prop.name, prop.key, f"other_{prop.key}")
            if name := next((name for name in names if name not in self.properties), None):
                self.properties[name] = replace(prop, name=name)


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
        )
        for scene in scenes
        if text_at(scene, "name") and isinstance(scene.get("id"), int)
    ]


def _parse_entry(base_topic: str, entry: Value) -> list[Device]:
    gangs = _gangs(list_at(entry, "definition", "exposes"))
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
    )
    devices = []
    for position, gang in enumerate(gangs):
        device = replace(whole, kind=_kind(entry, gang, position), properties=gang.properties)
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


def _gangs(exposes: list[Value]) -> list[_Gang]:
    gangs: list[_Gang] = []
    loose: list[tuple[str, Property]] = []
    for expose in exposes:
        expose_type, endpoint = text_at(expose, "type"), text_at(expose, "endpoint")
        if expose_type not in _KINDS:
            loose += [(endpoint, prop)] if (prop := parse_property(expose)) else []
            continue
        gang = _gang(expose)
        if _is_setting(gang):
            loose += [(endpoint, replace(p, name=p.key)) for p in gang.properties.values()]
        elif gang.properties:
            gangs.append(gang)
    gangs = _distinct(gangs) or ([_Gang("", "")] if loose else [])
    # Where two exposes share a key, the one that is named after it wins.
    for endpoint, prop in sorted(loose, key=lambda each: not each[1].key.startswith(each[1].name)):
        owner = next((gang for gang in gangs if gang.endpoint == endpoint), None)
        # What belongs to the whole device goes on one gang, so that a press is one event.
        (owner or gangs[0]).add(prop if owner or not endpoint else replace(prop, name=prop.key))
    return gangs


def _gang(expose: Value) -> _Gang:
    gang = _Gang(expose["type"], text_at(expose, "endpoint"))
    for feature in list_at(expose, "features"):
        if prop := parse_property(feature, within=gang.type):
            gang.add(prop)
    if "target" not in gang.properties and "cooling_target" in gang.properties:
        gang.add(replace(gang.properties.pop("cooling_target"), name="target"))
    return gang


def _is_setting(gang: _Gang) -> bool:
    """`child_lock` is exposed as a lock, and `window_detection` as a switch."""
    state = gang.properties.get("state")
    if gang.type not in ("lock", "switch") or state is None:
        return False
    return not state.key.startswith(("state", "switch"))


def _distinct(gangs: list[_Gang]) -> list[_Gang]:
    """The main gang first, and none that only repeats the keys of another."""
    kept: list[_Gang] = []
    keys: set[str] = set()
    for gang in sorted(gangs, key=lambda g: (bool(g.endpoint), list(_KINDS).index(g.type))):
        own = {prop.key for prop in gang.properties.values()}
        twin = next((other for other in kept if other.endpoint == gang.endpoint), None)
        if twin and twin.type == gang.type:
            for prop in gang.properties.values():
                twin.add(prop)
        elif not own <= keys:
            if twin and gang.endpoint:
                gang.endpoint += f" {gang.type}"
            kept.append(gang)
        keys |= own
    return kept


def _kind(entry: Value, gang: _Gang, position: int) -> Kind:
    kind = _KINDS.get(gang.type, Kind.SENSOR)
    if (stated := text_at(entry, "kind")) in tuple(Kind):
        return Kind(stated) if position == 0 or gang.endpoint else kind
    description = text_at(entry, "definition", "description").lower()
    for pattern, plain_kinds, described in _DESCRIBED_KINDS:
        if kind in plain_kinds and re.search(pattern, description):
            return described
    return kind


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
