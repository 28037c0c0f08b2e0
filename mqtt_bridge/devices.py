"""What a device is and what can be asked of it, whichever bridge it comes through.

Values are always the ones on the wire (`"ON"`, brightness 0 to 254, mireds, °C). A property's
`name` says what it means, so that the daemon needs no special case for a vendor's keys.
"""

import asyncio
from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import StrEnum
from typing import Any, Literal

Value = Any
"""Any JSON value."""
PropertyType = Literal["binary", "numeric", "enum", "text", "composite"]


class Kind(StrEnum):
    LIGHT = "light"
    SWITCH = "switch"
    FAN = "fan"
    COVER = "cover"
    GARAGE = "garage"  # A garage door or gate: a cover whose opening is guarded.
    VALVE = "valve"
    LOCK = "lock"
    CLIMATE = "climate"
    TV = "tv"
    SPEAKER = "speaker"
    VACUUM = "vacuum"
    HUMIDIFIER = "humidifier"
    PURIFIER = "purifier"
    APPLIANCE = "appliance"
    SENSOR = "sensor"
    SCENE = "scene"
    WEATHER = "weather"


@dataclass(frozen=True)
class Property:
    """One thing that a device reports or accepts.

    These names mean the same on every device; any other property keeps the name that it has in
    its expose (`battery`, `contact`, `occupancy`, `child_lock`, `action`):

    state        binary; `on` is the value for on, open or locked
    brightness, color_temp, color, position, tilt, volume, mute, channel, input
    speed        a fan's, as a number or as named steps
    mode         a thermostat's system mode, or an appliance's programme
    target       the set point; a thermostat with two has the cooling one as `cooling_target`
    temperature  what the device measures
    operation    write-only: some of START, PAUSE, STOP, NEXT, PREVIOUS and DOCK
    status       read-only: playing, running, paused, idle, done, returning or docked
    search       what a player is to find and play; it reports a bookmark to go back to
    found        read-only: what the last search led to; `dialect/searches.py` has both forms
    track, artist, album, station   read-only: what is playing
    duck         no setting, but the sign of a player that can be turned down for a moment
    activate     write-only: a scene's, whose `on` value recalls it
    cycle        inferred from a plug's power: running, done or idle
    last_mode    inferred: the mode in which a thermostat last regulated; `last_preset` likewise
    last_color   inferred: the hex code that a light was last sent
    """

    name: str
    key: str
    """The key in the device's JSON, such as `state_l2`."""
    type: PropertyType
    reported: bool = True
    settable: bool = False
    gettable: bool = False
    on: Value = None
    off: Value = None
    values: tuple[Value, ...] = ()
    """An enum's values, or what a binary takes besides `on` and `off` (a cover's STOP)."""
    minimum: float | None = None
    maximum: float | None = None
    step: float | None = None
    unit: str = ""
    named: tuple[tuple[str, float], ...] = ()
    """The numbers that stand for words, as an air conditioner's speed 0 does for "auto"."""
    speeds: tuple[Value, ...] = ()
    """Those of an enum's values that are a fan's speeds, slowest first."""
    forced: tuple[Value, ...] = ()
    """The modes that hold a radiator's valve open, whatever its set point."""
    by_hue: bool = False
    """Whether its converter ignores a colour's hex code, and wants hue and saturation."""
    inferred: bool = False
    """Whether the value is worked out from other reports, and is never on the wire."""


@dataclass(frozen=True)
class Device:
    """Something that a person would name: a bulb, one gang of a switch, a group or a scene."""

    id: str
    """Stable through renames: the `ieee_address`, plus `/ENDPOINT` for a gang."""
    name: str
    kind: Kind
    topic: str
    """Where its state arrives: `BASE/FRIENDLY_NAME`. Commands go to this plus `/set`."""
    properties: Mapping[str, Property] = field(default_factory=dict, compare=False)
    """By `Property.name`."""
    room: str = ""
    floor: str = ""
    aliases: tuple[str, ...] = ()
    near: tuple[str, ...] = ()
    product: str = ""
    """Vendor, model and description, which people sometimes use for a name."""
    members: tuple[str, ...] = ()
    """A group's devices, by id. Empty for anything else."""
    moves: tuple["Device", ...] = field(default=(), compare=False)
    """What a scene or a group may move, as far as its hub says."""
    essential: bool | None = None
    """Whether "everything off" must leave it alone; None leaves that to its kind."""
    hidden: bool = False


@dataclass(frozen=True)
class Command:
    """Set one property of one device to a wire value."""

    device: Device
    prop: Property
    value: Value

    def as_json(self) -> dict[str, Value]:
        return {"device": self.device.name, "property": self.prop.key, "value": self.value}


class Delivery(StrEnum):
    """What became of a command."""

    CONFIRMED = "confirmed"
    UNDER_WAY = "under way"  # A slow device has started, or a bridge has accepted the command.
    SILENT = "silent"  # Nothing came back by the deadline.
    FAILED = "failed"  # The device or its bridge said no, or the broker is away.


@dataclass(frozen=True)
class Result:
    command: Command
    delivery: Delivery
    reason: str = ""
    offline: tuple[Device, ...] = ()
    """The members of a group that cannot have heard the command."""
    later: "asyncio.Future[Result] | None" = field(default=None, compare=False, repr=False)
    """Set while the command is still being watched. It always gets a result."""

    async def final(self) -> "Result":
        """The final result. Under way then means that no fault showed, and no more will come."""
        return await asyncio.shield(self.later) if self.later else self


@dataclass(frozen=True)
class Change:
    """A property took a new value, or a button was pressed (`action`, which repeats)."""

    device: Device
    prop: Property
    old: Value
    """None when no earlier value is known."""
    new: Value
    live: bool
    """False for a retained message, and for the cache that a bridge replays as it starts."""
