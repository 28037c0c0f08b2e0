"""Splits a device's exposes into its separately controlled parts, and finds each one's kind."""

import re
from dataclasses import dataclass, field, replace

from mqtt_bridge.devices import Kind, Property, Value
from mqtt_bridge.dialect.properties import parse_property
from mqtt_bridge.mqtt.payloads import list_at, text_at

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
    (r"\b(garage|gate)\b", (Kind.SWITCH, Kind.COVER), Kind.GARAGE),
    (r"\b(garage door|gate) (opener|controller)", (Kind.SENSOR,), Kind.GARAGE),
    (r"(water|gas|irrigation) valve", (Kind.SENSOR,), Kind.VALVE),
    (r"thermostat|radiator", (Kind.SWITCH,), Kind.SWITCH),  # Its valve lets no water out.
    (r"\bvalves?\b|irrigation|watering|water (timer|shut)", (Kind.SWITCH,), Kind.VALVE),
    (r"purifier", (Kind.FAN, Kind.SWITCH), Kind.PURIFIER),
    (r"humidifier", (Kind.FAN, Kind.SWITCH), Kind.HUMIDIFIER),
)


@dataclass
class Gang:
    type: str
    endpoint: str
    properties: dict[str, Property] = field(default_factory=dict)

    def add(self, prop: Property) -> None:
        """Take a property unless its key is here already, renaming it if its name is."""
        if all(prop.key != other.key for other in self.properties.values()):
            names = (prop.name, prop.key, f"other_{prop.key}")
            if name := next((name for name in names if name not in self.properties), None):
                self.properties[name] = replace(prop, name=name)


def parse_gangs(exposes: list[Value]) -> list[Gang]:
    gangs: list[Gang] = []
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
    gangs = _distinct(gangs) or ([Gang("", "")] if loose else [])
    # Where two exposes share a key, the one that is named after it wins.
    for endpoint, prop in sorted(loose, key=lambda each: not each[1].key.startswith(each[1].name)):
        owner = next((gang for gang in gangs if gang.endpoint == endpoint), None)
        # What belongs to the whole device goes on one gang, so that a press is one event.
        (owner or gangs[0]).add(prop if owner or not endpoint else replace(prop, name=prop.key))
    return gangs


def _gang(expose: Value) -> Gang:
    gang = Gang(expose["type"], text_at(expose, "endpoint"))
    for feature in list_at(expose, "features"):
        if prop := parse_property(feature, within=gang.type):
            gang.add(prop)
    if "target" not in gang.properties and "cooling_target" in gang.properties:
        gang.add(replace(gang.properties.pop("cooling_target"), name="target"))
    return gang


def _is_setting(gang: Gang) -> bool:
    """`child_lock` is exposed as a lock, and `window_detection` as a switch."""
    state = gang.properties.get("state")
    if gang.type not in ("lock", "switch") or state is None:
        return False
    return not state.key.startswith(("state", "switch"))


def _distinct(gangs: list[Gang]) -> list[Gang]:
    """The main gang first, and none that only repeats the keys of another."""
    kept: list[Gang] = []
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


def kind_of(entry: Value, gang: Gang, position: int) -> Kind:
    kind = _KINDS.get(gang.type, Kind.SENSOR)
    if (stated := text_at(entry, "kind")) in tuple(Kind):
        return Kind(stated) if position == 0 or gang.endpoint else kind
    description = text_at(entry, "definition", "description").lower()
    for pattern, plain_kinds, described in _DESCRIBED_KINDS:
        if kind in plain_kinds and re.search(pattern, description):
            return described
    return kind


def find_state(gang: Gang) -> None:
    """Openers and valves with no specific expose have other names for what opens them."""
    for name in ("trigger", "switch"):
        if name in gang.properties and "state" not in gang.properties:
            gang.add(replace(gang.properties.pop(name), name="state"))
