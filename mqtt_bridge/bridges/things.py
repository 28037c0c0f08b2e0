"""A bridged device as one frozen value: what it is, how it stands and how it is told to change.

A bridge makes a new Thing from each piece of news. `Order` is the bridge's own type of command.
"""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import asdict, dataclass
from functools import cached_property
from typing import Generic, TypeVar

from mqtt_bridge import exposes
from mqtt_bridge.bridges.conversions import hue_and_saturation
from mqtt_bridge.devices import Kind, Value
from mqtt_bridge.dialect.commands import wire_value
from mqtt_bridge.dialect.properties import REPORTED, parse_property
from mqtt_bridge.dialect.reports import Report
from mqtt_bridge.errors import BridgeError
from mqtt_bridge.exposes import Expose
from mqtt_bridge.mqtt.payloads import is_number

Order = TypeVar("Order")

COLOR: Expose = {
    "type": "composite",
    "name": "color",
    "property": "color",
    "access": exposes.ALL,
    "features": [exposes.numeric("hue", 0, 360), exposes.numeric("saturation", 0, 100)],
}
STATUS = exposes.enum("status", exposes.STATUSES, access=exposes.READ)
[ACTIVATE] = exposes.scene()["features"]
BOLT = exposes.enum("lock_state", ("locked", "unlocked", "not_fully_locked"), access=exposes.READ)

_EXPOSE_TYPES = {
    Kind.GARAGE: "cover",
    Kind.TV: "media_player",
    Kind.SPEAKER: "media_player",
    Kind.HUMIDIFIER: "appliance",
    Kind.PURIFIER: "fan",
    Kind.SENSOR: "",
    Kind.WEATHER: "",
}
# Zigbee2MQTT's names for these, which other automations on the broker expect.
_WIRE_NAMES = {
    (Kind.LIGHT, "color"): ("color_hs", "color"),
    (Kind.CLIMATE, "target"): ("occupied_heating_setpoint",) * 2,
    (Kind.CLIMATE, "cooling_target"): ("occupied_cooling_setpoint",) * 2,
    (Kind.CLIMATE, "temperature"): ("local_temperature",) * 2,
    (Kind.CLIMATE, "mode"): ("system_mode",) * 2,
}
_FEATURES_THAT_ONLY_REPORT = ("status", "lock_state", "local_temperature")

_STATUSES_AFTER = {
    "START": ("playing", "running"),
    "PAUSE": ("paused",),
    "STOP": ("idle", "done", "docked", "returning"),
    "DOCK": ("returning", "docked"),
}
# What may be lost on the way to another system's scale and back. Most values are whole numbers.
_ROUNDING = {"brightness": 2, "color_temp": 3, "target": 0.05, "cooling_target": 0.05}
_COLOR_ROUNDING = 6


@dataclass(frozen=True)
class Trait(Generic[Order]):
    """One property. Its expose has the name that `mqtt_bridge.devices.Property` lists."""

    expose: Expose
    value: Value = None
    order: Callable[[Value], Order] | None = None
    """Turns a checked wire value into a command. None if the property only reports."""
    reads_as: Callable[[Value], Value] = lambda value: value
    """What it reports once it has obeyed: "HDMI 1" may read as "Console", and 22 as 22.2."""

    @property
    def name(self) -> str:
        return str(self.expose["name"])


@dataclass(frozen=True)
class Moved:
    """Something that a scene or a group may move. It need not be on the broker itself."""

    id: str
    name: str
    kind: Kind


