"""Follows the home's devices and their states on the broker, and sends them commands."""

import logging
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import replace
from functools import partial

from mqtt_bridge.client import Client, Message
from mqtt_bridge.devices import Change, Command, Device, Result, Value
from mqtt_bridge.dialect.reports import Report, attribute_report, is_online
from mqtt_bridge.home.deliveries import Deliveries
from mqtt_bridge.home.device_index import DeviceIndex
from mqtt_bridge.home.overhearing import commands_in, parse_set_topic
from mqtt_bridge.home.polling import Poller, keys_to_get
from mqtt_bridge.home.sending import Sender
from mqtt_bridge.home.sources import Freshness, Source
from mqtt_bridge.home.states import States
from mqtt_bridge.mqtt.payloads import decode

log = logging.getLogger(__name__)

OWN_BRIDGES = ("smartthings", "homeassistant-bridge", "mpd")
HELD_MESSAGES = 20_000
MAX_REPORT_BYTES = 262_144
MAX_LIST_BYTES = 67_108_864


class Home:
    """`arrange` lays the user's rooms, names and kinds over the devices as they were parsed."""

    def __init__(
        self,
        client: Client,
        base_topics: Iterable[str],
        confirm_seconds: float = 2.0,
        arrange: Callable[[list[Device]], list[Device]] = list,
    ) -> None:
        self._client = client
        self._configured = tuple(base_topics)
        self._arrange = arrange
        self._sources = {base: Source(base) for base in (*self._configured, *OWN_BRIDGES)}
        self._index = DeviceIndex((), list)
        self._held: dict[str, Message] = {}
        self._speaks_json: set[str] = set()
        self._states = States(self._index)
        self._deliveries = Deliveries()
        self._poller = Poller(client, lambda topic: self._index.at_topic.get(topic, ()))
        self._sender = Sender(
            client,
            lambda: self._index,
            self._states,
            self._deliveries,
            self._poller,
            confirm_seconds,
        )
        self._on_devices: list[Callable[[], object]] = []
        self._on_change: list[Callable[[Change], object]] = []
        self._on_availability: list[Callable[[Sequence[Device]], object]] = []
        self._on_set: list[Callable[[list[Command]], object]] = []

    @property
    def devices(self) -> Mapping[str, Device]:
        """By id. The mapping is replaced, never changed, so its identity can key a cache."""
        return self._index.devices

    async def start(self) -> None:
        """Return once connected, with whatever the broker has retained read."""
        for base, source in self._sources.items():
            self._client.subscribe(f"{base}/#", partial(self._receive, source))
        await self._client.sync()
        for base in self._configured:
            if not self._sources[base].has_list:
                self._explain_missing_list(self._sources[base])
        self._ask_everything()
        self._client.on_connect(self._ask_everything)

    def on_devices(self, callback: Callable[[], object]) -> None:
        """Call back, with no arguments, whenever `devices` has been replaced."""
        self._on_devices.append(callback)

    def on_change(self, callback: Callable[[Change], object]) -> None:
        self._on_change.append(callback)

    def on_availability(self, callback: Callable[[Sequence[Device]], object]) -> None:
        """Call back with the devices that may have just gone offline or come back."""
        self._on_availability.append(callback)

    def on_set(self, callback: Callable[[list[Command]], object]) -> None:
        """Call back for each `/set` that the broker passes on, whether ours or anyone's."""
        self._on_set.append(callback)

    def reached_by(self, topic: str) -> list[Device]:
        """The gangs, group and scenes that a message on this topic could command."""
        return parse_set_topic(self._index, topic)[0]

    def moved_by(self, device: Device) -> list[Device]:
        """A group's members, those that a Zigbee scene may move, or else the device itself."""
        return self._index.moved_by(device)

    def find(self, name_or_id: str) -> list[Device]:
        """The device with this id, or else all with this name or friendly name."""
        return self._index.find(name_or_id)

    def value(self, device: Device, name: str) -> Value:
        """The last reported value of a property, or None if it is unknown."""
        return self._states.value(device, name)

    def available(self, device: Device) -> bool | None:
        """None if nothing has said: Zigbee2MQTT does not report availability by default."""
        return self._states.is_available(device)

    def age(self, device: Device) -> float | None:
        """Seconds since it was heard from. None if never, or only in a replay of unknown date."""
        return self._states.age(device)

    def is_restored(self, device: Device) -> bool:
        """Whether its values come from `restore`, with nothing heard of it since."""
        return self._states.is_restored(device)

    def infer(self, device: Device, name: str, value: Value, live: bool = True) -> None:
        """Give a value to an inferred property, if the device has it. It is no sign of life."""
        if change := self._states.infer(device, name, value, live):
            _notify(self._on_change, change)

    def snapshot(self) -> dict[str, Value]:
        """The last known states, as JSON for `restore`."""
        return self._states.snapshot()

    def restore(self, snapshot: Value) -> None:
        """Take earlier states for the devices that have told of none. This makes no Change."""
        self._states.restore(snapshot)

    async def send(
        self, commands: Sequence[Command], wait_for: Callable[[Device], bool] = lambda _: True
    ) -> list[Result]:
        """Publish the commands at once, and say in their order what became of each."""
        return await self._sender.send(commands, wait_for)

    def rearrange(self) -> None:
        """Apply `arrange` afresh. Call this when what it depends on has changed."""
        before = self._index
        self._index = DeviceIndex(self._sources.values(), self._arrange)
        self._states.move_to(self._index)
        newcomers = self._index.newcomers(before)
        _notify(self._on_devices)
        self._read_held({device.topic for device in newcomers})
        self._ask_unknown(newcomers)

    def _receive(self, source: Source, message: Message) -> None:
        rest = message.topic.removeprefix(f"{source.base_topic}/")
        limit = MAX_LIST_BYTES if rest.startswith("bridge/") else MAX_REPORT_BYTES
        if len(message.payload) > limit:
            log.warning("Ignored %s, which is over the limit of %d bytes.", message.topic, limit)
            return
        if rest.startswith("bridge/"):
            self._read_bridge(source, rest.removeprefix("bridge/"), message)
            return
        # One base topic may lie under another, and then both hear the message.
        nearer = (base for base in self._sources if len(base) > len(source.base_topic))
        if any(message.topic.startswith(f"{base}/") for base in nearer):
            return
        if self._on_set and not message.retained and message.topic not in self._index.at_topic:
            self._overhear(message)
        # The broker may send a retained state before the list that explains it.
        self._held.pop(message.topic, None)
        if message.payload and len(self._held) < HELD_MESSAGES:
            self._held[message.topic] = message
        freshness = Freshness.REPLAYED if message.retained else source.freshness(message.topic)
        self._read(message, freshness)

    def _overhear(self, message: Message) -> None:
        if commands := commands_in(self._index, message.topic, message.payload):
            _notify(self._on_set, commands)

    def _read_bridge(self, source: Source, subject: str, message: Message) -> None:
        match subject:
            case "devices" | "groups":
                if source.read_list(subject, message.payload):
                    self.rearrange()
            case "info":
                source.read_info(message.payload)
            case "logging" if not message.retained:
                self._deliveries.read_log(source.base_topic, message.payload)
            case "state" if (online := is_online(message.payload)) is not None:
                source.set_online(online, message.retained)
                listed = (self.devices.get(device.id) for device in source.devices)
                _notify(self._on_availability, [device for device in listed if device])
                if online and not message.retained:
                    self._ask_unknown(source.devices)

    def _read_held(self, topics: set[str]) -> None:
        for topic, message in list(self._held.items()):
            if (topic if topic in self._index.at_topic else topic.rpartition("/")[0]) in topics:
                self._read(replace(message, retained=True), Freshness.REPLAYED)

    def _read(self, message: Message, freshness: Freshness) -> None:
        # Names may hold slashes, so a whole topic is tried before its last level is split off.
        if message.topic in self._index.at_topic:
            if isinstance(report := decode(message.payload), dict):
                self._speaks_json.add(message.topic)
                self._read_report(message.topic, report, message, freshness)
            return
        topic, _, last = message.topic.rpartition("/")
        devices = self._index.at_topic.get(topic)
        if not devices or last in ("set", "get"):
            return
        if last == "availability":
            if (online := is_online(message.payload)) is not None:
                self._read_availability(devices, online)
        elif last == "result":
            if not message.retained:
                self._deliveries.read_result(topic, message.payload)
        elif self._index.source_at[topic].attributes_only or topic not in self._speaks_json:
            # Beside JSON, a bare value is only a copy, and a press would count twice.
            known = {k: v for d in devices for k, v in self._states.of(d).items()}
            report = attribute_report(last, message.payload, known)
            self._read_report(topic, report, message, freshness)

    def _read_availability(self, devices: Sequence[Device], online: bool) -> None:
        # Zigbee2MQTT's cache holds whatever it guessed for a group's member in its absence.
        back = [device for device in devices if online and self._states.is_absent_member(device)]
        self._states.available |= {device.id: online for device in devices}
        _notify(self._on_availability, devices)
        self._poller.ask(back)

    def _read_report(
        self, topic: str, report: Report, message: Message, freshness: Freshness
    ) -> None:
        answers = not message.retained and self._poller.is_answer(topic, message.topic)
        if answers and freshness is Freshness.LIVE:
            freshness = Freshness.CATCHING_UP
        changes = []
        for device in self._index.at_topic[topic]:
            changes += self._states.update(device, report, freshness, message.retained)
        if freshness is not Freshness.REPLAYED:
            self._deliveries.read_report(topic, report)
        for change in changes:
            _notify(self._on_change, change)

    def _ask_everything(self) -> None:
        self._poller.ask(self.devices.values())

    def _ask_unknown(self, devices: Iterable[Device]) -> None:
        self._poller.ask(
            device
            for device in devices
            if self.is_restored(device) or set(keys_to_get(device)) - self._states.of(device).keys()
        )

    def _explain_missing_list(self, source: Source) -> None:
        causes = {
            True: "Zigbee2MQTT is online, so it may have force_disable_retain set: unset that, "
            "or restart Zigbee2MQTT to make it send the list.",
            False: "Zigbee2MQTT is offline: start it.",
            None: "Check that Zigbee2MQTT is running and uses this broker, that its base_topic is "
            "in base_topics, and that the broker lets this user read it.",
        }
        log.warning(
            "No device list on %s/bridge/devices yet. %s", source.base_topic, causes[source.online]
        )


def _notify(callbacks: Sequence[Callable[..., object]], *arguments: object) -> None:
    for callback in list(callbacks):
        try:
            callback(*arguments)
        except Exception:
            log.exception("Failed to act on news from the home")
