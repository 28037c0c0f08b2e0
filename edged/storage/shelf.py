"""Typed records of one kind, held in memory and changed only after the database has them."""

import asyncio
import logging
from collections.abc import Callable, Collection, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from typing import Any, Generic, TypeVar

from pydantic import TypeAdapter, ValidationError
from sqlite_utils import Database

from edged.storage import records
from edged.storage.records import Record
from edged.storage.store import StorageError, Store

log = logging.getLogger(__name__)

T = TypeVar("T")


@dataclass(eq=False)
class Shelf(Generic[T]):
    store: Store
    kind: str
    adapter: TypeAdapter[T]
    sets: Collection[str] = ()
    """The fields whose entries are added and removed one by one."""
    blank: Callable[[T], T] | None = None
    """For a kind whose fields stand alone: it gives a record with nothing filled in."""

    def __post_init__(self) -> None:
        self.records: dict[str, T] = {}
        """By id, oldest first."""
        self._loaded_version = -1
        self._listeners: list[Callable[[str], object]] = []
        self._writing = asyncio.Lock()

    def on_change(self, listener: Callable[[str], object]) -> None:
        """Call back with the id of each record that is added, changed or deleted."""
        self._listeners.append(listener)

    async def load(self) -> None:
        """Take in the database's records, or what another process has since done to them."""

        def read(db: Database) -> tuple[int, dict[str, T | None]]:
            found: dict[str, T | None] = {}
            for key, body in records.written_since(db, self.kind, self._loaded_version):
                try:
                    found[key] = None if body is None else self.adapter.validate_python(body)
                except ValidationError:
                    found[key] = None
                    log.error("Skipped %s %s, which this version cannot read", self.kind, key)
            return records.latest_version(db), found

        async with self._writing:
            self._loaded_version, found = await self.store.run(read)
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

    async def annotate(self, change: Callable[[str, T], T], *ids: str) -> None:
        """Like `note`, for what nobody asked for, and which must bring no deleted record back."""
        async with self._writing:
            changes = {key: change(key, self.records[key]) for key in ids if key in self.records}
            with suppress(StorageError):
                await self._write(changes, revive=False)
            self._apply({key: new for key, new in changes.items() if new != self.records[key]})

    async def take_back(
        self, before: Mapping[str, T | None], after: Mapping[str, T | None]
    ) -> bool:
        """Reverse a `put`, keeping all that was changed later. False if none of it can be."""
        async with self._writing:
            wanted = {
                key: self._reverted(was, after[key], self.records.get(key))
                for key, was in before.items()
                if was != after[key]
            }
            found = await self._write(wanted)
        return not wanted or wanted != found or all(found[key] == before[key] for key in found)

    def check(self, body: object) -> None:
        """Raises `ValidationError` unless this is one of the shelf's records."""
        self.adapter.validate_python(body)

    async def merge(self, theirs: Sequence[Record]) -> dict[str, T | None]:
        """Take in checked records from another box. Returns what they changed, as it was."""

        def write(db: Database) -> tuple[dict[str, T | None], list[str]]:
            changed = records.take_in(db, self.kind, theirs, self.sets)
            read = self.adapter.validate_python
            found = {each.id: None if each.body is None else read(each.body) for each in changed}
            return found, records.by_age(db, self.kind) if any(found.values()) else []

        async with self._writing:
            found, by_age = await self.store.run(write)
            changes = {key: new for key, new in found.items() if new != self.records.get(key)}
            before = {key: self.records.get(key) for key in changes}
            self._apply(changes)
            for key in filter(self.records.__contains__, by_age):
                self.records[key] = self.records.pop(key)
            return before

    def _reverted(self, before: T | None, after: T | None, now: T | None) -> T | None:
        if now == after:
            return before
        if now is None or (after is None and self.blank is None):
            return now
        if before is None and self.blank is None:
            return None  # A rule that has fired since is still the rule that was made.
        blank = self.blank(now) if self.blank else None
        was, made, fields = map(self._fields, (before or blank, after or blank, now))
        changed = [name for name in made if made[name] != was[name]]
        if any(fields[name] != made[name] for name in changed if name not in self.sets):
            return now
        for name in changed:
            if name in self.sets:
                fields[name] = records.edited_alike(fields[name], made[name], was[name])
            else:
                fields[name] = was[name]
        reverted = self.adapter.validate_python(fields)
        return None if reverted == blank else reverted

    def _fields(self, record: Any) -> dict[str, Any]:
        return dict(self.adapter.dump_python(record, mode="json"))

    async def _write(
        self, changes: Mapping[str, T | None], revive: bool = True
    ) -> dict[str, T | None]:
        before = {record_id: self.records.get(record_id) for record_id in changes}
        bodies = {
            record_id: None if new is None else self.adapter.dump_python(new, mode="json")
            for record_id, new in changes.items()
            if new != before[record_id]
        }
        if bodies:
            await self.store.save(self.kind, bodies, revive)
        self._apply({record_id: changes[record_id] for record_id in bodies})
        return before

    def _apply(self, changes: Mapping[str, T | None]) -> None:
        for record_id, record in changes.items():
            if record is None:
                del self.records[record_id]
            else:
                self.records[record_id] = record
        for record_id in changes:
            for listener in self._listeners:
                listener(record_id)
