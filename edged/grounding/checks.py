"""Tests of devices' states. An `if` in a turn and one in a rule are both judged by `holds`."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass

from mqtt_bridge.devices import Device, Property, Value


@dataclass(frozen=True)
class Check:
    """A comparison of one property's wire value: one of some values, or past a threshold."""

    device: Device
    prop: Property
    among: tuple[Value, ...] = ()
    above: float | None = None
    below: float | None = None

    def holds(self, value: Value) -> bool | None:
        """None when the value is unknown, which counts as neither true nor false."""
        if value is None:
            return None
        if self.above is None and self.below is None:
            return value in self.among
        if not isinstance(value, int | float):
            return None
        return (self.above is None or value > self.above) and (
            self.below is None or value < self.below
        )


def holds(
    checks: Iterable[Check], value: Callable[[Device, str], Value], every: bool = False
) -> bool | None:
    """Whether any one holds, or `every` one. None when what is unknown could change the answer."""
    results = [check.holds(value(check.device, check.prop.name)) for check in checks]
    decisive = not every
    return decisive if decisive in results else None if None in results else not decisive
