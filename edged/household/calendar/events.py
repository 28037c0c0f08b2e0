"""iCalendar text in; the events that fall in a period out. And the way back, for changes."""

from collections.abc import Iterator
from dataclasses import dataclass
from datetime import UTC, date, datetime, time, tzinfo
from typing import Any

from edged.automation.schedule import DAY
from edged.household.fetching import UNREADABLE
from edged.household.keywords import excerpt
from edged.household.periods import Period
from edged.household.results import ServiceError
from edged.storage import new_id


@dataclass(frozen=True)
class Sheet:
    """A parsed calendar file. On a CalDAV server, each event has one of its own."""

    calendar: Any
    url: str = ""
    """Empty if it cannot be changed."""
    etag: str = ""


@dataclass(frozen=True)
class Event:
    title: str
    start: datetime
    end: datetime
    all_day: bool
    place: str
    notes: str
    people: tuple[str, ...]
    sheet: Sheet
    occurrence: date | None
    """Which one of a series it is, if it repeats."""


def parse(text: bytes | str) -> Any:
    import icalendar

    if isinstance(text, bytes):
        try:
            text = text.decode("utf-8-sig")
        except UnicodeDecodeError as error:
            text = error.object.decode("cp1252", errors="replace")
    try:
        # As bytes, since it would take a string of one line for the name of a file.
        calendar: Any = icalendar.Calendar.from_ical(text.strip().encode())
    except ValueError as error:
        raise ServiceError(UNREADABLE) from error
    # One event that repeats by the second would take hours to spell out.
    calendar.subcomponents = [each for each in calendar.subcomponents if not _is_incessant(each)]
    return calendar


def _is_incessant(component: Any) -> bool:
    rules = str(component.get("RRULE", ""))
    return "SECONDLY" in rules or "MINUTELY" in rules


def events_in(sheet: Sheet, period: Period) -> Iterator[Event]:
    import recurring_ical_events

    zone = period.start.tzinfo
    series = {
        str(each.get("UID"))
        for each in sheet.calendar.walk("VEVENT")
        if "RRULE" in each or "RDATE" in each
    }
    # A day's margin, as the library does not know which zone a floating time is in.
    first, last = period.start.date() - DAY, period.end.date() + 2 * DAY
    for each in recurring_ical_events.of(sheet.calendar, skip_bad_series=True).between(first, last):
        all_day = not isinstance(each["DTSTART"].dt, datetime)
        start, end = _moment(each["DTSTART"].dt, zone), _moment(each["DTEND"].dt, zone)
        end = max(end, start + DAY) if all_day else end
        if period.overlaps(start, end) and str(each.get("STATUS")).upper() != "CANCELLED":
            yield Event(
                excerpt(str(each.get("SUMMARY", "")), 80) or "An event with no name",
                start,
                end,
                all_day,
                excerpt(str(each.get("LOCATION", "")), 80),
                excerpt(str(each.get("DESCRIPTION", ""))),
                _people(each.get("ATTENDEE", [])),
                sheet,
                each["RECURRENCE-ID"].dt if str(each.get("UID")) in series else None,
            )


def _moment(given: date, zone: tzinfo | None) -> datetime:
    moment = given if isinstance(given, datetime) else datetime.combine(given, time())
    return moment.astimezone(zone) if moment.tzinfo else moment.replace(tzinfo=zone)


def _people(attendees: Any) -> tuple[str, ...]:
    listed = attendees if isinstance(attendees, list) else [attendees]
    return tuple(excerpt(each.params["CN"], 40) for each in listed if "CN" in each.params)


def written(title: str, start: date, end: date, now: datetime) -> bytes:
    """A calendar of one new event. Dates make it last all day."""
    import icalendar

    event = icalendar.Event()
    event.add("UID", new_id())
    event.add("SUMMARY", title)
    for name, value in (("DTSTAMP", now), ("DTSTART", start), ("DTEND", end)):
        event.add(name, value.astimezone(UTC) if isinstance(value, datetime) else value)
    calendar = icalendar.Calendar()
    calendar.add("VERSION", "2.0")
    calendar.add("PRODID", "-//edged//EN")
    calendar.add_component(event)
    return bytes(calendar.to_ical())


def without(event: Event) -> bytes:
    """The event's series, less this one occurrence."""
    calendar = parse(event.sheet.calendar.to_ical())
    for each in calendar.walk("VEVENT"):
        if "RECURRENCE-ID" not in each:
            each.add("EXDATE", event.occurrence)
        elif each["RECURRENCE-ID"].dt == event.occurrence:
            calendar.subcomponents.remove(each)
    return bytes(calendar.to_ical())
