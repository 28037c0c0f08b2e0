"""Matches what devices and bridges say to the commands that were sent."""

import asyncio
import re
from collections import defaultdict
from dataclasses import dataclass, field, replace

from mqtt_bridge.devices import Command, Delivery, Device, Kind, Property, Result, Value
from mqtt_bridge.dialect.reports import STUCK, Report, readings
from mqtt_bridge.mqtt.payloads import decode, is_number, text_at, value_at

SLOW_KINDS = (Kind.LOCK, Kind.COVER, Kind.GARAGE, Kind.VALVE)
NOT_MOVED = "it has not moved"
# Devices keep these on scales of their own, and report them back rounded.
_TOLERANCES = {"brightness": 3, "color_temp": 3, "position": 1, "tilt": 1, "volume": 1}
# Zigbee2MQTT says the same of a `/get`, whose value is empty.
_NO_CONVERTER = r"No converter available for '(.+?)' on '(.+?)': \((?!\"\"\))"
_LOGGED_FAILURES = (
    (r"Publish 'set' '(.+?)' to '(.+?)' failed", "it could not be reached"),
    (_NO_CONVERTER, "Zigbee2MQTT cannot send it that"),
)


@dataclass(eq=False)
class Pending:
    """A command that awaits its answer."""

    command: Command
    topic: str
    bridged: bool = False
    """Whether a bridge answers for the device. Unlike Zigbee2MQTT, a bridge echoes nothing."""
    members: list[Device] = field(default_factory=list)
    """Those of a group that have yet to comply."""
    offline: tuple[Device, ...] = ()
    before: Report = field(default_factory=dict)
    """The device's values as the command went out."""
    payload: Report = field(default_factory=dict)
    """All that went in the same message."""
    answered: bool = False
    """Whether the device or its bridge has given any sign of life since."""
    echoed: bool = False
    fault: str = ""
    """Why it has failed, unless the device goes on to say otherwise."""
    first: asyncio.Future[Result] = field(default_factory=asyncio.Future)
    last: asyncio.Future[Result] = field(default_factory=asyncio.Future)
    closed: bool = False
    """Whether nothing more is expected. An overruled command may still draw an error."""

    @property
    def leaves_no_trace(self) -> bool:
        """Whether no report could confirm it: a scene, a skipped track, a cover's STOP."""
        prop = self.command.prop
        return not prop.reported or (prop.type == "binary" and self.command.value in prop.values)

    @property
    def is_slow(self) -> bool:
        moves = self.command.prop.name in ("state", "position", "tilt")
        return moves and self.command.device.kind in SLOW_KINDS

    def tell(self, delivery: Delivery, reason: str = "") -> None:
        """Give a first result, and go on watching."""
        if not self.first.done():
            self.first.set_result(replace(self._result(delivery, reason), later=self.last))

    def settle(self, delivery: Delivery, reason: str = "") -> None:
        self.closed = True
        self._conclude(self._result(delivery, reason))

    def overrule(self) -> None:
        self._conclude(Result(self.command, Delivery.UNDER_WAY, "a later command took its place"))

    def _conclude(self, result: Result) -> None:
        for future in (self.first, self.last):
            if not future.done():
                future.set_result(result)

    def _result(self, delivery: Delivery, reason: str) -> Result:
        if not self.offline or delivery in (Delivery.FAILED, Delivery.SILENT):
            return Result(self.command, delivery, reason)
        reason = ", ".join(f"{member.name} is offline" for member in self.offline)
        return Result(self.command, Delivery.SILENT, reason, self.offline)


class Deliveries:
    def __init__(self) -> None:
        self._by_topic: dict[str, list[Pending]] = defaultdict(list)
        self._topics: dict[Pending, set[str]] = {}

    def watch(self, pending: Pending) -> None:
        for earlier in self._waiting(pending.topic):
            if earlier.first.done() and _overrules(pending.command, earlier.command):
                earlier.overrule()
        self._topics[pending] = {pending.topic, *(member.topic for member in pending.members)}
        for topic in self._topics[pending]:
            self._by_topic[topic].append(pending)

    def forget(self, pending: Pending) -> None:
        for topic in self._topics.pop(pending, ()):
            self._by_topic[topic].remove(pending)
            if not self._by_topic[topic]:
                del self._by_topic[topic]

    def read_report(self, topic: str, report: Report) -> None:
        for pending in self._waiting(topic):
            if pending.leaves_no_trace:
                continue
            if pending.command.device.members:
                _judge_group(pending, topic, report)
            elif pending.is_slow:
                _judge_slow(pending, report)
            elif _complies(pending.command.device, pending, report):
                pending.settle(Delivery.CONFIRMED)

    def read_result(self, topic: str, payload: bytes) -> None:
        """A bridge's answer to one message: the one that it quotes, or else the oldest."""
        answer = decode(payload)
        status = text_at(answer, "status") or text_at(answer) or payload.decode(errors="replace")
        request = value_at(answer, "request")
        waiting = [p for p in self._waiting(topic) if request in (None, p.payload)]
        # A message that the bridge never got must not take the answer to its repeat.
        waiting.sort(key=lambda pending: pending.first.done())
        for pending in (p for p in waiting if p.payload is waiting[0].payload):
            if status == "ok":
                pending.settle(Delivery.CONFIRMED)
            elif status == "error":
                pending.settle(Delivery.FAILED, text_at(answer, "reason") or "its bridge refused")
            elif status == "accepted":
                pending.answered = True
                if pending.leaves_no_trace or pending.is_slow:
                    pending.tell(Delivery.UNDER_WAY)

    def read_log(self, base_topic: str, payload: bytes) -> None:
        """Zigbee2MQTT tells of a failed command only in its log, once its radio has given up."""
        line = text_at(decode(payload), "message")[:2000]
        for pattern, reason in _LOGGED_FAILURES:
            if found := re.search(pattern, line):
                self._fail_logged(f"{base_topic}/{found[2]}", found[1], reason)

    def _fail_logged(self, topic: str, key: str, reason: str) -> None:
        waiting = [pending for pending in self._waiting(topic) if pending.topic == topic]
        # The log drops a gang's suffix, and names only the first key of those sent together.
        blamed = [p for p in waiting if f"{p.command.prop.key}_".startswith(f"{key}_")]
        blamed.sort(key=lambda pending: pending.answered)
        for pending in waiting:
            if blamed and pending.payload is blamed[0].payload:
                pending.settle(Delivery.FAILED, reason)

    def _waiting(self, topic: str) -> list[Pending]:
        return [pending for pending in self._by_topic.get(topic, ()) if not pending.closed]


