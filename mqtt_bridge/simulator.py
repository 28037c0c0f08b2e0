"""A pretend home on a real broker, which answers `/set` and `/get` as Zigbee2MQTT does."""

import asyncio
import uuid
from collections.abc import Callable, Iterable
from functools import partial

from mqtt_bridge.client import Client
from mqtt_bridge.devices import Value
from mqtt_bridge.dialect.entries import fits_topic
from mqtt_bridge.dialect.reports import Report
from mqtt_bridge.errors import BridgeError
from mqtt_bridge.peer import Peer, friendly_name
from mqtt_bridge.simulated_device import SimulatedDevice

__all__ = ["SimulatedDevice", "Simulator"]

_GUESSED = ("state", "brightness", "color_temp", "color")


class Simulator:
    """`groups` are entries of `bridge/groups`, such as `simulated.group` makes.

    `retain` sets that option for every device, as Zigbee2MQTT's `device_options` can.
    """

    def __init__(
        self,
        client: Client,
        devices: Iterable[SimulatedDevice],
        base_topic: str = "zigbee2mqtt",
        groups: Iterable[Value] = (),
        retain: bool = False,
    ) -> None:
        self.received: list[tuple[str, Report]] = []
        """The topic and the decoded payload of each `/set`."""
        self.devices: dict[str, SimulatedDevice] = {}
        """By friendly name."""
        self._base_topic = base_topic
        self._retain = retain
        self._offline: set[str] = set()
        self._peer = Peer(client, base_topic, self._set, self._get)
        self.replace(devices, groups)

    def __getitem__(self, name: str) -> SimulatedDevice:
        return self.devices[name]

    async def start(self) -> None:
        await self._peer.start()

    def replay(self) -> None:
        """Publish every state again, as Zigbee2MQTT does when it starts. This fires no rule."""
        self._peer.announce()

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
                self._peer.publish_state(name, unknown | device.state, self._retains(device))
        # A new address makes this list differ from the last, even if the devices are the same.
        self._coordinator = {"ieee_address": uuid.uuid4().hex, "friendly_name": "Coordinator"}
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

    def _retains(self, device: SimulatedDevice) -> bool:
        return self._retain or device.retain

    def _publish(self, device: SimulatedDevice, event: Report | None = None) -> None:
        state = device.state | device.assumed | (event or {})
        self._peer.publish_state(device.name, state, self._retains(device))

    def _get(self, name: str) -> None:
        if (device := self.devices.get(name)) is None or device.silent:
            return
        if any(prop.gettable for gang in device.gangs() for prop in gang.properties.values()):
            device.assumed.clear()
            self._publish(device)

    def _set(self, name: str, request: Report) -> None:
        self.received.append((f"{self._base_topic}/{name}/set", request))
        if name in self.devices:
            self._command(self[name], request)
        elif name in self._groups:
            addresses = {member["ieee_address"] for member in self._groups[name]["members"]}
            for device in self.devices.values():
                if device.entry["ieee_address"] in addresses:
                    self._command_member(device, request)

    def _command(self, device: SimulatedDevice, request: Report) -> None:
        if not device.is_bridged and (device.silent or device.error):
            reason = device.error or "Error: Timeout"
            self._after(device.error_delay, device, partial(self._fail, device, request, reason))
        elif not device.silent:
            if device.delay and not device.is_bridged:
                self._assume(device, device.echo(request))
            self._after(device.delay, device, partial(self._obey, device, request))

    def _command_member(self, device: SimulatedDevice, request: Report) -> None:
        """Nothing acknowledges a group's command, so a dead member is guessed to have obeyed."""
        keys = {p.key for gang in device.gangs() for p in gang.properties.values()}
        share = {key: value for key, value in request.items() if key in keys}
        if device.silent or device.error or device.delay:
            self._assume(device, {k: v for k, v in device.echo(share).items() if k in _GUESSED})
        if share and not (device.silent or device.error):
            self._after(device.delay, device, partial(self._obey, device, share))

    def _assume(self, device: SimulatedDevice, values: Report) -> None:
        if values:
            device.assumed |= values
            self._publish(device)

    def _after(self, seconds: float, device: SimulatedDevice, action: Callable[[], None]) -> None:
        def unless_replaced() -> None:
            if self.devices.get(device.name) is device:
                action()

        if seconds:
            asyncio.get_running_loop().call_later(seconds, unless_replaced)
        else:
            action()

    def _obey(self, device: SimulatedDevice, request: Report) -> None:
        try:
            if device.error:
                raise BridgeError(device.error)
            device.obey(request)
        except BridgeError as error:
            self._fail(device, request, str(error))
            return
        self._publish(device)
        if device.is_bridged:
            self._peer.publish_result(device.name, request, "ok")

    def _fail(self, device: SimulatedDevice, request: Report, reason: str) -> None:
        if device.is_bridged:
            self._peer.publish_result(device.name, request, "error", reason)
        else:
            key = next(iter(request))
            self._peer.publish_error(f"Publish 'set' '{key}' to '{device.name}' failed: '{reason}'")
