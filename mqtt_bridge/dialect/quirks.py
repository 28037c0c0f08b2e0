"""What a definition means but does not say: loose thermostats, fan speeds, forced modes."""

import colorsys
import re
from dataclasses import replace

from mqtt_bridge.devices import Command, Device, Kind, Property, Value
from mqtt_bridge.mqtt.payloads import text_at

Properties = dict[str, Property]

CYCLES = ("running", "done", "idle")

# An air conditioner's adapter is often exposed as a switch, with these beside it.
_LOOSE_CLIMATE = {
    "target_temperature": "target",
    "current_temperature": "temperature",
    "system_mode": "mode",
}
_SLOWEST_FIRST = (
    "silent quiet lowest min minimum low lowmed med medium mid middle medhigh high highest max "
    "maximum turbo"
).split()
# Elsewhere `on` resumes the last speed, or runs the fan without a break.
_FOUR_SPEEDS = ("low", "medium", "high", "on", "smart")


def with_quirks(device: Device, entry: Value) -> Device:
    props, kind = dict(device.properties), device.kind
    guessed = kind is Kind.SWITCH and not text_at(entry, "kind")
    if guessed and _settable(props, "target_temperature") and _settable(props, "system_mode"):
        kind = Kind.CLIMATE
        for old, new in _LOOSE_CLIMATE.items():
            _rename(props, old, new)
    if guessed and _settable(props, "fan_speed") and "fan" in device.product.lower().split():
        kind = Kind.FAN
    for loose in ("fan_speed", "fan_mode"):
        if "speed" not in props and _settable(props, loose):
            _rename(props, loose, "speed")
    if (speed := props.get("speed")) and speed.type == "enum":
        props["speed"] = replace(speed, speeds=_speeds(speed, entry))
    if kind is Kind.CLIMATE:
        _note_modes(props)
    if "color" in props:
        by_hue = text_at(entry, "definition", "model") == "TS0505B_2"
        props["color"] = replace(props["color"], by_hue=by_hue)
        props["last_color"] = Property("last_color", "last_color", "text", inferred=True)
    power = props.get("power")
    if kind in (Kind.SWITCH, Kind.SENSOR) and power and power.reported and power.unit == "W":
        _infer(props, "cycle", CYCLES)
    return replace(device, kind=kind, properties=props)


def value_to_send(command: Command) -> Value:
    if not (command.prop.by_hue and (code := text_at(command.value, "hex"))):
        return command.value
    hue, saturation, _ = colorsys.rgb_to_hsv(*bytes.fromhex(code.removeprefix("#")))
    # That converter takes a zero for no value.
    return {"hex": code, "hue": round(hue * 360) or 360, "saturation": round(saturation * 100) or 1}


def _settable(props: Properties, name: str) -> bool:
    return name in props and props[name].settable


def _rename(props: Properties, old: str, new: str) -> None:
    if old not in props:
        return
    if new in props:
        _rename(props, new, f"other_{new}")
    props[new] = replace(props.pop(old), name=new)


def _speeds(speed: Property, entry: Value) -> tuple[Value, ...]:
    if numbered := [value for value in speed.values if str(value).isdecimal() and int(value)]:
        return tuple(sorted(numbered, key=int))
    spelled = {re.sub(r"[\W_]", "", str(value)).lower(): value for value in speed.values}
    order = _SLOWEST_FIRST
    if speed.values == _FOUR_SPEEDS or text_at(entry, "definition", "model") == "99432":
        order = [*order, "on"]
    return tuple(spelled[name] for name in order if name in spelled)


def _note_modes(props: Properties) -> None:
    mode, preset = props.get("mode"), props.get("preset")
    if mode is None or not mode.settable:
        return
    if preset and preset.settable and {"on", "off"} <= set(preset.values) and "auto" in mode.values:
        # Tuya's newer valves have one setting under both names, and `on` is `heat`.
        props["mode"] = replace(mode, forced=("heat",))
        props["preset"] = replace(preset, forced=("on",))
        _infer(props, "last_preset", preset.values)
    _infer(props, "last_mode", mode.values)


def _infer(props: Properties, name: str, values: tuple[Value, ...]) -> None:
    if all(name not in (prop.name, prop.key) for prop in props.values()):
        props[name] = Property(name, name, "enum", values=values, inferred=True)
