"""Indexes an XMLTV file. Each entry is parsed alone, so that a bad one costs no other."""

import codecs
import html
import re
import sqlite3
from collections.abc import Iterator
from contextlib import suppress
from datetime import datetime, timedelta
from itertools import pairwise
from xml.etree import ElementTree
from xml.etree.ElementTree import Element

from edged.feeds.errors import ServiceError
from edged.feeds.index import ALWAYS, image_of, new_index, spaced
from edged.feeds.markup import without_markup
from edged.feeds.unpacking import chunks
from edged.language import Message, excerpt, gist, say, stems
from edged.runtime.files import decoded

HORIZON = timedelta(days=8)
MAX_PROGRAMMES = 150_000
MAX_CHANNELS = 5_000
MAX_ENTRY_BYTES = 1_000_000
UNSTATED_SECONDS = 3600

# `kind_words` are of the title and the categories.
_SCHEMA = """
CREATE TABLE channels (id TEXT PRIMARY KEY, name, number, bare_names, words);
CREATE TABLE programmes (
    start, stop, channel, title, categories, about, title_stems, kind_words, about_words
);
CREATE TABLE vocabulary (stem TEXT PRIMARY KEY) WITHOUT ROWID;
CREATE TABLE skipped (start, stop);
CREATE TABLE remarks (text, start);
CREATE TEMP TABLE listed (start, stop, channel, title, categories, about);
"""
_WITH_ENDS = f"""
SELECT * FROM (
    SELECT start, coalesce(
        stop,
        min(start) OVER (
            PARTITION BY channel ORDER BY start RANGE BETWEEN 1 FOLLOWING AND 86400 FOLLOWING
        ),
        start + {UNSTATED_SECONDS}
    ) AS stop, channel, title, categories, about, rowid AS place FROM listed
) WHERE stop > ? AND channel IN (SELECT id FROM channels)
ORDER BY start, (SELECT name FROM channels WHERE id = channel), place
"""
_OPENING = re.compile(rb"<!--(?:.*?-->)?|<(channel|programme)[\s/>]|</tv\s*>", re.DOTALL)
_NEXT_ENTRY = re.compile(rb"</(?:channel|programme)\s*>|(?=<(?:channel|programme)\s|</tv\s*>)")
_ENCODING = re.compile(rb"""<\?xml[^>]*encoding=["']([\w-]+)""")
_NOT_XML = re.compile(r"[\x00-\x08\x0b\x0c\x0e-\x1f]|&(?:#?\w+;)?|<(?![A-Za-z/!])|<br\s*>")
_TIME = re.compile(r"(\d{4,14})\s*([+-]\d\d(?::?\d\d)?|[A-Za-z]+)?")
_NUMBERED = re.compile(r"(\d{1,4}(?:[.-]\d{1,2})?)(?: +(.+))?")
_HOST_ENDING = re.compile(r"(\.[a-z]{2,})+$")
"""Ids look like `BBCOne.uk`, and are all the name that an undeclared channel has."""
_ZONE_HOURS = {"BST": 1, "CET": 1, "CEST": 2, "EET": 2, "EEST": 3, "EDT": -4, "EST": -5}
_ZONE_HOURS |= {"CDT": -5, "CST": -6, "MDT": -6, "MST": -7, "PDT": -7, "PST": -8}
_ZONE_HOURS |= dict.fromkeys(("", "UTC", "UT", "GMT", "Z"), 0)


def read_guide(data: bytes, today: datetime) -> bytes:
    """An index of the channels, and of the programmes from `today` to the horizon."""
    with new_index(_SCHEMA) as db:
        channels: dict[str, tuple[list[str], str]] = {}
        undeclared: dict[str, None] = {}
        is_whole = False
        first, last = today - timedelta(days=1), today + HORIZON + timedelta(days=1)
        for tag, element in _entries(data):
            is_whole = not tag
            if tag == "channel" and element is not None:
                channels.setdefault(element.get("id", ""), _channel(element))
            elif tag == "programme":
                undeclared[_list(db, element, first, last)] = None
        for key in filter(None, undeclared):
            channels.setdefault(key, ([excerpt(_HOST_ENDING.sub("", key), 60) or key], ""))
        if not (is_whole or any(undeclared)):
            raise ServiceError(say.services.UNREADABLE)
        if not channels:
            raise ServiceError(say.tv.NO_CHANNELS)
        if not is_whole:
            _remark(db, say.tv.CUT_SHORT)
        _add_channels(db, channels)
        _add_programmes(db, today)
        db.execute("DROP TABLE listed")
        return image_of(db)


def bare_name(name: str) -> str:
    """What "BBC One HD" and "bbc 1" have in common."""
    return "".join(stem for stem in stems(name) if stem not in ("channel", "hd", "tv"))


def title_stems(title: str) -> list[str]:
    """With each pair joined too, so that "eastenders" finds "East Enders"."""
    single = stems(title)
    return single + [one + other for one, other in pairwise(single)]


