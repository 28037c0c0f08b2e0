"""An XMLTV file in; its channels and the programmes that are still to end out."""

import gzip
import io
import re
import zlib
from collections.abc import Iterator
from dataclasses import dataclass, replace
from datetime import datetime, timedelta
from itertools import groupby
from xml.etree import ElementTree
from xml.etree.ElementTree import Element

from edged.household.fetching import TOO_BIG, UNREADABLE
from edged.household.keywords import excerpt
from edged.household.results import ServiceError

MAX_UNPACKED_BYTES = 200_000_000
HORIZON = timedelta(days=8)
UNSTATED_LENGTH = timedelta(hours=1)
_TIME = re.compile(r"(\d{4,14})\s*([+-]\d{4}|[A-Za-z]+)?")
_NUMBERED = re.compile(r"(\d{1,4}(?:[.-]\d{1,2})?)(?: +(.+))?")
_ZONE_HOURS = {"BST": 1, "CET": 1, "CEST": 2, "EET": 2, "EEST": 3, "EDT": -4, "EST": -5}
_ZONE_HOURS |= {"CDT": -5, "CST": -6, "MDT": -6, "MST": -7, "PDT": -7, "PST": -8}
_ZONE_HOURS |= dict.fromkeys(("", "UTC", "UT", "GMT", "Z"), 0)


@dataclass(frozen=True, slots=True)
class Channel:
    names: tuple[str, ...]
    number: str
    """Empty if the guide gives none."""

    def __str__(self) -> str:
        return self.names[0]


@dataclass(frozen=True, slots=True)
class Programme:
    channel: Channel
    start: datetime
    stop: datetime
    title: str
    categories: str
    about: str


@dataclass(frozen=True)
class Guide:
    channels: tuple[Channel, ...] = ()
    programmes: tuple[Programme, ...] = ()
    """In the order in which they start."""


def read_guide(data: bytes, now: datetime) -> Guide:
    channels: dict[str, Channel] = {}
    listed: list[Programme] = []
    try:
        for element in _elements(data):
            if element.tag == "channel":
                channels[element.get("id", "")] = _channel(element)
            elif programme := _programme(element, channels, now):
                listed.append(programme)
    except (
        ElementTree.ParseError,
        OSError,
        EOFError,
        zlib.error,
        LookupError,
        ValueError,
    ) as error:
        raise ServiceError(UNREADABLE) from error
    if not channels:
        raise ServiceError("lists no channels")
    coming = (each for each in _with_ends(listed) if each.stop > now)
    return Guide(tuple(channels.values()), tuple(sorted(coming, key=lambda each: each.start)))


def _elements(data: bytes) -> Iterator[Element]:
    """One at a time, since a national guide's whole tree would not fit in a Pi."""
    packed = io.BytesIO(data)
    stream = gzip.GzipFile(fileobj=packed) if data.startswith(b"\x1f\x8b") else packed
    for _, element in ElementTree.iterparse(stream):
        if stream.tell() > MAX_UNPACKED_BYTES:
            raise ServiceError(TOO_BIG)
        if element.tag in ("channel", "programme"):
            yield element
            element.clear()


def _channel(element: Element) -> Channel:
    """The format has no place for a number, so guides put it in `lcn` or in a name."""
    names = [
        name for each in element.findall("display-name") if (name := excerpt(each.text or "", 60))
    ]
    numbered = [found for name in names if (found := _NUMBERED.fullmatch(name))]
    numbers = [found[1] for found in sorted(numbered, key=lambda found: bool(found[2]))]
    number = element.findtext("lcn", "").strip() or next(iter(numbers), "")
    worded = [name.removeprefix(f"{number} ") for name in names if name != number]
    return Channel(tuple(dict.fromkeys([*worded, *names])) or (element.get("id", ""),), number)


def _programme(element: Element, channels: dict[str, Channel], now: datetime) -> Programme | None:
    """With no stop given, it stops as it starts, until `_with_ends` has seen what follows."""
    channel, start = channels.get(element.get("channel", "")), _moment(element.get("start", ""))
    title = excerpt(element.findtext("title", ""), 80)
    if not (channel and start and title and now - timedelta(days=1) < start < now + HORIZON):
        return None
    categories = ", ".join(each.text or "" for each in element.findall("category"))
    about = f"{element.findtext('sub-title', '')} {element.findtext('desc', '')}"
    stop = _moment(element.get("stop", "")) or start
    return Programme(channel, start, stop, title, excerpt(categories), excerpt(about))


def _with_ends(listed: list[Programme]) -> Iterator[Programme]:
    listed.sort(key=lambda each: (each.channel.names, each.channel.number, each.start))
    for _, group in groupby(listed, lambda each: each.channel):
        those = list(group)
        ends = [*(each.start for each in those[1:]), those[-1].start + UNSTATED_LENGTH]
        for each, end in zip(those, ends, strict=True):
            yield each if each.stop > each.start else replace(each, stop=end)


def _moment(text: str) -> datetime | None:
    found = _TIME.fullmatch(text.strip())
    if not found:
        return None
    digits, zone = found[1], (found[2] or "").upper()
    if zone in _ZONE_HOURS:
        zone = f"{_ZONE_HOURS[zone]:+03d}00"
    full = digits + "00000101000000"[len(digits) :]
    try:
        return datetime.fromisoformat(f"{full[:8]}T{full[8:]}{zone}")
    except ValueError:
        return None
