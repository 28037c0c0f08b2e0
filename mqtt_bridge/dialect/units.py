"""Between the units that people use and those on the wire."""

from mqtt_bridge.devices import Kind, Property

OPENING_KINDS = (Kind.COVER, Kind.GARAGE, Kind.VALVE)

_SHARES = ("brightness", "position", "tilt", "volume", "speed")
_DEGREES = ("°C", "°F")


def is_share(prop: Property) -> bool:
    """Whether people think of it as a percentage of its range."""
    return prop.name in _SHARES and prop.type == "numeric"


def is_temperature(prop: Property) -> bool:
    named = prop.name in ("temperature", "target", "cooling_target") and not prop.unit
    return prop.type == "numeric" and (prop.unit in _DEGREES or named)


def full_scale(prop: Property) -> float:
    return prop.maximum or (254 if prop.name == "brightness" else 100)


def percent_of(prop: Property, wire: float) -> float:
    return wire * 100 / full_scale(prop)


def convert(degrees: float, from_fahrenheit: bool, to_fahrenheit: bool) -> float:
    if from_fahrenheit == to_fahrenheit:
        return degrees
    return degrees * 9 / 5 + 32 if to_fahrenheit else (degrees - 32) * 5 / 9


def to_wire(prop: Property, amount: float, fahrenheit: bool) -> float:
    """A spoken number (percent, or degrees of the given scale) in the property's own unit."""
    if is_temperature(prop):
        return convert(amount, fahrenheit, prop.unit == "°F")
    return amount * full_scale(prop) / 100 if is_share(prop) else amount


def snapped(prop: Property, wire: float) -> float:
    """The nearest value that the device takes."""
    step = prop.step or (0.5 if is_temperature(prop) else 1 if full_scale(prop) > 1 else 0.01)
    value = round((wire / step + 0.5 + 1e-9) // 1 * step, 4)
    return int(value) if value == int(value) else value
