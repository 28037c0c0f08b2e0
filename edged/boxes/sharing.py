"""Keeps this box's records in step with the other boxes', through the broker.

Each kind is split by id into shards, and each shard is one retained message. A box that hears a
shard merges it, and sends its own back if it knew more. So the broker only ever holds a copy, and
the count of retained messages stays below that at which Mosquitto starts to drop them.
A recording of an old shard is harmless, as merging it changes nothing.
"""

import asyncio
import json
import logging
import time
from collections.abc import Awaitable, Callable, Mapping, Sequence
from dataclasses import dataclass
from functools import partial
from itertools import product
from typing import Self

from pydantic import BaseModel, ConfigDict, ValidationError, model_validator
from sqlite_utils import Database

from edged.boxes.channel import BoxChannel, complain, parsed
from edged.storage import records
from edged.storage.records import Record
from edged.storage.store import StorageError, Store
from mqtt_bridge.mqtt.connection import Message
from mqtt_bridge.mqtt.payloads import encode
from mqtt_bridge.waiting import wait_at_most

log = logging.getLogger(__name__)

SHARDS = 64
MAX_SHARD_BYTES = 2_000_000
LOOK_S = 0.5
"""How often to look for what another process, such as `edged memory`, has stored."""
MAX_UNMERGED = 16
_ALL = -1
_CENTURY_US = 100 * 365 * 86_400 * 10**6

