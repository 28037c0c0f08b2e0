"""Reads the values in a device's state message, and leaves out those that make no sense."""

from mqtt_bridge.devices import Device, Property, Value
from mqtt_bridge.dialect.commands import as_number, listed
from mqtt_bridge.mqtt.payloads import decode, is_scalar, text_at

Report = dict[str, Value]

STUCK = "not_fully_locked"


def readings(device: Device, report: Report) -> list[tuple[Property, Value]]:
    """The device's properties in a report. None is "unknown"; nonsense is left out."""
    report = _corrected(device, report)
    found = []
    for prop in device.properties.values():
        if prop.reported and prop.key in report:
            value = reading(prop, report[prop.key])
            if value is not None or report[prop.key] is None:
                found.append((prop, value))
    return found


def attribute_report(attribute: str, payload: bytes, known: Report) -> Report:
    """A bare value on `NAME/ATTRIBUTE` as a report. `color-x` is one part of `color`."""
    text = payload.decode(errors="replace")
    key, _, part = attribute.partition("-")
    if not part or not text:
        return {attribute: text or None}
    earlier = known.get(key)
    number = as_number(text)
    parts = earlier if isinstance(earlier, dict) else {}
    return {key: {**parts, part: text if number is None else number}}


def is_online(payload: bytes) -> bool | None:
    """Read `{"state": "online"}`, or the bare word that old releases send."""
    word = text_at(decode(payload), "state") or payload.decode(errors="replace").strip()
    return {"online": True, "offline": False}.get(word)


def _corrected(device: Device, report: Report) -> Report:
    """The report, with what one of its keys reveals about another put right."""
    state, color = device.properties.get("state"), device.properties.get("color")
    if color and report.get(color.key.replace("color", "color_mode", 1)) == "color_temp":
        return {**report, color.key: None}  # It is showing white; the colour is a leftover.
    if state and (bolt := device.properties.get("lock_state")):
        position = report.get(bolt.key)
        if position == STUCK:
            return {**report, state.key: state.off}
        if position in ("locked", "unlocked"):
            return {state.key: state.on if position == "locked" else state.off, **report}
    if state and (contact := device.properties.get("garage_door_contact")):
        # An opener's own key only echoes the last request. Its contact is true when shut.
        report = {key: value for key, value in report.items() if key != state.key}
        if (shut := listed((True, False), report.get(contact.key))) is not None:
            report[state.key] = state.off if shut else state.on
    return report


def reading(prop: Property, value: Value) -> Value:
    match prop.type:
        case "binary":
            return listed((prop.on, prop.off, *prop.values), value)
        case "numeric":
            return as_number(value)
        case "enum":
            # Real devices often report values that their definitions do not list.
            known = listed(prop.values, value)
            return value if known is None and is_scalar(value) else known
        case "text":
            return value if is_scalar(value) else None
        case "composite":
            return value if isinstance(value, dict) else None
