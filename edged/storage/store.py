"""The SQLite file: one connection on one thread, and a commit before any write returns."""

import asyncio
import errno
import json
import logging
import sqlite3
import uuid
from collections.abc import Callable, Iterable, Mapping
from concurrent.futures import ThreadPoolExecutor
from contextlib import AbstractContextManager, ExitStack, closing, suppress
from pathlib import Path
from typing import Any, TypeVar

from sqlite_utils import Database

from edged.config import Config
from edged.runtime.errors import EdgedError
from edged.storage import records

log = logging.getLogger(__name__)

T = TypeVar("T")

FILE_NAME = "edged.db"
BEFORE_RESTORE = "before-restore.db"
RESCUED = "from-broker.db"

# Each entry takes the file up one version, so the schema version is their count. Only append:
# tests/survival/first-release.sql must go on opening.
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
    """
    ALTER TABLE records ADD COLUMN born INTEGER NOT NULL DEFAULT 0;  -- see edged/storage/records.py
    ALTER TABLE records ADD COLUMN life INTEGER NOT NULL DEFAULT 0;
    ALTER TABLE records ADD COLUMN stamps TEXT NOT NULL DEFAULT '{}';
    """,
    "ALTER TABLE turns ADD COLUMN partly INTEGER NOT NULL DEFAULT 0;",
)


class StorageError(EdgedError):
    """The database could not be opened, read or written."""


class DiskFullError(StorageError):
    """The disk takes no writes."""


class Store:
    """Holds what people asked the box to keep, as records that boxes share."""

    holds_deleted = False
    """Whether the last `scrub` failed, so that deleted rows may still be read from the disk."""

    def __init__(self, directory: Path, box: str, name: str = FILE_NAME) -> None:
        self.path = directory / name
        self._box = box
        self._after_save: list[Callable[[], object]] = []
        self._disk_full: DiskFullError | None = None
        self._damaged = False
        self._worker = ThreadPoolExecutor(1, thread_name_prefix="storage")
        try:
            self._db = self._worker.submit(self._open_or_copy).result()
        except StorageError:
            self._worker.shutdown()
            raise

    def close(self) -> None:
        self._worker.submit(lambda: self._db.close())
        self._worker.shutdown()

    async def run(self, work: Callable[[Database], T]) -> T:
        """Do some work on the database's thread, as one transaction."""
        return await asyncio.get_running_loop().run_in_executor(self._worker, self._transact, work)

    async def data_version(self) -> int:
        """It changes only when another process commits."""
        return int(await self.run(lambda db: db.execute("PRAGMA data_version").fetchone()[0]))

    async def ping(self) -> None:
        """Raises once damage has shown itself, since only a start can set the file aside."""
        await self.run(lambda _: None)
        if self._damaged:
            raise StorageError(f"{self.path} is damaged. Start edged again, which sets it aside.")

    async def records(self, kind: str) -> dict[str, Any]:
        """The bodies of the living records of one kind, by id, oldest first."""
        query = "SELECT id, body FROM records WHERE kind = ? AND body NOTNULL ORDER BY born, rowid"
        rows = await self.run(lambda db: db.execute(query, [kind]).fetchall())
        return {record_id: json.loads(body) for record_id, body in rows}

    async def save(self, kind: str, bodies: Mapping[str, Any], revive: bool = True) -> None:
        """Write records by id, all or none. A body of None deletes its record.

        Without `revive`, one that another process has just deleted stays so.
        """
        rows = [(key, kind, body) for key, body in bodies.items()]

        def write(db: Database) -> None:
            records.lock(db)
            living = (
                r for r in rows if revive or records.read(db, "id = ? AND body NOTNULL", r[:1])
            )
            write_records(db, self._box, living)

        await self.run(write)
        for callback in self._after_save:
            callback()

    def on_save(self, callback: Callable[[], object]) -> None:
        """Call this on the event loop after each `save` that was committed."""
        self._after_save.append(callback)

    async def scrub(self) -> None:
        """Empty the write-ahead log, which holds deleted rows until it is next written over.

        That cannot be done while another process is reading, and `holds_deleted` then says so.
        """
        self.holds_deleted = True
        self.holds_deleted = not await self.run(_empty_log)

    def _transact(self, work: Callable[[Database], T]) -> T:
        if self._disk_full:
            with suppress(StorageError):
                copy, self._db, self._disk_full = self._db, open_database(self.path), None
                copy.close()
                log.info("%s can be written again", self.path)
        try:
            with self._db.atomic():
                return work(self._db)
        except sqlite3.Error as error:
            self._damaged |= code_of(error) in (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB)
            advice = f"Could not use {self.path}: {error}. Check its disk's space and health."
            raise StorageError(str(self._disk_full or advice)) from error

    def _open_or_copy(self) -> Database:
        try:
            return open_database(self.path)
        except DiskFullError as error:
            log.error("%s Nothing can be saved until then.", error)
            self._disk_full = error
            return _read_only_copy(self.path)


