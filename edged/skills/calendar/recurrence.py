"""Works out when an event happens, within limits on how often and on how long that may take."""

import re
import signal
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from datetime import UTC, date, datetime, time, timedelta, tzinfo
from itertools import islice

import icalendar
import recurring_ical_events
from dateutil.rrule import rrulestr

from edged.language import say
from edged.skills.calendar.ics import IcsEntry, Line, moment, zone_called

DAY = timedelta(days=1)
MAX_A_DAY = 50
MAX_SERIES_SECONDS = 5
"""Of processor time. A rule for the 30th of February is searched for until the year 9999."""
BAD_RULE = say.calendar.BAD_RULE
_RULE_PARTS = frozenset(
    "FREQ UNTIL COUNT INTERVAL BYSECOND BYMINUTE BYHOUR BYDAY BYMONTHDAY BYYEARDAY BYWEEKNO "
    "BYMONTH BYSETPOS WKST".split()
)


class BadEventError(Exception):
    """The message is a clause to follow "which"."""


@dataclass(frozen=True, slots=True)
class Occurrence:
    entry: IcsEntry
    start: date
    end: date
    id: date | None = None
    """Which one of a series it is."""


def first_occurrence(entry: IcsEntry, home: tzinfo) -> Occurrence:
    """An end that cannot be read is left out, as the start alone is worth telling."""
    try:
        starts = {_moment(line, entry, home) for line in entry.all("DTSTART")}
        ids = [_moment(line, entry, home) for line in entry.all("RECURRENCE-ID")]
    except (ValueError, OverflowError):
        raise BadEventError(say.calendar.BAD_DATE) from None
    if len(starts) != 1:
        raise BadEventError(say.calendar.TWO_STARTS if starts else say.calendar.NO_START)
    start = end = starts.pop()
    with suppress(ValueError, OverflowError):
        if ends := entry.all("DTEND"):
            end = _moment(ends[0], entry, home)
        elif length := entry.value("DURATION"):
            end = start + icalendar.vDuration(length.upper()).td
    if not isinstance(start, datetime):
        end = max(end.date() if isinstance(end, datetime) else end, start + DAY)
    else:
        end = max(start, at(end, start.tzinfo))
    return Occurrence(entry, start, end, next(iter(ids), None))


def at(given: date, zone: tzinfo | None) -> datetime:
    """A date's midnight."""
    return given if isinstance(given, datetime) else datetime.combine(given, time(), zone)


def repeats(entry: IcsEntry) -> bool:
    return bool(entry.all("RRULE") or entry.all("RDATE"))


def occurrences(
    master: Occurrence, changed: Sequence[Occurrence], first: date, last: date, home: tzinfo
) -> list[Occurrence]:
    """Those of a series between two days. `changed` are the ones that were edited on their own."""
    entries = [each.entry for each in (master, *changed)]
    calendar = icalendar.Calendar()
    try:
        with _processor_limit(MAX_SERIES_SECONDS):
            for number, each in enumerate((master, *changed)):
                calendar.add_component(_component(each, number, master, home))
            found = recurring_ical_events.of(calendar).between(first, last)
            return [
                Occurrence(
                    entries[int(each["SUMMARY"])],
                    *(each[name].dt for name in ("DTSTART", "DTEND", "RECURRENCE-ID")),
                )
                for each in found
            ]
    except (BadEventError, MemoryError):
        raise
    except Exception as error:  # Three libraries raise errors of many kinds for a bad rule.
        raise BadEventError(BAD_RULE) from error


def _moment(line: Line, entry: IcsEntry, home: tzinfo, text: str = "") -> date:
    found = moment(text or line.value, zone_called(line.parameter("TZID")) or entry.zone or home)
    if not isinstance(found, datetime):
        return found
    if line.parameter("VALUE").upper() == "DATE" and found.time() == time():
        return found.date()
    # In a calendar that names its zone, a series given in UTC follows that zone's summer time.
    return found.astimezone(entry.zone) if entry.zone and found.tzinfo is UTC else found


