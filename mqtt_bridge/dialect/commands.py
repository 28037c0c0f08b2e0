"""Makes a checked Command of a property and a value as people write them."""

import json
import re
import reprlib
from collections.abc import Sequence
from fnmatch import fnmatchcase

from mqtt_bridge.devices import Command, Device, Property, Value
from mqtt_bridge.dialect import searches
from mqtt_bridge.errors import BridgeError
from mqtt_bridge.mqtt.payloads import is_number, is_scalar

_YES = ("on", "true", "yes", "1")
_NO = ("off", "false", "no", "0")
_OPEN = ("open", "opened")
_CLOSED = ("close", "closed", "shut")
_COLOR_FORMS: tuple[dict[str, float], ...] = (
    {"x": 1, "y": 1},
    {"r": 255, "g": 255, "b": 255},
    {"hue": 360, "saturation": 100},
    {"hue": 360},
    {"saturation": 100},
    {"h": 360, "s": 100},
    {"h": 360, "s": 100, "b": 100},
    {"h": 360, "s": 100, "v": 100},
    {"h": 360, "s": 100, "l": 100},
)


def command_for(devices: Sequence[Device], property: str, value: Value) -> Command:
    """The command for whichever one of `devices` has `property`, by key or by name."""
    if not devices:
        raise BridgeError("There is no such device. `edged devices` lists them.")
    wanted = property.strip().casefold()
    offered = [(device, prop) for device in devices for prop in device.properties.values()]
    found = [(device, prop) for device, prop in offered if prop.key.casefold() == wanted] or [
        (device, prop) for device, prop in offered if prop.name.casefold() == wanted
    ]
    if len(found) > 1:
        choices = "; ".join(f"{prop.key} of {device.name} ({device.id})" for device, prop in found)
        raise BridgeError(f"{property!r} could mean {choices}. Name one of them.")
    if not found or not found[0][1].settable:
        keys = ", ".join(prop.key for _, prop in offered if prop.settable)
        fault = "can only report" if found else "has no property"
        fix = f"It takes {keys}." if keys else "It takes no commands."
        raise BridgeError(f"{devices[0].name} {fault} {reprlib.repr(property)}. {fix}")
    device, prop = found[0]
    try:
        return Command(device, prop, wire_value(prop, value))
    except BridgeError as error:
        raise BridgeError(f"{device.name}: {error}") from error


def wire_value(prop: Property, value: Value) -> Value:
    """`value` as the device spells it, or a BridgeError that says what the property takes."""
    match prop.type:
        case "binary":
            found = _binary(prop, value)
        case "numeric":
            found = _in_range(prop, as_number(value))
        case "enum" if isinstance(value, str) and _is_open_ended(prop, value):
            found = value
        case "enum":
            found = listed(prop.values, value)
        case "text":
            found = str(value) if isinstance(value, str) or is_number(value) else None
        case "composite" if prop.name == "color":
            found = _color(value)
        case "composite" if prop.name == "search":
            found = searches.checked(value)
        case "composite":
            found = value if isinstance(value, dict) and value and _is_json(value) else None
    if found is None:
        raise BridgeError(f"{prop.key} takes {_takes(prop)}, not {reprlib.repr(value)}.")
    return found


def listed(values: Sequence[Value], value: Value) -> Value:
    """The one of `values` that `value` spells, in any letter case, or None."""
    if not is_scalar(value):
        return None
    if isinstance(value, str) and value in values:
        return value
    return next((each for each in values if _spelling(each) == _spelling(value)), None)


def as_number(value: Value) -> float | None:
    if isinstance(value, str):
        try:
            value = float(value)
        except ValueError:
            return None
    if not is_number(value):
        return None
    return int(value) if value == int(value) else float(value)


def _spelling(value: Value) -> str:
    return str(as_number(value) if is_number(value) else value).strip().casefold()


def _binary(prop: Property, value: Value) -> Value:
    # The wire's own values come first: `contact: false` is open, although that is its `on`.
    if (exact := listed(_choices(prop), value)) is not None:
        return exact
    for_on: tuple[str, ...]
    for_off: tuple[str, ...]
    if prop.on == "LOCK":
        # A door's lock takes no "on" or "off": either could be meant as "open it".
        door = prop.name == "state"
        for_on, for_off = ("locked", *(() if door else _YES)), ("unlocked", *(() if door else _NO))
    elif prop.on is False:
        for_on, for_off = ("on", *_OPEN), ("off", *_CLOSED)
    elif prop.name == "state" or prop.on == "OPEN":
        for_on, for_off = (*_YES, *_OPEN), (*_NO, *_CLOSED)  # A valve is often a switch.
    else:
        for_on, for_off = _YES, _NO
    if listed(for_on, value):
        return prop.on
    return prop.off if listed(for_off, value) else None


def _is_open_ended(prop: Property, value: str) -> bool:
    """Some remotes list their actions by pattern, such as `recall_*`."""
    patterns = [each for each in prop.values if isinstance(each, str) and "*" in each]
    return not prop.settable and any(fnmatchcase(value, pattern) for pattern in patterns)


def _in_range(prop: Property, number: float | None) -> float | None:
    if number is None or (prop.minimum is not None and number < prop.minimum):
        return None
    return None if prop.maximum is not None and number > prop.maximum else number


def _color(value: Value) -> Value:
    if isinstance(value, str):
        value = {"hex": value}
    if not isinstance(value, dict):
        return None
    if set(value) == {"hex"}:
        digits = re.fullmatch(r"#?([0-9a-fA-F]{6})", str(value["hex"]).strip())
        return {"hex": f"#{digits[1].lower()}"} if digits else None
    for form in ("rgb", "hsb", "hsv", "hsl"):
        if set(value) == {form} and len(parts := str(value[form]).split(",")) == len(form):
            return _color(dict(zip(form, parts, strict=True)))
    limits = next((form for form in _COLOR_FORMS if set(form) == set(value)), {})
    numbers = {key: as_number(value[key]) for key in limits}
    fits = all(n is not None and 0 <= n <= limits[key] for key, n in numbers.items())
    return numbers if numbers and fits else None


def _is_json(value: Value) -> bool:
    try:
        json.dumps(value, allow_nan=False)
    except (TypeError, ValueError, RecursionError):
        return False
    return True


def _choices(prop: Property) -> list[Value]:
    return [value for value in (prop.on, prop.off, *prop.values) if value is not None]


def _takes(prop: Property) -> str:
    match prop.type:
        case "binary" | "enum":
            return " or ".join(json.dumps(value) for value in _choices(prop)) or "no value"
        case "numeric":
            least = "" if prop.minimum is None else f" from {prop.minimum:g}"
            most = "" if prop.maximum is None else f" up to {prop.maximum:g}"
            return f"a number{least}{most}"
        case "text":
            return "text"
        case "composite" if prop.name == "search":
            return (
                f"a name of up to {searches.MAX_CHARACTERS} characters, or an object of name, "
                f"artist and kind ({', '.join(searches.KINDS)})"
            )
        case "composite":
            return 'a colour such as {"hex": "#ff8800"}' if prop.name == "color" else "an object"
