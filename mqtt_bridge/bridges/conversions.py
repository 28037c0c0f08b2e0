"""Between the dialect's temperatures and colours and those of other systems."""

import colorsys

from mqtt_bridge import exposes
from mqtt_bridge.devices import Value
from mqtt_bridge.dialect.commands import as_number


def to_celsius(degrees: Value, unit: str) -> float | None:
    if (number := as_number(degrees)) is None:
        return None
    if unit.endswith("F"):
        return round((number - 32) * 5 / 9, 1)
    return round(number - 273.15 if unit == "K" else number, 2)


def from_celsius(degrees: float, unit: str) -> float:
    """Fahrenheit thermostats take whole degrees."""
    return round(degrees * 9 / 5 + 32) if unit.endswith("F") else degrees


def nearest(degrees: float, unit: str) -> float | None:
    """In °C, the set point that a device which works in `unit` will end up at."""
    return to_celsius(from_celsius(degrees, unit), unit)


def set_point(name: str, low: Value, high: Value, step: Value, unit: str) -> exposes.Expose:
    """The expose, in °C, of a set point whose limits are given in `unit`."""
    # A tenth of a degree Celsius is fine enough to name every degree Fahrenheit.
    step = 0.1 if unit.endswith("F") else as_number(step)
    limits = to_celsius(low, unit), to_celsius(high, unit)
    return exposes.numeric(name, *limits, step=step, unit="°C")


def scaled(value: Value, factor: float) -> int | None:
    """On another scale, where only zero is zero: the dimmest light is still lit."""
    number = as_number(value)
    return None if number is None else max(round(number * factor), int(number > 0))


def reciprocal(value: Value) -> int | None:
    """Kelvin as mireds, or mireds as kelvin."""
    number = as_number(value)
    return round(1e6 / number) if number and number >= 1 else None


def hue_and_saturation(color: dict[str, Value], now: Value = None) -> tuple[float, float]:
    """Degrees and percent, from any of the dialect's forms. `now` fills in a missing half."""
    match color:
        case {"hex": code}:
            rgb: tuple[float, ...] = tuple(bytes.fromhex(code.removeprefix("#")))
        case {"r": red, "g": green, "b": blue}:
            rgb = red, green, blue
        case {"x": x, "y": y}:
            rgb = _rgb_of(x, y)
        case {"h": hue, "s": saturation}:
            return hue, saturation
        case _:
            whole = {"hue": 0, "saturation": 100, **(now or {}), **color}
            return whole["hue"], whole["saturation"]
    turn, strength, _ = colorsys.rgb_to_hsv(*rgb)
    return round(turn * 360, 1), round(strength * 100, 1)


def _rgb_of(x: float, y: float) -> tuple[float, ...]:
    """CIE 1931 to sRGB, at no particular brightness."""
    z = 1 - x - y
    rows = ((3.2406, -1.5372, -0.4986), (-0.9689, 1.8758, 0.0415), (0.0557, -0.204, 1.057))
    return tuple(max(a * x + b * y + c * z, 0) ** (1 / 2.2) for a, b, c in rows)
