"""Names and places that the household gives its devices, and how they are laid over the home."""

from collections.abc import Awaitable, Callable, Mapping, Sequence
from contextlib import closing
from dataclasses import replace
from functools import partial

from edged.config import Config
from edged.english.keywords import keywords
from edged.english.names.doors import is_named_as_door
from edged.english.names.kinds import kind_by_name
from edged.english.words import plain
from edged.grounding import properties
from edged.grounding.guards import DOOR_KINDS, trace_doors
from edged.grounding.rooms import arranger
from edged.memory.memory import Memory
from edged.memory.records import Label, label_id
from edged.storage.store import FILE_NAME, Store
from mqtt_bridge.devices import Device, Kind

Arrange = Callable[[list[Device]], list[Device]]


def labelled(arrange: Arrange, memory: Memory) -> Arrange:
    """Labels go on last, so that the configuration still finds each device by its own name."""

    def arrange_and_label(devices: list[Device]) -> list[Device]:
        labels = by_device(memory)
        arranged = arrange(devices)
        floors = {device.room: device.floor for device in arranged}
        return trace_doors(
            [_with_label(d, labels[d.id], floors) if d.id in labels else d for d in arranged]
        )

    return arrange_and_label


async def as_taught(config: Config) -> Arrange:
    """The daemon's view of the home, for a command-line tool."""
    if not (config.storage.dir / FILE_NAME).exists():
        return arranger(config)
    with (
        closing(Store(config.storage.dir, config.box.name)) as store,
        closing(Memory(config, store)) as memory,
    ):
        await memory.refresh()
        return labelled(arranger(config), memory)


def by_device(memory: Memory) -> dict[str, Label]:
    return {label.device: label for label in memory.labels.records.values()}


def _with_label(device: Device, label: Label, floors: Mapping[str, str]) -> Device:
    name = label.name or device.name
    named = replace(
        device,
        name=name,
        aliases=(*device.aliases, *label.names, *[device.name] * (name != device.name)),
    )
    near = tuple(filter(None, map(str.strip, label.near.split(","))))
    return replace(
        named,
        kind=_kind_with(label, device, named),
        room=label.room or device.room,
        floor=floors.get(label.room, "") if label.room else device.floor,
        near=near or (() if label.room else device.near),
    )


def _kind_with(label: Label, device: Device, named: Device) -> Kind:
    if named.kind in DOOR_KINDS:  # No label lifts a guard.
        return named.kind
    if not label.kind and makes_a_door([label.name, *label.names], named):
        return Kind.GARAGE
    is_open = (label.name or label.names) and kind_by_name(device) is device.kind  # Not overruled.
    return label.kind or (kind_by_name(named) if is_open else named.kind)


def makes_a_door(names: Sequence[str], device: Device) -> bool:
    """A relay may have been taken for a light or a fan by its earlier name."""
    may_be_a_relay = device.kind in (Kind.LIGHT, Kind.FAN) and not properties.level(device)
    return is_named_as_door(Kind.SWITCH if may_be_a_relay else device.kind, names)


async def relabel(label: Label, memory: Memory) -> None:
    """Put this in place of whatever its device has. One that says nothing is not kept."""
    records = memory.labels.records.items()
    changes: dict[str, Label | None] = {k: None for k, e in records if e.device == label.device}
    if label != Label(label.device):
        changes |= giving_up(label.names, memory, label.device)
        changes[label_of(label.device, memory)[0]] = label
    await memory.labels.put(changes)


def taught_names(said: str, memory: Memory) -> dict[str, str]:
    """The taught name that these words are, by its label's id."""
    wanted = set(keywords(said)) - {"name"}
    return {
        key: name
        for key, label in memory.labels.records.items()
        for name in label.names
        if wanted and set(keywords(name)) == wanted
    }


async def drop_names(names: Mapping[str, str], memory: Memory) -> Callable[[], Awaitable[bool]]:
    """Returns the way back. The rest of a label stays: its kind may be what guards a door."""

    def without(label: Label) -> Label | None:
        left = replace(label, names=tuple(n for n in label.names if n not in names.values()))
        return None if left == Label(label.device) else left

    before = await memory.labels.amend(without, *names)
    after = {key: memory.labels.records.get(key) for key in before}
    if before:
        await memory.erase_traces(names.values())
    return partial(memory.labels.take_back, before, after)


def label_of(device_id: str, memory: Memory) -> tuple[str, Label]:
    known = (e for e in reversed(memory.labels.records.items()) if e[1].device == device_id)
    return next(known, (label_id(device_id), Label(device_id)))


def distinct(names: Sequence[str]) -> tuple[str, ...]:
    """Names that sound the same are one, in the place of the first and the spelling of the last."""
    return tuple({plain(name): name for name in names if name}.values())


def giving_up(names: Sequence[str], memory: Memory, to_device: str) -> dict[str, Label]:
    """A name that was taught for another device moves to this one."""
    moving = set(map(plain, names))
    return {
        key: replace(label, names=tuple(each for each in label.names if plain(each) not in moving))
        for key, label in memory.labels.records.items()
        if label.device != to_device and moving.intersection(map(plain, label.names))
    }
