"""Indexes a calendar: each occurrence in a stretch of days, and each event that was skipped."""

import sqlite3
from collections import defaultdict
from collections.abc import Iterable, Iterator
from contextlib import suppress
from datetime import UTC, date, datetime, timedelta
from urllib.parse import urljoin

from edged.feeds.errors import ServiceError
from edged.feeds.index import ALWAYS, image_of, new_index, spaced
from edged.feeds.unpacking import chunks
from edged.language import Text, excerpt, gist, say
from edged.skills.calendar import ics, multistatus
from edged.skills.calendar.ics import IcsEntry
from edged.skills.calendar.recurrence import (
    DAY,
    BadEventError,
    Occurrence,
    at,
    first_occurrence,
    occurrences,
    repeats,
    sequence,
)

DAYS_BACK, DAYS_AHEAD = 100, 410
MAX_OCCURRENCES = 200_000
MAX_PEOPLE = 30
NO_NAME = str(say.calendar.NO_NAME)
_NO_ROOM = say.calendar.past_the_limit(MAX_OCCURRENCES)
_EARLIEST, _LATEST = (datetime(year, 1, 1, tzinfo=UTC).timestamp() for year in (1000, 9000))

# A gap with no title is the whole calendar's, and its fault follows the calendar's name.
_SCHEMA = """
CREATE TABLE events (
    id INTEGER PRIMARY KEY, title, place, notes, people, title_words, place_words, words, url, etag
);
CREATE TABLE times (event, start, end, all_day, occurrence);
CREATE TABLE gaps (title, fault, start, end, is_skipped);
"""


def index_file(data: bytes, today: datetime) -> bytes:
    contents = ics.read(chunks(data))
    if not contents.is_calendar:
        raise ServiceError(say.services.UNREADABLE)
    with new_index(_SCHEMA) as db:
        writer = _Writer(db, today)
        if not contents.is_whole:
            writer.gap("", say.calendar.CUT_SHORT)
        writer.add(contents.entries)
        return writer.finish()


def index_listing(calendar_url: str, data: bytes, today: datetime) -> bytes:
    """From a CalDAV server's reply, in which each event is a file of its own."""
    with new_index(_SCHEMA) as db:
        writer = _Writer(db, today)
        for href, found in multistatus.responses(data):
            url = urljoin(calendar_url, href)
            contents = ics.read([multistatus.text(found, "c:calendar-data").encode()])
            if not contents.entries and url.rstrip("/") != calendar_url.rstrip("/"):
                writer.gap(NO_NAME, say.calendar.UNREADABLE)
            writer.add(contents.entries, url, multistatus.text(found, "d:getetag"))
        return writer.finish()


