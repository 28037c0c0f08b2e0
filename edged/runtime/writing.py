"""Writes a file so that a crash or a full disk leaves the old one or the new, never a part."""

import os
import shutil
import tempfile
from pathlib import Path


def write_whole(path: Path, content: bytes, new_mode: int) -> None:
    """A file that exists keeps its owner and its mode."""
    path = path.resolve()
    with tempfile.TemporaryDirectory(prefix=".edged-", dir=path.parent) as scratch:
        partial = Path(scratch, path.name)
        with partial.open("wb") as file:
            file.write(content)
            file.flush()
            os.fsync(file.fileno())
        partial.chmod(new_mode)
        if path.exists():
            shutil.copymode(path, partial)
            os.chown(partial, path.stat().st_uid, path.stat().st_gid)
        partial.replace(path)
