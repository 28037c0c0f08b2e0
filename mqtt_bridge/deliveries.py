"""Commands that were sent, and what came back, in; what became of each command out."""

import asyncio
from collections import defaultdict
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field

from mqtt_bridge.devices import Command, Delivery, Device, Kind, Property, Result, Value
from mqtt_bridge.payloads import decode, is_number, text_at, value_at
from mqtt_bridge.reports import STUCK, Report, readings

SLOW_KINDS = (Kind.LOCK, Kind.COVER, Kind.GARAGE, Kind.VALVE)
# Devices keep these on scales of their own, and report them back rounded.
_TOLERANCES = {"brightness": 3, "color_temp": 3, "position": 1, "tilt": 1, "volume": 1}


@dataclass(eq=False)
class Pending:
    """A command that awaits its answer."""

    command: Command
    topic: str
    members: list[Device] = field(default_factory=list)
    """Those of a group that have yet to comply."""
    payload: Report = field(default_factory=dict)
    """All that went in the same message."""
    outlook: tuple[Delivery, str] | None = None
    """What to say if nothing more is heard."""
    result: asyncio.Future[Result] = field(default_factory=asyncio.Future)

    @property
    def leaves_no_trace(self) -> bool:
        """Whether no report could confirm it: a scene, a skipped track, a cover's STOP."""
        prop = self.command.prop
        return not prop.reported or (prop.type == "binary" and self.command.value in prop.values)

    @property
    def is_slow(self) -> bool:
        moves = self.command.prop.name in ("state", "position", "tilt")
        return moves and self.command.device.kind in SLOW_KINDS

    def settle(self, delivery: Delivery, reason: str = "") -> None:
        if not self.result.done():
            self.result.set_result(Result(self.command, delivery, reason))


def into_messages(pendings: Iterable[Pending]) -> list[list[Pending]]:
    """Share a payload among the commands for one topic, starting another when a key repeats."""
    messages: list[list[Pending]] = []
    latest: dict[str, list[Pending]] = {}
    for pending in pendings:
        message, key = latest.get(pending.topic), pending.command.prop.key
        if message is None or key in message[0].payload:
            message = latest[pending.topic] = []
            messages.append(message)
        else:
            pending.payload = message[0].payload
        pending.payload[key] = pending.command.value
        message.append(pending)
    return messages


class Deliveries:
    """Matches what arrives to the commands that are waiting, oldest first."""

    def __init__(self) -> None:
        self._by_topic: dict[str, list[Pending]] = defaultdict(list)

    @contextmanager
    def watching(self, pendings: list[Pending]) -> Iterator[None]:
        watches = [(t, p) for p in pendings for t in {p.topic, *(m.topic for m in p.members)}]
        for topic, pending in watches:
            self._by_topic[topic].append(pending)
        try:
            yield
        finally:
            for topic, pending in watches:
                self._by_topic[topic].remove(pending)
                if not self._by_topic[topic]:
                    del self._by_topic[topic]

    def read_report(self, topic: str, report: Report, changed: set[str]) -> None:
        """`changed` holds the keys whose values differ from those known before."""
        for pending in self._waiting(topic):
            if pending.leaves_no_trace:
                continue
            if topic == pending.topic:
                _judge(pending, report, changed)
                continue
            pending.members = [
                member
                for member in pending.members
                if member.topic != topic or not _complies(member, pending, report)
            ]
            if not pending.members:
                pending.settle(Delivery.CONFIRMED)

    def read_result(self, topic: str, payload: bytes) -> None:
        """A bridge's answer to one message: the one that it quotes, or else the oldest."""
        answer = decode(payload)
        status = text_at(answer, "status") or text_at(answer) or payload.decode(errors="replace")
        request = value_at(answer, "request")
        waiting = [p for p in self._waiting(topic) if request in (None, p.payload)]
        for pending in (p for p in waiting if p.payload is waiting[0].payload):
            if status == "ok":
                pending.settle(Delivery.CONFIRMED)
            elif status == "error":
                pending.settle(Delivery.FAILED, text_at(answer, "reason") or "its bridge refused")
            elif status == "accepted" and (pending.leaves_no_trace or pending.is_slow):
                pending.settle(Delivery.UNDER_WAY)
            elif status == "accepted":
                pending.outlook = (Delivery.UNDER_WAY, "")

    def read_log(self, base_topic: str, payload: bytes) -> None:
        """Zigbee2MQTT tells of a failed command only in its log."""
        line = text_at(decode(payload), "message")
        key, found, rest = line.partition("Publish 'set' '")[2].partition("' to '")
        if not found:
            return
        waiting = self._waiting(f"{base_topic}/" + rest.partition("' failed")[0])
        # The log drops a gang's suffix, and names only the first key of those sent together.
        blamed = [p.payload for p in waiting if f"{p.command.prop.key}_".startswith(f"{key}_")]
        for pending in waiting:
            if blamed and pending.payload is blamed[0]:
                pending.settle(Delivery.FAILED, "it could not be reached")

    def _waiting(self, topic: str) -> list[Pending]:
        return [pending for pending in self._by_topic.get(topic, ()) if not pending.result.done()]


def _judge(pending: Pending, report: Report, changed: set[str]) -> None:
    device = pending.command.device
    bolt, position = device.properties.get("lock_state"), device.properties.get("position")
    if pending.is_slow and bolt and report.get(bolt.key) == STUCK:
        # Some locks say this on the way, so it only counts if it is their last word.
        pending.outlook = (Delivery.FAILED, "its bolt is stuck part of the way")
    elif _complies(device, pending, report):
        pending.settle(Delivery.CONFIRMED)
    elif pending.is_slow and position and position.key in changed:
        pending.settle(Delivery.UNDER_WAY)


def _complies(device: Device, pending: Pending, report: Report) -> bool:
    """Whether a report shows the device as the command wants it."""
    prop, wanted = pending.command.prop, pending.command.value
    seen = {each.name: value for each, value in readings(device, report)}
    state = device.properties.get("state")
    if prop.name == "brightness" and state and state.key not in pending.payload:
        # A lamp keeps its brightness while it is off.
        is_off = seen.get("state") == state.off
        if wanted == 0 and is_off:
            return True
        if wanted != 0 and is_off:
            return False
    if (value := seen.get(prop.name)) is None:
        return False
    if prop.name == "color":
        # It comes back in the bulb's own colour space, and fitted to the bulb's gamut.
        return True
    if prop.name == "state" and pending.is_slow and wanted == prop.on:
        # A cover reads OPEN as soon as it is not shut.
        position = seen.get("position")
        return bool(value == wanted and (position is None or position >= 99))
    return _same(device.properties[prop.name], wanted, value)


def _same(prop: Property, wanted: Value, value: Value) -> bool:
    if is_number(wanted) and is_number(value) and prop.type == "numeric":
        if prop.name == "color_temp":  # Each bulb of a group stops at the end of its own range.
            wanted = min(max(wanted, prop.minimum or wanted), prop.maximum or wanted)
        return bool(abs(wanted - value) <= _TOLERANCES.get(prop.name, (prop.step or 0.01) / 2))
    if isinstance(wanted, dict) and isinstance(value, dict):
        return all(value.get(key) == part for key, part in wanted.items())
    return bool(wanted == value)
