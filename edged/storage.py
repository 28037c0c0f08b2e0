"""The SQLite file: one connection on one thread, and a commit before any write returns."""

import asyncio
import json
import sqlite3
import uuid
from collections.abc import Callable, Mapping
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import Any, TypeVar

from sqlite_utils import Database

from edged.errors import EdgedError

T = TypeVar("T")

FILE_NAME = "edged.db"

# Each entry takes the file up one version, so the schema version is their count. Only append.
MIGRATIONS = (
    """
    CREATE TABLE records (
        id TEXT PRIMARY KEY,       -- a UUID
        kind TEXT NOT NULL,
        origin TEXT NOT NULL,      -- the box that wrote this version
        version INTEGER NOT NULL,  -- a logical clock, over the whole table
        body TEXT                  -- JSON; NULL is the tombstone of a deleted record
    );
    CREATE INDEX records_by_kind ON records (kind);
    CREATE INDEX records_by_version ON records (version);
    CREATE TABLE turns (
        id INTEGER PRIMARY KEY, at TEXT NOT NULL, source TEXT, user TEXT, room TEXT, heard TEXT,
        calls TEXT, commands TEXT, outcome TEXT, reply TEXT, timings_ms TEXT
    );
    CREATE INDEX turns_by_time ON turns (at);
    CREATE TABLE firings (
        id INTEGER PRIMARY KEY, at TEXT NOT NULL, rule TEXT, name TEXT, outcome TEXT, detail TEXT
    );
    """,
    "ALTER TABLE turns ADD COLUMN why TEXT NOT NULL DEFAULT '';",
)


class StorageError(EdgedError):
    """The database could not be opened, read or written."""


class Store:
    """Holds what people asked the box to keep, as records that boxes can later share."""

    def __init__(self, directory: Path, box: str) -> None:
        self.path = directory / FILE_NAME
        self._box = box
        self._after_save: list[Callable[[], object]] = []
        self._worker = ThreadPoolExecutor(1, thread_name_prefix="storage")
        try:
            self._db = self._worker.submit(_open, self.path).result()
        except StorageError:
            self._worker.shutdown()
            raise

    def close(self) -> None:
        self._worker.submit(self._db.close)
        self._worker.shutdown()

    async def run(self, work: Callable[[Database], T]) -> T:
        """Do some work on the database's thread, as one transaction."""

        def transact() -> T:
            try:
                with self._db.atomic():
                    return work(self._db)
            except sqlite3.Error as error:
                raise StorageError(
                    f"Could not use {self.path}: {error}. Check its disk's space and health."
                ) from error

        return await asyncio.get_running_loop().run_in_executor(self._worker, transact)

    async def records(self, kind: str) -> dict[str, Any]:
        """The bodies of the living records of one kind, by id, oldest first."""
        query = "SELECT id, body FROM records WHERE kind = ? AND body IS NOT NULL ORDER BY rowid"
        rows = await self.run(lambda db: db.execute(query, [kind]).fetchall())
        return {record_id: json.loads(body) for record_id, body in rows}

    async def save(self, kind: str, bodies: Mapping[str, Any]) -> None:
        """Write records by id, all or none. A body of None deletes its record."""

        def write(db: Database) -> None:
            (latest,) = db.execute("SELECT coalesce(max(version), 0) FROM records").fetchone()
            for version, (record_id, body) in enumerate(bodies.items(), latest + 1):
                text = None if body is None else json.dumps(body)
                row = {"kind": kind, "origin": self._box, "version": version, "body": text}
                db.table("records").upsert({"id": record_id, **row}, pk="id")

        await self.run(write)
        for callback in self._after_save:
            callback()

    def on_save(self, callback: Callable[[], object]) -> None:
        """Call this on the event loop after each `save` that was committed."""
        self._after_save.append(callback)

    async def scrub(self) -> None:
        """Empty the write-ahead log, which holds deleted rows until it is next written over."""
        await self.run(lambda db: db.execute("PRAGMA wal_checkpoint(TRUNCATE)").fetchone())


def new_id() -> str:
    return str(uuid.uuid4())


def _open(path: Path) -> Database:
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        db = Database(path)
        (version,) = db.execute("PRAGMA user_version").fetchone()
        if version > len(MIGRATIONS):
            raise StorageError(f"{path} was written by a newer edged. Upgrade edged to open it.")
        db.enable_wal()
        db.execute("PRAGMA synchronous = FULL")  # A reply promises that a power cut loses nothing.
        db.execute("PRAGMA secure_delete = ON")
        for number, script in enumerate(MIGRATIONS[version:], version + 1):
            db.conn.executescript(f"BEGIN; {script} PRAGMA user_version = {number}; COMMIT;")
    except (OSError, sqlite3.Error) as error:
        raise StorageError(
            f"Cannot open {path}: {error}. Set [storage] dir to a folder that this user can "
            "write, or, if the file is damaged, move it aside."
        ) from error
    return db
