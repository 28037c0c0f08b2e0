"""Reports in; each device's last known values, and the changes to them, out."""

from collections.abc import Collection

from mqtt_bridge.devices import Change, Device, Value
from mqtt_bridge.reports import Report, readings, with_lock_checked
from mqtt_bridge.sources import Freshness


class States:
    """Kept by device id, so that they outlast a rename."""

    def __init__(self) -> None:
        self._values: dict[str, Report] = {}
        self.available: dict[str, bool] = {}

    def of(self, device: Device) -> Report:
        return self._values.get(device.id, {})

    def keep_only(self, ids: Collection[str]) -> None:
        self._values = {id: values for id, values in self._values.items() if id in ids}
        self.available = {id: online for id, online in self.available.items() if id in ids}

    def update(
        self, device: Device, report: Report, freshness: Freshness, retained: bool
    ) -> list[Change]:
        values = self._values.setdefault(device.id, {})
        changes = []
        for prop, new in readings(device, with_lock_checked(device, report)):
            if prop.name == "action":
                # Presses are never cached, so even one in the midst of a replay is real.
                if new not in (None, "") and not retained:
                    changes.append(Change(device, prop, None, new, live=True))
                continue
            old: Value = values.get(prop.key)
            values[prop.key] = new
            if new is not None and new != old:
                caught_up = freshness is Freshness.CATCHING_UP and old is not None
                live = freshness is Freshness.LIVE or caught_up
                changes.append(Change(device, prop, old, new, live))
        return changes
