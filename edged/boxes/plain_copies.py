"""Takes off the broker the records that boxes of release 0.1.0 put there unencrypted.

A record may exist nowhere else, if the box that made it has died. A box that was in that household
takes such records in, once. Anyone could have written them, so otherwise they go to a file.
"""

import asyncio
import logging
import sqlite3
from collections.abc import Collection, Mapping
from contextlib import closing, suppress

from pydantic import ValidationError
from sqlite_utils import Database

from edged.boxes.channel import SHARED, parsed
from edged.boxes.sharing import MAX_SHARD_BYTES, Shard, SharedKind
from edged.storage import records
from edged.storage.records import MEMBERSHIP, Record
from edged.storage.store import RESCUED, StorageError, Store, open_database
from mqtt_bridge.client import Client, Message

log = logging.getLogger(__name__)


class PlainCopies:
    def __init__(self, client: Client, store: Store) -> None:
        self._client = client
        self._store = store
        self._file = store.path.with_name(RESCUED)
        self._found: dict[str, Message] = {}
        self._warned = False

    def start(self, households: Collection[str]) -> None:
        for name in households:
            self._client.subscribe(f"{SHARED}/{name}/records/+/+", self._on_copy)
            self._client.subscribe(f"{SHARED}/{name}/boxes/+", self._on_beat)

    async def clear(self, trusted: str, kinds: Mapping[str, SharedKind]) -> None:
        """Merge those of the household `trusted`, if any. Nothing goes before it is stored."""
        found, everything = list(self._found.values()), list[tuple[str, Record]]()
        for message in found:
            *_, household, _, kind, _ = message.topic.split("/")
            shard = parsed(Shard, message, MAX_SHARD_BYTES)
            held = shard.records if shard and kind != MEMBERSHIP else []
            if household == trusted and kind in kinds:
                await kinds[kind].merge([each for each in held if _fits(kinds[kind], each)])
            everything += [(kind, each) for each in held]
        if everything or self._file.exists():
            known = await self._store.run(_ids_in)
            await asyncio.to_thread(self._keep_unknown, everything, known)
        for message in found:
            self._client.publish(message.topic, b"", retain=True)
            del self._found[message.topic]
        if found:
            log.info("Cleared %d unencrypted copies of records from the broker", len(found))

    def _keep_unknown(self, found: list[tuple[str, Record]], known: set[str]) -> None:
        """The file shrinks as pairing brings its records to the database, and then goes."""
        unknown = [(kind, each) for kind, each in found if each.body and each.id not in known]
        if not (unknown or self._file.exists()):
            return
        try:
            self._file.touch(0o600)
            with closing(open_database(self._file)) as db, db.atomic():
                for kind, record in unknown:
                    records.take_in(db, kind, [record])
                for key in _ids_in(db) & known:
                    db.execute("DELETE FROM records WHERE id = ?", [key])
                count = len(_ids_in(db))
            if not count:
                self._file.unlink()
        except (OSError, sqlite3.Error) as error:
            raise StorageError(f"Cannot write {self._file}: {error}. Check its disk.") from error
        if count:
            log.warning(
                "Records that other boxes left on the broker (%d) are kept in %s. If no box has "
                "them any more, `edged restore` reads that file. Otherwise delete it.",
                *(count, self._file),
            )

    def _on_copy(self, message: Message) -> None:
        if message.payload and message.retained:
            self._found[message.topic] = message
        elif message.payload:  # Its sender is running, and so still holds it.
            self._client.publish(message.topic, b"", retain=True)
            if not self._warned:
                log.warning("An older box is publishing its records unencrypted. Upgrade it.")
            self._warned = True

    def _on_beat(self, message: Message) -> None:
        if message.payload and message.retained:
            self._client.publish(message.topic, b"", retain=True)


def _fits(kind: SharedKind, record: Record) -> bool:
    with suppress(ValidationError):
        if record.body is not None:
            kind.check(record.body)
        return True
    return False


def _ids_in(db: Database) -> set[str]:
    return {key for (key,) in db.execute("SELECT id FROM records")}
