"""Reads the entries of `bridge/groups` as Devices, with properties derived from the members."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import replace
from statistics import fmean

from mqtt_bridge.devices import Device, Kind, Property, Value
from mqtt_bridge.dialect.entries import fits_topic, gangs_at, is_entry, parse_scenes
from mqtt_bridge.mqtt.payloads import list_at, text_at

_SHARED = ("state", "brightness", "color_temp", "color", "position", "tilt", "target", "mode")
_BINDING_GROUP = "default_bind_group"


def is_group(group: Value) -> bool:
    return fits_topic(text_at(group, "friendly_name")) and isinstance(group.get("id"), int)


def parse_groups(
    base_topic: str, groups: Iterable[Value], entries: Iterable[Value], devices: Iterable[Device]
) -> list[Device]:
    """`devices` are those parsed from `entries`. A group with nothing to control is left out."""
    by_address = {entry["ieee_address"]: entry for entry in entries if is_entry(entry)}
    by_topic = defaultdict(list)
    for device in devices:
        if device.kind not in (Kind.SCENE, Kind.SENSOR):
            by_topic[device.topic].append(device)
    parsed = []
    for group in groups:
        if not is_group(group) or group["friendly_name"] == _BINDING_GROUP:
            continue
        members: dict[str, Device] = {}
        for member in list_at(group, "members"):
            if entry := by_address.get(text_at(member, "ieee_address")):
                gangs = by_topic[f"{base_topic}/{entry['friendly_name']}"]
                members |= {g.id: g for g in gangs_at(entry, gangs, member.get("endpoint"))}
        if members:
            device = _group(base_topic, group, list(members.values()))
            parsed += [device, *parse_scenes(device, list_at(group, "scenes"))]
    return parsed


def group_value(prop: Property, values: list[Value]) -> Value:
    """What a group reads as, given each member's value. Unknown never counts as off or locked."""
    known = [value for value in values if value is not None]
    if prop.type == "binary":
        # One lit lamp lights a group, and one open lock opens it.
        prevailing = prop.off if prop.on == "LOCK" else prop.on
        if prevailing in known:
            return prevailing
        if len(known) < len(values):
            return None
    if not known or all(value == known[0] for value in known):
        return known[0] if known else None
    return round(fmean(known), 1) if prop.type == "numeric" else None


def _group(base_topic: str, group: Value, members: list[Device]) -> Device:
    kinds = {member.kind for member in members}
    # A mixed group is treated with the care due to its most sensitive member.
    careful = (Kind.LOCK, Kind.GARAGE, Kind.VALVE, Kind.SWITCH, Kind.COVER, Kind.CLIMATE)
    kind = next((kind for kind in careful if kind in kinds), members[0].kind)
    members_by_weight = sorted(members, key=lambda member: member.kind != kind)
    shared = {name: _shared(members_by_weight, name) for name in _SHARED}
    return Device(
        id=f"{base_topic}/group/{group['id']}",
        name=group["friendly_name"],
        kind=kind,
        topic=f"{base_topic}/{group['friendly_name']}",
        properties={name: prop for name, prop in shared.items() if prop},
        members=tuple(member.id for member in members),
    )


def _shared(members: list[Device], name: str) -> Property | None:
    offered = [(m, m.properties[name]) for m in members if name in m.properties]
    offered = [(member, prop) for member, prop in offered if prop.settable]
    if not offered:
        return None
    member, first = offered[0]
    minimums = [prop.minimum for _, prop in offered if prop.minimum is not None]
    maximums = [prop.maximum for _, prop in offered if prop.maximum is not None]
    return replace(
        first,
        key=first.key.removesuffix(f"_{member.id.rpartition('/')[2]}"),
        gettable=False,
        minimum=min(minimums, default=None),
        maximum=max(maximums, default=None),
    )
