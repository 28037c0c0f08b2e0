"""A pretend home on a real broker, which answers `/set` and `/get` as Zigbee2MQTT does."""

import asyncio
import uuid
from collections.abc import Iterable
from dataclasses import dataclass, field

from mqtt_bridge.client import Client
from mqtt_bridge.commands import wire_value
from mqtt_bridge.devices import Device, Kind, Property, Value
from mqtt_bridge.dialect import fits_topic, parse_devices
from mqtt_bridge.errors import BridgeError
from mqtt_bridge.peer import Peer, friendly_name
from mqtt_bridge.reports import Report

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
    retain: bool = True
    """Zigbee2MQTT's option of that name, which lets a late listener know the state at once."""

    @property
    def name(self) -> str:
        return str(self.entry["friendly_name"])

    def update(self, **state: Value) -> None:
        """Change the state without telling anyone. Takes wire keys or properties' names."""
        gangs = self.gangs()
        keys = {p.name: p.key for p in gangs[0].properties.values()} if len(gangs) == 1 else {}
        for name, value in state.items():
            self.state[keys.get(name, name)] = value
        for gang in gangs:
            for prop in gang.properties.values():
                if prop.name in ("state", "position") and {prop.name, prop.key} & state.keys():
                    implied = _moved(gang, prop, self.state.get(prop.key))
                    self.state |= {k: v for k, v in implied.items() if k not in state}

    def gangs(self) -> list[Device]:
        return parse_devices("", [{**self.entry, "friendly_name": "any", "endpoints": {}}])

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


class Simulator:
    """`groups` are entries of `bridge/groups`, such as `simulated.group` makes."""

    def __init__(
        self,
        client: Client,
        devices: Iterable[SimulatedDevice],
        base_topic: str = "zigbee2mqtt",
        groups: Iterable[Value] = (),
    ) -> None:
        self.received: list[tuple[str, Report]] = []
        """The topic and the decoded payload of each `/set`."""
        self.devices: dict[str, SimulatedDevice] = {}
        """By friendly name."""
        self._base_topic = base_topic
        self._offline: set[str] = set()
        self._peer = Peer(client, base_topic, self._set, self._get)
        self.replace(devices, groups)

    def __getitem__(self, name: str) -> SimulatedDevice:
        return self.devices[name]

    async def start(self) -> None:
        await self._peer.start()

    def report(self, name: str, /, **state: Value) -> None:
        """The device changes by itself, or its button is pressed."""
        event = {"action": state.pop("action")} if "action" in state else {}
        self[name].update(**state)
        self._publish(self[name], event)

    def set_available(self, name: str, online: bool) -> None:
        self._offline = self._offline - {name} if online else self._offline | {name}
        self._peer.publish_availability(name, online)

    def replace(self, devices: Iterable[SimulatedDevice], groups: Iterable[Value] = ()) -> None:
        """Become another home. Its list goes out last, so whoever has that has the state too."""
        before, self.devices = self.devices, {}
        self._groups = {group["friendly_name"]: group for group in groups}
        self.received.clear()
        for device in devices:
            if device.name in self.devices or not fits_topic(device.name):
                device.entry.setdefault("label", device.name)
                device.entry["friendly_name"] = friendly_name(device.name, self.devices)
            self.devices[device.name] = device
        for name in self._offline & self.devices.keys():
            self.set_available(name, True)
        self._offline.clear()
        for name, device in self.devices.items():
            unknown = dict.fromkeys(before[name].state) if name in before else {}
            if device.state or unknown:
                self._peer.publish_state(name, unknown | device.state, device.retain)
        # A new address makes this list differ from the last, even if the devices are the same.
        address = uuid.uuid4().hex
        self._coordinator = {"ieee_address": address, "friendly_name": "Coordinator"}
        self._publish_list()

    def rename(self, old: str, new: str) -> None:
        device = self.devices.pop(old)
        device.entry["friendly_name"] = new
        device.entry.pop("label", None)
        self.devices[new] = device
        self._publish(device)
        self._publish_list()

    def _publish_list(self) -> None:
        entries = [device.entry for device in self.devices.values()]
        coordinator = {**self._coordinator, "type": "Coordinator"}
        self._peer.publish_devices([coordinator, *entries], self._groups.values())

    def _publish(self, device: SimulatedDevice, event: Report | None = None) -> None:
        self._peer.publish_state(device.name, device.state | (event or {}), device.retain)

    def _get(self, name: str) -> None:
        if name in self.devices and not self[name].silent:
            self._publish(self[name])

    def _set(self, name: str, request: Report) -> None:
        self.received.append((f"{self._base_topic}/{name}/set", request))
        if name in self.devices:
            self._command(self[name], request)
        elif name in self._groups:
            addresses = {member["ieee_address"] for member in self._groups[name]["members"]}
            for device in self.devices.values():
                if device.entry["ieee_address"] in addresses:
                    keys = {p.key for gang in device.gangs() for p in gang.properties.values()}
                    if share := {key: value for key, value in request.items() if key in keys}:
                        self._command(device, share)

    def _command(self, device: SimulatedDevice, request: Report) -> None:
        if device.silent:
            return
        if device.delay:
            asyncio.get_running_loop().call_later(device.delay, self._obey, device, request)
        else:
            self._obey(device, request)

    def _obey(self, device: SimulatedDevice, request: Report) -> None:
        if self.devices.get(device.name) is not device:
            return  # The home was replaced while it dawdled.
        reason = device.error
        if not reason:
            try:
                device.obey(request)
                self._publish(device)
            except BridgeError as error:
                reason = str(error)
        if "kind" in device.entry:
            self._peer.publish_result(device.name, request, "error" if reason else "ok", reason)
        elif reason:
            key = next(iter(request))
            self._peer.publish_error(f"Publish 'set' '{key}' to '{device.name}' failed: '{reason}'")


def _effects(device: Device, prop: Property, value: Value, state: Report) -> Report:
    """All that changes when one property is set."""
    power = device.properties.get("state")
    on = {power.key: power.on} if power else {}
    match prop.name:
        case "activate":
            return {"activations": state.get("activations", 0) + 1}
        case "operation" if value in _TRACK_STEPS:
            return {"track": state.get("track", 1) + _TRACK_STEPS[value]}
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