class _Writer:
    def __init__(self, db: sqlite3.Connection, today: datetime) -> None:
        self._db, self._home = db, today.tzinfo or UTC
        self._first, self._last = today - timedelta(DAYS_BACK), today + timedelta(DAYS_AHEAD)
        self._series: list[tuple[Occurrence, list[Occurrence], str, str]] = []
        self._room = MAX_OCCURRENCES
        self._is_full = False

    def add(self, entries: Iterable[IcsEntry], url: str = "", etag: str = "") -> None:
        by_uid: dict[object, list[Occurrence]] = defaultdict(list)
        for entry in entries:
            try:
                found = first_occurrence(entry, self._home)
            except (BadEventError, OverflowError) as error:
                fault = str(error) if isinstance(error, BadEventError) else say.calendar.TOO_FAR
                self._skip(entry, fault)
            else:
                by_uid[entry.value("UID") or id(entry)].append(found)
        for group in by_uid.values():
            changed = [each for each in group if each.id]
            masters = list(_newest([each for each in group if not each.id]))
            for master in masters:
                if repeats(master.entry):
                    self._series.append((master, changed, url, etag))
                    changed = []
                elif master.start not in {each.id for each in changed}:
                    self._write([master], url, etag)
            self._write(changed, url, etag)  # A guest may be invited to only some of a series.

    def finish(self) -> bytes:
        """Series come last, so that if there is no room for all it is they that are skipped."""
        first, last = self._first.date() - DAY, self._last.date() + DAY
        for master, changed, url, etag in self._series:
            try:
                if self._room <= 0:
                    raise BadEventError(_NO_ROOM)
                found = occurrences(master, changed, first, last, self._home)
                if len(found) > self._room:
                    self._room = 0
                    raise BadEventError(_NO_ROOM)
                self._write(found, url, etag)
            except BadEventError as error:
                self._skip(master.entry, str(error))
        if self._is_full:
            self.gap("", say.calendar.too_many(MAX_OCCURRENCES))
        return image_of(self._db)

    def gap(
        self, title: str, fault: Text, span: tuple[float, float] = ALWAYS, is_skipped: bool = True
    ) -> None:
        self._db.execute(
            "INSERT INTO gaps VALUES (?,?,?,?,?)", (title, str(fault), *span, is_skipped)
        )

    def _skip(self, entry: IcsEntry, fault: Text) -> None:
        """Noted for the days on which it might be, so that an old fault is not told for ever."""
        if _is_cancelled(entry):
            return
        start, end = ALWAYS
        with suppress(ValueError, OverflowError):
            days = [self._day(line.value) for line in entry.all("DTSTART") + entry.all("DTEND")]
            if entry.all("DTSTART"):
                start = int(min(days))
                rule = entry.value("RRULE").upper().replace(" ", "")
                if until := rule.partition("UNTIL=")[2].partition(";")[0]:
                    end = int(self._day(until)) + 86400
                elif not repeats(entry):
                    end = int(max(days)) + 86400
        self.gap(_title(entry), fault, (start, end))

    def _day(self, text: str) -> float:
        day = at(ics.moment(text, self._home), self._home).astimezone(self._home).date()
        return at(day, self._home).timestamp()

    def _write(self, found: Iterable[Occurrence], url: str, etag: str) -> None:
        keys: dict[int, int | None] = {}
        first, last = self._first.timestamp(), self._last.timestamp()
        for each in found:
            start, end = (at(one, self._home).timestamp() for one in (each.start, each.end))
            if start >= last or end < first or _is_cancelled(each.entry):
                continue
            if self._room <= 0:
                self._is_full = True
                return
            if id(each.entry) not in keys:
                keys[id(each.entry)] = self._describe(each.entry, url, etag)
                zone = each.entry.all("DTSTART")[0].parameter("TZID")
                if zone and isinstance(each.start, datetime) and not ics.zone_called(zone):
                    span = (start, ALWAYS[1] if each.id else end + 1)
                    self.gap(_title(each.entry), say.calendar.UNKNOWN_ZONE, span, False)
            self._room -= 1
            all_day, occurrence = not isinstance(each.start, datetime), _stamp(each.id)
            row = (
                keys[id(each.entry)],
                max(start, _EARLIEST),
                min(end, _LATEST),
                all_day,
                occurrence,
            )
            self._db.execute("INSERT INTO times VALUES (?, ?, ?, ?, ?)", row)

    def _describe(self, entry: IcsEntry, url: str, etag: str) -> int | None:
        title, place, notes = _title(entry), entry.text("LOCATION", 80), entry.text("DESCRIPTION")
        names = (line.parameter("CN") for line in entry.all("ATTENDEE")[:MAX_PEOPLE])
        people = "\n".join(excerpt(name, 40) for name in names if name)
        of_title, of_place = gist(title), gist(place)
        words = of_title, of_place, of_title | of_place | gist(f"{notes} {people}")
        return self._db.execute(
            "INSERT INTO events VALUES (NULL, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
            (title, place, notes, people, *map(spaced, words), url, etag),
        ).lastrowid


def _newest(versions: list[Occurrence]) -> Iterator[Occurrence]:
    """Some programs give many events one UID, so only a higher SEQUENCE replaces another."""
    highest = max((sequence(each.entry) for each in versions), default=0)
    return (each for each in versions if sequence(each.entry) == highest)


def _title(entry: IcsEntry) -> str:
    return entry.text("SUMMARY", 80) or NO_NAME


def _is_cancelled(entry: IcsEntry) -> bool:
    return entry.value("STATUS").upper() in ("CANCELLED", "CANCELED")


def _stamp(given: date | None) -> str:
    return given.isoformat() if given else ""
