"""What a player's `search` takes, and what its `found` then reports."""

from dataclasses import asdict, dataclass

from mqtt_bridge.devices import Value
from mqtt_bridge.mqtt.payloads import is_number, list_at, text_at

ANY = "any"
KINDS = ("station", "playlist", "artist", "genre", "album", "song")
"""Of two that fit a search equally well, the earlier is played."""
MAX_CHARACTERS = 300
MAX_ALTERNATIVES = 5


@dataclass(frozen=True)
class Search:
    """With no name, anything of its kind will do."""

    name: str = ""
    kind: str = ANY
    artist: str = ""

    def as_json(self) -> dict[str, Value]:
        return {key: value for key, value in asdict(self).items() if value}


def request_for(first: Search, *alternatives: Search) -> dict[str, Value]:
    """The alternatives are other readings of the same words."""
    others = [each.as_json() for each in alternatives[:MAX_ALTERNATIVES]]
    return first.as_json() | ({"or": others} if others else {})


def searches_in(request: Value) -> list[Search]:
    """Of a checked request, the likeliest first."""
    return [_search(each) for each in (request, *list_at(request, "or"))]


def _search(fields: Value) -> Search:
    name, kind, artist = (text_at(fields, key).strip() for key in ("name", "kind", "artist"))
    return Search(name, kind or ANY, artist) if name or not artist else Search(artist, "artist")


def checked(value: Value) -> dict[str, Value] | None:
    """A request, a bookmark, or a bare name as a request. None for anything else."""
    if isinstance(value, str) or is_number(value):
        value = {"name": str(value)}
    if not isinstance(value, dict):
        return None
    if value.keys() == {"bookmark"}:
        return value if isinstance(value["bookmark"], str) and value["bookmark"] else None
    others = value.get("or", [])
    if not isinstance(others, list) or len(others) > MAX_ALTERNATIVES:
        return None
    first = {key: each for key, each in value.items() if key != "or"}
    return value if all(map(_is_search, (first, *others))) else None


def _is_search(fields: Value) -> bool:
    return (
        isinstance(fields, dict)
        and bool(fields)
        and fields.keys() <= {"name", "kind", "artist"}
        and all(isinstance(each, str) and len(each) <= MAX_CHARACTERS for each in fields.values())
        and fields.get("kind", ANY) in (ANY, *KINDS)
    )


def found(request: Value, what: Search) -> dict[str, Value]:
    """The report of what a request led to."""
    return {**what.as_json(), "request": request}