_IDS_EACH = 256 // SHARDS
_SHARD_OF = {f"{number:02x}": number // _IDS_EACH for number in range(256)}
_Address = tuple[str, int]


@dataclass(frozen=True)
class SharedKind:
    check: Callable[[object], object]
    """Raises `ValidationError` at a body that is not of this kind."""
    merge: Callable[[Sequence[Record]], Awaitable[object]]


class Shard(BaseModel):
    model_config = ConfigDict(strict=True)

    records: list[Record]

    @model_validator(mode="after")
    def _is_plausible(self) -> Self:
        # Later versions count on from these, so a huge one would leave no room.
        too_late = time.time_ns() // 1000 + _CENTURY_US
        for record in self.records:
            json.dumps(record.body, allow_nan=False)  # No two boxes could agree that NaN is NaN.
            stamps = [version for each in record.stamps.values() for version in each.values()]
            numbers = [record.born, record.life, *stamps]
            if not 0 <= min(numbers) <= max(numbers) <= record.version < too_late:
                raise ValueError("a version is out of range")
        return self


class Sharing:
    def __init__(self, channel: BoxChannel, store: Store) -> None:
        self._channel = channel
        self._store = store
        self._kinds: Mapping[str, SharedKind] = {}
        self._addresses: dict[str, _Address] = {}
        self._unmerged: dict[_Address, list[Shard]] = {}
        self._unsent: set[_Address] = set()
        self._latest: dict[_Address, int] = {}
        """A hash of what was last sent or heard, so that a repeat is skipped."""
        self._seen_version = _ALL
        self._news = asyncio.Event()
        self._sending = asyncio.Lock()
        self._merging = asyncio.Lock()
        self._failing = False

    def start(self, kinds: Mapping[str, SharedKind]) -> None:
        self._kinds = kinds
        self._store.on_save(self._news.set)
        self._addresses = {self._topic(each): each for each in product(kinds, range(SHARDS))}
        self._channel.client.subscribe(self._channel.topic("records/+"), self._on_shard)

    async def keep_in_step(self) -> None:
        while True:
            await wait_at_most(LOOK_S, self._news)
            self._news.clear()
            await self.merge()
            await self.send()

    async def send_all_again(self) -> None:
        """The broker may have lost what it held."""
        async with self._sending:
            self._seen_version = _ALL
        self._news.set()

    async def merge(self) -> None:
        """Take in all that has been heard. What cannot be stored is tried again later."""
        async with self._merging:
            for address in list(self._unmerged):
                shards = self._unmerged.pop(address)
                try:
                    await self._merge(address, shards)
                except ValidationError as error:
                    complain(self._topic(address), error)
                except StorageError as error:
                    self._unmerged[address] = [*shards, *self._unmerged.get(address, ())]
                    self._report(error)
                    return
                self._failing = False

    async def send(self) -> None:
        """Publish each shard that has changed, or that the broker has a poorer copy of."""
        async with self._sending:
            if not (self._kinds and self._channel.client.connected):
                return
            try:
                look = partial(self._changed_since, self._seen_version)
                self._seen_version, changed = await self._store.run(look)
                self._unsent |= changed
                for address in sorted(self._unsent):
                    self._unsent.discard(address)
                    self._publish(address, await self._read(address))
            except StorageError as error:
                self._seen_version = _ALL
                self._report(error)

    def _changed_since(self, version: int, db: Database) -> tuple[int, set[_Address]]:
        query = "SELECT kind, substr(id, 1, 2), version, origin FROM records WHERE version > ?"
        rows = db.execute(query, [version]).fetchall()
        changed = {
            (kind, _SHARD_OF[start])
            for kind, start, _, origin in rows
            if kind in self._kinds and start in _SHARD_OF
            if version == _ALL or origin == self._channel.box
        }
        return max((row[2] for row in rows), default=version), changed

    def _on_shard(self, sealed: Message) -> None:
        if (address := self._addresses.get(sealed.topic)) is None:
            return
        if (message := self._channel.unsealed(sealed)) is None:
            # A box that left has cleared the broker's copy, or something has written over it.
            self._latest.pop(address, None)
            self._unsent.add(address)
            return
        if self._latest.get(address) == hash(message.payload):
            return
        self._latest[address] = hash(message.payload)
        shard = parsed(Shard, message, MAX_SHARD_BYTES)
        if shard is None or any(_SHARD_OF.get(r.id[:2]) != address[1] for r in shard.records):
            return
        self._unmerged[address] = [*self._unmerged.get(address, [])[-MAX_UNMERGED:], shard]
        self._news.set()

    async def _merge(self, address: _Address, shards: Sequence[Shard]) -> None:
        kind = self._kinds[address[0]]
        ours = await self._read(address)
        for shard in shards:
            known = {record.id: record for record in ours}
            news = [record for record in shard.records if record != known.get(record.id)]
            try:
                for body in (record.body for record in news if record.body is not None):
                    kind.check(body)
            except ValidationError as error:
                complain(self._topic(address), error)
                continue
            if news:
                await kind.merge(news)
                ours = await self._read(address)
            theirs = {record.id: record for record in shard.records}
            if any(record != theirs.get(record.id) for record in ours):
                self._unsent.add(address)

    async def _read(self, address: _Address) -> list[Record]:
        kind, number = address
        first, last = number * _IDS_EACH, (number + 1) * _IDS_EACH - 1
        values = [f"{first:02x}", f"{last:02x}~", kind]
        # The plus keeps SQLite to the index of ids, which is the narrower.
        where = "id BETWEEN ? AND ? AND +kind = ?"
        return await self._store.run(lambda db: records.read(db, where, values))

    def _publish(self, address: _Address, held: list[Record]) -> None:
        topic, payload = self._topic(address), encode({"records": [vars(each) for each in held]})
        client, seal = self._channel.client, self._channel.seal
        if len(payload) > MAX_SHARD_BYTES:
            log.error("Too many records of the kind %r to share. Delete some.", address[0])
        elif held and client.publish(topic, seal.close(topic, payload), retain=True):
            self._latest[address] = hash(payload)

    def _topic(self, address: _Address) -> str:
        """Its name does not tell which kind of record has changed."""
        kind, number = address
        return self._channel.topic(f"records/{self._channel.seal.name(f'{kind}/{number}')}")

    def _report(self, error: StorageError) -> None:
        if not self._failing:
            log.error("This box is falling behind the others. %s", error)
        self._failing = True
