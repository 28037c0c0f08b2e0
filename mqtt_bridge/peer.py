"""Publishes a bridge's devices and states as Zigbee2MQTT does, and takes `/set` and `/get`."""

import asyncio
import re
from collections.abc import Callable, Container, Iterable
from typing import Literal

from mqtt_bridge.client import Client, Message
from mqtt_bridge.devices import Value
from mqtt_bridge.dialect.entries import fits_in_topic
from mqtt_bridge.dialect.reports import Report
from mqtt_bridge.mqtt.payloads import decode
from mqtt_bridge.waiting import wait_at_most

ECHO_SECONDS = 30
_LONGEST_NAME = 200

Status = Literal["ok", "accepted", "error"]


def last_will(base_topic: str) -> tuple[str, Value]:
    """For the Client of a bridge, so that its devices read as unavailable once it has gone."""
    return f"{base_topic}/bridge/state", {"state": "offline"}


def friendly_name(label: str, taken: Container[str]) -> str:
    """A name for `label` that is safe in a topic and not in `taken`."""
    safe = "".join(c if fits_in_topic(c) and c != "/" else " " for c in label[:_LONGEST_NAME])
    name = stem = " ".join(safe.split()) or "Device"
    number = 1
    while name in taken or name == "bridge":
        number += 1
        name = f"{stem} ({number})"
    return name


class Peer:
    """Presents devices under a base topic, and again whenever the broker comes back.

    `on_set` is given a friendly name and the request. `/get` is answered from the last state.
    """

    def __init__(
        self,
        client: Client,
        base_topic: str,
        on_set: Callable[[str, Report], None],
        on_get: Callable[[str], None] | None = None,
    ) -> None:
        self._client = client
        self._base = base_topic
        self._on_set = on_set
        self._on_get = on_get or self._repeat_state
        self._entries: list[Value] = []
        self._groups: list[Value] = []
        self._names: dict[str, str] = {}
        self._states: dict[str, tuple[Report, bool]] = {}
        self._available: dict[str, bool] = {}
        self._started = False
        self._listed = asyncio.Event()

    async def start(self) -> None:
        """Go online with all that was given so far, and return once the broker has it."""
        self._client.subscribe(f"{self._base}/#", self._receive)
        await self._client.sync()
        self._started = True
        self._client.on_connect(self.announce)
        self.announce()
        # The list goes last, so its echo shows that the broker has dealt with the rest.
        await wait_at_most(ECHO_SECONDS, self._listed)

    def announce(self) -> None:
        """Go online and publish everything. Listeners take these states as a replay."""
        self._publish("bridge/state", {"state": "online"}, retain=True)
        for name in self._states:
            self._repeat_state(name)
        for name, online in self._available.items():
            self.publish_availability(name, online)
        self._publish_lists()

    def publish_devices(self, entries: Iterable[Value], groups: Iterable[Value] = ()) -> None:
        """Replace the list, and clear what is retained under names that have left it."""
        self._entries, self._groups = list(entries), list(groups)
        names = {item["friendly_name"] for item in (*self._entries, *self._groups)}
        for gone in (self._states.keys() | self._available.keys()) - names:
            self._states.pop(gone, None)
            self._available.pop(gone, None)
            self._publish(gone, b"", retain=True)
            self._publish(f"{gone}/availability", b"", retain=True)
        self._names = {entry["ieee_address"]: entry["friendly_name"] for entry in self._entries}
        self._names |= {name: name for name in names}
        self._publish_lists()

    def publish_state(self, name: str, state: Report, retain: bool = True) -> None:
        """Publish a device's whole state. An `action` in it is an event, and is not kept."""
        lasting = {key: value for key, value in state.items() if key != "action"}
        self._states[name] = (lasting, retain)
        self._publish(name, state, retain and "action" not in state)

    def publish_availability(self, name: str, online: bool) -> None:
        self._available[name] = online
        state = "online" if online else "offline"
        self._publish(f"{name}/availability", {"state": state}, retain=True)

    def publish_result(self, name: str, request: Report, status: Status, reason: str = "") -> None:
        """Answer a `/set`, after publishing any state that it changed."""
        because = {"reason": reason} if reason else {}
        self._publish(f"{name}/result", {"status": status, **because, "request": request})

    def publish_error(self, message: str) -> None:
        self._publish("bridge/logging", {"level": "error", "message": message})

    def _publish_lists(self) -> None:
        self._publish("bridge/groups", self._groups, retain=True)
        self._publish("bridge/devices", self._entries, retain=True)

    def _repeat_state(self, name: str) -> None:
        if name in self._states:
            self._publish(name, *self._states[name])

    def _publish(self, subtopic: str, payload: Value, retain: bool = False) -> None:
        if self._started:
            self._client.publish(f"{self._base}/{subtopic}", payload, retain)

    def _receive(self, message: Message) -> None:
        rest = message.topic.removeprefix(f"{self._base}/")
        if message.retained or rest in self._names:
            return  # A retained command is an old one, and must not run again.
        if rest == "bridge/devices":
            self._listed.set()
        request = re.fullmatch(r"(.+)/(set|get)(?:/([^/]+))?", rest)
        if not request or (name := self._names.get(request[1])) is None:
            return
        value = decode(message.payload)
        if request[2] == "get":
            self._on_get(name)
        elif request[3] and message.payload:
            bare = message.payload.decode(errors="replace") if value is None else value
            self._on_set(name, {request[3]: bare})
        elif isinstance(value, dict) and value:
            self._on_set(name, value)
        elif message.payload:
            self.publish_result(name, {}, "error", "the command is not a JSON object")