def open_store(config: Config) -> AbstractContextManager[Store]:
    return closing(Store(config.storage.dir, config.box.name))


def new_id() -> str:
    return str(uuid.uuid4())


def write_records(db: Database, box: str, rows: Iterable[tuple[str, str, Any]]) -> None:
    """Give each id, kind and body the next version."""
    records.lock(db)
    for key, kind, body in rows:
        records.edit(db, box, key, kind, body)


def code_of(error: Exception) -> int:
    """SQLite's primary result code, or 0 for an error from elsewhere."""
    return int(getattr(error, "sqlite_errorcode", 0)) & 0xFF


def version_of(connection: sqlite3.Connection, name: Path | str) -> int:
    version: int = connection.execute("PRAGMA user_version").fetchone()[0]
    if version > len(MIGRATIONS):
        raise StorageError(f"{name} was written by a newer edged. Upgrade edged to open it.")
    return version


def migrate(connection: sqlite3.Connection, start: int, end: int | None = None) -> None:
    for number, script in enumerate(MIGRATIONS[start:end], start + 1):
        connection.executescript(f"BEGIN; {script} PRAGMA user_version = {number}; COMMIT;")


def open_database(path: Path) -> Database:
    try:
        with ExitStack() as unless_opened:
            path.parent.mkdir(parents=True, exist_ok=True)
            db = unless_opened.enter_context(closing(Database(path)))
            version = version_of(db.conn, path)
            db.enable_wal()
            db.execute("PRAGMA synchronous = FULL")  # A reply promises to outlast a power cut.
            db.execute("PRAGMA secure_delete = ON")
            migrate(db.conn, version)
            unless_opened.pop_all()
    except (OSError, sqlite3.Error) as error:
        no_space = getattr(error, "errno", None) == errno.ENOSPC
        if no_space or code_of(error) in (sqlite3.SQLITE_FULL, sqlite3.SQLITE_IOERR):
            raise DiskFullError(f"Cannot write {path}: {error}. Make room on its disk.") from error
        raise StorageError(
            f"Cannot open {path}: {error}. Set [storage] dir to a folder that this user can "
            "write. If the file is damaged, start edged, which sets it aside."
        ) from error
    return db


def _empty_log(db: Database) -> bool:
    """It does not wait for a reader, since every turn would then wait too."""
    (patience_ms,) = db.execute("PRAGMA busy_timeout").fetchone()
    db.execute("PRAGMA busy_timeout = 0")
    try:
        busy, *_ = db.execute("PRAGMA wal_checkpoint(TRUNCATE)").fetchone()
    finally:
        db.execute(f"PRAGMA busy_timeout = {patience_ms}")
    return not busy


def _read_only_copy(path: Path) -> Database:
    """In memory. Even to read the file, SQLite would need room beside it for the log's index."""
    copy = Database(memory=True)
    try:
        if path.exists():
            with closing(sqlite3.connect(path)) as file:
                file.execute("PRAGMA locking_mode = EXCLUSIVE")  # Keeps that index in memory.
                file.backup(copy.conn)
        migrate(copy.conn, version_of(copy.conn, path))
    except sqlite3.Error as error:
        raise StorageError(f"Cannot read {path}: {error}. Check its disk's health.") from error
    copy.execute("PRAGMA query_only = ON")
    return copy
