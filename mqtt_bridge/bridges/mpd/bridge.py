"""Presents a Music Player Daemon on the broker, as a player that takes a search."""

import asyncio
import logging
import os
import socket
import time
from collections.abc import Callable, Mapping
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path
from typing import TypeVar

from mpd import MPDClient

from mqtt_bridge.bridges.backoff import Backoff
from mqtt_bridge.bridges.mpd.library import Library, Selection, stamp_of
from mqtt_bridge.bridges.mpd.player import Order, Standing
from mqtt_bridge.bridges.mpd.queue import Queue
from mqtt_bridge.bridges.mpd.server import Server, our_errors
from mqtt_bridge.bridges.presenter import Presenter, Receipt
from mqtt_bridge.bridges.things import Thing
from mqtt_bridge.client import Broker, Client
from mqtt_bridge.devices import Kind, Value
from mqtt_bridge.dialect.searches import Search, found, request_for, searches_in
from mqtt_bridge.errors import BridgeError
from mqtt_bridge.peer import last_will
from mqtt_bridge.waiting import cancel_all

log = logging.getLogger(__name__)

T = TypeVar("T")

BASE_TOPIC = "mpd"
MODEL = "MPD"
START_SECONDS = 12
"""How long a station has to make a sound. The box watches a command for 15."""
_POLL_SECONDS = 0.05
_NEWS = ("player", "mixer", "playlist", "update")


@dataclass(frozen=True)
class Settings:
    server: Server
    name: str = "Music player"
    room: str = ""
    stations: Mapping[str, str] = field(default_factory=dict, repr=False)
    """Addresses by name."""
    confirm_seconds: float = 1.5
    duck_file: Path | None = None
    base_topic: str = BASE_TOPIC

    def __post_init__(self) -> None:
        for name, address in self.stations.items():
            if not is_address(address):
                raise BridgeError(
                    f"The station {name!r} needs its stream's address, such as "
                    "https://example.org/live.mp3. Correct mpd.stations."
                )


def is_address(text: str) -> bool:
    """A line break would end MPD's command, and begin another."""
    return "://" in text and text.isprintable()


async def run(broker: Broker, settings: Settings) -> None:
    """Until cancelled."""
    topic = settings.base_topic
    async with Client(broker, f"edged-bridge-{topic}", last_will(topic)) as client:
        await Bridge(client, settings).run()


