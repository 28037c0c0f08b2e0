"""Turns a search into files to play, from the names in MPD's library.

What was asked for never reaches MPD: only the library's own names are sent back to it.
"""

import random
import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass

from mpd import CommandError, MPDClient

from mqtt_bridge.bridges.catalogue import Catalogue, Item, best, missing
from mqtt_bridge.bridges.mpd.server import tags
from mqtt_bridge.bridges.spelling import without_edition
from mqtt_bridge.devices import Value
from mqtt_bridge.dialect.searches import ANY, Search
from mqtt_bridge.errors import BridgeError

Filter = tuple[str, ...]
"""The arguments of MPD's `find`."""

MOST_QUEUED = 300
_STRETCHES = 10
_MOST_FILTERS = 20
"""Each costs MPD a pass over its database."""
_DECADES = "twenties thirties forties fifties sixties seventies eighties nineties noughties".split()


@dataclass(frozen=True)
class Selection:
    what: Search
    """By the library's own names."""
    files: Sequence[str] = ()
    playlist: str = ""


class Library:
    def __init__(self, mpd: MPDClient, stations: Mapping[str, str]) -> None:
        """`stations` has addresses by name."""
        listed: list[Item[Filter]] = [
            Item(Search(name, "station"), (address,)) for name, address in stations.items()
        ]
        self._last_station = listed[:1]
        self._catalogue = Catalogue([*listed, *_items(mpd)])

    def select(self, mpd: MPDClient, searches: Sequence[Search]) -> Selection:
        if not searches[0].name:
            return self._anything(mpd, searches[0].kind)
        playlists: Catalogue[Filter] = Catalogue(_playlists(mpd))
        items = best(searches, self._catalogue, playlists)
        if not items:
            raise missing(searches[0])
        selection = self._selection(mpd, items)
        if not (selection.files or selection.playlist):
            raise missing(searches[0])
        return selection

    def _anything(self, mpd: MPDClient, kind: str) -> Selection:
        if kind not in (ANY, "station"):
            raise BridgeError(f"it needs the name of the {kind}")
        if kind == ANY and (files := _sample(mpd)):
            return Selection(Search(), files)
        if self._last_station:
            return self._selection(mpd, self._last_station)
        raise BridgeError("it has no music" if kind == ANY else "it has no stations listed")

    def _selection(self, mpd: MPDClient, items: Sequence[Item[Filter]]) -> Selection:
        what, source = items[0].what, items[0].source
        match what.kind:
            case "station":
                self._last_station = [items[0]]
                is_a_list = re.search(r"\.(m3u|pls|asx|xspf)(\?|$)", source[0], re.IGNORECASE)
                return Selection(what, (), source[0]) if is_a_list else Selection(what, source)
            case "playlist":
                return Selection(what, (), source[0] if mpd.listplaylist(source[0]) else "")
            case "song":
                return Selection(what, [song["file"] for song in mpd.find(*source)[:1]])
            case "album":
                songs = sorted(mpd.find(*source), key=_place_in_album)
                return Selection(what, [song["file"] for song in songs])
        found = {
            song["file"]
            for item in items[:_MOST_FILTERS]
            for song in mpd.list("file", *item.source)
        }
        shuffled = random.sample(list(found), min(len(found), MOST_QUEUED))
        return Selection(Search(without_edition(what.name), what.kind), shuffled)


def stamp_of(mpd: MPDClient) -> tuple[str, ...]:
    """Differs once the library has changed."""
    stats = mpd.stats()
    return tuple(stats.get(name, "") for name in ("db_update", "songs", "artists", "albums"))


def _items(mpd: MPDClient) -> Iterator[Item[Filter]]:
    for kind, tag in (("artist", "artist"), ("artist", "albumartist"), ("genre", "genre")):
        for name in (name for row in mpd.list(tag) for name in tags(row, tag)):
            yield Item(Search(name, kind), (tag, name))
    for kind, tag, by in (("album", "album", "albumartist"), ("song", "title", "artist")):
        for row in mpd.list(tag, "group", by):
            artist = next(iter(tags(row, by)), "")
            for name in tags(row, tag):
                yield Item(Search(name, kind, artist), (tag, name, by, artist))
    for start, word in enumerate([*_DECADES, "twenty tens", "twenty twenties"], 192):
        in_digits = (f"{start}0s", *([f"{start % 10}0s"] if start <= 200 else []))
        for name in (word, *in_digits):
            yield Item(Search(f"the {name}", "genre"), (f"(date contains '{start}')",))


def _playlists(mpd: MPDClient) -> list[Item[Filter]]:
    try:
        names = [row["playlist"] for row in mpd.listplaylists()]
    except CommandError:  # It has no playlist_directory.
        return []
    return [Item(Search(name, "playlist"), (name,)) for name in names]


def _sample(mpd: MPDClient) -> list[str]:
    """Stretches from all over the library, as a list of every file may be too much for MPD."""
    count, length = int(mpd.stats().get("songs", 0)), MOST_QUEUED // _STRETCHES
    starts = range(0, count, length)
    files = [
        song["file"]
        for start in random.sample(starts, min(len(starts), _STRETCHES))
        for song in mpd.find("(file != '')", "window", (start, start + length))
    ]
    return random.sample(files, len(files))


def _place_in_album(song: Value) -> tuple[list[int], list[int], str]:
    disc, track = (re.findall(r"\d+", " ".join(tags(song, n)))[:1] for n in ("disc", "track"))
    return [*map(int, disc)], [*map(int, track)], song["file"]
