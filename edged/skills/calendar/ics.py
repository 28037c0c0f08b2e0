"""Reads the events of iCalendar files as real programs write them, one event at a time.

The `icalendar` parser gives up on a whole file for one bad line, and takes several times as long.
"""

import re
import warnings
from collections.abc import Iterable, Iterator
from contextlib import suppress
from dataclasses import dataclass, field
from datetime import UTC, date, datetime, timedelta, timezone, tzinfo
from functools import cache

import icalendar

from edged.feeds.markup import without_markup
from edged.language import excerpt
from edged.runtime.files import decoded

_USED = frozenset(
    b"UID SUMMARY LOCATION DESCRIPTION ATTENDEE STATUS SEQUENCE DTSTART DTEND DURATION "
    b"RRULE RDATE EXRULE EXDATE RECURRENCE-ID".split()
)
_MAX_LINE_BYTES = 100_000
_NAME = re.compile(rb"(?:\xef\xbb\xbf)?\s*([A-Za-z-]+)\s*[;:]")
_PARTS = re.compile(r'((?:"[^"]*"|[^":])*):(.*)', re.DOTALL)
_PARAMETER = re.compile(r';\s*([\w-]+)=(?:"([^"]*)"|([^;]*))')
_ESCAPE = re.compile(r"\\([\\;,:\"nN])")
_MOMENT = re.compile(
    r"(\d{4})-?(\d\d)-?(\d\d)(?:[T ]?(\d\d):?(\d\d)(?::?(\d\d))?(?:\.\d+)?)?(Z|[+-]\d\d:?\d\d)?"
)
_OFFSET = re.compile(r"(?:UTC|GMT)? ?([+-])(\d\d?):?(\d\d)?")


@dataclass(frozen=True, slots=True)
class Line:
    parameters: str
    value: str

    def parameter(self, name: str) -> str:
        found = (each for each in _PARAMETER.finditer(self.parameters) if each[1].upper() == name)
        return next((each[2] or each[3] or "" for each in found), "")


@dataclass(slots=True)
class IcsEntry:
    """One VEVENT."""

    zone: tzinfo | None
    """The one that its calendar names for times that have none."""
    lines: dict[str, list[Line]] = field(default_factory=dict)

    def all(self, name: str) -> list[Line]:
        return [line for line in self.lines.get(name, ()) if line.value]

    def value(self, name: str) -> str:
        return next((line.value for line in self.all(name)), "")

    def text(self, name: str, most: int = 160) -> str:
        raw = _ESCAPE.sub(lambda found: "\n" if found[1] in "nN" else found[1], self.value(name))
        return excerpt(without_markup(raw), most) if raw else ""


@dataclass
class Contents:
    entries: list[IcsEntry] = field(default_factory=list)
    is_calendar: bool = False
    is_whole: bool = False


def read(chunks: Iterable[bytes]) -> Contents:
    """Any number of calendars. An event whose END is missing ends where the next thing begins."""
    contents, zone = Contents(), None
    entry: IcsEntry | None = None
    inside, zone_lines = b"", list[bytes]()
    for line in _unfolded(chunks):
        if not (found := _NAME.match(line)):
            continue
        name, rest = found[1].upper(), line[found.end() - 1 :]
        part = rest[1:].strip().upper() if name in (b"BEGIN", b"END") else b""
        if part.startswith(b"VCALENDAR") or part == b"VEVENT":
            contents.entries += [entry] if entry else []
            contents.is_calendar = True
            # `cat` puts one file's BEGIN on the line of the last one's END.
            contents.is_whole = name == b"END" and part == b"VCALENDAR"
            zone = zone if part == b"VEVENT" else None
            entry, inside = IcsEntry(zone) if (name, part) == (b"BEGIN", b"VEVENT") else None, b""
        elif inside or name == b"BEGIN":  # An alarm, for one, has a SUMMARY of its own.
            if not inside:
                inside, zone_lines = part, []
            if inside == b"VTIMEZONE":
                zone_lines.append(line)
            if (name, part) == (b"END", inside):
                inside = b""
                _learn_zone(zone_lines)
        elif entry and name in _USED and (parts := _PARTS.match(decoded(rest))):
            entry.lines.setdefault(name.decode(), []).append(Line(parts[1], parts[2].strip()))
        elif name == b"X-WR-TIMEZONE":
            zone = zone_called(decoded(rest).partition(":")[2].strip())
    return contents


def _unfolded(chunks: Iterable[bytes]) -> Iterator[bytes]:
    """As bytes, since some programs fold a line in the middle of a character."""
    whole, tail = b"", b""
    for chunk in chunks:
        *lines, tail = (tail + chunk).replace(b"\r", b"\n").split(b"\n")
        tail = tail[:_MAX_LINE_BYTES]
        for line in filter(None, lines):
            if line[0] not in b" \t":
                yield whole
                whole = line
            elif len(whole) < _MAX_LINE_BYTES:
                whole += line[1:]
    yield whole
    yield tail


def _learn_zone(lines: list[bytes]) -> None:
    if lines:
        _parse_zone(b"\r\n".join(lines))


@cache
def _parse_zone(text: bytes) -> None:
    """`icalendar` keeps each zone that it parses. On a server, every event repeats its zone."""
    with suppress(Exception):  # The zone stays unknown, which is said of the events that use it.
        icalendar.Timezone.from_ical(text)
    zone_called.cache_clear()


@cache
def zone_called(name: str) -> tzinfo | None:
    with suppress(ValueError, OSError), warnings.catch_warnings(action="ignore"):
        if offset := _OFFSET.fullmatch(name):
            ahead = timedelta(hours=int(offset[2]), minutes=int(offset[3] or 0))
            return timezone(ahead if offset[1] == "+" else -ahead)
        return icalendar.timezone.tzp.timezone(name) if name else None
    return None


def moment(text: str, zone: tzinfo | None) -> date:
    """A date, or a time that is in `zone` unless it has its own. Raises ValueError."""
    if not (found := _MOMENT.fullmatch(text.strip().upper())):
        raise ValueError(text)
    year, month, day, hour, minute, second = (int(each or 0) for each in found.groups()[:6])
    if not found[4]:
        return date(year, month, day)
    own = UTC if found[7] == "Z" else zone_called(found[7] or "")
    # Adding lets in 24:00 and leap seconds.
    since = timedelta(hours=hour, minutes=minute, seconds=second)
    if since > timedelta(days=1) or minute > 59:
        raise ValueError(text)
    return datetime(year, month, day, tzinfo=own or zone) + since
