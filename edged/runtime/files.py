"""Files that people write, read however their editor saved them."""

import codecs
import os
from pathlib import Path

from edged.runtime.errors import EdgedError

MAX_BYTES = 1_000_000


def read_text(path: Path, max_bytes: int = MAX_BYTES) -> str:
    """The file's text with plain newlines: UTF-8 or UTF-16, any BOM, or else Windows-1252."""
    try:
        with path.open("rb") as file:
            data = file.read(max_bytes + 1)
    except OSError as error:
        raise EdgedError(
            f"Cannot read {path}: {error.strerror}. Check the path and its permissions."
        ) from error
    if len(data) > max_bytes:
        raise EdgedError(f"{path} is over the limit of {max_bytes:,} bytes. Is it the right file?")
    utf16 = data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE))
    try:
        text = data.decode("utf-16" if utf16 else "utf-8-sig")
    except UnicodeDecodeError:
        text = data.decode("cp1252", errors="replace")
    return text.replace("\r\n", "\n").replace("\r", "\n")


def read_secret(variable: str, path: Path | None) -> str:
    """A secret from its `EDGED_*` variable, else from its file; empty if it has neither."""
    return os.environ.get(variable) or (read_text(path).strip() if path else "")
