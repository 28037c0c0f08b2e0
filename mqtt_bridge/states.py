"""Reports in; each device's last known values, and the changes to them, out."""

from mqtt_bridge.devices import Change, Device, Value
from mqtt_bridge.directory import Directory
from mqtt_bridge.groups import group_value
from mqtt_bridge.reports import STUCK, Report, readings
from mqtt_bridge.sources import Freshness


class States:
    """Kept by device id, so that they outlast a rename."""

    def __init__(self, directory: Directory) -> None:
        self.available: dict[str, bool] = {}
        self._directory = directory
        self._values: dict[str, Report] = {}

    def move_to(self, directory: Directory) -> None:
        self._directory = directory
        self._values = {id: v for id, v in self._values.items() if id in directory.devices}
        self.available = {id: v for id, v in self.available.items() if id in directory.devices}

    def of(self, device: Device) -> Report:
        return self._values.get(device.id, {})

    def value(self, device: Device, name: str) -> Value:
        if (prop := device.properties.get(name)) is None:
            return None
        if not device.members:
            return self.of(device).get(prop.key)
        members = self._directory.members(device, name)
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
        steady = state is None or dict(readings(device, report)).get(state) == self.of(device).get(
            state.key
        )
        groups = [] if steady else self._directory.groups_of.get(device.id, [])
        before = [self.value(group, "state") for group in groups]
        changes = self._record(device, report, freshness, retained)
        for switched in [change for change in changes if change.prop.name == "state"]:
            for group, old in zip(groups, before, strict=True):
                if (new := self.value(group, "state")) not in (None, old):
                    prop = group.properties["state"]
                    changes.append(Change(group, prop, old, new, switched.live))
        return changes

    def _record(
        self, device: Device, report: Report, freshness: Freshness, retained: bool
    ) -> list[Change]:
        values = self._values.setdefault(device.id, {})
        if (bolt := device.properties.get("lock_state")) and values.get(bolt.key) == STUCK:
            report = {bolt.key: STUCK, **report}  # It is stuck until it says otherwise.
        changes = []
        for prop, new in readings(device, report):
            if prop.name == "action":
                # Presses are never cached, so even one in the midst of a replay is real.
                if new not in (None, "") and not retained:
                    changes.append(Change(device, prop, None, new, live=True))
                continue
            old = values.get(prop.key)
            values[prop.key] = new
            if new is not None and new != old:
                caught_up = freshness is Freshness.CATCHING_UP and old is not None
                live = freshness is Freshness.LIVE or caught_up
                changes.append(Change(device, prop, old, new, live))
        return changes
