"""Sends each open page the sections that have changed."""

import asyncio
import re
from collections import deque
from collections.abc import AsyncGenerator
from contextlib import suppress
from typing import Any

from edged.api.web.box import Box
from edged.api.web.kept import kept_by
from edged.api.web.rooms import rooms_of
from edged.storage.store import StorageError
from edged.turns.history import FORGOTTEN
from mqtt_bridge.waiting import wait_at_most

MAX_TURNS = 30
GATHER_SECONDS = 0.1
"""A burst of reports makes one update."""
TICK_SECONDS = 5
"""How soon a change that nothing announces is seen, such as one made by `edged memory`."""

_SECTIONS = ("box", "turns", "rooms", "kept")
_SECRET_PROPERTY = re.compile(r"(?i)(?<![a-z])(pin|code|key|token)s?(?![a-z])|password|secret")


class _Watcher:
    def __init__(self) -> None:
        self.stale = set(_SECTIONS)
        self.woken = asyncio.Event()
        self.unstored: deque[dict[str, Any]] = deque(maxlen=MAX_TURNS)
        """Turns that the history does not keep are seen only by a page that was open."""


class Updates:
    """It costs nothing while no page is open, and a page that reads slowly only skips updates."""

    def __init__(self, box: Box) -> None:
        self._box = box
        self._watchers: set[_Watcher] = set()
        self._closed = False
        box.home.on_devices(lambda: self._touch("rooms"))
        box.home.on_change(lambda _: self._touch("rooms"))
        box.store.on_save(lambda: self._touch("kept"))
        box.history.on_turn(self._on_turn)

    def close(self) -> None:
        self._closed = True
        self._touch()

    def reread_turns(self) -> None:
        """Once something is forgotten, the turns that quote it must leave every open page."""
        for watcher in self._watchers:
            watcher.unstored.clear()
        self._touch("turns")

    async def updates(self) -> AsyncGenerator[dict[str, Any]]:
        """The first holds every section. An empty one shows that the box is still there."""
        watcher, sent = _Watcher(), dict[str, Any]()
        self._watchers.add(watcher)
        loop = asyncio.get_running_loop()
        next_tick = loop.time() + TICK_SECONDS
        try:
            while not self._closed:
                stale, watcher.stale = watcher.stale, set()
                watcher.woken.clear()
                fresh = {name: await self._section(name, watcher) for name in stale}
                yield {name: value for name, value in fresh.items() if value != sent.get(name)}
                sent |= fresh
                await asyncio.sleep(GATHER_SECONDS)
                await wait_at_most(next_tick - loop.time(), watcher.woken)
                if loop.time() >= next_tick:
                    watcher.stale, next_tick = set(_SECTIONS), loop.time() + TICK_SECONDS
        finally:
            self._watchers.discard(watcher)

    async def _section(self, name: str, watcher: _Watcher) -> Any:
        box = self._box
        match name:
            case "box":
                return {"name": box.config.box.name, "broker": box.client.connected}
            case "rooms":
                return rooms_of(box)
            case "kept":
                with suppress(StorageError):
                    await box.memory.refresh()
                return kept_by(box)
        stored = []
        with suppress(StorageError):
            stored = await box.history.latest(MAX_TURNS)
        turns = sorted([*stored, *watcher.unstored], key=lambda turn: turn["at"])
        return [without_secrets(turn) for turn in turns[-MAX_TURNS:]]

    def _on_turn(self, turn: dict[str, Any]) -> None:
        if turn["heard"] == FORGOTTEN:
            self.reread_turns()
        if "id" not in turn:
            for watcher in self._watchers:
                watcher.unstored.append(turn)
        self._touch("turns")

    def _touch(self, *sections: str) -> None:
        for watcher in self._watchers:
            watcher.stale.update(sections)
            watcher.woken.set()


def without_secrets(turn: dict[str, Any]) -> dict[str, Any]:
    """The `call` topic can set any property, such as a lock's `pin_code`."""
    lists = turn.keys() & {"commands", "after_yes"}
    return turn | {key: list(map(_without_secret, turn[key])) for key in lists}


def _without_secret(command: dict[str, Any]) -> dict[str, Any]:
    is_secret = _SECRET_PROPERTY.search(command["property"])
    return command | {"value": "(hidden)"} if is_secret else command
