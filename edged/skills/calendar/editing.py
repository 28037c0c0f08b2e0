"""Writes the iCalendar text of a new event, or of a series that loses one occurrence."""

from datetime import UTC, date, datetime
from typing import Any

import icalendar

from edged.feeds.errors import ServiceError
from edged.language import say
from edged.runtime.files import decoded


def written(uid: str, title: str, start: date, end: date, now: datetime) -> bytes:
    """A calendar of one new event. Dates make it last all day."""
    event = icalendar.Event()
    event.add("UID", uid)
    event.add("SUMMARY", title)
    for name, value in (("DTSTAMP", now), ("DTSTART", start), ("DTEND", end)):
        event.add(name, value.astimezone(UTC) if isinstance(value, datetime) else value)
    calendar = icalendar.Calendar()
    calendar.add("VERSION", "2.0")
    calendar.add("PRODID", "-//edged//EN")
    calendar.add_component(event)
    return bytes(calendar.to_ical())


def without(series: bytes, occurrence: date) -> bytes:
    """Empty if no event is left."""
    try:
        calendar: Any = icalendar.Calendar.from_ical(decoded(series).encode())
        for event in calendar.walk("VEVENT"):
            own = event.get("RECURRENCE-ID")
            if own is None:
                start = event["DTSTART"]
                zone = {"TZID": start.params["TZID"]} if "TZID" in start.params else {}
                event.add("EXDATE", _in_form_of(start.dt, occurrence), zone)
            elif own.dt == _in_form_of(own.dt, occurrence) and "RANGE" not in own.params:
                calendar.subcomponents = [e for e in calendar.subcomponents if e is not event]
        return bytes(calendar.to_ical()) if calendar.walk("VEVENT") else b""
    except (ValueError, KeyError, AttributeError) as error:
        raise ServiceError(say.services.UNREADABLE) from error


def _in_form_of(model: date, given: date) -> date:
    """Other programs match an occurrence only by a value of the same kind as the start."""
    if not isinstance(given, datetime):
        return given
    if not isinstance(model, datetime):
        return given.date()
    return given.astimezone(model.tzinfo) if model.tzinfo else given.replace(tzinfo=None)