def _entries(data: bytes) -> Iterator[tuple[str, Element | None]]:
    """Each one's tag, and its element unless it is past repair. The guide's end has no tag."""
    pending, encoding = b"", ""
    for chunk in chunks(data):
        pending, at = pending + chunk, 0
        encoding = encoding or _encoding(pending)
        while opening := _OPENING.search(pending, at):
            if opening[0] == b"<!--":  # The comment ends in a later chunk.
                break
            if not opening[1]:
                at = opening.end()
                if opening[0].startswith(b"</"):
                    yield "", None
            elif closing := _NEXT_ENTRY.search(pending, opening.end()):
                at = closing.end()
                yield opening[1].decode(), _parsed(decoded(pending[opening.start() : at], encoding))
            else:
                break
        pending = pending[at:][-MAX_ENTRY_BYTES:]


def _encoding(head: bytes) -> str:
    """For what is not UTF-8."""
    if named := _ENCODING.search(head[:200]):
        with suppress(LookupError, UnicodeError):
            name = codecs.lookup(named[1].decode()).name
            if b"<".decode(name) == "<" and name not in ("utf-8", "ascii", "iso8859-1"):
                return name
    return "cp1252"


def _parsed(text: str) -> Element | None:
    with suppress(ElementTree.ParseError):
        return ElementTree.fromstring(text)
    with suppress(ElementTree.ParseError):
        return ElementTree.fromstring(_NOT_XML.sub(_as_xml, text))
    return None


def _as_xml(found: re.Match[str]) -> str:
    """Grabbers let through bare ampersands, HTML's entities and control characters."""
    meant = html.unescape(found[0])
    return html.escape(meant) if meant.isprintable() else " "


def _text(element: Element | None, most: int = 160) -> str:
    return "" if element is None else excerpt(without_markup("".join(element.itertext())), most)


def _channel(element: Element) -> tuple[list[str], str]:
    """The format has no place for a number, so guides put it in `lcn` or in a name."""
    names = [name for each in element.findall("display-name")[:20] if (name := _text(each, 60))]
    numbered = [found for name in names if (found := _NUMBERED.fullmatch(name))]
    numbers = [found[1] for found in sorted(numbered, key=lambda found: bool(found[2]))]
    number = _text(element.find("lcn"), 10) or next(iter(numbers), "")
    worded = [name.removeprefix(f"{number} ") for name in names if name != number]
    return list(dict.fromkeys([*worded, *names])) or [excerpt(element.get("id", ""), 60)], number


def _list(db: sqlite3.Connection, element: Element | None, first: datetime, last: datetime) -> str:
    """Note a programme, or that it was skipped. Returns its channel's id."""
    if element is None or (start := _moment(element.get("start", ""))) is None:
        db.execute("INSERT INTO skipped VALUES (?, ?)", ALWAYS)
        return ""
    channel, stop = element.get("channel", ""), _moment(element.get("stop", ""))
    if start >= last or max(start, stop or start) <= first:
        return channel
    times = start.timestamp(), stop.timestamp() if stop and stop > start else None
    title = next(filter(None, (_text(each, 80) for each in element.findall("title"))), "")
    if title and channel:
        categories = excerpt(", ".join(map(_text, element.findall("category"))))
        about = excerpt(f"{_text(element.find('sub-title'))} {_text(element.find('desc'))}")
        row = (*times, channel, title, categories, about)
        db.execute("INSERT INTO listed VALUES (?, ?, ?, ?, ?, ?)", row)
    else:
        ends = times[1] or times[0] + UNSTATED_SECONDS
        db.execute("INSERT INTO skipped VALUES (?, ?)", (times[0], ends))
    return channel


def _add_channels(db: sqlite3.Connection, channels: dict[str, tuple[list[str], str]]) -> None:
    if len(channels) > MAX_CHANNELS:
        _remark(db, say.tv.first_channels(MAX_CHANNELS))
    for key, (names, number) in list(channels.items())[:MAX_CHANNELS]:
        words = spaced(map(bare_name, names)), spaced(gist(names[0]))
        row = (key, names[0], number, *words)
        db.execute("INSERT INTO channels VALUES (?, ?, ?, ?, ?)", row)


def _add_programmes(db: sqlite3.Connection, today: datetime) -> None:
    """In the order in which they start."""
    titles: dict[str, tuple[str, frozenset[str]]] = {}
    for count, row in enumerate(db.execute(_WITH_ENDS, [today.timestamp()])):
        start, stop, channel, title, categories, about, _ = row
        if count == MAX_PROGRAMMES:
            _remark(db, say.tv.next_programmes(MAX_PROGRAMMES), start)
            break
        if title not in titles:
            titles[title] = spaced(title_stems(title)), gist(title)
        stemmed, words = titles[title]
        found_by = stemmed, spaced(words | gist(categories)), spaced(gist(about))
        row = (start, stop, channel, title, categories, about, *found_by)
        db.execute("INSERT INTO programmes VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)", row)
    vocabulary = {stem for stemmed, _ in titles.values() for stem in stemmed.split()}
    db.executemany("INSERT INTO vocabulary VALUES (?)", zip(vocabulary))


def _remark(db: sqlite3.Connection, text: Message, start: float = ALWAYS[0]) -> None:
    db.execute("INSERT INTO remarks VALUES (?, ?)", (str(text), start))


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
