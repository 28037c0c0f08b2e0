"""Reads files however an editor saved them."""

import os
from pathlib import Path

from bs4.dammit import UnicodeDammit

from edged.runtime.errors import EdgedError, explained

MAX_BYTES = 1_000_000


def read_text(path: Path, max_bytes: int = MAX_BYTES) -> str:
    """The file's text with plain newlines."""
    fix = "Check the path and its permissions."
    with explained(f"Cannot read {path}", fix), path.open("rb") as file:
        data = file.read(max_bytes + 1)
    if len(data) > max_bytes:
        raise EdgedError(f"{path} is over the limit of {max_bytes:,} bytes. Is it the right file?")
    return decoded(data).replace("\r\n", "\n").replace("\r", "\n")


def read_secret(variable: str, path: Path | None) -> str:
    """A secret from its `EDGED_*` variable, else from its file; empty if it has neither."""
    return os.environ.get(variable) or (read_text(path).strip() if path else "")


def decoded(data: bytes, otherwise: str = "cp1252") -> str:
    """By its byte order mark, or as UTF-8 if it can be: files often misname their encoding."""
    return UnicodeDammit(data, user_encodings=["utf-8", otherwise]).unicode_markup or ""
