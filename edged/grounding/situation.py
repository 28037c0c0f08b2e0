"""Everything besides the call that decides what a request means."""

from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import dataclass, field
from datetime import datetime

from edged.english import say
from edged.english.messages import Message
from edged.grounding.directory import Directory
from edged.grounding.results import Question, Undo
from edged.grounding.saved_scene import Scene
from edged.language.calls import Call
from mqtt_bridge.devices import Device, Property, Value


@dataclass(frozen=True)
class Situation:
    directory: Directory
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
    spoken: bool = False
    """Whether a microphone heard it."""
    satellite: str = ""
    """The one that heard it, or empty for the box itself."""
    fahrenheit: bool = False
    own_device: str = ""
    """The name of the device that the box is part of, which is the default for its kind."""
    recent: tuple[Device, ...] = ()
    """What the conversation was last about: the meaning of "it"."""
    chosen: Mapping[Call, tuple[Device, ...]] = field(default_factory=dict)
    """The answers to "which one?"."""
    confirmed: frozenset[Call] = frozenset()
    """The calls to which the speaker has said yes."""
    answers: Question | None = None
    """The box's question, if this request has just had its answer."""
    last_reply: str = ""
    undo: Callable[[], Sequence[Undo]] = tuple
    """The steps that would take back the conversation's last change, in order."""
    age: Callable[[Device], tuple[float | None, bool]] = lambda _: (None, False)
    """Seconds since a device was heard from, if known, and whether that was before a restart."""
    scenes: Collection[Scene] = ()
    """Those that the household has saved."""

    def said(self, prop: Property, wire: Value) -> Message:
        return say.values.value(prop, wire, self.fahrenheit)

    @property
    def offered(self) -> tuple[str, ...]:
        """The stored things among which the speaker has just chosen."""
        return self.answers.offered if self.answers else ()