def _component(given: Occurrence, number: int, master: Occurrence, home: tzinfo) -> icalendar.Event:
    """Only what bears on its times. Its summary is its number, by which it is found again."""
    entry, event = given.entry, icalendar.Event()
    event.add("UID", "series")
    event.add("SUMMARY", str(number))
    event.add("SEQUENCE", sequence(entry))
    event.add("DTSTART", given.start)
    event.add("DTEND", given.end)
    if given.id:
        onward = entry.all("RECURRENCE-ID")[0].parameter("RANGE")
        event.add(
            "RECURRENCE-ID", _like(master.start, given.id), {"RANGE": onward} if onward else {}
        )
        return event
    if entry.all("EXRULE"):
        raise BadEventError(BAD_RULE)
    for line in entry.all("RRULE"):
        event.add("RRULE", icalendar.vRecur.from_ical(_rule(line.value, given.start)))
    zone = at(given.start, home).tzinfo or home
    for name in ("RDATE", "EXDATE"):
        for line in entry.all(name):
            for text in filter(str.strip, line.value.split(",")):
                start, _, end = text.partition("/")
                when = _like(given.start, _moment(line, entry, zone, start))
                if end.startswith("P"):
                    event.add(name, [(when, icalendar.vDuration(end).td)])
                else:
                    event.add(name, [(when, _moment(line, entry, zone, end)) if end else when])
    return event


def _like(start: date, given: date) -> date:
    """Programs mix dates and times in one series, though the standard forbids it."""
    if not isinstance(start, datetime):
        return given.date() if isinstance(given, datetime) else given
    return given if isinstance(given, datetime) else datetime.combine(given, start.timetz())


def sequence(entry: IcsEntry) -> int:
    said = entry.value("SEQUENCE")
    return int(said) if re.fullmatch(r"[0-9]{1,9}", said) else 0


def _rule(text: str, start: date) -> str:
    """In the standard's form, without stray spaces, empty parts and private extensions."""
    pairs = (each.partition("=") for each in re.sub(r"[\s\\]", "", text).upper().split(";"))
    parts = {name: value.strip(",") for name, _, value in pairs if value and name[:2] != "X-"}
    if parts.get("RSCALE") == "GREGORIAN":
        del parts["RSCALE"]
    if int(parts.get("COUNT", 1)) < 1:  # Some write 0 or -1 for no end.
        del parts["COUNT"]
    if not parts.keys() <= _RULE_PARTS or int(parts.get("INTERVAL", 1)) < 1:
        raise BadEventError(BAD_RULE)
    if until := parts.pop("UNTIL", ""):
        parts.pop("COUNT", None)  # Only one is allowed, and ending a series early adds this one.
    rule = ";".join(map("=".join, parts.items()))
    begins = at(start, None)
    if until:
        ends = moment(until, begins.tzinfo)
        if not isinstance(ends, datetime):  # That day is the last, whatever the time.
            ends = datetime.combine(ends, time(23, 59, 59), begins.tzinfo)
        ends = ends.astimezone(UTC) if begins.tzinfo else ends.replace(tzinfo=None)
        rule += f";UNTIL={ends:%Y%m%dT%H%M%S}{'Z' * bool(ends.tzinfo)}"
    if parts.get("FREQ") in ("SECONDLY", "MINUTELY") or parts.keys() & {"BYMINUTE", "BYSECOND"}:
        _check_frequency(rule, begins)
    return rule


def _check_frequency(rule: str, begins: datetime) -> None:
    some = list(islice(rrulestr(rule, dtstart=begins), 3 * MAX_A_DAY))
    if any(later - one < DAY for one, later in zip(some, some[MAX_A_DAY:], strict=False)):
        raise BadEventError(say.calendar.too_often(MAX_A_DAY))


@contextmanager
def _processor_limit(seconds: float) -> Iterator[None]:
    """Only for the main thread, which is all that the child process has."""

    def give_up(*_: object) -> None:
        raise BadEventError(say.calendar.TOO_HARD)

    before = signal.signal(signal.SIGVTALRM, give_up)
    signal.setitimer(signal.ITIMER_VIRTUAL, seconds)
    try:
        yield
    finally:
        signal.setitimer(signal.ITIMER_VIRTUAL, 0)
        signal.signal(signal.SIGVTALRM, before)