class Bridge:
    def __init__(self, client: Client, settings: Settings) -> None:
        self._settings = settings
        self._presenter = Presenter(
            client, settings.base_topic, self._send, settings.confirm_seconds, settings.duck_file
        )
        self._backoff = Backoff(longest_pause_seconds=5)
        self._one_job = asyncio.Lock()
        self._queue = Queue()
        self._library: Library | None = None
        self._stamp: tuple[str, ...] = ()
        self._library_changed = asyncio.Event()
        self._stations = {address: name for name, address in settings.stations.items()}
        """Names by address, with the streams that a listed playlist has led to."""
        self._found: Value = None

    async def run(self) -> None:
        async with self._presenter:
            reading = asyncio.create_task(self._keep_library())
            try:
                while True:
                    try:
                        if self._library is None:
                            await self._read_library()
                        await self._follow()
                    except BridgeError as error:
                        await self._wait_out(error)
            finally:
                await cancel_all(reading)

    async def _wait_out(self, error: BridgeError) -> None:
        server = self._settings.server
        self._presenter.update(self._thing(Standing({}, {}), available=False))
        problem = f"Cannot use MPD at {server.host}:{server.port}: {error}. Still trying."
        await asyncio.sleep(self._backoff.failed(problem))

    async def _follow(self) -> None:
        """Show each change, until MPD has been silent for a while."""
        mpd = await asyncio.to_thread(self._settings.server.connect)
        with socket.socket(fileno=os.dup(mpd.fileno())) as wire:
            try:
                while True:
                    await self._show()
                    self._backoff.reset()
                    with our_errors():
                        try:
                            await asyncio.to_thread(mpd.idle, *_NEWS)
                        except TimeoutError:
                            return
            finally:
                with suppress(OSError):
                    wire.shutdown(socket.SHUT_RDWR)  # Frees the thread that waits.

    async def _keep_library(self) -> None:
        """Searches use the old names until the new ones are ready."""
        while True:
            await self._library_changed.wait()
            self._library_changed.clear()
            try:
                await self._read_library()
            except BridgeError as error:
                log.warning("Cannot read MPD's library again: %s", error)
                self._stamp = ()

    async def _read_library(self) -> None:
        def read() -> Library:
            with self._settings.server.session() as mpd:
                self._stamp = stamp_of(mpd)
                return Library(mpd, self._settings.stations)

        self._library = await asyncio.to_thread(read)

    async def _do(self, job: Callable[[MPDClient], T]) -> T:
        def in_session() -> T:
            with self._settings.server.session() as mpd:
                return job(mpd)

        async with self._one_job:
            return await asyncio.to_thread(in_session)

    async def _show(self) -> Standing:
        status, song, stamp = await self._do(lambda m: (m.status(), m.currentsong(), stamp_of(m)))
        if self._library and stamp != self._stamp and "updating_db" not in status:
            self._stamp = stamp
            self._library_changed.set()
        station = self._stations.get(song.get("file"), "")
        standing = Standing(status, song, station, self._queue.bookmark, self._found)
        self._presenter.update(self._thing(standing))
        return standing

    def _thing(self, standing: Standing, available: bool = True) -> Thing[Order]:
        settings = self._settings
        return Thing(
            settings.base_topic,
            settings.name,
            Kind.SPEAKER,
            standing.traits(),
            available,
            settings.room,
            model=MODEL,
        )

    async def _send(self, _: Thing[Order], orders: list[Order]) -> Receipt:
        try:
            for order in orders:
                await self._obey(order.name, order.value)
        finally:
            with suppress(BridgeError):
                await self._show()
        return Receipt.FINISHED

    async def _obey(self, name: str, value: Value) -> None:
        if name == "volume":
            await self._do(lambda mpd: mpd.setvol(round(value)))
        elif name == "search" and "bookmark" in value:
            await self._do(lambda mpd: self._queue.go_back(mpd, value["bookmark"]))
        elif name == "search":
            await self._play(value)
        elif value == "START" and (await self._show()).status["playlistlength"] == "0":
            await self._play(request_for(Search()))
        else:
            await self._do(lambda mpd: _operate(mpd, value))

    async def _play(self, request: Value) -> None:
        def start(mpd: MPDClient) -> tuple[Selection, str, str]:
            if self._library is None:
                raise BridgeError("it is still reading its library")
            selection = self._library.select(mpd, searches_in(request))
            before = self._queue.bookmark
            self._queue.play(mpd, selection)
            if selection.what.kind == "station":
                streams = (song["file"] for song in mpd.playlistinfo())
                self._stations |= dict.fromkeys(streams, selection.what.name)
            return selection, before, self._queue.bookmark

        self._found = None
        selection, before, own = await self._do(start)
        if await self._starts(own):
            self._found = found(request, selection.what)
            return
        await self._do(lambda mpd: self._queue.go_back(mpd, before))
        raise BridgeError(f"{selection.what.name or 'its music'} would not play")

    async def _starts(self, bookmark: str) -> bool:
        """MPD says that it is playing before it has reached a station or opened its output."""
        deadline = time.monotonic() + START_SECONDS
        while time.monotonic() < deadline:
            status = await self._do(MPDClient.status)
            if bookmark != self._queue.bookmark:
                return True  # A later request has taken its place.
            if status["state"] != "play" or float(status.get("elapsed", 0)):
                return bool(status["state"] == "play" or "error" not in status)
            await asyncio.sleep(_POLL_SECONDS)
        return False


def _operate(mpd: MPDClient, operation: str) -> None:
    if operation in ("PAUSE", "NEXT", "PREVIOUS") and mpd.status()["state"] == "stop":
        raise BridgeError("it isn't playing anything")
    operations = {"START": mpd.play, "STOP": mpd.stop, "NEXT": mpd.next, "PREVIOUS": mpd.previous}
    operations.get(operation, lambda: mpd.pause(1))()