def _overrules(new: Command, old: Command) -> bool:
    names = {new.prop.name, old.prop.name}
    if new.device.id != old.device.id:
        return False
    return new.value != old.value if len(names) == 1 else names == {"state", "position"}


def _judge_group(pending: Pending, topic: str, report: Report) -> None:
    """Nothing acknowledges a group's command: what follows it at once is Zigbee2MQTT's guess."""
    group = pending.command.device
    if topic == pending.topic:
        complied = _complies(group, pending, report)
    else:
        pending.members = [
            member
            for member in pending.members
            if member.topic != topic or not _complies(member, pending, report)
        ]
        complied = not pending.members
    if pending.is_slow and group.kind is not Kind.LOCK:
        pending.answered = True
        pending.tell(Delivery.UNDER_WAY)
    elif complied and (group.kind is not Kind.LOCK or not pending.members):
        pending.settle(Delivery.CONFIRMED)


def _judge_slow(pending: Pending, report: Report) -> None:
    device = pending.command.device
    complies = _complies(device, pending, report)
    if complies and (pending.echoed or not _may_be_an_echo(pending, report)):
        pending.settle(Delivery.CONFIRMED)
    elif device.kind is Kind.LOCK:
        # Some locks say that they are stuck on the way, so it only counts if nothing follows.
        bolt = device.properties.get("lock_state")
        stuck = bolt is not None and report.get(bolt.key) == STUCK
        pending.fault = "its bolt is stuck part of the way" if stuck else NOT_MOVED
    else:
        pending.answered = True
        pending.echoed |= complies
        pending.fault = NOT_MOVED if not complies and _is_as_before(pending, report) else ""
        pending.tell(Delivery.UNDER_WAY)


def _may_be_an_echo(pending: Pending, report: Report) -> bool:
    """Zigbee2MQTT publishes the requested value as soon as the radio has passed it on."""
    device = pending.command.device
    if pending.bridged or device.kind is Kind.LOCK:
        return False
    if pending.command.prop.name != "state":
        return True
    witnesses = (device.properties.get(name) for name in ("position", "garage_door_contact"))
    return not any(prop and report.get(prop.key) is not None for prop in witnesses)


def _is_as_before(pending: Pending, report: Report) -> bool:
    """A blind that stops short was most likely stopped by someone, which is no fault."""
    device, name = pending.command.device, pending.command.prop.name
    seen = {prop.name: value for prop, value in readings(device, report) if value is not None}
    name = "position" if name == "state" and "position" in seen else name
    return name in seen and seen[name] == pending.before.get(device.properties[name].key)


def _complies(device: Device, pending: Pending, report: Report) -> bool:
    """Whether a report shows the device as the command wants it."""
    prop, wanted = pending.command.prop, pending.command.value
    seen = {each.name: value for each, value in readings(device, report)}
    state = device.properties.get("state")
    stays_off = state and state.key not in pending.payload and seen.get("state") == state.off
    if prop.name == "brightness" and stays_off:
        return bool(wanted == 0)  # A lamp keeps its brightness while it is off.
    if (value := seen.get(prop.name)) is None:
        return False
    if prop.name == "color":
        # It comes back in the bulb's own colour space, and fitted to the bulb's gamut.
        return True
    if prop.name == "state" and pending.is_slow and (position := seen.get("position")) is not None:
        # A cover reads OPEN as soon as it is not shut, and some echo CLOSE before they move.
        return bool(value == wanted and (position >= 99 if wanted == prop.on else position <= 1))
    return _same(device.properties[prop.name], wanted, value)


def _same(prop: Property, wanted: Value, value: Value) -> bool:
    if is_number(wanted) and is_number(value) and prop.type == "numeric":
        if prop.name == "color_temp":  # Each bulb of a group stops at the end of its own range.
            wanted = min(max(wanted, prop.minimum or wanted), prop.maximum or wanted)
        return bool(abs(wanted - value) <= _TOLERANCES.get(prop.name, (prop.step or 0.01) / 2))
    if isinstance(wanted, dict) and isinstance(value, dict):
        return all(value.get(key) == part for key, part in wanted.items())
    return bool(wanted == value)
