"""Lists the rooms and devices for the page."""

from itertools import groupby
from typing import Any

from edged.api.web import taps
from edged.api.web.box import Box
from edged.api.web.corrections import guard_is_fixed
from edged.english import colors, say
from edged.english.phrasing import capital
from edged.grounding import properties
from edged.grounding.answers import reading
from edged.grounding.situation import Situation
from edged.grounding.states import LOW_BATTERY_PCT, is_in_state
from edged.memory import labels
from edged.memory.records import Label
from mqtt_bridge.devices import Device, Kind
from mqtt_bridge.dialect import units

# Only these are shown, since a lock or a keypad may report the code that was typed on it.
_SENSED = (
    "contact occupancy presence water_leak smoke gas temperature humidity illuminance co2 pm25 "
    "soil_moisture power"
).split()
_WHILE_ON = "status mode brightness color speed volume position".split()
_FORMS = {"target": "set to {}", "volume": "volume {}", "humidity": "{} humidity"}
_MAX_FACTS = 3


def rooms_of(box: Box) -> list[dict[str, Any]]:
    """The box's own room first, and the devices that have none last."""
    situation, labelled = box.situation(), labels.by_device(box.memory)
    here = situation.directory.rooms(box.config.box.room)
    devices = sorted(
        box.home.devices.values(),
        key=lambda d: (d.room not in here, not d.room, d.room, d.name.casefold()),
    )
    return [
        {"name": room, "devices": [_shown(d, labelled.get(d.id), situation) for d in its]}
        for room, its in groupby(devices, lambda device: device.room)
    ]


def _shown(device: Device, label: Label | None, situation: Situation) -> dict[str, Any]:
    taught = label.names if label else ()
    on = device.kind is not Kind.SENSOR and is_in_state(device, "on", situation)
    color = colors.color_name(situation.value(device, "color"))
    return {
        "id": device.id,
        "name": device.name,
        "room": device.room,
        "kind": device.kind,
        "near": device.near,
        "where": ", ".join(str(say.names.by_the(each)) for each in device.near),
        "names": taught,
        "aliases": [name for name in device.aliases if name not in taught],
        "product": device.product,
        "state": _state(device, situation),
        "active": bool(on or any(is_in_state(device, s, situation) for s in ("open", "unlocked"))),
        "color": color if on and color != "white" else None,
        "offline": situation.offline(device),
        "hidden": device.hidden,
        "group": bool(device.members),
        "corrected": label is not None,
        "guarded": guard_is_fixed(device, label),
        "tap": taps.verb_for(device, situation),
        "brightness_pct": taps.brightness_pct(device, situation),
    }


def _state(device: Device, situation: Situation) -> str:
    if situation.offline(device):
        return "Unreachable"
    is_off = "state" in device.properties and is_in_state(device, "on", situation) is False
    facts = []
    for name in ("state", *([] if is_off else _WHILE_ON), *_SENSED, "target"):
        prop, value = device.properties.get(name), situation.value(device, name)
        if prop is None or value is None or (name == "position" and value in (0, 100)):
            continue
        if name != "color" or colors.color_name(value):
            words = str(reading(device, prop, value, situation))
            words = words.replace(" degrees", "°") if units.is_temperature(prop) else words
            facts.append(_FORMS.get(name, "{}").format(words))
    battery = situation.value(device, "battery")
    low = ["battery low"] if isinstance(battery, int | float) and battery <= LOW_BATTERY_PCT else []
    has_state = device.kind is not Kind.SENSOR and properties.main_reading(device)
    return capital(" · ".join(facts[:_MAX_FACTS] + low)) or ("Unknown" if has_state else "")
