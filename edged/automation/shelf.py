"""Typed records of one kind, held in memory and changed only after the database has them."""

import asyncio
import logging
from collections.abc import Callable, Collection, Mapping, Sequence
from typing import Generic, TypeVar

from pydantic import TypeAdapter, ValidationError
from sqlite_utils import Database

from edged import records
from edged.grounding.results import Done
from edged.records import Record
from edged.storage import StorageError, Store

log = logging.getLogger(__name__)

T = TypeVar("T")


class Shelf(Generic[T]):
    def __init__(
        self,
        store: Store,
        kind: str,
        adapter: TypeAdapter[T],
        changed: Callable[[str], None] = lambda _id: None,
        sets: Collection[str] = (),
    ) -> None:
        """`sets` names the fields in which what two boxes added while apart is all kept."""
        self.kind = kind
        self.records: dict[str, T] = {}
        """By id, oldest first."""
        self._store = store
        self._sets = sets
        self._adapter = adapter
        self._changed = changed
        self._writing = asyncio.Lock()

    async def load(self) -> None:
        """Take in the database's records, including what another process has done to them."""
        async with self._writing:
            found: dict[str, T | None] = dict.fromkeys(self.records)
            for record_id, body in (await self._store.records(self.kind)).items():
                try:
                    found[record_id] = self._adapter.validate_python(body)
                except ValidationError:
                    log.error("Skipped %s %s, which this version cannot read", self.kind, record_id)
            self._apply({key: new for key, new in found.items() if new != self.records.get(key)})

    async def put(self, changes: Mapping[str, T | None]) -> dict[str, T | None]:
        """Store records, all or none; None deletes. Returns the changes that would undo it."""
        async with self._writing:
            return await self._write(changes)

    async def amend(self, change: Callable[[T], T | None], *ids: str) -> dict[str, T | None]:
        """Like `put`, for whichever of these records still exist once earlier writes are done."""
        async with self._writing:
            living = [record_id for record_id in ids if record_id in self.records]
            return await self._write({each: change(self.records[each]) for each in living})

    async def note(self, change: Callable[[T], T | None], *ids: str) -> dict[str, T | None]:
        """Like `amend`, for what has happened: with a full disk it still holds, until a restart."""
        async with self._writing:
            before = {each: self.records[each] for each in ids if each in self.records}
            changes = {each: change(record) for each, record in before.items()}
            try:
                await self._write(changes)
            except StorageError as error:
                log.error("%s", error)
                self._apply(changes)
            return dict(before)

    async def done(self, changes: Mapping[str, T | None], text: str, undone: str) -> Done:
        """Store what was asked for, and give the reply that acknowledges it."""
        before = await self.put(changes)

        async def undo() -> Done:
            await self.put(before)
            return Done(undone)

        return Done(text, undo)

    def check(self, body: object) -> None:
        """Raises `ValidationError` unless this is one of the shelf's records."""
        self._adapter.validate_python(body)

    async def merge(self, theirs: Sequence[Record]) -> dict[str, T | None]:
        """Take in checked records from another box. Returns what they changed, as it was."""

        def write(db: Database) -> tuple[dict[str, T | None], list[str]]:
            changed = records.take_in(db, self.kind, theirs, self._sets)
            read = self._adapter.validate_python
            found = {each.id: None if each.body is None else read(each.body) for each in changed}
            return found, records.by_age(db, self.kind)

        async with self._writing:
            found, by_age = await self._store.run(write)
            changes = {key: new for key, new in found.items() if new != self.records.get(key)}
            before = {key: self.records.get(key) for key in changes}
            self._apply(changes)
            for key in filter(self.records.__contains__, by_age):
                self.records[key] = self.records.pop(key)
            return before

    async def _write(self, changes: Mapping[str, T | None]) -> dict[str, T | None]:
        before = {record_id: self.records.get(record_id) for record_id in changes}
        bodies = {
            record_id: None if new is None else self._adapter.dump_python(new, mode="json")
            for record_id, new in changes.items()
            if new != before[record_id]
        }
        if bodies:
            await self._store.save(self.kind, bodies)
        self._apply({record_id: changes[record_id] for record_id in bodies})
        return before

    def _apply(self, changes: Mapping[str, T | None]) -> None:
        for record_id, record in changes.items():
            if record is None:
                del self.records[record_id]
            else:
                self.records[record_id] = record
        for record_id in changes:
            self._changed(record_id)
