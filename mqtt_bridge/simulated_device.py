"""One pretend device: its state, what a command does to it, and the ways it can misbehave."""

from dataclasses import dataclass, field

from mqtt_bridge.devices import Device, Kind, Property, Value
from mqtt_bridge.dialect.commands import wire_value
from mqtt_bridge.dialect.entries import parse_devices
from mqtt_bridge.dialect.reports import Report
from mqtt_bridge.dialect.searches import found, searches_in
from mqtt_bridge.errors import BridgeError

_STATUS_AFTER = {"PAUSE": "paused", "STOP": "idle", "DOCK": "returning"}
_TRACK_STEPS = {"NEXT": 1, "PREVIOUS": -1}
_UNEXPOSED_KEYS = ("transition", "scene_recall")


@dataclass
class SimulatedDevice:
    entry: dict[str, Value]
    """Its element of `bridge/devices`. With a `kind`, it acts as if it came through a bridge."""
    state: Report = field(default_factory=dict)
    """By wire key."""
    silent: bool = False
    """It neither obeys nor answers."""
    delay: float = 0.0
    """Seconds before it obeys."""
    error: str = ""
    """If given, its commands fail for this reason."""
    retain: bool = False
    """Zigbee2MQTT's option of that name, which lets a late listener know the state at once."""
    error_delay: float = 10.0
    """Seconds before Zigbee2MQTT's radio gives up on a silent or failing device, and logs that."""
    assumed: Report = field(default_factory=dict)
    """What Zigbee2MQTT has echoed or guessed, and publishes until the device says otherwise."""

    @property
    def is_bridged(self) -> bool:
        return "kind" in self.entry

    @property
    def name(self) -> str:
        return str(self.entry["friendly_name"])

    def update(self, **state: Value) -> None:
        """Change the state without telling anyone. Takes wire keys or properties' names."""
        gangs = self.gangs()
        keys = {p.name: p.key for p in gangs[0].properties.values()} if len(gangs) == 1 else {}
        for name, value in state.items():
            self.state[keys.get(name, name)] = value
            self.assumed.pop(keys.get(name, name), None)
        for gang in gangs:
            for prop in gang.properties.values():
                if prop.name in ("state", "position") and {prop.name, prop.key} & state.keys():
                    implied = _moved(gang, prop, self.state.get(prop.key))
                    self.state |= {k: v for k, v in implied.items() if k not in state}

    def gangs(self) -> list[Device]:
        return parse_devices("", [{**self.entry, "friendly_name": "any", "endpoints": {}}])

    def echo(self, request: Report) -> Report:
        """The keys that Zigbee2MQTT publishes as state as soon as its radio has sent them."""
        return {
            prop.key: request[prop.key]
            for gang in self.gangs()
            for prop in gang.properties.values()
            if prop.key in request and prop.reported and request[prop.key] != "TOGGLE"
            if prop.name != "state" or gang.kind not in (Kind.LOCK, Kind.COVER)
        }

    def obey(self, request: Report) -> None:
        """Apply a `/set` whole, or raise BridgeError and apply none of it."""
        offered = {p.key: (gang, p) for gang in self.gangs() for p in gang.properties.values()}
        state = dict(self.state)
        # `state` goes last, so that it overrules what a brightness implies.
        for key in sorted(request, key=lambda key: key.startswith("state")):
            if key.startswith(_UNEXPOSED_KEYS):
                continue
            if key not in offered or not offered[key][1].settable:
                raise BridgeError(f"it does not take {key}")
            gang, prop = offered[key]
            value = request[key]
            if value == "TOGGLE" and prop.on == "ON":
                value = prop.off if state.get(key) == prop.on else prop.on
            elif prop.name == "color_temp" and isinstance(value, int | float):
                value = min(max(value, prop.minimum or value), prop.maximum or value)
            state |= _effects(gang, prop, wire_value(prop, value), state)
        self.state.update(state)
        self.assumed.clear()


def _effects(device: Device, prop: Property, value: Value, state: Report) -> Report:
    """All that changes when one property is set."""
    power = device.properties.get("state")
    on = {power.key: power.on} if power else {}
    match prop.name:
        case "activate":
            return {"activations": state.get("activations", 0) + 1}
        case "search" if "bookmark" not in value:  # It has whatever is asked for.
            wanted = searches_in(value)[0]
            return {**on, "status": "playing", "found": found(value, wanted), "track": wanted.name}
        case "operation" if value in _TRACK_STEPS:
            track = state.get("track", 1)
            return {"track": track + _TRACK_STEPS[value] if isinstance(track, int) else None}
        case "operation" if value == "START":
            plays = device.kind in (Kind.TV, Kind.SPEAKER)
            return {**on, "status": "playing" if plays else "running"}
        case "operation":
            return {"status": _STATUS_AFTER.get(value, "idle")}
        case "brightness" if power and value == 0:
            return {power.key: power.off}
        case "speed" if power and value in (0, "off"):
            return {power.key: power.off, prop.key: value}
        case "brightness" | "speed":
            return {**on, prop.key: value}
        case "color" | "color_temp":
            return {prop.key: value, "color_mode": "xy" if prop.name == "color" else "color_temp"}
        case "state" if value in prop.values:
            return {}
        case "state" if value == prop.off and state.get("status") in ("playing", "running"):
            return {prop.key: value, "status": "idle"}
    return {prop.key: value, **_moved(device, prop, value)}


def _moved(device: Device, prop: Property, value: Value) -> Report:
    """A cover's state and position go together, as do a lock's state and bolt."""
    state, position = device.properties.get("state"), device.properties.get("position")
    if value is None or state is None:
        return {}
    if prop.name == "position":
        return {state.key: state.on if value else state.off}
    if prop.name == "state" and position:
        return {position.key: 100 if value == state.on else 0}
    if prop.name == "state" and (bolt := device.properties.get("lock_state")):
        return {bolt.key: "locked" if value == state.on else "unlocked"}
    return {}
