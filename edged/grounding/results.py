"""What a call can come to. Ambiguity and impossibility are results, not exceptions."""

from collections.abc import Awaitable, Callable
from dataclasses import dataclass

from edged.language.calls import Awaiting, Call
from mqtt_bridge.devices import Command, Device, Property, Value


@dataclass(frozen=True)
class Plan:
    """Commands that are ready to send."""

    commands: tuple[Command, ...]
    intent: str
    """What they do, in the imperative: "turn off the kitchen lights"."""
    report: str
    """What to say once they are confirmed: "Turned off the kitchen lights."."""
    left_out: str = ""
    """A sentence about any device that was meant but cannot do it."""

    @property
    def devices(self) -> tuple[Device, ...]:
        return tuple(dict.fromkeys(command.device for command in self.commands))


@dataclass(frozen=True)
class Done:
    """Something was changed or stored."""

    text: str
    undo: "Undo | None" = None


@dataclass(frozen=True)
class Answer:
    text: str
    about: tuple[Device, ...] = ()
    """What "it" or "them" would mean next."""


@dataclass(frozen=True)
class Refusal:
    text: str


@dataclass(frozen=True)
class Failure:
    """The box tried, and a device or service did not comply."""

    text: str


@dataclass(frozen=True)
class Question:
    """Something to ask about a call, which is tried again once the answer is in.

    The answer picks among `candidates` if there are any, and otherwise fills `slot` of the call.
    With neither, it is a yes or a no, and a yes puts the call in `Situation.confirmed`.
    """

    text: str
    call: Call
    awaiting: Awaiting
    slot: str = ""
    candidates: tuple[Device, ...] = ()
    guarded: bool = False
    """Whether this is the yes that a guarded action needs."""
    secret: bool = False
    """Whether the answer is a PIN, which neither the model nor the history may see."""
    instead: tuple[Call, ...] = ()
    """Another reading of the whole sentence, which a yes puts in the place of the model's."""


Outcome = Done | Answer | Refusal | Failure | Question
Undo = Callable[[], Awaitable[Outcome | Plan]]


@dataclass(frozen=True)
class Check:
    """A comparison of one property's wire value: one of some values, or past a threshold."""

    device: Device
    prop: Property
    among: tuple[Value, ...] = ()
    above: float | None = None
    below: float | None = None

    def holds(self, value: Value) -> bool | None:
        """None when the value is unknown, which counts as neither true nor false."""
        if value is None:
            return None
        if self.above is None and self.below is None:
            return value in self.among
        if not isinstance(value, int | float):
            return None
        return (self.above is None or value > self.above) and (
            self.below is None or value < self.below
        )


@dataclass(frozen=True)
class Condition:
    """Checks of which any one must hold, or all of them if `every`."""

    checks: tuple[Check, ...]
    text: str
    """As a clause: "the shed door is open"."""
    every: bool = False
