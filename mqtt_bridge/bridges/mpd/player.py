"""Describes MPD as a player, from its status and its current song."""

from dataclasses import dataclass
from pathlib import PurePosixPath

from mqtt_bridge import exposes
from mqtt_bridge.bridges.ducking import DUCK
from mqtt_bridge.bridges.mpd.server import tag
from mqtt_bridge.bridges.things import STATUS, Trait, by_name
from mqtt_bridge.devices import Value
from mqtt_bridge.exposes import READ, WRITE

_STATUSES = {"play": "playing", "pause": "paused", "stop": "idle"}


@dataclass(frozen=True)
class Order:
    name: str
    value: Value


@dataclass(frozen=True)
class Standing:
    """How MPD stands."""

    status: Value
    song: Value
    station: str = ""
    """What the user calls the song's address, if it is a listed station."""
    bookmark: str = ""
    found: Value = None

    def traits(self) -> dict[str, Trait[Order]]:
        volume = int(self.status.get("volume", -1))
        operation = exposes.enum("operation", exposes.MEDIA_OPERATIONS, access=WRITE)
        return by_name(
            [
                _taking(
                    exposes.numeric("volume", 0, 100, unit="%"), None if volume < 0 else volume
                ),
                _taking(operation, None),
                _taking(exposes.search(), {"bookmark": self.bookmark}),
                Trait(STATUS, _STATUSES.get(self.status.get("state"))),
                Trait(exposes.found(), self.found),
                Trait(DUCK),
                *(Trait(exposes.text(n, access=READ), v) for n, v in self._playing().items()),
            ]
        )

    def _playing(self) -> dict[str, str | None]:
        song = self.song if self.status.get("state") in ("play", "pause") else {}
        file = song.get("file", "")
        is_stream = "://" in file
        told = {
            "track": tag(song, "title") or ("" if is_stream else PurePosixPath(file).stem),
            "artist": tag(song, "artist"),
            "album": tag(song, "album"),
            "station": (self.station or tag(song, "name")) if is_stream else "",
        }
        return {name: text or None for name, text in told.items()}


def _taking(expose: exposes.Expose, value: Value) -> Trait[Order]:
    return Trait(expose, value, lambda wanted: Order(expose["name"], wanted))
