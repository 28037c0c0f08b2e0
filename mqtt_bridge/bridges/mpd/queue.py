"""Replaces MPD's queue, and keeps the last few for going back to."""

import secrets
from collections.abc import Sequence
from dataclasses import dataclass

from boltons.cacheutils import LRI
from mpd import CommandError, MPDClient

from mqtt_bridge.bridges.mpd.library import Selection
from mqtt_bridge.devices import Value
from mqtt_bridge.errors import BridgeError

_KEPT = 5


@dataclass(frozen=True)
class _Saved:
    files: Sequence[str]
    status: Value


class Queue:
    def __init__(self) -> None:
        self.bookmark = secrets.token_hex(4)
        """Names the queue as it will be when it is next replaced."""
        self._saved: dict[str, _Saved] = LRI(_KEPT)

    def play(self, mpd: MPDClient, selection: Selection) -> None:
        """If MPD refuses any of it, the queue is as it was."""
        before = self._save(mpd)
        try:
            _fill(mpd, selection.files)
            if selection.playlist:
                mpd.load(selection.playlist)
            mpd.random(0)  # An album keeps its order, and the rest is shuffled already.
            mpd.play(0)
        except CommandError:
            _restore(mpd, before)
            raise

    def go_back(self, mpd: MPDClient, bookmark: str) -> None:
        if bookmark == self.bookmark:
            return
        if (saved := self._saved.get(bookmark)) is None:
            raise BridgeError("it no longer has the queue from before")
        self._save(mpd)
        _restore(mpd, saved)

    def _save(self, mpd: MPDClient) -> _Saved:
        files = [line.removeprefix("file: ") for line in mpd.playlist()]
        saved = self._saved[self.bookmark] = _Saved(files, mpd.status())
        self.bookmark = secrets.token_hex(4)
        return saved


def _fill(mpd: MPDClient, files: Sequence[str]) -> None:
    mpd.command_list_ok_begin()
    mpd.clear()
    mpd.clearerror()
    for file in files:
        mpd.add(file)
    mpd.command_list_end()


def _restore(mpd: MPDClient, saved: _Saved) -> None:
    status = saved.status
    _fill(mpd, saved.files)
    mpd.random(status["random"])
    if status["state"] == "stop" or "song" not in status:
        return
    if float(status.get("duration", 0)):
        mpd.seek(status["song"], status.get("elapsed", 0))
    else:
        mpd.play(status["song"])  # A station cannot be wound on.
    if status["state"] == "pause":
        mpd.pause(1)
