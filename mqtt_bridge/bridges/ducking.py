"""Holds a player's volume down for a moment, while it goes on reporting its proper level.

A duck lapses unless it is renewed, so the music comes back whatever becomes of the box.
"""

import asyncio
import json
import logging
import time
from collections.abc import Awaitable, Callable
from dataclasses import dataclass, field, replace
from pathlib import Path

from mqtt_bridge import exposes
from mqtt_bridge.bridges.things import Order, Thing, Trait
from mqtt_bridge.dialect.commands import as_number
from mqtt_bridge.errors import BridgeError
from mqtt_bridge.files import write_whole
from mqtt_bridge.mqtt.payloads import decode, is_number
from mqtt_bridge.waiting import cancel_all, wait_at_most

log = logging.getLogger(__name__)

DUCK = exposes.duck()
LAPSE_SECONDS = 6.0
RETRY_SECONDS = 1.0
REPORT_SECONDS = 5.0
"""How long a player has to report the volume that it was given back."""
_COARSEST_STEP = 5


@dataclass
class _Duck:
    level: float
    """The volume to go back to."""
    percent: float = 100
    until: float = 0
    own: set[float] = field(default_factory=set)
    """Volumes that the player may report without anyone else having touched it."""
    news: asyncio.Event = field(default_factory=asyncio.Event)


class Ducks:
    """`file` keeps the proper levels through a power cut."""

    def __init__(
        self,
        set_volume: Callable[[str, float], Awaitable[object]],
        on_end: Callable[[str], object],
        file: Path | None,
    ) -> None:
        self._set_volume = set_volume
        self._on_end = on_end
        self._file = file
        self._ducks: dict[str, _Duck] = {}
        self._volumes: dict[str, float | None] = {}
        self._tasks: set[asyncio.Task[None]] = set()
        self._saving = asyncio.Lock()

    def start(self) -> None:
        """Give back what the last run still owed."""
        try:
            owed = decode(self._file.read_bytes()) if self._file else None
        except OSError:
            return
        for id, level in owed.items() if isinstance(owed, dict) else ():
            if is_number(level) and 0 <= level <= 100:
                self._begin(id, _Duck(level))

    async def close(self) -> None:
        for duck in self._ducks.values():
            duck.until = 0
            duck.news.set()
        if self._tasks:
            await asyncio.wait(self._tasks, timeout=RETRY_SECONDS)
        await cancel_all(*self._tasks)

    def hold(self, thing: Thing[Order], percent: object) -> None:
        """At this share of its level. 100 ends the duck."""
        share = as_number(percent)
        if "duck" not in thing.traits or share is None or not 0 <= share <= 100:
            raise BridgeError("duck takes a number from 0 up to 100, on a player that lists it")
        level = self._volumes.get(thing.id)
        if thing.id not in self._ducks and level and share < 100:
            self._begin(thing.id, _Duck(level, own={level}))
        if duck := self._ducks.get(thing.id):
            duck.percent, duck.until = share, time.monotonic() + LAPSE_SECONDS * (share < 100)
            duck.news.set()

    def take_volume(self, id: str, level: float) -> bool:
        """Whether it is ducked, in which case this is the level that it comes back to."""
        if duck := self._ducks.get(id):
            duck.level = level
            duck.news.set()
        return duck is not None

    def note(self, thing: Thing[Order]) -> None:
        """Take news from the player. Whoever turns it by hand meanwhile sets its level."""
        trait = thing.traits.get("volume")
        volume = as_number(trait.value) if trait and thing.available else None
        before, self._volumes[thing.id] = self._volumes.get(thing.id), volume
        if (duck := self._ducks.get(thing.id)) and volume is not None and volume != before:
            if before is not None and all(abs(volume - own) > _COARSEST_STEP for own in duck.own):
                duck.level = volume
                duck.own.add(volume)
            duck.news.set()

    def unducked(self, thing: Thing[Order]) -> Thing[Order]:
        if thing.id not in self._ducks or "volume" not in thing.traits:
            return thing
        volume: Trait[Order] = replace(thing.traits["volume"], value=self._ducks[thing.id].level)
        return replace(thing, traits={**thing.traits, "volume": volume})

    def _begin(self, id: str, duck: _Duck) -> None:
        self._ducks[id] = duck
        self._tasks.add(task := asyncio.create_task(self._keep(id, duck)))
        task.add_done_callback(self._tasks.discard)

    async def _keep(self, id: str, duck: _Duck) -> None:
        sent = saved = None
        sent_at = 0.0
        while True:
            duck.news.clear()
            left = duck.until - time.monotonic()
            wanted = round(duck.level * duck.percent / 100) if left > 0 else duck.level
            if saved != duck.level:
                saved = duck.level
                await self._save()
            elif wanted != sent:
                duck.own.add(wanted)
                try:
                    await self._set_volume(id, wanted)
                    sent, sent_at = wanted, time.monotonic()
                except BridgeError:  # It may have been obeyed all the same.
                    sent = None
                    await wait_at_most(RETRY_SECONDS, duck.news)
            elif left > 0:
                await wait_at_most(left, duck.news)
            elif self._volumes.get(id) != wanted and time.monotonic() < sent_at + REPORT_SECONDS:
                await wait_at_most(RETRY_SECONDS, duck.news)
            else:
                break
        del self._ducks[id]
        self._on_end(id)
        await self._save()

    async def _save(self) -> None:
        if self._file is None:
            return
        async with self._saving:
            levels = {id: duck.level for id, duck in self._ducks.items()}
            try:
                await asyncio.to_thread(_write, self._file, levels)
            except OSError as error:
                log.warning("Cannot keep the ducked volume in %s: %s", self._file, error)


def _write(file: Path, levels: dict[str, float]) -> None:
    if levels:
        file.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
        write_whole(file, json.dumps(levels).encode(), 0o600)
    else:
        file.unlink(missing_ok=True)
