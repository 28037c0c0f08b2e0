"""The announcements and events that rules and timers send out."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any


@dataclass(frozen=True)
class Announcement:
    text: str
    room: str = ""
    urgent: bool = False
    """Whether it must sound through quiet hours, mute and a low volume."""
    travels: bool = False
    """Whether it is for the box in `room`, or if urgent and with no room, for every box."""
    private: bool = False
    """Whether its words stay off the broker."""
    satellite: str = ""
    """The one that should make it, if that is connected."""
    everywhere: bool = False
    """Whether it is for every room that the box can speak in."""
    alert: str = ""
    """The id of the timer, alarm or reminder that it is one ring of."""
    failed_at: frozenset[str] = frozenset()
    """The satellites that could not make it."""


Announce = Callable[[Announcement], None]
Emit = Callable[[dict[str, Any]], None]
