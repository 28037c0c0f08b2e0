"""Detects a damaged database, sets it aside and rescues its records."""

import itertools
import json
import logging
import sqlite3
from collections.abc import Iterator
from contextlib import closing, suppress
from pathlib import Path
from typing import Any

from edged.storage.store import FILE_NAME, StorageError, code_of, migrate, open_database, version_of

log = logging.getLogger(__name__)

SET_ASIDE = f"{FILE_NAME}.damaged-"

# These come of the disk or of other processes, and do not show that the file is damaged.
_NOT_DAMAGE = (
    sqlite3.SQLITE_BUSY,
    sqlite3.SQLITE_CANTOPEN,
    sqlite3.SQLITE_FULL,
    sqlite3.SQLITE_IOERR,
    sqlite3.SQLITE_PROTOCOL,
    sqlite3.SQLITE_READONLY,
)
_Row = dict[str, Any]
_TYPES = {"id": str, "kind": str, "origin": str, "version": int, "born": int, "life": int}
_COLUMNS = (*_TYPES, "stamps", "body")


def read_only(path: Path) -> sqlite3.Connection:
    """Closing any other kind of connection would write the log into the file."""
    return sqlite3.connect(f"{path.absolute().as_uri()}?mode=ro", uri=True)


def damage_in(connection: sqlite3.Connection, name: Path | str) -> str:
    """Empty if none can be seen. Raises if the database is from a newer release."""
    try:
        version = version_of(connection, name)
        (verdict,) = connection.execute("PRAGMA integrity_check(1)").fetchone()
        if verdict != "ok":
            return " ".join(verdict.split())
        if version < 0 or not _has_tables_of(version, connection):
            return "its tables are not edged's"
        if version and not all(map(_is_whole, _rows(connection))):
            return "a record is garbled"
    except (sqlite3.Error, UnicodeDecodeError) as error:
        unreadable = getattr(error, "sqlite_errorcode", 0) == sqlite3.SQLITE_IOERR_READ
        # Python quotes a text that is not UTF-8, which may be someone's memory.
        cause = str(error) if code_of(error) else "some text is garbled"
        return cause if unreadable or code_of(error) not in _NOT_DAMAGE else ""
    return ""


def damage_of(path: Path) -> str:
    try:
        connection = read_only(path)
    except sqlite3.Error:
        return ""  # There is none yet, or opening it for writing will say what is wrong.
    with closing(connection):
        return damage_in(connection, path)


def set_aside_if_damaged(directory: Path) -> bool:
    """For the daemon as it starts: another process might move the file from under it."""
    path = directory / FILE_NAME
    if not (damage := damage_of(path)):
        return False
    rows = _readable_records(path)
    names = (directory / f"{SET_ASIDE}{number}" for number in itertools.count(1))
    aside = next(name for name in names if not name.exists())
    try:
        for suffix in ("", "-wal", "-shm"):
            with suppress(FileNotFoundError):
                Path(f"{path}{suffix}").rename(f"{aside}{suffix}")
        with closing(open_database(path)) as db, db.atomic():
            db.table("records").insert_all(rows, ignore=True)
    except (OSError, sqlite3.Error) as error:
        raise StorageError(
            f"{path} is damaged ({damage}) and could not be replaced: {error}. Check its disk."
        ) from error
    log.error(
        "%s was damaged (%s), and is now %s. %d records were rescued, and the history was not. "
        "If you have a backup, run: edged restore FILE",
        *(path, damage, aside, len(rows)),
    )
    return True


def _has_tables_of(version: int, connection: sqlite3.Connection) -> bool:
    query = (
        "SELECT t.name, c.name FROM sqlite_master t, pragma_table_info(t.name) c "
        "WHERE t.type = 'table'"
    )
    with closing(sqlite3.connect(":memory:")) as model:
        migrate(model, 0, version)
        wanted, found = set(model.execute(query)), set(connection.execute(query))
    return wanted <= found if version else not found


def _rows(connection: sqlite3.Connection, order: str = "ASC") -> Iterator[_Row]:
    cursor = connection.execute(f"SELECT rowid AS place, * FROM records ORDER BY rowid {order}")
    names = [name for name, *_ in cursor.description]
    return (dict(zip(names, values, strict=True)) for values in cursor)


def _is_whole(row: _Row) -> bool:
    """An older release's row lacks the later columns, which have defaults."""
    try:
        stamps, body = json.loads(row.get("stamps", "{}")), json.loads(row["body"] or "{}")
        typed = all(isinstance(({"born": 0, "life": 0} | row)[k], t) for k, t in _TYPES.items())
    except (KeyError, TypeError, ValueError):
        return False
    return typed and isinstance(stamps, dict) and isinstance(body, dict)


def _readable_records(path: Path) -> list[_Row]:
    """From each end of the table, as far as the damage."""
    found: dict[int, _Row] = {}
    for order in ("ASC", "DESC"):
        with suppress(sqlite3.Error, UnicodeDecodeError), closing(read_only(path)) as connection:
            connection.text_factory = _text_or_bytes
            connection.execute("PRAGMA writable_schema = ON")  # Or a cut file is refused whole.
            for row in filter(_is_whole, _rows(connection, order)):
                found[row["place"]] = {name: row[name] for name in _COLUMNS if name in row}
    return [row for _, row in sorted(found.items())]


def _text_or_bytes(data: bytes) -> str | bytes:
    try:
        return data.decode()
    except UnicodeDecodeError:
        return data
