"""Colours and whites as people name them, to and from the values on the wire."""

import colorsys
import math
import re
from functools import cache

import webcolors

from edged.english.numbers import digits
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
# A bulb reports no darkness, so to it navy is blue, and magenta is purple.
EVERYDAY_COLORS = "white red orange yellow green cyan blue purple pink violet".split()
_SHADES = {"#ff69b4": "pink", "#ff1493": "pink", "#8000ff": "purple", "#0080ff": "blue"}
_TWO_WORDS = re.compile(r"(?<=.)(blue|green|red|pink|purple|violet|orange|yellow|white|gr[ae]y)$")
_CLIPPED = 0.35
"""How far across the colour wheel a bulb may move a colour that it cannot show."""


def mireds(said: str) -> int | None:
    """The colour temperature of a named white, or of "2700 kelvin"."""
    spelled = digits(said)
    if kelvin := re.fullmatch(r"([1-9]\d{3})( k| kelvins?| degrees kelvin)?", spelled):
        return round(1e6 / int(kelvin[1]))
    if kelvin := re.fullmatch(r"([1-9]\d{4}|[1-9](?:\.\d+)?) (k|kelvins?)", spelled):
        degrees = float(kelvin[1])
        return round(1e6 / (degrees * 1000 if degrees < 10 else degrees))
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


def white_name(color_temp: float) -> str:
    names = ("candlelight", "warm white", "soft white", "white", "cool white", "daylight")
    return min(names, key=lambda name: abs(1e6 / WHITES_KELVIN[name] - color_temp))


def as_sent(reported: Value, code: Value) -> Value:
    """The colour that a light was last sent, if that is what it is showing."""
    now, sent = _on_the_wheel(reported), _on_the_wheel({"hex": code})
    return {"hex": code} if now and sent and math.dist(now, sent) < _CLIPPED else reported


def color_name(value: Value) -> str | None:
    """A hex code's own name, or the nearest everyday one for any of Zigbee2MQTT's forms."""
    if (place := _on_the_wheel(value)) is None:
        return None
    if name := _names().get(str(value.get("hex")).lower()):
        return name
    everyday = {hex_of(name): name for name in EVERYDAY_COLORS} | _SHADES
    nearest = min(everyday, key=lambda code: math.dist(_on_the_wheel({"hex": code}) or (), place))
    return everyday[nearest]


@cache
def _names() -> dict[str, str]:
    """By hex code. Of two names for one colour, the later is the commoner."""
    names = (*webcolors.names(), "cyan", "magenta", *_OURS)
    spaced = {hex_of(name): _TWO_WORDS.sub(r" \1", name) for name in names}
    return {code: name for code, name in spaced.items() if code} | {"#ffd6aa": "warm white"}


def _on_the_wheel(value: Value) -> tuple[float, float] | None:
    """With white at the centre, and the strongest colours round the rim."""
    match value:
        case {"hex": str() as code} if re.fullmatch(r"#[0-9a-fA-F]{6}", code):
            hue, strength, _ = colorsys.rgb_to_hsv(*webcolors.hex_to_rgb(code))
        case {"r": int() as red, "g": int() as green, "b": int() as blue}:
            hue, strength, _ = colorsys.rgb_to_hsv(red, green, blue)
        case {"hue": int() | float() as degrees, "saturation": int() | float() as saturation}:
            hue, strength = degrees / 360, saturation / 100
        case {"x": int() | float() as x, "y": int() | float() as y}:
            z = 1 - x - y  # CIE 1931 to the wide-gamut RGB that Zigbee2MQTT converts by.
            linear = (
                1.6565 * x - 0.3549 * y - 0.2550 * z,
                -0.7072 * x + 1.6554 * y + 0.0362 * z,
                0.0517 * x - 0.1214 * y + 1.0115 * z,
            )
            hue, strength, _ = colorsys.rgb_to_hsv(*(max(part, 0) ** (1 / 2.2) for part in linear))
        case _:
            return None
    return strength * math.cos(hue * math.tau), strength * math.sin(hue * math.tau)
