"""Writes a file whole or not at all."""

import os
from pathlib import Path

from boltons.fileutils import atomic_save


def write_whole(path: Path, content: bytes, new_mode: int) -> None:
    """A file that exists keeps its owner and its mode."""
    path = path.resolve()
    old = path.stat() if path.exists() else None
    saver = atomic_save(str(path), file_perms=None if old else new_mode, overwrite_part=True)
    try:
        with saver as file:
            if old:
                os.fchown(file.fileno(), old.st_uid, old.st_gid)
            file.write(content)
    finally:
        # On a full disk boltons leaves its part file, which may hold a secret.
        Path(saver.part_path).unlink(missing_ok=True)
