"""Reads one of Zigbee2MQTT's exposes as a Property, under the name that says what it means."""

import re
from dataclasses import replace
from typing import get_args

from mqtt_bridge.devices import Property, PropertyType, Value
from mqtt_bridge.mqtt.payloads import is_number, is_scalar, list_at, text_at, value_at

REPORTED, SETTABLE, GETTABLE = 1, 2, 4

_MEANINGS = {
    ("light", "color_xy"): "color",
    ("light", "color_hs"): "color",
    ("fan", "mode"): "speed",
    ("climate", "occupied_heating_setpoint"): "target",
    ("climate", "current_heating_setpoint"): "target",
    ("climate", "occupied_cooling_setpoint"): "cooling_target",
    ("climate", "current_cooling_setpoint"): "cooling_target",
    ("climate", "local_temperature"): "temperature",
    ("climate", "system_mode"): "mode",
    ("climate", "fan_mode"): "speed",
}
_NAMED_NUMBER = re.compile(r"([A-Za-z][A-Za-z ]*?) ?\((\d+)\)")
_HEATS_REGARDLESS = re.compile(r"`heat`[^.]*(continuously heating|fully open|not regulate)")


def parse_property(expose: Value, within: str = "") -> Property | None:
    """`within` is the type of the expose whose feature this is. None if it is of no use."""
    key, kind = text_at(expose, "property"), value_at(expose, "type")
    if not key or kind not in get_args(PropertyType):
        return None
    name = text_at(expose, "name") or key
    access = expose["access"] if isinstance(expose.get("access"), int) else REPORTED
    prop = Property(
        name=_MEANINGS.get((within, name), name),
        key=key,
        type=kind,
        reported=bool(access & REPORTED),
        settable=bool(access & SETTABLE),
        gettable=bool(access & GETTABLE),
        values=tuple(value for value in list_at(expose, "values") if is_scalar(value)),
        minimum=_number(expose, "value_min"),
        maximum=_number(expose, "value_max"),
        step=_number(expose, "value_step") or None,
        unit=text_at(expose, "unit"),
    )
    if kind == "binary":
        on, off = expose.get("value_on", True), expose.get("value_off", False)
        if not (is_scalar(on) and is_scalar(off)):
            return None
        return replace(prop, on=on, off=None if prop.name == "activate" else off)
    if (prop.name, kind) == ("state", "enum") and within in ("cover", "valve"):
        return _as_open_or_closed(prop)
    description = text_at(expose, "description")[:1000]
    if kind == "numeric" and prop.settable:
        return replace(prop, named=_named_numbers(expose, description))
    if prop.name == "mode" and _HEATS_REGARDLESS.search(description):
        return replace(prop, forced=("heat",))
    return prop


def _as_open_or_closed(prop: Property) -> Property:
    spelling = {str(value).upper(): value for value in prop.values}
    on, off = spelling.get("OPEN", "OPEN"), spelling.get("CLOSE", "CLOSE")
    others = tuple(value for value in prop.values if value not in (on, off))
    return replace(prop, type="binary", on=on, off=off, values=others)


def _named_numbers(expose: Value, description: str) -> tuple[tuple[str, float], ...]:
    """From its presets, or from a description such as "Auto(0), First(1) - Maximum(5)"."""
    presets = [
        (name, value)
        for preset in list_at(expose, "presets")
        if (name := text_at(preset, "name")) and (value := _number(preset, "value")) is not None
    ]
    described = [(name.lower(), int(value)) for name, value in _NAMED_NUMBER.findall(description)]
    return tuple(presets or (described if len(described) > 1 else ()))


def _number(expose: Value, key: str) -> float | None:
    found = value_at(expose, key)
    return found if is_number(found) else None
