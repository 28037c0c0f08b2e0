"""Keeps batches of device changes in `past.db`, which nothing else depends on.

Rows are ordered by batch and have no other index, so a write only adds pages at the file's end.
An index by device would rewrite a page for each device in each batch, and wear out an SD card.
"""

import json
import logging
import sqlite3
import zlib
from collections import deque
from collections.abc import Collection, Iterator
from contextlib import contextmanager, suppress
from datetime import UTC, datetime
from functools import lru_cache
from pathlib import Path

from sqlite_utils import Database

from edged.runtime.clock import Clock
from edged.storage.points import Batch, Cause, Key, Origin, Point
from edged.storage.retention import Retention
from edged.storage.store import StorageError, code_of

log = logging.getLogger(__name__)

FILE_NAME = "past.db"
MAX_BYTES = 250_000_000
"""Past this, the oldest batches go before their time."""
MAX_UNSAVED = 24
"""How many batches wait in memory for a disk that takes no writes."""

_SETUP = """
    PRAGMA journal_mode = TRUNCATE;  -- A write-ahead log would write each new page twice.
    PRAGMA secure_delete = FAST;     -- As would zeroing the old ones.
    PRAGMA foreign_keys = ON;
    CREATE TABLE IF NOT EXISTS batches (
        id INTEGER PRIMARY KEY,
        at TEXT NOT NULL,            -- its end in UTC, by which it expires
        start REAL NOT NULL, end REAL NOT NULL, whole INTEGER NOT NULL
    );
    CREATE TABLE IF NOT EXISTS points (
        batch INTEGER NOT NULL REFERENCES batches ON DELETE CASCADE,
        device TEXT NOT NULL, prop TEXT NOT NULL,
        packed BLOB NOT NULL,        -- deflated JSON: [[seconds in, value, origin, rule], ...]
        PRIMARY KEY (batch, device, prop)
    ) WITHOUT ROWID;
"""
_GARBLED = (zlib.error, ValueError, TypeError)


class PastFile:
    """Use it from one thread. It is opened for each use, so it may be deleted at any time."""

    def __init__(self, directory: Path, days: int, clock: Clock) -> None:
        self._path = directory / FILE_NAME
        self._retention = Retention("batches", days, clock)
        self._unsaved: deque[Batch] = deque(maxlen=MAX_UNSAVED)
        self._failing = False

    def add(self, batch: Batch) -> None:
        """A batch that cannot be written is tried again with the next."""
        self._unsaved.append(batch)
        try:
            with self._opened() as db, db.atomic():
                self._retention.prune(db)
                _make_room(db)
                for each in self._unsaved:
                    _insert(db, each)
        except StorageError as error:
            if not self._failing:
                log.error("%s", error)
            self._failing = True
        else:
            self._unsaved.clear()
            self._failing = False

    def read(self, keys: Collection[Key], since: float) -> list[Batch]:
        """Oldest first, from the last whole one before `since`. Only `keys` are sure to be read."""
        if not self._path.exists():
            return list(self._unsaved)
        try:
            with self._opened() as db:
                return [*_select(db, keys, since), *self._unsaved]
        except StorageError as error:
            log.warning("%s", error)
            return list(self._unsaved)

    def erase(self) -> None:
        for path in (self._path, Path(f"{self._path}-journal")):
            with suppress(OSError):
                path.unlink()

    @contextmanager
    def _opened(self) -> Iterator[Database]:
        try:
            if not self._path.exists():
                self._path.touch(0o600)  # It tells when the house is empty.
            db = Database(self._path)
            try:
                db.conn.executescript(_SETUP)
                yield db
            finally:
                db.close()
        except (OSError, sqlite3.Error, *_GARBLED) as error:
            damage = (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB)
            if code_of(error) in damage or isinstance(error, _GARBLED):
                self.erase()
                raise StorageError(
                    f"{self._path} was damaged, so the devices' history starts afresh."
                ) from error
            raise StorageError(
                f"Cannot use {self._path}: {error}. The devices' history will have a gap unless "
                "this is mended soon. Check its disk's space and health."
            ) from error


def _make_room(db: Database) -> None:
    used = (
        "SELECT (page_count - freelist_count) * page_size "
        "FROM pragma_page_count, pragma_freelist_count, pragma_page_size"
    )
    oldest = "DELETE FROM batches WHERE id = (SELECT min(id) FROM batches)"
    while db.execute(used).fetchone()[0] > MAX_BYTES and db.execute(oldest).rowcount:
        pass


def _insert(db: Database, batch: Batch) -> None:
    at = datetime.fromtimestamp(batch.end, UTC).isoformat(timespec="seconds")
    number = db.execute(
        "INSERT INTO batches (at, start, end, whole) VALUES (?, ?, ?, ?)",
        [at, batch.start, batch.end, batch.whole],
    ).lastrowid
    rows = [(number, *key, _packed(batch.points[key], batch.start)) for key in sorted(batch.points)]
    db.conn.executemany("INSERT INTO points VALUES (?, ?, ?, ?)", rows)


def _select(db: Database, keys: Collection[Key], since: float) -> list[Batch]:
    (first,) = db.execute(
        "SELECT coalesce(max(id), 0) FROM batches WHERE whole AND start <= ?", [since]
    ).fetchone()
    rows = db.execute("SELECT id, start, end, whole FROM batches WHERE id >= ?", [first])
    batches = {number: Batch(start, end, bool(whole)) for number, start, end, whole in rows}
    # CROSS JOIN makes SQLite seek each batch's row, rather than scan every device's.
    query = (
        "SELECT id, packed FROM batches CROSS JOIN points ON batch = id "
        "WHERE id >= ? AND device = ? AND prop = ?"
    )
    for key in keys:
        for number, packed in db.execute(query, [first, *key]).fetchall():
            batches[number].points[key] = _unpacked(packed, batches[number].start)
    return list(batches.values())


def _packed(points: list[Point], start: float) -> bytes:
    rows = [[round(at - start, 1), value, *cause] for at, value, cause in points]
    return zlib.compress(json.dumps(rows, separators=(",", ":")).encode())


@lru_cache
def _cause(origin: str, rule: str) -> Cause:
    return Cause(Origin(origin), rule)


def _unpacked(packed: bytes, start: float) -> list[Point]:
    return [
        Point(start + seconds, value, _cause(origin, rule))
        for seconds, value, origin, rule in json.loads(zlib.decompress(packed))
    ]
