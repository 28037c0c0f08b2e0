"""Each device's last known values, how old they are, and the changes to them."""

import time
from dataclasses import dataclass, field

from mqtt_bridge.devices import Change, Device, Property, Value
from mqtt_bridge.dialect.groups import group_value
from mqtt_bridge.dialect.reports import STUCK, Report, reading, readings
from mqtt_bridge.home.device_index import DeviceIndex
from mqtt_bridge.home.sources import Freshness
from mqtt_bridge.mqtt.payloads import is_number, value_at

UNLISTED_SECONDS = 30 * 86400
"""How long a saved state is kept for a device that no bridge lists."""

_GUESSED = ("state", "brightness", "color_temp", "color")
FLEETING = ("occupancy", "motion", "vibration")


@dataclass
class _Known:
    values: Report = field(default_factory=dict)
    heard: float | None = None
    """By the monotonic clock, since a Pi's wall clock may be set at any time after it starts."""
    saved_as_heard: float | None = None
    """By the wall clock, for a device that was last heard before a restart."""
    restored: bool = False

    @property
    def heard_at(self) -> float | None:
        if self.heard is None:
            return self.saved_as_heard
        return time.time() - (time.monotonic() - self.heard)


class States:
    """Kept by device id, so that they outlast a rename."""

    def __init__(self, index: DeviceIndex) -> None:
        self.available: dict[str, bool] = {}
        self._index = index
        self._known: dict[str, _Known] = {}
        self._unlisted: dict[str, _Known] = {}

    def move_to(self, index: DeviceIndex) -> None:
        self._index = index
        self._known = {id: v for id, v in self._known.items() if id in index.devices}
        self.available = {id: v for id, v in self.available.items() if id in index.devices}
        for id in self._unlisted.keys() & index.devices.keys():
            saved = self._unlisted.pop(id)
            saved.values = _still_valid(index.devices[id], saved.values)
            if saved.values and not self.of(index.devices[id]):
                self._known[id] = saved

    def snapshot(self) -> dict[str, Value]:
        oldest = time.time() - UNLISTED_SECONDS
        # With no list at all, nothing can be said to have gone.
        awaited = {
            id: known
            for id, known in self._unlisted.items()
            if not self._index.devices or (known.heard_at or 0) > oldest
        }
        return {
            id: {"heard_at": known.heard_at, "values": dict(known.values)}
            for id, known in (awaited | self._known).items()
            if known.values
        }

    def restore(self, snapshot: Value) -> None:
        for id, saved in snapshot.items() if isinstance(snapshot, dict) else ():
            values, at = value_at(saved, "values"), value_at(saved, "heard_at")
            if isinstance(values, dict):
                self._unlisted[id] = _Known(values, None, at if is_number(at) else None, True)
        self.move_to(self._index)

    def age(self, device: Device) -> float | None:
        """A group is as old as its oldest member."""
        times = [known.heard_at for known in self._known_of(device) if known.heard_at is not None]
        age = time.time() - min(times) if times else None
        return None if age is None or age < -1 else max(age, 0)

    def is_restored(self, device: Device) -> bool:
        return any(known.restored for known in self._known_of(device))

    def is_available(self, device: Device) -> bool | None:
        topic = self._index.devices.get(device.id, device).topic
        if (source := self._index.source_at.get(topic)) and source.online is False:
            return False
        return self.available.get(device.id)

    def is_absent_member(self, device: Device) -> bool:
        return self.available.get(device.id) is False and device.id in self._index.groups_of

    def of(self, device: Device) -> Report:
        return known.values if (known := self._known.get(device.id)) else {}

    def value(self, device: Device, name: str) -> Value:
        if (prop := device.properties.get(name)) is None:
            return None
        if not device.members:
            return self.of(device).get(prop.key)
        members = self._index.members(device, name)
        alike = [member for member in members if member.properties[name].type == prop.type]
        return group_value(prop, [self.value(member, name) for member in alike])

    def update(
        self, device: Device, report: Report, freshness: Freshness, retained: bool
    ) -> list[Change]:
        """The changes to a device, and to the `state` of the groups that it is in."""
        if device.members:
            return []  # Zigbee2MQTT only guesses a group's state; the members know theirs.
        # Deriving a group's state visits every member, so it is only done when it could differ.
        state = device.properties.get("state")
        reported = dict(readings(device, report)) if state else {}
        steady = state is None or reported.get(state) == self.of(device).get(state.key)
        groups = [] if steady else self._index.groups_of.get(device.id, [])
        before = [self.value(group, "state") for group in groups]
        changes = self._record(device, report, freshness, retained)
        for switched in [change for change in changes if change.prop.name == "state"]:
            for group, old in zip(groups, before, strict=True):
                if (new := self.value(group, "state")) not in (None, old):
                    prop = group.properties["state"]
                    changes.append(Change(group, prop, old, new, switched.live))
        return changes

    def infer(self, device: Device, name: str, value: Value, live: bool) -> Change | None:
        prop, known = device.properties.get(name), self._known.get(device.id)
        if prop is None or not prop.inferred or known is None:
            return None
        old, known.values[prop.key] = known.values.get(prop.key), value
        return None if old == value else Change(device, prop, old, value, live)

    def _known_of(self, device: Device) -> list[_Known]:
        return [self._known[id] for id in device.members or [device.id] if id in self._known]

    def _record(
        self, device: Device, report: Report, freshness: Freshness, retained: bool
    ) -> list[Change]:
        known = self._known.setdefault(device.id, _Known())
        values = known.values
        if (bolt := device.properties.get("lock_state")) and values.get(bolt.key) == STUCK:
            report = {bolt.key: STUCK, **report}  # It is stuck until it says otherwise.
        found = readings(device, report)
        # Zigbee2MQTT publishes a group's guessed state for every member, reachable or not.
        is_all_we_have = not values and freshness is Freshness.REPLAYED
        guessed = self.is_absent_member(device) and not is_all_we_have
        changes = []
        for prop, new in found:
            if prop.name == "action":
                # Presses are never cached, so even one in the midst of a replay is real.
                if new not in (None, "") and not retained:
                    changes.append(Change(device, prop, None, new, live=True))
                continue
            if guessed and prop.name in _GUESSED:
                continue
            old = values.get(prop.key)
            if known.restored and prop.name in FLEETING and freshness is Freshness.LIVE:
                old = prop.off if old == new == prop.on else old  # The saved motion is long over.
            values[prop.key] = new
            if new is not None and new != old:
                live = _is_news(prop, old, freshness, known.restored)
                changes.append(Change(device, prop, old, new, live))
        if found and not guessed:
            known.restored = False
            if freshness is not Freshness.REPLAYED:
                known.heard = time.monotonic()
            elif changes:
                known.heard = known.saved_as_heard = None
        return changes


def _is_news(prop: Property, old: Value, freshness: Freshness, restored: bool) -> bool:
    if freshness is not Freshness.CATCHING_UP or old is None:
        return freshness is Freshness.LIVE
    # A lamp may have been switched days ago. A sleeping sensor speaks only when something happens.
    return not restored or (prop.type == "binary" and not prop.settable)


def _still_valid(device: Device, values: Report) -> Report:
    """The saved values that the device's present definition can explain."""
    return {
        prop.key: values[prop.key]
        for prop in device.properties.values()
        if prop.reported and prop.key in values and prop.name != "action"
        if reading(prop, values[prop.key]) == values[prop.key]
    }
