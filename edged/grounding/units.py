"""Between the units that people speak in and those on the wire."""

import re

from edged.english.colors import color_name
from edged.english.numbers import digits, number
from edged.english.phrasing import rounded
from edged.grounding.naming import spoken
from mqtt_bridge.devices import Device, Kind, Property, Value

_SHARES = ("brightness", "position", "tilt", "volume", "speed")
_DEGREES = ("°C", "°F")
WARMEST_ROOM_CELSIUS = 45
"""No thermostat is set above this in Celsius or below it in Fahrenheit, which reveals the scale."""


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


def in_fahrenheit(said: str, fahrenheit_home: bool) -> bool:
    """The scale that a span names, or else the home's."""
    words = set(said.split())
    if words & {"celsius", "centigrade", "c"}:
        return False
    return fahrenheit_home or bool(words & {"fahrenheit", "f"})


def convert(degrees: float, from_fahrenheit: bool, to_fahrenheit: bool) -> float:
    if from_fahrenheit == to_fahrenheit:
        return degrees
    return degrees * 9 / 5 + 32 if to_fahrenheit else (degrees - 32) * 5 / 9


def to_wire(prop: Property, amount: float, fahrenheit: bool) -> float:
    """A spoken number (percent, or degrees of the given scale) in the property's own unit."""
    if is_temperature(prop):
        return convert(amount, fahrenheit, prop.unit == "°F")
    return amount * full_scale(prop) / 100 if is_share(prop) else amount


def amount_of(said: str, device: Device, prop: Property, fahrenheit_home: bool) -> float | None:
    """A spoken number in the property's own unit. For a room, 72 degrees can only be Fahrenheit."""
    if (amount := number(said)) is None:
        return None
    for_a_room = device.kind is Kind.CLIMATE and (prop.maximum or 0) <= (
        WARMEST_ROOM_CELSIUS if prop.unit != "°F" else 120
    )
    likely = amount > WARMEST_ROOM_CELSIUS if for_a_room else fahrenheit_home
    return to_wire(prop, amount, in_fahrenheit(said, likely))


def span_of(said: str) -> tuple[str, str] | None:
    """The lower and upper end of "between 19 and 22 degrees", or None if it is no range."""
    said = digits(said)
    for joint in re.finditer(" (and|to) ", said):
        ends = said[: joint.start()], said[joint.end() :]
        low, high = map(number, ends)
        if low is not None and high is not None and high >= 1 and any(map(str.isdigit, ends[0])):
            return ends if low <= high else (ends[1], ends[0])
    return None


def snapped(prop: Property, wire: float) -> float:
    """The nearest value that the device takes."""
    step = prop.step or (0.5 if is_temperature(prop) else 1 if full_scale(prop) > 1 else 0.01)
    value = round((wire / step + 0.5 + 1e-9) // 1 * step, 4)
    return int(value) if value == int(value) else value


def say(prop: Property, value: Value, fahrenheit: bool) -> str:
    """A wire value as people would say it: "40%", "21.5 degrees", "blue"."""
    if prop.type == "binary":
        return "on" if value == prop.on else "off"
    if prop.name == "color":
        return color_name(value) or "a colour that I can't name"
    if value == "on" and value in prop.speeds:
        return "top speed"
    if not is_share(prop) or value == 0:
        name = next((name for name, code in prop.named if code == value), "")
        if name and not prop.unit and prop.name != "color_temp":
            return spoken(name)
    if isinstance(value, bool) or not isinstance(value, int | float):
        return spoken(str(value))
    if prop.name == "color_temp" and value > 0:
        return f"{round(1e6 / value, -2):.0f} kelvin"
    if is_temperature(prop):
        degrees = convert(value, prop.unit == "°F", fahrenheit)
        return f"{rounded(round(degrees) if fahrenheit else degrees)} degrees"
    if is_share(prop) and full_scale(prop) >= 100:
        return f"{max(round(percent_of(prop, value)), value > 0):d}%"
    amount = rounded(value) if abs(value) >= 10 else f"{value:.3g}"
    return f"{amount}{'' if prop.unit in ('%', '') else ' '}{prop.unit}"