@dataclass(frozen=True)
class Thing(Generic[Order]):
    id: str
    label: str
    kind: Kind
    traits: Mapping[str, Trait[Order]]
    """By name."""
    available: bool = True
    room: str = ""
    floor: str = ""
    aliases: tuple[str, ...] = ()
    vendor: str = ""
    model: str = ""
    moves: tuple[Moved, ...] = ()

    @cached_property
    def state(self) -> Report:
        return {
            self._expose(trait)["property"]: trait.value
            for trait in self.traits.values()
            if trait.expose["access"] & REPORTED and trait.name != "action"
        }

    def entry(self, friendly_name: str, spoken_name: str) -> dict[str, Value]:
        expose_type = _EXPOSE_TYPES.get(self.kind, self.kind.value)
        features: list[Expose] = []
        loose: list[Expose] = []
        for trait in self.traits.values():
            expose = self._expose(trait)
            is_feature = trait.order or expose["name"] in _FEATURES_THAT_ONLY_REPORT
            (features if expose_type and is_feature else loose).append(expose)
        entry = exposes.entry(
            self.id,
            friendly_name,
            [exposes.specific(expose_type, *features), *loose] if features else loose,
            kind=self.kind,
            label="" if spoken_name == friendly_name else spoken_name,
            room=self.room,
            floor=self.floor,
            aliases=self.aliases,
            vendor=self.vendor,
            model=self.model,
        )
        return entry | {"moves": [asdict(each) for each in self.moves]} if self.moves else entry

    def checked(self, request: Report) -> dict[str, Value]:
        """A `/set` payload as values by trait name, or a BridgeError if any of it is wrong."""
        settable = {self._expose(t)["property"]: t for t in self.traits.values() if t.order}
        wanted = {}
        for key, value in request.items():
            trait = settable.get(key)
            if trait is None or (prop := parse_property(trait.expose)) is None:
                takes = ", ".join(settable) or "no commands"
                raise BridgeError(f"it cannot set {key[:40]!r}; it takes {takes}")
            if prop.on == "ON" and str(value).upper() == "TOGGLE":
                value = "OFF" if trait.value == "ON" else "ON"
            wanted[trait.name] = wire_value(prop, value)
        # A level switches a lamp on, so "off" goes last, and "on" comes before a mode.
        place = 1 if wanted.get("state") == "OFF" else -1
        return dict(sorted(wanted.items(), key=lambda item: place * (item[0] == "state")))

    def orders(self, wanted: Mapping[str, Value]) -> list[Order]:
        return [order(v) for name, v in wanted.items() if (order := self.traits[name].order)]

    def shows(self, name: str, wanted: Value) -> bool | None:
        """Whether it stands as a command asked. None if no state could tell, as for a scene."""
        if name == "operation":
            after = _STATUSES_AFTER.get(wanted)
            return self._value("status") in after if after else None
        trait = None if name == "search" else self.traits.get(name)
        if trait is None or not trait.expose["access"] & REPORTED or wanted == "STOP":
            return None
        if name == "brightness" and self._value("state") == "OFF":
            return bool(wanted == 0)
        if (name, wanted) == ("state", "OPEN") and is_number(position := self._value("position")):
            return bool(position >= 99)  # It reads OPEN as soon as it is not shut.
        return _agrees(trait, wanted)

    def _value(self, name: str) -> Value:
        return self.traits[name].value if name in self.traits else None

    def _expose(self, trait: Trait[Order]) -> Expose:
        name, key = _WIRE_NAMES.get((self.kind, trait.name), (trait.name, trait.name))
        return {**trait.expose, "name": name, "property": key}


def by_name(traits: Iterable[Trait[Order] | None]) -> dict[str, Trait[Order]]:
    """Where two traits have one name, the first stands."""
    named: dict[str, Trait[Order]] = {}
    for trait in filter(None, traits):
        named.setdefault(trait.name, trait)
    return named


def flag(name: str) -> Expose:
    """A sensor's true or false. As in Zigbee2MQTT, `contact` is false when it is open."""
    alarm = name != "contact"
    return exposes.binary(name, alarm, not alarm, access=exposes.READ)


def _agrees(trait: Trait[Order], wanted: Value) -> bool:
    if trait.value is None:
        return False
    if trait.name == "color":
        hue, saturation = hue_and_saturation(wanted, trait.value)
        turn = abs((hue - trait.value["hue"] + 180) % 360 - 180) if saturation else 0
        return bool(max(turn, abs(saturation - trait.value["saturation"])) <= _COLOR_ROUNDING)
    wanted = trait.reads_as(wanted)
    if is_number(wanted) and is_number(trait.value):
        return bool(abs(wanted - trait.value) <= _ROUNDING.get(trait.name, 0.5))
    return bool(trait.value == wanted)
