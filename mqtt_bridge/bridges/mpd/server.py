"""Connects to MPD, and turns its library's failures into ours. Every call here blocks."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field

from mpd import CommandError, MPDClient, MPDError
from mpd.base import FailureResponseCode

from mqtt_bridge.devices import Value
from mqtt_bridge.errors import BridgeError

REPLY_SECONDS = 10
IDLE_SECONDS = 30
"""A connection that is silent for this long is made afresh, in case its host has gone."""

_NOT_ALLOWED = (FailureResponseCode.PASSWORD, FailureResponseCode.PERMISSION)


@dataclass(frozen=True)
class Server:
    host: str
    port: int
    password: str = field(default="", repr=False)

    def __post_init__(self) -> None:
        if not self.password.isprintable():
            raise BridgeError("MPD's password must be one line. Correct mpd.password_file.")

    def connect(self) -> MPDClient:
        mpd = MPDClient()
        mpd.timeout, mpd.idletimeout = REPLY_SECONDS, IDLE_SECONDS
        try:
            with our_errors():
                mpd.connect(self.host, self.port)
                if self.password:
                    mpd.password(self.password)
        except BridgeError:
            mpd.disconnect()
            raise
        return mpd

    @contextmanager
    def session(self) -> Iterator[MPDClient]:
        """One for each job, since MPD hangs up on a client that has nothing to say."""
        mpd = self.connect()
        try:
            with our_errors():
                yield mpd
        finally:
            mpd.disconnect()


@contextmanager
def our_errors() -> Iterator[None]:
    try:
        yield
    except CommandError as error:
        if error.errno in _NOT_ALLOWED:
            raise BridgeError("MPD wants another password; see mpd.password_file") from error
        raise BridgeError(f"MPD says: {error.msg or error}") from error
    except (OSError, MPDError, UnicodeError) as error:
        raise BridgeError("MPD does not answer") from error


def tags(song: Value, name: str) -> list[str]:
    """A tag may be given several times."""
    found = song.get(name, [])
    return [each for each in ([found] if isinstance(found, str) else found) if each]


def tag(song: Value, name: str) -> str:
    return ", ".join(tags(song, name))
