"""A property as people name it in; the device's own property out."""

import re

from edged.grounding.nouns import FILLERS, terms
from mqtt_bridge.devices import Device, Kind, Property, Value

# The schema's fixed words, with the names that devices give to the same thing, best first.
_NAMES = {
    "sound": ("volume",),
    "warmth": ("color_temp",),
    "target": ("target", "cooling_target"),
    "position": ("position", "tilt"),
    "mode": ("mode", "preset", "speed"),
    "battery": ("battery", "battery_low"),
    "motion": ("occupancy", "presence", "motion"),
    "leak": ("water_leak", "moisture"),
}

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
    return _named([prop for prop in device.properties.values() if prop.reported], said)


def settable(device: Device, said: str) -> Property | None:
    """The property to change when told to change this one."""
    props = [prop for prop in device.properties.values() if prop.settable]
    if said == "temperature" and device.kind is not Kind.HUMIDIFIER:
        said = "warmth" if device.kind is Kind.LIGHT else "target"
    elif said == "power" and device.kind is Kind.LIGHT:
        said = "brightness"
    elif said == "humidity" and device.kind is Kind.HUMIDIFIER:
        said = "target"
    return _named(props, said)


def level(device: Device) -> Property | None:
    return settable(device, _LEVELS[device.kind]) if device.kind in _LEVELS else None


def main_reading(device: Device) -> Property | None:
    """What a sensor is for."""
    reported = {name: prop for name, prop in device.properties.items() if prop.reported}
    name = terms(device.name)
    in_its_name = [each for each in reported if set(terms(each)) <= set(name)]
    others = [each for each in reported if each not in _HOUSEKEEPING]
    best_first = (*in_its_name, *_ALARMS, "temperature", *others, *reported)
    return next((reported[each] for each in best_first if each in reported), None)


def option(prop: Property, said: str) -> Value:
    """The value of an enum that these words name ("fan only", "hdmi two"), or None."""
    wanted = set(terms(said)) - FILLERS
    wanted = {_OPTION_WORDS.get(term, term) for term in wanted}
    options = [(value, set(terms(str(value)))) for value in prop.values]
    exact = [value for value, its_terms in options if its_terms - FILLERS == wanted]
    partial = [value for value, its_terms in options if wanted and wanted < its_terms]
    return exact[0] if exact else partial[0] if len(partial) == 1 else None


_OPTION_WORDS = {"heating": "heat", "cooling": "cool", "economy": "eco", "mid": "medium"}


def _named(props: list[Property], said: str) -> Property | None:
    by_name = {prop.name: prop for prop in props}
    for name in _NAMES.get(said, (said,)):
        if name in by_name:
            return by_name[name]
    if said in _STRICT:
        return None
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
