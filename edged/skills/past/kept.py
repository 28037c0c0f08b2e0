"""Which properties have a history, and how that of a chatty sensor is thinned."""

from itertools import groupby, pairwise

from edged.storage.points import Origin, Point
from mqtt_bridge.devices import Device, Kind, Property

AVAILABLE = Property("available", "available", "binary", on=True, off=False)
"""Recorded as if it were a property of every device."""
NO_PRESS = ""
"""A button's value between presses."""
BUCKET_SECONDS = 300

_NAMED = frozenset(
    "brightness color_temp position tilt volume channel speed target cooling_target temperature "
    "humidity illuminance battery power energy co2 pm25 voc voc_index aqi soil_moisture".split()
)
_DIAGNOSTIC_UNITS = ("", "V", "mV", "A", "mA", "Hz", "lqi", "dBm", "s", "min")
_NOTHING_TO_THIN = 5


def is_kept(device: Device, prop: Property) -> bool:
    """No text and no bare number, since a lock or a keypad may report the code typed on it."""
    if device.members or device.kind is Kind.SCENE or not prop.reported:
        return False
    if prop.name.startswith(("action_", "last_")):
        return False
    if prop.type == "numeric":
        return prop.name in _NAMED or not (prop.settable or prop.unit in _DIAGNOSTIC_UNITS)
    return prop.type in ("binary", "enum")


def is_measured(prop: Property) -> bool:
    return prop.type == "numeric" and not prop.settable


def thinned(points: list[Point], counts_up: bool, seconds: int = BUCKET_SECONDS) -> list[Point]:
    """A few points for each bucket of time, with the same extremes, average and last value."""
    kept: list[Point] = []
    for _, bucket in groupby(points, lambda point: (point.at // seconds, point.cause.origin)):
        each = list(bucket)
        if len(each) <= _NOTHING_TO_THIN or each[0].cause.origin is not Origin.OUTSIDE:
            kept += each
        else:
            kept += _around_resets(each) if counts_up else _summary(each)
    return kept


def _summary(points: list[Point]) -> list[Point]:
    """The extremes last no time, so that they add nothing to the average."""
    first, last = points[0], points[-1]
    low, high = (extreme(points, key=lambda point: point.value) for extreme in (min, max))
    values = [point.value for point in sorted((low, high), key=lambda point: point.at)]
    if last.at > first.at:
        area = sum(a.value * (b.at - a.at) for a, b in pairwise(points))
        values.append(round(area / (last.at - first.at), 3))
    return [*(first._replace(value=value) for value in values), last]


def _around_resets(points: list[Point]) -> list[Point]:
    falls = [n for n in range(1, len(points)) if points[n].value < points[n - 1].value]
    wanted = {0, len(points) - 1, *falls, *(n - 1 for n in falls)}
    return [points[n] for n in sorted(wanted)]
