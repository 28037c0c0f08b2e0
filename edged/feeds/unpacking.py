"""Opens a guide or calendar as UTF-8 or a one-byte encoding, however it was packed or saved."""

import bz2
import codecs
import gzip
import io
import lzma
import zipfile
import zlib
from collections.abc import Callable, Iterator
from typing import Any

from bs4.dammit import EncodingDetector

from edged.english import say
from edged.feeds.errors import ServiceError

MAX_UNPACKED_BYTES = 200_000_000
_CHUNK_BYTES = 1 << 16


def _largest_member(file: io.BytesIO) -> Any:
    archive = zipfile.ZipFile(file)
    return archive.open(max(archive.infolist(), key=lambda member: member.file_size))


_OPENERS: dict[bytes, Callable[[io.BytesIO], Any]] = {
    b"\x1f\x8b": gzip.open,
    b"\xfd7zXZ": lzma.open,
    b"BZh": bz2.open,
    b"PK\x03\x04": _largest_member,
}
_DAMAGE = (OSError, EOFError, RuntimeError, zlib.error, lzma.LZMAError, zipfile.BadZipFile)


def is_packed(data: bytes) -> bool:
    return data.startswith(tuple(_OPENERS))


def chunks(data: bytes) -> Iterator[bytes]:
    """They stop at any damage. A reader notices that by the missing end of its format."""
    opener = next((each for start, each in _OPENERS.items() if data.startswith(start)), None)
    size, recode = 0, None
    try:
        stream = opener(io.BytesIO(data)) if opener else io.BytesIO(data)
        while chunk := stream.read1(_CHUNK_BYTES):
            if not size:
                chunk, encoding = EncodingDetector.strip_byte_order_mark(chunk)
                recode = codecs.getincrementaldecoder(encoding)("replace") if encoding else None
            size += len(chunk)
            if size > MAX_UNPACKED_BYTES:
                raise ServiceError(say.services.TOO_BIG)
            yield recode.decode(chunk).encode() if recode else chunk
    except _DAMAGE:
        return
