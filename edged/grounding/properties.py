"""Finds the property of a device that people mean by a word."""

import re

from edged.english.names.nouns import FILLERS
from edged.english.stems import spaced, terms
from edged.english.words import plain
from mqtt_bridge.devices import Device, Kind, Property, Value

# The schema's fixed words, with the names that devices give to the same thing, best first.
_NAMES = {
    "sound": ("sound", "volume"),
    "warmth": ("color_temp",),
    "target": ("target", "cooling_target"),
    "position": ("position", "tilt"),
    "mode": ("mode", "preset", "speed"),
    "battery": ("battery", "battery_low"),
    "motion": ("occupancy", "presence", "motion"),
    "leak": ("water_leak", "moisture"),
    "speed": ("speed", "fan_speed"),
    **dict.fromkeys(("fan", "fan speed", "fan mode"), ("speed",)),
    "colour": ("color",),
    "song": ("track",),
    **dict.fromkeys(("shade", "shade of white", "colour temperature"), ("color_temp",)),
}

SLAT_WORDS = frozenset({"slat", "tilt", "louvre", "louver", "vane", "lamella", "angle"})
SET_POINT_WORDS = frozenset({"set", "point", "setpoint", "target"})
_SIDES = frozenset({"heat", "heating", "warm", "cool", "cooling", "chill", "range"})

# What a bare number or "up" is about, for each kind of device.
_LEVELS = {
    Kind.LIGHT: "brightness",
    Kind.FAN: "speed",
    Kind.PURIFIER: "speed",
    Kind.COVER: "position",
    Kind.GARAGE: "position",
    Kind.VALVE: "position",
    Kind.TV: "volume",
    Kind.SPEAKER: "volume",
    Kind.CLIMATE: "target",
    Kind.HUMIDIFIER: "target",
    Kind.APPLIANCE: "target",
}

_ALARMS = ("contact", "occupancy", "presence", "motion", "water_leak", "smoke", "gas")
_HOUSEKEEPING = frozenset({"linkquality", "battery", "battery_low", "voltage", "tamper", "action"})


def readable(device: Device, said: str) -> Property | None:
    """The property to report when asked about this one."""
    return _named(reported(device), _own_word(device, said))


def reported(device: Device) -> list[Property]:
    return [prop for prop in _sayable(device) if prop.reported and not prop.inferred]


def _sayable(device: Device) -> list[Property]:
    return [prop for prop in device.properties.values() if prop.name not in ("search", "found")]


def settable(device: Device, said: str) -> Property | None:
    """The property to change when told to change this one."""
    props = [prop for prop in _sayable(device) if prop.settable]
    said = _own_word(device, said)
    if device.kind not in _LEVELS and (own := device.properties.get(said)) in props:
        return own
    if said == "temperature" and device.kind is not Kind.HUMIDIFIER:
        said = "warmth" if device.kind is Kind.LIGHT else "target"
    elif said in ("power", "intensity") and device.kind is Kind.LIGHT:
        said = "brightness"
    elif said == "humidity" and device.kind is Kind.HUMIDIFIER:
        said = "target"
    return _named(props, said)


def level(device: Device) -> Property | None:
    return settable(device, _LEVELS[device.kind]) if device.kind in _LEVELS else None


def main_reading(device: Device) -> Property | None:
    """What a sensor is for."""
    by_name = {prop.name: prop for prop in reported(device)}
    name = terms(device.name)
    in_its_name = [each for each in by_name if set(terms(each)) <= set(name)]
    others = [each for each in by_name if each not in _HOUSEKEEPING]
    best_first = (*in_its_name, *_ALARMS, "temperature", *others, *by_name)
    return next((by_name[each] for each in best_first if each in by_name), None)


def option(prop: Property, said: str) -> Value:
    """The value of an enum that these words name ("fan only", "hdmi two"), or None."""
    options = [(value, terms(str(value))) for value in prop.values]
    options += [(value, terms(str(value).lower())) for value in prop.values]  # "PlayStation".
    options += [(code, terms(name)) for name, code in prop.named]
    wanted = {_OPTION_WORDS.get(term, term) for term in terms(said)} - FILLERS
    spelled = [value for value, _ in options if plain(str(value)) == said and prop.type == "enum"]
    same = [value for value, its_terms in options if its_terms == terms(said)]
    alike = [value for value, its_terms in options if wanted and set(its_terms) - FILLERS == wanted]
    partial = [value for value, its_terms in options if wanted and wanted < set(its_terms)]
    exact = spelled or same or alike
    return exact[0] if exact else partial[0] if len(set(partial)) == 1 else None


_OPTION_WORDS = {
    "heating": "heat",
    "cooling": "cool",
    "economy": "eco",
    "mid": "medium",
    "automatic": "auto",
}


def _own_word(device: Device, said: str) -> str:
    """Slats and set points go by many names."""
    words = set(terms(said))
    if words and words <= SLAT_WORDS and "tilt" in device.properties:
        return "tilt"
    is_set_point = words <= {*SET_POINT_WORDS, *_SIDES, "temperature"} and said != "temperature"
    return "target" if words and is_set_point and "target" in device.properties else said


def _named(props: list[Property], said: str) -> Property | None:
    by_name = {prop.name: prop for prop in props}
    for name in _NAMES.get(said, (said,)):
        if name in by_name:
            return by_name[name]
    if said in _STRICT:
        return None
    if spelled := [p for p in props if said in (plain(spaced(p.name)), plain(spaced(p.key)))]:
        return spelled[0]
    wanted = set(terms(said)) - {"level", "setting", "mode"} or set(terms(said))
    run_together = re.sub(r"\W", "", said)  # "pm 2.5" is `pm25`.
    fitting = [p for p in props if p.name == run_together or _covers(terms(p.name), wanted)]
    return min(fitting, key=lambda prop: len(prop.name), default=None)


# These have one name on every device, and `device_temperature` or `motor_speed` is not it.
_STRICT = frozenset(
    ("brightness color warmth temperature target volume speed position power").split()
)


def _covers(name: tuple[str, ...], wanted: set[str]) -> bool:
    """By whole words or long stems, so that "oscillation" finds `oscillating`."""
    return bool(wanted) and all(any(word[:6] == part[:6] for part in name) for word in wanted)
