"""Finds the music that a search names among a player's names, and never something merely near."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from typing import Generic, TypeVar

from rapidfuzz import fuzz, process

from mqtt_bridge.bridges.spelling import LEAST_LIKENESS, key_of, likeness, without_edition, words_of
from mqtt_bridge.dialect.searches import ANY, KINDS, Search
from mqtt_bridge.errors import BridgeError

Source = TypeVar("Source")

_WITHOUT_EDITION, _PART = 0.99, 0.9
"""How well these fit, beside the whole name's 1."""
_STATION_WORDS = ("radio", "fm", "uk")
_SEVERAL = re.compile(r"[;,/&]| and | with | x | feat\b\.?| ft\b\.?| featuring ", re.IGNORECASE)
_MOST_QUOTED = 60


@dataclass(frozen=True, slots=True)
class Item(Generic[Source]):
    what: Search
    source: Source
    """Whatever the bridge needs in order to play it."""


class Catalogue(Generic[Source]):
    def __init__(self, items: Iterable[Item[Source]]) -> None:
        self._by_key: dict[str, list[tuple[float, Item[Source]]]] = defaultdict(list)
        for item in items:
            for key, fit in _keys(item.what.name, item.what.kind).items():
                self._by_key[key].append((fit, item))
        self._keys = list(self._by_key)

    def fitting(self, search: Search) -> Iterator[tuple[float, Item[Source]]]:
        """Each item that the search may name, and how well."""
        heard, artist = key_of(search.name), key_of(search.artist)
        near = process.extract(
            heard, self._keys, scorer=fuzz.ratio, score_cutoff=LEAST_LIKENESS, limit=None
        )
        for key, _, _ in near:
            alike = likeness(heard, key)
            for fit, item in self._by_key[key] if alike else ():
                if search.kind not in (ANY, item.what.kind):
                    continue
                if by_them := _artist_fit(artist, item.what.artist) if artist else 1:
                    yield alike * fit * by_them, item


def best(searches: Sequence[Search], *catalogues: Catalogue[Source]) -> list[Item[Source]]:
    """The one thing meant, under each of its spellings. Empty if there is none."""
    ranked = [
        ((-round(fit, 4), place, _rank(item.what.kind, search)), item)
        for place, search in enumerate(searches)
        for catalogue in catalogues
        for fit, item in catalogue.fitting(search)
    ]
    if not ranked:
        return []
    ranked.sort(key=lambda each: each[0])
    top, first = ranked[0]
    tied = list(dict.fromkeys(item for rank, item in ranked if rank == top))
    if first.what.kind in ("album", "song"):
        return [first]
    rivals = {key_of(without_edition(item.what.name)): item.what.name for item in tied}
    if len(rivals) > 1 and first.what.kind != "genre":
        raise BridgeError(f"that could be {' or '.join(list(rivals.values())[:3])}")
    if first.what.kind in ("station", "playlist"):
        return [first]
    # Rock takes in hard rock, and an artist takes in their duets.
    wider = Search(without_edition(first.what.name), first.what.kind)
    also = (item for each in catalogues for fit, item in each.fitting(wider) if fit >= _PART)
    return list(dict.fromkeys([*tied, *(i for i in also if _is_within(i.what, wider))]))


def missing(search: Search) -> BridgeError:
    kind = "nothing" if search.kind == ANY else f"no {search.kind}"
    name = f"{search.name} by {search.artist}" if search.artist else search.name
    return BridgeError(f"it has {kind} called {' '.join(name.split())[:_MOST_QUOTED]}")


def _rank(kind: str, search: Search) -> int:
    """ "Blue" is the album, but "Blue by Joni Mitchell" is the song."""
    return -1 if search.artist and kind == "song" else KINDS.index(kind)


def _is_within(what: Search, wider: Search) -> bool:
    """Joe Jackson is no duet of the band Jackson."""
    credited = map(key_of, [without_edition(what.name), *_SEVERAL.split(what.name)])
    return what.kind == "genre" or key_of(wider.name) in credited


def _artist_fit(heard: str, credit: str) -> float:
    fits = (fit * likeness(heard, key) for key, fit in _keys(credit, "artist").items())
    return max(fits, default=0)


def _keys(name: str, kind: str) -> dict[str, float]:
    """All that people call it by: David Bowie is "Bowie", and BBC Radio 4 is "Radio 4"."""
    whole, short = words_of(name), without_edition(name)
    words = whole if short == name else words_of(short)
    parts: list[list[str]] = []
    if kind in ("artist", "genre"):
        parts = [words_of(part) for part in _SEVERAL.split(name)]
    if kind == "artist" and len(words) > 1 and len(words[-1]) > 3:
        parts.append(words[-1:])
    if kind in ("genre", "station"):
        stem = words[:-1] if words and words[-1] in _STATION_WORDS else words
        parts += [each[start:] for each in (words, stem) for start in range(len(each))]
    keys = {"".join(part): _PART for part in parts if len("".join(part)) > 2}
    keys |= {"".join(words): _WITHOUT_EDITION, "".join(whole): 1}
    keys.pop("", None)
    return keys
