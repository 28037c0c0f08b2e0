"""A player with a library, which it searches as the bridge to MPD does."""

from bench.scoring.entities.machines import MediaPlayer
from bench.scoring.files import Values
from mqtt_bridge import exposes as ex
from mqtt_bridge.bridges.catalogue import Catalogue, Item, best, missing
from mqtt_bridge.devices import Value
from mqtt_bridge.dialect.reports import Report
from mqtt_bridge.dialect.searches import ANY, Search, found, searches_in


class MusicPlayer(MediaPlayer):
    """Its `library` lists a `kind`, a `name` and perhaps an `artist` for each thing that it has."""

    _found: Value = None

    def defaults(self) -> Values:
        return super().defaults() | {"media_title": "", "media_artist": ""}

    def exposes(self) -> list[ex.Expose]:
        return [ex.media_player(power=False, mute=False, searches=True)]

    def report(self) -> Report:
        told = {"track": self.held["media_title"], "artist": self.held["media_artist"]}
        return super().report() | told | {"found": self._found}

    def obey(self, key: str, value: Value) -> None:
        if key != "search":
            super().obey(key, value)
            return
        what = self._find(searches_in(value))
        self._found = found(value, what)
        self.held |= {"state": "playing", "media_title": what.name, "media_artist": what.artist}

    def _find(self, searches: list[Search]) -> Search:
        items = [Item(Search(**each), None) for each in self.given["library"]]
        artists = {item.what.artist for item in items} - {"", *(item.what.name for item in items)}
        items += [Item(Search(kind="artist", name=name), None) for name in sorted(artists)]
        if searches[0] == Search(kind=ANY):
            return searches[0]
        of_its_kind = [item for item in items if item.what.kind == searches[0].kind]
        if fitting := best(searches, Catalogue(items)) if searches[0].name else of_its_kind:
            return fitting[0].what
        raise missing(searches[0])
