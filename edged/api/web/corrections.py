"""Stores what the page's form says of a device: its names, room, kind and landmarks."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Annotated, Any

from pydantic import AfterValidator, BaseModel, ConfigDict, Field, StrictBool

from edged.api.web.box import Box
from edged.english import say
from edged.english.phrasing import capital, listing
from edged.english.stems import terms
from edged.grounding import scenes
from edged.grounding.guards import DOOR_KINDS
from edged.grounding.situation import Situation
from edged.memory import labels
from edged.memory.records import Label
from edged.runtime.errors import EdgedError
from edged.storage.records import edited_alike
from mqtt_bridge.devices import Device, Kind

MAX_CLASHES_NAMED = 3


class ClashError(EdgedError):
    """A name is in use already. That may be meant, so it can be saved all the same."""


def _speakable(text: str) -> str:
    if text and not (text.isprintable() and terms(text)):
        raise ValueError("it needs a word that can be said")
    return " ".join(text.split())


def _filled(entries: tuple[str, ...]) -> tuple[str, ...]:
    return tuple(filter(None, entries))


Words = Annotated[str, Field(max_length=80), AfterValidator(_speakable)]
Several = Annotated[tuple[Words, ...], AfterValidator(_filled), Field(max_length=20)]


class Shown(BaseModel):
    """The lists as the form first showed them."""

    model_config = ConfigDict(extra="forbid")

    names: tuple[str, ...] = ()
    near: tuple[str, ...] = ()


class Correction(BaseModel):
    """A field that is left out stays as it is. An empty one goes back to what it was at first."""

    model_config = ConfigDict(extra="forbid", str_strip_whitespace=True)

    device: str
    name: Words = Field(default="", title="Spoken name")
    room: Words = Field(default="", title="Room")
    kind: Kind | None = Field(default=None, title="Kind")
    names: Several = Field(default=(), title="Other names")
    near: Several = Field(default=(), title="Landmarks")
    shown: Shown | None = None
    """With this, only the entries that were added or removed in the form change."""
    despite_clash: StrictBool = False


def guard_is_fixed(device: Device, label: Label | None) -> bool:
    return device.kind in DOOR_KINDS and not (label and label.kind is device.kind)


async def correct(correction: Correction, box: Box) -> None:
    if not box.memory.enabled:
        raise EdgedError("Corrections are kept in memory, which is off. Set memory.enabled.")
    if (device := box.home.devices.get(correction.device)) is None:
        raise EdgedError("That device is no longer in the home.")
    await box.memory.refresh()
    label = labels.by_device(box.memory).get(device.id, Label(device.id))
    if correction.kind not in (None, device.kind) and guard_is_fixed(device, label):
        raise EdgedError("That would lift a door's guard, which only the configuration can do.")

    names, near = list(correction.names), list(correction.near)
    if shown := correction.shown:
        names = edited_alike(label.names, shown.names, names)
        near = edited_alike(device.near, shown.near, near)
    rooms = {each.room.casefold(): each.room for each in box.home.devices.values()}
    room = capital(correction.room) if correction.room.islower() else correction.room
    fields: dict[str, Any] = {
        "name": correction.name,
        "room": rooms.get(room.casefold(), room),
        "kind": correction.kind,
        "names": labels.distinct(names),
        "near": ", ".join(near),
    }
    given = {key: value for key, value in fields.items() if key in correction.model_fields_set}
    corrected, situation = replace(label, **given), box.situation()

    new = [n for n in (corrected.name, *corrected.names) if n not in ("", label.name, *label.names)]
    for name in new:
        if situation.directory.rooms(name):
            raise EdgedError(f'"{name}" is a room, so the device needs another name.')
        if scenes.called(name, situation):
            raise EdgedError(f'"{name}" is a scene, so the device needs another name.')
    clashes = " ".join(_clashes(device, corrected, new, box, situation))
    if clashes and not correction.despite_clash:
        raise ClashError(clashes)
    await labels.relabel(corrected, box.memory)


def _clashes(
    device: Device, label: Label, new_names: list[str], box: Box, situation: Situation
) -> Iterator[str]:
    def others(name: str) -> list[Device]:
        return [each for each in situation.directory.called(name) if each.id != device.id]

    for name in new_names:
        if namesakes := others(name):
            moves = name in label.names and labels.giving_up([name], box.memory, device.id)
            then = "It would lose that name." if moves else "The box may have to ask which."
            yield f'"{name}" already means {_listed(namesakes)}. {then}'
    if not label.room or label.room == device.room:
        return
    name = label.name or device.name
    if name not in new_names and (twins := [d for d in others(name) if d.room == label.room]):
        yield f'"{name}" already means {_listed(twins)}. The box may have to ask which.'
    directory = situation.directory
    if not directory.rooms(label.room) and (namesakes := directory.called(label.room)):
        yield f'"{label.room}" already means {_listed(namesakes)}, not a room.'


def _listed(devices: list[Device]) -> str:
    named = [f"{d.name} {say.names.in_the(d.room)}" if d.room else d.name for d in devices]
    more = len(named) - MAX_CLASHES_NAMED
    return listing([*named[:MAX_CLASHES_NAMED], *[f"{more} more"] * (more > 0)])
