"""Reads and writes the iCalendar text of a task, keeping whatever else a phone has put in it."""

from dataclasses import dataclass
from datetime import UTC, datetime
from typing import Any
from urllib.parse import unquote, urlsplit

import icalendar

from edged.skills.calendar.multistatus import responses, text
from edged.skills.lists.shelf import State, Status

MAX_CHARACTERS = 2000
"""An item takes no more of a task's title. The task keeps it all."""


@dataclass(frozen=True)
class Task:
    uid: str
    file: str
    etag: str
    state: State
    source: bytes


Listing = dict[str, Task | None]
"""By file. None is there but unreadable, and is left alone on both sides."""


def file_of(href: str) -> str:
    return unquote(urlsplit(href).path.rpartition("/")[2])


def read_listing(body: bytes, known: Listing) -> Listing:
    """Those in `known` are not parsed again, unless they have changed."""
    found: Listing = {}
    for href, entry in responses(body):
        file, etag = file_of(href), text(entry, "d:getetag")
        if (task := known.get(file)) and task.etag == etag:
            found[file] = task
        elif file:
            found[file] = read(file, etag, text(entry, "c:calendar-data").encode())
    return found


def read(file: str, etag: str, source: bytes) -> Task | None:
    try:
        todo = _main(icalendar.Calendar.from_ical(source))
        uid, words = str(todo["UID"]), " ".join(str(todo["SUMMARY"]).split())
        status = str(todo.get("STATUS", "COMPLETED" if "COMPLETED" in todo else "")).upper()
    except (ValueError, LookupError, AttributeError, TypeError):
        return None
    done = status in ("COMPLETED", "CANCELLED")
    state = State(words[:MAX_CHARACTERS], Status.DONE if done else Status.OPEN)
    # Without an ETag, a write could not be made to depend on it.
    return Task(uid, file, etag, state, source) if state.text and etag else None


def written(uid: str, state: State, old: Task | None, now: datetime) -> bytes:
    """Of an `old` task, only what differs is changed."""
    calendar: Any = icalendar.Calendar.from_ical(old.source) if old else _blank(uid)
    todo, now = _main(calendar), now.astimezone(UTC)
    fields: dict[str, object] = {"DTSTAMP": now, "LAST-MODIFIED": now}
    if not old or state.text != old.state.text:
        fields["SUMMARY"] = " ".join(state.text.split())
    if not old or state.status != old.state.status:
        done = state.status is Status.DONE
        fields["STATUS"] = "COMPLETED" if done else "NEEDS-ACTION"
        fields |= {"COMPLETED": now if done else None, "PERCENT-COMPLETE": 100 if done else None}
    for name, value in fields.items():
        todo.pop(name, None)
        if value is not None:
            todo.add(name, value)
    return bytes(calendar.to_ical())


def _blank(uid: str) -> icalendar.Calendar:
    todo, calendar = icalendar.Todo(), icalendar.Calendar()
    todo.add("UID", uid)
    calendar.add("VERSION", "2.0")
    calendar.add("PRODID", "-//edged//EN")
    calendar.add_component(todo)
    return calendar


def _main(calendar: Any) -> Any:
    """Any others are single occurrences of one that repeats."""
    return min(calendar.walk("VTODO"), key=lambda todo: "RECURRENCE-ID" in todo)
