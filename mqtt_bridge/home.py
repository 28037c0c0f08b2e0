"""The home as the broker tells it: messages in; devices, their state and commands' results out."""

import asyncio
import logging
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import replace
from functools import partial

from mqtt_bridge.client import Client, Message
from mqtt_bridge.deliveries import Deliveries, Pending, into_messages
from mqtt_bridge.devices import Change, Command, Delivery, Device, Result, Value
from mqtt_bridge.directory import Directory
from mqtt_bridge.payloads import decode
from mqtt_bridge.polling import Poller, keys_to_get
from mqtt_bridge.reports import Report, attribute_report, is_online
from mqtt_bridge.sources import Freshness, Source
from mqtt_bridge.states import States

log = logging.getLogger(__name__)

OWN_BRIDGES = ("smartthings", "homeassistant-bridge")
GRACE_SECONDS = 0.3
"""How long a command that nothing will confirm is given to fail."""
HELD_MESSAGES = 20_000
STALLED = "the broker is not answering"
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
        self._confirm_seconds = confirm_seconds
        self._arrange = arrange
        self._sources = {base: Source(base) for base in (*self._configured, *OWN_BRIDGES)}
        self._directory = Directory((), list)
        self._held: dict[str, Message] = {}
        self._speaks_json: set[str] = set()
        self._states = States(self._directory)
        self._deliveries = Deliveries()
        self._poller = Poller(client, lambda topic: self._directory.at_topic.get(topic, ()))
        self._on_devices: list[Callable[[], object]] = []
        self._on_change: list[Callable[[Change], object]] = []

    @property
    def devices(self) -> Mapping[str, Device]:
        """By id. The mapping is replaced, never changed, so its identity can key a cache."""
        return self._directory.devices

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

    def find(self, name_or_id: str) -> list[Device]:
        """The device with this id, or else all with this name or friendly name."""
        return self._directory.find(name_or_id)

    def value(self, device: Device, name: str) -> Value:
        """The last reported value of a property, or None if it is unknown."""
        return self._states.value(device, name)

    def available(self, device: Device) -> bool | None:
        """None if nothing has said: Zigbee2MQTT does not report availability by default."""
        source = self._directory.source_at.get(self.devices.get(device.id, device).topic)
        if source and source.online is False:
            return False
        return self._states.available.get(device.id)

    async def send(
        self, commands: Sequence[Command], wait_for: Callable[[Device], bool] = lambda _: True
    ) -> list[Result]:
        """Publish the commands at once, and say in their order what became of each."""
        # A stalled broker would take them now and deliver them whenever it woke.
        if commands and await self._client.is_stalled():
            return [Result(each, Delivery.FAILED, STALLED) for each in commands]
        pendings = [self._pending(command) for command in commands]
        with self._deliveries.watching(pendings):
            for message in into_messages(p for p in pendings if not p.result.done()):
                self._publish(message)
            awaited = [pending for pending in pendings if wait_for(pending.command.device)]
            if awaited:
                await asyncio.gather(*map(self._wait, awaited))
            for pending in pendings:
                pending.settle(*(pending.outlook or (Delivery.SILENT, "")))
        return [pending.result.result() for pending in pendings]

    def rearrange(self) -> None:
        """Apply `arrange` afresh. Call this when what it depends on has changed."""
        before, self._directory = self._directory, Directory(self._sources.values(), self._arrange)
        self._states.move_to(self._directory)
        newcomers = self._directory.newcomers(before)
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
        # The broker may send a retained state before the list that explains it.
        self._held.pop(message.topic, None)
        if message.payload and len(self._held) < HELD_MESSAGES:
            self._held[message.topic] = message
        freshness = Freshness.REPLAYED if message.retained else source.freshness(message.topic)
        self._read(message, freshness)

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
                if online and not message.retained:
                    self._ask_unknown(source.devices)

    def _read_held(self, topics: set[str]) -> None:
        for topic, message in list(self._held.items()):
            if (topic if topic in self._directory.at_topic else topic.rpartition("/")[0]) in topics:
                self._read(replace(message, retained=True), Freshness.REPLAYED)

    def _read(self, message: Message, freshness: Freshness) -> None:
        # Names may hold slashes, so a whole topic is tried before its last level is split off.
        if message.topic in self._directory.at_topic:
            if isinstance(report := decode(message.payload), dict):
                self._speaks_json.add(message.topic)
                self._read_report(message.topic, report, message, freshness)
            return
        topic, _, last = message.topic.rpartition("/")
        if topic not in self._directory.at_topic or last in ("set", "get"):
            return
        if last == "availability":
            if (online := is_online(message.payload)) is not None:
                self._states.available |= {
                    device.id: online for device in self._directory.at_topic[topic]
                }
        elif last == "result":
            if not message.retained:
                self._deliveries.read_result(topic, message.payload)
        elif self._directory.source_at[topic].attributes_only or topic not in self._speaks_json:
            # Beside JSON, a bare value is only a copy, and a press would count twice.
            known = {
                k: v for d in self._directory.at_topic[topic] for k, v in self._states.of(d).items()
            }
            report = attribute_report(last, message.payload, known)
            self._read_report(topic, report, message, freshness)

    def _read_report(
        self, topic: str, report: Report, message: Message, freshness: Freshness
    ) -> None:
        answers = not message.retained and self._poller.is_answer(topic, message.topic)
        if answers and freshness is Freshness.LIVE:
            freshness = Freshness.CATCHING_UP
        changes = []
        for device in self._directory.at_topic[topic]:
            changes += self._states.update(device, report, freshness, message.retained)
        if freshness is not Freshness.REPLAYED:
            moved = {change.prop.key for change in changes if change.old is not None}
            self._deliveries.read_report(topic, report, moved)
        for change in changes:
            _notify(self._on_change, change)

    def _pending(self, command: Command) -> Pending:
        # It may have been renamed since the command was made, and its old name given to another.
        current = self.devices.get(command.device.id)
        if current is None:
            pending = Pending(command, command.device.topic)
            pending.settle(Delivery.FAILED, "it is no longer in the device list")
            return pending
        return Pending(command, current.topic, self._directory.members(current, command.prop.name))

    def _publish(self, message: list[Pending]) -> None:
        topic = message[0].topic
        for reporter in (topic, *(member.topic for member in message[0].members)):
            self._poller.expect_news(reporter)
            self._directory.source_at[reporter].expect_news(reporter)
        if not self._client.publish(f"{topic}/set", message[0].payload):
            for pending in message:
                pending.settle(Delivery.FAILED, "the broker is not connected")

    async def _wait(self, pending: Pending) -> None:
        if pending.result.done():
            return
        device, source = pending.command.device, self._directory.source_at.get(pending.topic)
        unanswerable = pending.leaves_no_trace and not (
            source and pending.topic in source.answering
        )
        seconds = (
            min(GRACE_SECONDS, self._confirm_seconds) if unanswerable else self._confirm_seconds
        )
        await asyncio.wait([pending.result], timeout=seconds)
        if pending.outlook:
            pending.settle(*pending.outlook)
        elif self.available(device) is False:
            pending.settle(Delivery.SILENT, "it is offline")
        elif (unanswerable or pending.is_slow) and self._client.connected:
            pending.settle(Delivery.UNDER_WAY)
        else:
            pending.settle(Delivery.SILENT)

    def _ask_everything(self) -> None:
        self._poller.ask(self.devices.values())

    def _ask_unknown(self, devices: Iterable[Device]) -> None:
        self._poller.ask(d for d in devices if set(keys_to_get(d)) - self._states.of(d).keys())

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
