"""A calendar's events, and what may be missing from them."""

from dataclasses import dataclass
from datetime import date, datetime


@dataclass(frozen=True, slots=True)
class Event:
    title: str
    start: datetime
    end: datetime
    all_day: bool
    place: str
    notes: str
    people: tuple[str, ...]
    title_words: frozenset[str]
    place_words: frozenset[str]
    words: frozenset[str]
    """The keywords of all its text."""
    url: str
    """Of its file on a CalDAV server. Empty if it cannot be changed."""
    etag: str
    occurrence: date | None
    """Which one of a series it is, if it repeats."""


@dataclass(frozen=True)
class Gap:
    """Something that an answer may lack."""

    title: str
    """The event's. Empty if any event may be missing, and `fault` is then a whole sentence."""
    fault: str
    is_skipped: bool = True
    """False if the event is told, though its time may be wrong."""
    is_dated: bool = True
