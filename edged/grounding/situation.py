"""Everything besides the call that decides what a request means."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from datetime import datetime
from typing import TYPE_CHECKING

from edged.language.calls import Call
from mqtt_bridge.devices import Device, Value

if TYPE_CHECKING:
    from edged.grounding.directory import Directory


@dataclass(frozen=True)
class Situation:
    directory: "Directory"
    """The home's devices and rooms, indexed by what people call them."""
    value: Callable[[Device, str], Value]
    """A device's last reported value of the named property, or None."""
    now: datetime
    """In the home's time zone."""
    offline: Callable[[Device], bool] = lambda _: False
    room: str = ""
    user: str = ""
    heard: str = ""
    """The whole sentence, for judging by meaning. It never picks an action."""
    fahrenheit: bool = False
    own_device: str = ""
    """The name of the device that the box is part of, which is the default for its kind."""
    recent: tuple[Device, ...] = ()
    """What the conversation was last about: the meaning of "it"."""
    chosen: Mapping[Call, tuple[Device, ...]] = field(default_factory=dict)
    """The answers to "which one?"."""
    confirmed: frozenset[Call] = frozenset()
    """The calls to which the speaker has said yes."""
    age: Callable[[Device], tuple[float | None, bool]] = lambda _: (None, False)
    """Seconds since a device was heard from, if known, and whether that was before a restart."""
