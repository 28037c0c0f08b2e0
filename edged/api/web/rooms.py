"""Lists the rooms and devices for the page, and stores corrections to them."""

from dataclasses import replace
from itertools import groupby
from typing import Annotated, Any

from pydantic import AfterValidator, BaseModel, ConfigDict, Field

from edged.api.web.box import Box
from edged.english import colors
from edged.english.phrasing import capital
from edged.english.stems import terms
from edged.english.words import plain
from edged.grounding import properties
from edged.grounding.answers import reading
from edged.grounding.guards import DOOR_KINDS
from edged.grounding.situation import Situation
from edged.grounding.states import LOW_BATTERY_PCT, is_in_state
from edged.memory import labels
from edged.memory.records import Label
from edged.runtime.errors import EdgedError
from edged.storage.records import edited_alike
from edged.turns.messages import Request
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
    situation, labelled = _situation(box), labels.by_device(box.memory)
    here = situation.directory.rooms(box.config.box.room)
    devices = sorted(
        box.home.devices.values(),
        key=lambda d: (d.room not in here, not d.room, d.room, d.name.casefold()),
    )
    return [
        {"name": room, "devices": [_shown(d, labelled.get(d.id), situation) for d in its]}
        for room, its in groupby(devices, lambda device: device.room)
    ]


def _situation(box: Box) -> Situation:
    return box.situations.situation(Request("", "web"))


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
        "guarded": _guard_is_fixed(device, label),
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


def _guard_is_fixed(device: Device, label: Label | None) -> bool:
    return device.kind in DOOR_KINDS and not (label and label.kind is device.kind)


def _speakable(text: str) -> str:
    if text and not (text.isprintable() and terms(text)):
        raise ValueError("it needs a word that can be said")
    return " ".join(text.split())


Words = Annotated[str, Field(max_length=80), AfterValidator(_speakable)]


class Shown(BaseModel):
    """The lists as the form first showed them."""

    model_config = ConfigDict(extra="forbid")

    names: tuple[str, ...] = ()
    near: tuple[str, ...] = ()


class Correction(BaseModel):
    """A field that is left out stays as it is. An empty one goes back to what it was at first."""

    model_config = ConfigDict(extra="forbid", str_strip_whitespace=True)

    device: str
    name: Words = ""
    room: Words = ""
    kind: Kind | None = None
    names: tuple[Words, ...] = Field(default=(), max_length=20)
    near: tuple[Words, ...] = Field(default=(), max_length=20)
    shown: Shown | None = None
    """With this, only the entries that were added or removed in the form change."""


async def correct(correction: Correction, box: Box) -> None:
    if not box.memory.enabled:
        raise EdgedError("Corrections are kept in memory, which is off. Set memory.enabled.")
    if (device := box.home.devices.get(correction.device)) is None:
        raise EdgedError("That device is no longer in the home.")
    await box.memory.refresh()
    label = labels.by_device(box.memory).get(device.id, Label(device.id))
    if correction.kind not in (None, device.kind) and _guard_is_fixed(device, label):
        raise EdgedError("That would lift a door's guard, which only the configuration can do.")
    directory = _situation(box).directory
    for name in (correction.name, *correction.names):
        if name and directory.rooms(name):
            raise EdgedError(f'"{name}" is a room, so the device needs another name.')

    names, near = list(map(plain, correction.names)), list(correction.near)
    if shown := correction.shown:
        names = edited_alike(label.names, shown.names, names)
        near = edited_alike(device.near, shown.near, near)
    rooms = {each.room.casefold(): each.room for each in box.home.devices.values()}
    fields: dict[str, Any] = {
        "name": correction.name,
        "room": rooms.get(correction.room.casefold(), capital(correction.room)),
        "kind": correction.kind,
        "names": tuple(dict.fromkeys(filter(None, names))),
        "near": ", ".join(filter(None, near)),
    }
    given = {key: value for key, value in fields.items() if key in correction.model_fields_set}
    await labels.relabel(replace(label, **given), box.memory)
