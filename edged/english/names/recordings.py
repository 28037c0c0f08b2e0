"""Reads the words that name some music as the searches that they could be."""

import re
from collections.abc import Iterator
from dataclasses import replace

from mqtt_bridge.dialect.searches import ANY, Search

_DETERMINER = r"(?:some more|some|any|a bit of|a little|a few|a|an|the|my|our|more|that)"
_ANYTHING = re.compile(
    rf"(?:{_DETERMINER} )?(?:(?:random|other|different|good|nice|background) )?"
    r"(?:music|songs?|tunes?|tracks?|stuff|something|anything|everything|whatever|library)"
    r"(?: (?:else|different|random|good|nice|at random|on shuffle|you like))?"
)
_KINDS = {
    **dict.fromkeys(("album", "record", "lp", "cd"), "album"),
    **dict.fromkeys(("song", "track", "single"), "song"),
    **dict.fromkeys(("playlist", "play list"), "playlist"),
    **dict.fromkeys(("radio station", "station", "radio", "wireless"), "station"),
    **dict.fromkeys(("band", "artist", "singer", "group"), "artist"),
    **dict.fromkeys(("music", "songs", "tunes", "tracks", "hits", "stuff"), ANY),
}
_KIND = "|".join(_KINDS)


def searches_for(what: str, kind: str, who: str) -> list[Search]:
    """As it was said comes first, since "My Way" and "Stand by Me" are names as they stand."""
    kind = kind or ANY
    if found := re.fullmatch(rf"(?:{_ANYTHING.pattern}) (?:by|from|of) (.+)", what):
        return [Search(what, kind, who), Search(found[1], "artist")]
    if not what or _ANYTHING.fullmatch(what):
        if who:
            song = [Search(what, "song", who)] if what and kind == "song" else []
            return [*song, Search(who, "artist")]
        return [Search(kind=kind if kind in ("station", "playlist", "album") else ANY)]
    if not who and (found := re.fullmatch(rf"(?:{_DETERMINER} )?({_KIND})", what)):
        return [Search(kind=_KINDS[found[1]])]
    first = Search(what, ANY if who and kind == "artist" else kind, who)
    return list(dict.fromkeys([first, *_other_readings(first)]))


def _other_readings(said: Search) -> Iterator[Search]:
    yield (bare := _without_padding(said))
    if said.artist:
        yield Search(f"{said.name} by {said.artist}", said.kind)
    elif found := re.fullmatch(r"(.+) by (.+)", said.name):
        yield _without_padding(Search(found[1], said.kind, found[2]))
    elif found := re.fullmatch(r"(.+?)'s (.+)", bare.name):
        yield _without_padding(Search(found[2], bare.kind, found[1]))


def _without_padding(said: Search) -> Search:
    """ "My running playlist" is the playlist "running", and "some jazz music" is "jazz"."""
    name = re.sub(rf"^{_DETERMINER} ", "", said.name)
    found = re.fullmatch(rf"(?P<name>.+?) (?P<kind>{_KIND})", name) or re.fullmatch(
        rf"(?P<kind>{_KIND}) (?:called )?(?P<name>.+)", name
    )
    if not found:
        return replace(said, name=name)
    return Search(
        found["name"], _KINDS[found["kind"]] if said.kind == ANY else said.kind, said.artist
    )
