"""The database to the bytes of a backup, and back. Both are safe while the daemon runs."""

import json
import os
import sqlite3
from contextlib import closing
from pathlib import Path
from typing import Any

from sqlite_utils import Database

from edged.damage import damage_in, damage_of
from edged.records import MEMBERSHIP
from edged.storage import (
    FILE_NAME,
    StorageError,
    migrate,
    open_database,
    version_of,
    write_records,
)

BEFORE_RESTORE = "before-restore.db"
_HISTORY = ("turns", "firings")


def back_up(directory: Path) -> bytes:
    """An SQLite file that holds everything committed up to one moment."""
    path = directory / FILE_NAME
    if not os.path.exists(path):
        raise StorageError(
            f"There is no {path}. Check [storage] dir, or use sudo for the service's."
        )
    with closing(_open_undamaged(path)) as db:
        return _image_of(db)


def restore(directory: Path, box: str, image: bytes) -> int:
    """Make the database hold what a backup does, all or none. Returns its count of records.

    The file is changed in place, as the daemon has it open. What differs gets a new version, so
    that other boxes take it as an edit.
    """
    path, kept = directory / FILE_NAME, directory / BEFORE_RESTORE
    with closing(_load(image)) as backup, closing(_open_undamaged(path)) as db:
        partial = kept.with_suffix(".new")
        partial.unlink(missing_ok=True)
        write_backup(partial, _image_of(db))
        try:
            with db.conn:
                db.execute("BEGIN IMMEDIATE")
                wanted, present = _living(backup), _living(db.conn)
                # A box that forgot its household would act on the others' rules at its next start.
                gone = [
                    (key, kind, None)
                    for key, (kind, _) in present.items()
                    if key not in wanted and kind != MEMBERSHIP
                ]
                differing = [
                    (key, *each) for key, each in wanted.items() if present.get(key) != each
                ]
                write_records(db, box, [*gone, *differing])
                for table in _HISTORY:
                    _copy(table, backup, db.conn)
        except sqlite3.Error as error:
            partial.unlink()
            raise StorageError(
                f"Nothing was restored, as {path} could not be written: {error}. "
                "Check its disk's space, and try again."
            ) from error
        partial.replace(kept)
    return len(wanted)


def write_backup(target: Path, image: bytes) -> None:
    """A new file that only its owner can read. None is left if it cannot be written whole."""
    try:
        with open(os.open(target, os.O_WRONLY | os.O_CREAT | os.O_EXCL, 0o600), "wb") as file:
            try:
                file.write(image)
                file.flush()
                os.fsync(file.fileno())
            except OSError:
                target.unlink()
                raise
    except FileExistsError as error:
        raise StorageError(f"{target} already exists. Give the backup a new name.") from error
    except OSError as error:
        raise StorageError(
            f"Cannot write {target}: {error.strerror}. Make room, choose another folder, or let "
            "the shell write it: edged backup - > FILE"
        ) from error


def _open_undamaged(path: Path) -> Database:
    if damage := damage_of(path):
        raise StorageError(
            f"{path} is damaged ({damage}). Restart edged, which sets it aside, and try again."
        )
    return open_database(path)


def _image_of(db: Database) -> bytes:
    try:
        return _without_log(db.conn.serialize())
    except sqlite3.Error as error:
        raise StorageError(f"Cannot read the database: {error}. Check its disk.") from error


def _without_log(image: bytes) -> bytes:
    """Clear the header's two marks of WAL mode, so that the file stands alone."""
    return image[:18] + b"\x01\x01" + image[20:]


def _load(image: bytes) -> sqlite3.Connection:
    backup, name = sqlite3.connect(":memory:"), "The file"
    backup.deserialize(_without_log(image))
    if fault := damage_in(backup, name) or ("" if version_of(backup, name) else "it is empty"):
        backup.close()
        raise StorageError(f"{name} is not a whole backup ({fault}). Nothing was restored.")
    migrate(backup, version_of(backup, name))
    return backup


def _living(connection: sqlite3.Connection) -> dict[str, tuple[str, Any]]:
    query = "SELECT id, kind, body FROM records WHERE body NOTNULL ORDER BY born, rowid"
    return {key: (kind, json.loads(body)) for key, kind, body in connection.execute(query)}


def _copy(table: str, source: sqlite3.Connection, target: sqlite3.Connection) -> None:
    rows = source.execute(f"SELECT * FROM {table}")
    target.execute(f"DELETE FROM {table}")
    marks = ", ".join("?" * len(rows.description))
    target.executemany(f"INSERT INTO {table} VALUES ({marks})", rows)
