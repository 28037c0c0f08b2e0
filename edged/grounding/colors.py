"""Colours and whites as people name them, to and from the values on the wire."""

import colorsys
import re

import webcolors

from edged.language.numbers import digits
from mqtt_bridge.devices import Value

WHITES_KELVIN = {
    "candlelight": 2000,
    "warm white": 2700,
    "warm": 2700,
    "soft white": 3000,
    "neutral white": 4000,
    "neutral": 4000,
    "natural white": 4000,
    "white": 4000,
    "bright white": 5000,
    "cool white": 5500,
    "cold white": 5500,
    "cool": 5500,
    "daylight": 6500,
}

# A bulb has no dark colours, so CSS's half-bright green is not what anyone means by green.
_OURS = {
    "green": "#00ff00",
    "amber": "#ffbf00",
    "peach": "#ffb07c",
    "lilac": "#c8a2c8",
    "mint": "#98ff98",
    "rose": "#ff66a0",
    "scarlet": "#ff2400",
}
_PADDING = frozenset({"a", "the", "color", "colour", "shade", "of", "hue", "tone", "light", "nice"})
_HUES = ("red orange yellow green green green cyan blue blue purple pink pink").split()


def mireds(said: str) -> int | None:
    """The colour temperature of a named white, or of "2700 kelvin"."""
    if kelvin := re.fullmatch(r"([1-9]\d{3})( k| kelvins?| degrees kelvin)?", digits(said)):
        return round(1e6 / int(kelvin[1]))
    name = " ".join(word for word in said.split() if word not in _PADDING)
    return round(1e6 / WHITES_KELVIN[name]) if name in WHITES_KELVIN else None


def hex_of(said: str) -> str | None:
    """The colour of a name such as "sky blue", or of its last word if only that is known."""
    words = said.split()
    if mireds(said) and "white" in said and said != "white":
        return "#ffd6aa" if (mireds(said) or 0) > 300 else "#ffffff"
    bare = [word for word in words if word not in _PADDING]
    for name in ("".join(words), "".join(bare), *reversed(bare)):
        if name in _OURS:
            return _OURS[name]
        if name in webcolors.names() and name != "black":
            return str(webcolors.name_to_hex(name))
    return None


def color_name(value: Value) -> str | None:
    """The nearest everyday name for a reported colour, in any of Zigbee2MQTT's forms."""
    match value:
        case {"hue": int() | float() as degrees, "saturation": int() | float() as saturation}:
            hue, strength = degrees / 360, saturation / 100
        case {"hex": str() as code} if re.fullmatch(r"#[0-9a-fA-F]{6}", code):
            hue, strength, _ = colorsys.rgb_to_hsv(*webcolors.hex_to_rgb(code))
        case {"r": int() as red, "g": int() as green, "b": int() as blue}:
            hue, strength, _ = colorsys.rgb_to_hsv(red, green, blue)
        case {"x": float() as x, "y": float() as y}:
            z = 1 - x - y  # CIE 1931 to linear sRGB.
            linear = (
                3.24 * x - 1.54 * y - 0.5 * z,
                -0.97 * x + 1.88 * y + 0.04 * z,
                0.06 * x - 0.2 * y + 1.06 * z,
            )
            hue, strength, _ = colorsys.rgb_to_hsv(*(max(part, 0) ** (1 / 2.2) for part in linear))
        case _:
            return None
    return "white" if strength < 0.2 else _HUES[round(hue * 12) % 12]
