"""The check that tests for a state as people name it: "open", "running", "low"."""

from edged.english.names.nouns import PLAYERS
from edged.english.numbers import number
from edged.english.stems import terms
from edged.grounding import properties
from edged.grounding.checks import Check
from edged.grounding.situation import Situation
from mqtt_bridge.devices import Device, Kind, Property
from mqtt_bridge.dialect import units
from mqtt_bridge.dialect.units import OPENING_KINDS

LOW_BATTERY_PCT = 20

_TRUE = ("on", "open", "locked", "detected", "running", "muted")
_FALSE = ("off", "closed", "unlocked", "clear", "done")
_STATUSES = {
    "on": ("running", "playing", "returning"),
    "running": ("running", "playing"),
    "playing": ("running", "playing"),
    "off": ("idle", "done", "docked"),
    "done": ("idle", "done", "docked"),
    "stopped": ("idle", "done", "docked"),
}


def check_for(device: Device, state: str, prop: Property | None = None) -> Check | None:
    """None if the device cannot be in that state. `prop` is the property asked about, if any."""
    if state in ("pressed", "double", "triple", "long", "hold", "held", "single"):
        return _press(device, state)
    prop = prop or _property_for(device, state)
    if prop is None:
        return None
    if prop.name in ("water_leak", "moisture"):
        state = {"wet": "detected", "leaking": "detected", "dry": "clear"}.get(state, state)
    if prop.type == "binary":
        wanted = prop.on if state in (*_TRUE, "low") else prop.off if state in _FALSE else None
        return None if wanted is None else Check(device, prop, (wanted,))
    if prop.name in ("status", "cycle") and state in _STATUSES:
        return Check(device, prop, _STATUSES[state])
    if prop.name == "mode" and state in ("on", "running"):
        return Check(device, prop, tuple(mode for mode in prop.values if mode != "off"))
    if prop.type == "numeric":
        return _amount(device, prop, state)
    value = properties.option(prop, state)
    return None if value is None else Check(device, prop, (value,))


def is_in_state(device: Device, state: str, situation: Situation) -> bool | None:
    """None when that is unknown."""
    if state in ("dim", "bright") and not is_in_state(device, "on", situation):
        return False
    check = check_for(device, state)
    return check.holds(situation.value(device, check.prop.name)) if check else None


def _property_for(device: Device, state: str) -> Property | None:
    has = device.properties.get
    if state in ("locked", "unlocked"):
        if device.kind is Kind.SENSOR:
            return has("lock")
        return has("state") if device.kind is Kind.LOCK else None
    if state in ("open", "closed"):
        opens = has("state") or has("position") if device.kind in OPENING_KINDS else None
        return opens or has("contact")
    if state in ("dim", "bright", "muted", "low"):
        return properties.readable(
            device, {"muted": "mute", "low": "battery"}.get(state, "brightness")
        )
    if state in ("running", "done", "stopped") and "cycle" in device.properties:
        return has("status") or has("cycle")
    if device.kind is Kind.SENSOR:
        return properties.main_reading(device)
    if state in ("on", "off"):
        switched = None if device.kind in (Kind.LOCK, Kind.COVER, Kind.GARAGE) else has("state")
        busy = has("status") if device.kind in (Kind.VACUUM, Kind.APPLIANCE) else None
        return busy or switched or has("status") or has("mode")
    if state in ("running", "done"):
        return has("status") or _property_for(device, "on")
    if state in ("detected", "clear"):
        return properties.readable(device, "motion")
    if state in _STATUSES or state == "paused":
        return has("status") if state != "playing" or device.kind in PLAYERS else None
    enums = [prop for prop in properties.reported(device) if prop.type == "enum"]
    named = (prop for prop in enums if properties.option(prop, state) is not None)
    return next(named, properties.level(device) if number(state) is not None else None)


def _amount(device: Device, prop: Property, state: str) -> Check | None:
    half = units.full_scale(prop) / 2
    match state:
        case "low" if prop.name == "battery":
            return Check(device, prop, below=LOW_BATTERY_PCT + 0.5)
        case "dim" | "low" if units.is_share(prop):
            return Check(device, prop, below=half)
        case "bright" | "high" if units.is_share(prop):
            return Check(device, prop, above=half - 0.5)
        case "open" | "on" | "running":
            return Check(device, prop, above=0)
        case "closed" | "off" | "done":
            return Check(device, prop, (0,))
    return None


def _press(device: Device, how: str) -> Check | None:
    action = device.properties.get("action")
    if action is None:
        return None
    marks = {"long": {"long", "hold"}, "double": {"double"}, "triple": {"triple"}}
    wanted = marks.get("long" if how in ("hold", "held") else how)
    special = {"release", "stop", "move", "quadruple", "many"}.union(*marks.values())

    def fits(value: object) -> bool:
        said = set(terms(str(value)))
        return bool(said & wanted) and "release" not in said if wanted else not said & special

    values = tuple(filter(fits, action.values))
    return Check(device, action, values) if values else None
