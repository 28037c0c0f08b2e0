"""What the history of the devices is made of."""

from dataclasses import dataclass, field
from enum import StrEnum
from typing import NamedTuple

from mqtt_bridge.devices import Value


class Origin(StrEnum):
    """Why a property has a value, or has none. These words are stored."""

    SEEN = ""  # It was found so: a first report, a replayed one, or the state after a gap.
    # A change that the box saw happen.
    OUTSIDE = "x"  # No command explains it.
    REQUEST = "request"
    UNDO = "undo"
    CALL = "call"  # A program asked the box, on the `call` topic.
    RULE = "rule"
    BOX = "box"  # The box's own doing, for no rule that it can name: a retry, say.
    PROGRAM = "program"  # Someone else's `/set`.
    # The start of a gap.
    STOPPED = "stopped"
    NO_BROKER = "broker"
    OFFLINE = "offline"
    UNHEARD = "unheard"
    TOO_EARLY = "early"  # Before the history begins.


class Cause(NamedTuple):
    origin: Origin = Origin.SEEN
    rule: str = ""


class Point(NamedTuple):
    """A value that holds from this time until the next point. None is unknown."""

    at: float
    value: Value
    cause: Cause = Cause()


Key = tuple[str, str]
"""A device's id and a property's name."""


@dataclass
class Batch:
    """The points of a stretch of time throughout which the box was running."""

    start: float
    end: float
    whole: bool
    """Whether it opens with every value, so that it can be read without those before it."""
    points: dict[Key, list[Point]] = field(default_factory=dict)
