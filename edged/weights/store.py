"""Makes a model appear on disk whole or not at all, whatever else is running or is killed."""

import fcntl
import os
import shutil
import sys
import tempfile
from collections.abc import Callable
from pathlib import Path

from edged.runtime.errors import explained
from edged.weights import checksums


def provide(target: Path, make: Callable[[Path], None], again: bool = False) -> Path:
    """Return `target`, first having `make` write it under another name if it is missing.

    With `again`, one that is there is replaced. Its checksums are recorded beside it. Everything
    else in its folder is removed: builds that it supersedes, and what interrupted ones left.
    """
    fix = "Make that folder writable, with 3 GB free, or set models.dir to one that is."
    with explained(f"Cannot keep a model in {target.parent}", fix):
        if again or not target.exists():
            _make_once(target, make, again)
    return target


def _make_once(target: Path, make: Callable[[Path], None], again: bool) -> None:
    folder = target.parent
    folder.mkdir(parents=True, exist_ok=True)
    with folder.with_name(f".{folder.name}.lock").open("w") as lock:
        try:
            fcntl.flock(lock, fcntl.LOCK_EX | fcntl.LOCK_NB)
        except BlockingIOError:
            print(f"Waiting for another process that is filling {folder}", file=sys.stderr)
            fcntl.flock(lock, fcntl.LOCK_EX)
        if target.exists() and not again:
            return
        for abandoned in folder.glob(".partial-*"):
            _remove(abandoned)
        with tempfile.TemporaryDirectory(prefix=".partial-", dir=folder) as scratch:
            partial = Path(scratch, target.name)
            make(partial)
            _flush(partial)
            checksums.record(partial)
            if os.path.lexists(target):
                target.rename(Path(scratch, "replaced"))
            checksums.record_of(partial).rename(checksums.record_of(target))
            partial.rename(target)
        for superseded in set(folder.iterdir()) - {target, checksums.record_of(target)}:
            _remove(superseded)


def _flush(path: Path) -> None:
    """Without this, a power cut can keep the rename and lose the contents."""
    for file in filter(Path.is_file, (path, *path.rglob("*"))):
        with file.open("rb") as opened:
            os.fsync(opened.fileno())


def _remove(path: Path) -> None:
    if path.is_dir():
        shutil.rmtree(path, ignore_errors=True)
    else:
        path.unlink()
