"""Makes a backup of the database and the rule files, and restores one, while the daemon runs."""

import json
import os
import sqlite3
from collections.abc import Callable
from contextlib import ExitStack, closing
from pathlib import Path
from typing import Any

from sqlite_utils import Database

from edged.storage import rule_files
from edged.storage.records import MEMBERSHIP
from edged.storage.recovery import damage_in, damage_of
from edged.storage.store import (
    BEFORE_RESTORE,
    FILE_NAME,
    StorageError,
    migrate,
    open_database,
    version_of,
    write_records,
)

NO_RULE_FILES = "This older backup holds no rule files. The rule folder was left as it is."
_HISTORY = ("turns", "firings")


def back_up(directory: Path, rule_folder: Path | None = None) -> bytes:
    """An SQLite file that holds the rule files, and everything committed up to one moment."""
    path = directory / FILE_NAME
    if not os.path.exists(path):
        raise StorageError(
            f"There is no {path}. Check [storage] dir, or use sudo for the service's."
        )
    with closing(_open_undamaged(path)) as db:
        return _image_of(db, rule_files.read_files(rule_folder or directory / "rules"))


def restore(
    directory: Path,
    box: str,
    image: bytes,
    rule_folder: Path | None = None,
    report: Callable[[str], object] = lambda _line: None,
) -> int:
    """Put back what a backup holds, all or none. Returns its count of records.

    The database is changed in place, as the daemon has it open. What differs gets a new version, so
    that other boxes take it as an edit. `report` is told what became of the rule files.
    """
    path, kept = directory / FILE_NAME, directory / BEFORE_RESTORE
    rule_folder = rule_folder or directory / "rules"
    backup, files = _load(image)
    with closing(backup), closing(_open_undamaged(path)) as db, ExitStack() as undo:
        present = rule_files.read_files(rule_folder)
        differing = {
            name: each for name, each in (files or {}).items() if present.get(name) != each
        }
        partial = kept.with_suffix(".new")
        partial.unlink(missing_ok=True)
        write_backup(partial, _image_of(db, {**dict.fromkeys(differing), **present}))
        undo.callback(partial.unlink)
        try:
            with db.conn:
                db.execute("BEGIN IMMEDIATE")
                count = _replace_records(db, box, backup)
                for table in _HISTORY:
                    _copy(table, backup, db.conn)
                # Last, so that the daemon finds the files and what it knew of their rules together.
                changes = rule_files.put_back(rule_folder, differing, undo)
        except sqlite3.Error as error:
            raise StorageError(
                f"Nothing was restored, as {path} could not be written: {error}. "
                "Check its disk's space, and try again."
            ) from error
        except OSError as error:
            raise StorageError(
                f"Nothing was restored, as {rule_folder} could not be written: {error.strerror}. "
                "Check its owner and its disk's space, and try again."
            ) from error
        undo.pop_all()
        partial.replace(kept)
    for line in [NO_RULE_FILES] if files is None else changes:
        report(line)
    return count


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


def _replace_records(db: Database, box: str, backup: sqlite3.Connection) -> int:
    wanted, present = _living(backup), _living(db.conn)
    # A restore neither takes the box out of its household, nor back into one that it has left.
    query = "SELECT id FROM records WHERE kind = ?"
    households = {key for (key,) in db.execute(query, [MEMBERSHIP])}
    gone = [(key, kind, None) for key, (kind, _) in present.items() if key not in wanted]
    differing = [(key, *each) for key, each in wanted.items() if present.get(key) != each]
    write_records(db, box, [row for row in (*gone, *differing) if row[0] not in households])
    return len(wanted)


def _image_of(db: Database, files: rule_files.Files) -> bytes:
    try:
        with closing(sqlite3.connect(":memory:")) as copy:
            copy.deserialize(_without_log(db.conn.serialize()))
            rule_files.pack(copy, files)
            return copy.serialize()
    except sqlite3.Error as error:
        raise StorageError(f"Cannot read the database: {error}. Check its disk.") from error


def _without_log(image: bytes) -> bytes:
    """Clear the header's two marks of WAL mode, so that the file stands alone."""
    return image[:18] + b"\x01\x01" + image[20:]


def _load(image: bytes) -> tuple[sqlite3.Connection, rule_files.Files | None]:
    backup, name = sqlite3.connect(":memory:"), "The file"
    backup.deserialize(_without_log(image))
    try:
        if fault := damage_in(backup, name) or ("" if version_of(backup, name) else "it is empty"):
            raise ValueError(fault)
        files = rule_files.unpack(backup)
    except (ValueError, sqlite3.Error) as error:
        backup.close()
        raise StorageError(
            f"{name} is not a whole backup ({error}). Nothing was restored."
        ) from error
    migrate(backup, version_of(backup, name))
    return backup, files


def _living(connection: sqlite3.Connection) -> dict[str, tuple[str, Any]]:
    query = "SELECT id, kind, body FROM records WHERE body NOTNULL ORDER BY born, rowid"
    return {key: (kind, json.loads(body)) for key, kind, body in connection.execute(query)}


def _copy(table: str, source: sqlite3.Connection, target: sqlite3.Connection) -> None:
    rows = source.execute(f"SELECT * FROM {table}")
    target.execute(f"DELETE FROM {table}")
    marks = ", ".join("?" * len(rows.description))
    target.executemany(f"INSERT INTO {table} VALUES ({marks})", rows)
