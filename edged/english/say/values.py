"""What to call a device's properties and their values."""

from edged.english import colors
from edged.english.messages import Line, Text
from edged.english.phrasing import counted, rounded, spoken
from mqtt_bridge.devices import Device, Kind, Property, Value
from mqtt_bridge.dialect import units
from mqtt_bridge.dialect.units import OPENING_KINDS

_NAMES = {
    "color": "colour",
    "color_temp": "shade of white",
    "target": "set point",
    "cooling_target": "cooling set point",
    "remaining": "time left",
}
STATE_WORDS = {
    "contact": ("open", "closed"),
    "occupancy": ("detecting motion", "clear"),
    "presence": ("detecting someone", "clear"),
    "water_leak": ("detecting a leak", "dry"),
    "smoke": ("detecting smoke", "clear"),
    "gas": ("detecting gas", "clear"),
    "battery_low": ("low on battery", "not low on battery"),
    "mute": ("muted", "not muted"),
}

how_open = Line[Text]("{} open")
heat_and_cool = Line[Text, Text]("heat to {} and cool to {}")
side_to = Line[str, Text]("{} to {}")
"""Takes "heat" or "cool"."""


@Line
def name(prop: str, device: Device | None) -> str:
    if prop == "speed" and device and device.kind is Kind.CLIMATE:
        return "fan speed"
    return _NAMES.get(prop) or spoken(prop)


@Line
def value(prop: Property, wire: Value, fahrenheit: bool) -> str:
    """As people would say it: "40%", "21.5 degrees", "blue"."""
    if prop.type == "binary":
        return "on" if wire == prop.on else "off"
    if prop.name == "color":
        return colors.color_name(wire) or "a colour that I can't name"
    if wire == "on" and wire in prop.speeds:
        return "top speed"
    if not units.is_share(prop) or wire == 0:
        named = next((named for named, code in prop.named if code == wire), "")
        if named and not prop.unit and prop.name != "color_temp":
            return spoken(named)
    if isinstance(wire, bool) or not isinstance(wire, int | float):
        return spoken(wire)
    if prop.name == "color_temp" and wire > 0:
        return f"{round(1e6 / wire, -2):.0f} kelvin"
    if units.is_temperature(prop):
        degrees = units.convert(wire, prop.unit == "°F", fahrenheit)
        return f"{rounded(round(degrees) if fahrenheit else degrees)} degrees"
    if units.is_share(prop) and units.full_scale(prop) >= 100:
        return f"{max(round(units.percent_of(prop, wire)), wire > 0):d}%"
    amount = rounded(wire) if abs(wire) >= 10 else f"{wire:.3g}"
    return f"{amount}{'' if prop.unit in ('%', '') else ' '}{prop.unit}"


@Line
def reading(kind: Kind, prop: Property, wire: Value, fahrenheit: bool) -> str:
    """Like `value`, but a lock is locked and a window open."""
    words = STATE_WORDS.get(prop.name)
    if prop.name == "state" and kind in (Kind.LOCK, *OPENING_KINDS):
        words = ("locked", "unlocked") if kind is Kind.LOCK else ("open", "closed")
    if words and prop.type == "binary" and wire in (prop.on, prop.off):
        return words[wire == prop.off]
    return str(value(prop, wire, fahrenheit))


@Line
def between(low: Text, high: Text) -> str:
    return f"between {str(low).removesuffix(' degrees')} and {high}"


@Line
def ago(seconds: float | None) -> str:
    if seconds is None:
        return "before I last started"
    for unit, size in (("day", 86400), ("hour", 3600), ("minute", 60)):
        if (count := int(seconds // size)) > (unit == "day"):
            return f"{counted(count, unit)} ago"
    return "less than a minute ago"
