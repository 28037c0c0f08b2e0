"""Finds the events of a period in a calendar's index."""

from collections.abc import Iterable
from datetime import date, datetime

from edged.feeds.index import ALWAYS, Index, has_all
from edged.language import Message, Period, say
from edged.scheduling.events import Event, Gap

MAX_EVENTS = 5_000
"""From one calendar, for one question."""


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


async def gaps_in(index: Index, period: Period, name: Message) -> list[Gap]:
    """`name` is what to call the calendar."""
    rows = await index.rows(
        "SELECT title, fault, is_skipped, start > ? FROM gaps WHERE start < ? AND end > ? "
        "ORDER BY title != '' LIMIT ?",
        *(ALWAYS[0], period.end.timestamp(), period.start.timestamp(), MAX_EVENTS),
    )
    return [
        Gap(title, fault, bool(skipped), bool(dated))
        if title
        else Gap("", str(say.services.failed(name, fault)))
        for title, fault, skipped, dated in rows
    ]


def _occurrence(text: str) -> date | None:
    if not text:
        return None
    return datetime.fromisoformat(text) if "T" in text else date.fromisoformat(text)
