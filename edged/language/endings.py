"""How a sentence stands at a pause, which sets how long the box waits for more."""

from enum import Enum, auto


class Ending(Enum):
    WHOLE = auto()
    NO_ROOM = auto()
    """It is a request as it stands, but "in the kitchen" would turn it to other devices."""
    UNFINISHED = auto()
