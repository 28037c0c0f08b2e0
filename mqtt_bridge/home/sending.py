"""Publishes commands, waits briefly for a first result, and watches on for the final one."""

import asyncio
from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass

from mqtt_bridge.client import Client
from mqtt_bridge.devices import Command, Delivery, Device, Kind, Result
from mqtt_bridge.dialect.quirks import value_to_send
from mqtt_bridge.home.deliveries import NOT_MOVED, Deliveries, Pending
from mqtt_bridge.home.device_index import DeviceIndex
from mqtt_bridge.home.polling import Poller
from mqtt_bridge.home.states import States

GRACE_SECONDS = 0.3
"""How long a command that nothing will confirm is given to fail."""
WATCH_SECONDS = 15.0
"""Zigbee2MQTT's radio gives up on a device, and logs that, after about 10 s."""
TRAVEL_SECONDS = 120.0
"""How long a blind, door or valve that has answered may take to get there."""
LAST_CALL_SECONDS = 5.0
"""How long a device has to answer when it is asked for its state at the end."""
STALLED = "the broker is not answering"


@dataclass(frozen=True)
class Sender:
    client: Client
    index: Callable[[], DeviceIndex]
    states: States
    deliveries: Deliveries
    poller: Poller
    confirm_seconds: float

    async def send(
        self, commands: Sequence[Command], wait_for: Callable[[Device], bool]
    ) -> list[Result]:
        # A stalled broker would take them now and deliver them whenever it woke.
        if commands and await self.client.is_stalled():
            return [Result(each, Delivery.FAILED, STALLED) for each in commands]
        pendings = [self._pending(command) for command in commands]
        for message in into_messages(pending for pending in pendings if not pending.closed):
            self._publish(message)
        try:
            if awaited := [pending for pending in pendings if wait_for(pending.command.device)]:
                await asyncio.gather(*map(self._wait, awaited))
        finally:
            for pending in pendings:
                pending.tell(Delivery.UNDER_WAY if pending.answered else Delivery.SILENT)
                self._watch_on(pending)
        return [pending.first.result() for pending in pendings]

    def _pending(self, command: Command) -> Pending:
        # It may have been renamed since the command was made, and its old name given to another.
        index = self.index()
        current = index.devices.get(command.device.id)
        if current is None:
            pending = Pending(command, command.device.topic)
            pending.settle(Delivery.FAILED, "it is no longer in the device list")
            return pending
        members = index.listeners(current, command.prop.name)
        offline = tuple(member for member in members if self.states.is_absent_member(member))
        return Pending(
            command,
            current.topic,
            bridged=current.topic in index.source_at[current.topic].answering,
            members=[member for member in members if member not in offline],
            offline=offline,
            before=dict(self.states.of(current)),
        )

    def _publish(self, message: list[Pending]) -> None:
        topic = message[0].topic
        members = (*message[0].members, *message[0].offline)
        for reporter in (topic, *(member.topic for member in members)):
            self.poller.expect_news(reporter)
            self.index().source_at[reporter].expect_news(reporter)
        sent = self.client.publish(f"{topic}/set", message[0].payload)
        for pending in message:
            if sent:
                self.deliveries.watch(pending)
            else:
                pending.settle(Delivery.FAILED, "the broker is not connected")

    async def _wait(self, pending: Pending) -> None:
        device, seconds = pending.command.device, self.confirm_seconds
        unanswerable = pending.leaves_no_trace and not pending.bridged
        if unanswerable:
            seconds = min(GRACE_SECONDS, seconds)
        elif pending.is_slow and not pending.bridged and device.kind is not Kind.LOCK:
            # Most blinds say nothing until they arrive, but a live one answers a question.
            pause = min(GRACE_SECONDS, seconds / 2)
            seconds -= pause
            await asyncio.wait([pending.first], timeout=pause)
            if not pending.first.done():
                self.poller.ask_now(pending.topic)
        await asyncio.wait([pending.first], timeout=seconds)
        if pending.first.done():
            return
        if pending.fault not in ("", NOT_MOVED):
            pending.tell(Delivery.FAILED, pending.fault)
        elif self.states.is_available(device) is False:
            pending.tell(Delivery.SILENT, "it is offline")
        elif pending.answered or (unanswerable and self.client.connected):
            pending.tell(Delivery.UNDER_WAY)

    def _watch_on(self, pending: Pending) -> None:
        travels = pending.is_slow and pending.answered and pending.command.device.kind != Kind.LOCK
        seconds = TRAVEL_SECONDS if travels else WATCH_SECONDS
        if pending.closed:
            self.deliveries.forget(pending)
        else:
            asyncio.get_running_loop().call_later(seconds, self._last_call, pending)

    def _last_call(self, pending: Pending) -> None:
        """It may have obeyed, and its report been lost."""
        if not pending.last.done() and not pending.leaves_no_trace:
            self.poller.ask_now(pending.topic)
        asyncio.get_running_loop().call_later(LAST_CALL_SECONDS, self._give_up, pending)

    def _give_up(self, pending: Pending) -> None:
        if pending.fault:
            pending.settle(Delivery.FAILED, pending.fault)
        elif pending.answered or pending.first.result().delivery is Delivery.UNDER_WAY:
            pending.settle(Delivery.UNDER_WAY)
        else:
            pending.settle(Delivery.SILENT, pending.first.result().reason)
        self.deliveries.forget(pending)


def into_messages(pendings: Iterable[Pending]) -> list[list[Pending]]:
    """The messages that carry these commands, in the order in which to publish them.

    Zigbee2MQTT runs a converter once for each message, and many a converter serves several keys
    but reads only the first. So only a light's keys travel together, or a bridged device's.
    """
    messages: dict[str, list[list[Pending]]] = defaultdict(list)
    for pending in pendings:
        command, own = pending.command, messages[pending.topic]
        if own and _can_join(pending, own[-1]):
            pending.payload = own[-1][0].payload
            own[-1].append(pending)
        elif own and _switches_on_for(command, own[-1][0].command):
            own.insert(-1, [pending])
        else:
            own.append([pending])
        pending.payload[command.prop.key] = value_to_send(command)
    return [message for own in messages.values() for message in own]


def _can_join(pending: Pending, message: list[Pending]) -> bool:
    device = pending.command.device
    if pending.command.prop.key in message[0].payload:
        return False
    if pending.bridged:
        return True
    if device != message[0].command.device or "brightness" not in device.properties:
        return False
    props = [each.command.prop for each in (pending, *message)]
    others = [prop.name for prop in props if prop.name not in ("state", "brightness")]
    # A light that cannot be read back has its vendor's own converter, which wants a colour alone.
    is_standard = bool(device.members) or all(prop.gettable for prop in props)
    return not others or (is_standard and others in (["color"], ["color_temp"]))


def _switches_on_for(command: Command, earlier: Command) -> bool:
    """On is itself a speed to many fans, so it would undo one that was sent before it."""
    switches_on = command.prop.name == "state" and command.value == command.prop.on
    return switches_on and earlier.prop.name == "speed" and earlier.device == command.device
