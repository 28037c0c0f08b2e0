"""Finds the rule files, carries them in a backup, and puts them back without deleting any."""

import itertools
import os
import sqlite3
from collections.abc import Mapping
from contextlib import ExitStack
from pathlib import Path

from edged.config.settings import Config
from edged.runtime.errors import EdgedError
from edged.storage.store import StorageError
from mqtt_bridge.files import write_whole

SUFFIXES = (".yaml", ".yml")
SET_ASIDE = ".before-restore-"

Files = Mapping[str, bytes | None]
"""By name. None is for a file that a restore added, so that undoing the restore takes it away."""


def folder_of(config: Config) -> Path:
    return config.rules.dir or config.storage.dir / "rules"


def files_in(folder: Path) -> list[Path]:
    """Leaves out what editors and macOS put beside a file, such as `.#a.yaml` and `._a.yaml`."""
    try:
        paths = sorted(folder.iterdir())
    except FileNotFoundError:
        return []
    except OSError as error:
        raise EdgedError(
            f"Cannot read {folder}: {error.strerror}. Check [rules] dir and its permissions."
        ) from error
    return [p for p in paths if p.suffix.lower() in SUFFIXES and not p.name.startswith((".", "~"))]


def read_files(folder: Path) -> dict[str, bytes]:
    try:
        return {path.name: path.read_bytes() for path in files_in(folder) if path.is_file()}
    except OSError as error:
        raise StorageError(
            f"Cannot read the rule file {error.filename}: {error.strerror}. "
            "Check its owner and its permissions."
        ) from error


def pack(backup: sqlite3.Connection, files: Files) -> None:
    with backup:
        # A backup that was copied into place as the database has brought its own table.
        backup.execute("DROP TABLE IF EXISTS rule_files")
        backup.execute("CREATE TABLE rule_files (name BLOB PRIMARY KEY, content BLOB)")
        rows = [(os.fsencode(name), content) for name, content in files.items()]
        backup.executemany("INSERT INTO rule_files VALUES (?, ?)", rows)


def unpack(backup: sqlite3.Connection) -> Files | None:
    """None for a backup from before they were kept. Raises `ValueError` at a bad row."""
    if not backup.execute("SELECT 1 FROM sqlite_master WHERE name = 'rule_files'").fetchone():
        return None
    files: dict[str, bytes | None] = {}
    for name, content in backup.execute("SELECT name, content FROM rule_files"):
        if not (_is_file_name(name) and isinstance(content, bytes | None)):
            raise ValueError("a rule file is garbled")
        files[os.fsdecode(name)] = content
    return files


def put_back(folder: Path, files: Files, undo: ExitStack) -> list[str]:
    """Returns a line on each change. Closing `undo` takes them all back."""
    changes = []
    for name, content in files.items():
        path = folder / name
        if os.path.lexists(path):
            names = (Path(f"{path}{SET_ASIDE}{number}") for number in itertools.count(1))
            aside = next(each for each in names if not os.path.lexists(each))
            path.rename(aside)
            undo.callback(aside.replace, path)
            changes.append(f"Kept {path} as {aside.name}, which is not run.")
        if content is not None:
            folder.mkdir(parents=True, exist_ok=True)
            write_whole(path, content, 0o600)
            undo.callback(path.unlink)
            changes.append(f"Put back {path}.")
    return changes


def _is_file_name(name: object) -> bool:
    if not isinstance(name, bytes) or b"/" in name or b"\0" in name:
        return False
    return Path(os.fsdecode(name)).suffix.lower() in SUFFIXES
