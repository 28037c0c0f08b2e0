"""Asks one of Home Assistant's players for its search results, and plays the one that was meant."""

from collections.abc import Sequence
from dataclasses import replace

from mqtt_bridge import exposes
from mqtt_bridge.bridges.catalogue import Catalogue, Item, best, missing
from mqtt_bridge.bridges.homeassistant.entity import Entity, Order, Traits
from mqtt_bridge.bridges.homeassistant.link import Link
from mqtt_bridge.bridges.spelling import words_of
from mqtt_bridge.bridges.things import Thing, Trait
from mqtt_bridge.devices import Value
from mqtt_bridge.dialect.searches import ANY, Search, searches_in
from mqtt_bridge.errors import BridgeError
from mqtt_bridge.mqtt.payloads import list_at, text_at, value_at

SEARCH = "search_media"
SILENCE = "silence"
"""The bookmark of a player that is not playing. Any other is a content type and an id."""

# Home Assistant has no class for a station. Music Assistant gives them as "music".
_KINDS = {
    **{kind: kind for kind in ("artist", "album", "genre", "playlist")},
    **dict.fromkeys(("music", "channel"), "station"),
    "track": "song",
    "podcast": "playlist",
}
_MOST_RESULTS = 200

Content = tuple[str, str]


def traits(entity: Entity) -> Traits:
    """The bridge fills in what was found."""
    content = entity.text("media_content_type"), entity.text("media_content_id")
    playing = " ".join(content) if all(content) else ""
    bookmark = playing if entity.state in ("playing", "buffering") else SILENCE
    now = {"bookmark": bookmark} if bookmark else None
    yield Trait(exposes.search(), now, lambda request: Order(SEARCH, request))
    yield Trait(exposes.found())


def with_found(thing: Thing[Order], report: Value) -> Thing[Order]:
    if "found" not in thing.traits:
        return thing
    return replace(thing, traits={**thing.traits, "found": Trait(exposes.found(), report)})


async def order_for(link: Link, entity_id: str, request: Value) -> tuple[Order, Search | None]:
    """The service that serves a `search`, and what it plays if that is known."""
    if bookmark := text_at(request, "bookmark"):
        content_type, _, content_id = bookmark.partition(" ")
        going_back = Order("media_pause") if bookmark == SILENCE else None
        return going_back or _play((content_type, content_id)), None
    searches = searches_in(request)
    if not searches[0].name:
        if searches[0].kind != ANY:
            raise BridgeError(f"it needs the name of the {searches[0].kind}")
        return Order("media_play"), None
    for search in searches:
        query = f"{search.artist} {search.name}".strip()
        answer = await link.ask(
            "media_player/search_media", entity_id=entity_id, search_query=query
        )
        if item := chosen(searches, search, list_at(answer, "result")[:_MOST_RESULTS]):
            return _play(item.source), item.what
    raise missing(searches[0])


def chosen(
    searches: Sequence[Search], sent: Search, results: Sequence[Value]
) -> Item[Content] | None:
    """A service answers almost any search with something, so its first result is not trusted."""
    items = [item for result in results if (item := _item(result))]
    # Some players name no artist in a result. Theirs was in the query.
    nameless = Catalogue(i for i in items if not i.what.artist and i.what.kind in ("album", "song"))
    if found := best(searches, Catalogue(items)) or best([replace(sent, artist="")], nameless):
        return found[0]
    # A streaming service has no genres, but playlists with such names as "Jazz Classics".
    words = set(words_of(sent.name))
    lists = (item for item in items if item.what.kind in ("playlist", "station"))
    wanted = (i for i in lists if sent.kind in (ANY, "genre", i.what.kind) and not sent.artist)
    return next((item for item in wanted if words and words <= set(words_of(item.what.name))), None)


def _item(result: Value) -> Item[Content] | None:
    kind, title = _KINDS.get(text_at(result, "media_class")), text_at(result, "title")
    if not (kind and title and value_at(result, "can_play")):
        return None
    artist, _, name = title.partition(" - ")
    what = Search(name, kind, artist) if name and kind in ("album", "song") else Search(title, kind)
    return Item(what, (text_at(result, "media_content_type"), text_at(result, "media_content_id")))


def _play(content: Content) -> Order:
    return Order("play_media", {"media_content_type": content[0], "media_content_id": content[1]})
