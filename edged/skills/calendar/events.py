"""Finds the events of a period in a calendar's index."""

from collections.abc import Iterable
from dataclasses import dataclass
from datetime import date, datetime

from edged.feeds.index import ALWAYS, Index, has_all
from edged.language import Period

MAX_EVENTS = 5_000
"""From one calendar, for one question."""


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


async def events_in(
    index: Index, period: Period, having: Iterable[str], writable: bool
) -> list[Event]:
    condition, words = has_all("words", having)
    rows = await index.rows(
        "SELECT title, start, end, all_day, place, notes, people, title_words, place_words, words, "
        "url, etag, occurrence FROM times CROSS JOIN events ON id = event "
        f"WHERE start < ?2 AND (end > ?1 OR start = ?1) AND {condition} ORDER BY start LIMIT ?",
        *(period.start.timestamp(), period.end.timestamp(), *words, MAX_EVENTS),
    )
    zone = period.start.tzinfo
    return [
        Event(
            title,
            datetime.fromtimestamp(start, zone),
            datetime.fromtimestamp(end, zone),
            bool(all_day),
            place,
            notes,
            tuple(people.splitlines()),
            frozenset(of_title.split()),
            frozenset(of_place.split()),
            frozenset(of_all.split()),
            url if writable else "",
            etag,
            _occurrence(which),
        )
        for (
            title, start, end, all_day, place, notes, people,
            of_title, of_place, of_all, url, etag, which,
        ) in rows
    ]  # fmt: skip


async def gaps_in(index: Index, period: Period, name: str) -> list[Gap]:
    """`name` is what to call the calendar."""
    rows = await index.rows(
        "SELECT title, fault, is_skipped, start > ? FROM gaps WHERE start < ? AND end > ? "
        "ORDER BY title != '' LIMIT ?",
        *(ALWAYS[0], period.end.timestamp(), period.start.timestamp(), MAX_EVENTS),
    )
    return [
        Gap(title, fault, bool(skipped), bool(dated)) if title else Gap("", f"{name} {fault}.")
        for title, fault, skipped, dated in rows
    ]


def _occurrence(text: str) -> date | None:
    if not text:
        return None
    return datetime.fromisoformat(text) if "T" in text else date.fromisoformat(text)
