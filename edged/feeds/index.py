"""An SQLite database in memory, which a child process builds and the daemon searches.

SQLite searches without the GIL, and its rows are nothing that the garbage collector must walk.
"""

import asyncio
import sqlite3
import threading
from collections.abc import Iterable, Iterator
from contextlib import closing, contextmanager
from typing import Any

from edged.english import say
from edged.feeds.errors import ServiceError

MAX_INDEX_BYTES = 100_000_000
ALWAYS = (-(1 << 62), 1 << 62)
"""The start and end, in seconds, of something whose time is unknown."""


class Index:
    def __init__(self, image: bytes) -> None:
        self._db = sqlite3.connect(":memory:", check_same_thread=False)
        self._db.deserialize(image)
        self._db.execute("PRAGMA temp_store = MEMORY")
        self._one_at_a_time = threading.Lock()

    async def rows(self, query: str, *values: object) -> list[Any]:
        def fetch() -> list[Any]:
            with self._one_at_a_time:
                return self._db.execute(query, values).fetchall()

        return await asyncio.to_thread(fetch)


@contextmanager
def new_index(schema: str) -> Iterator[sqlite3.Connection]:
    with closing(sqlite3.connect(":memory:", isolation_level=None)) as db:
        db.executescript(f"PRAGMA temp_store = MEMORY; PRAGMA journal_mode = OFF; {schema}")
        yield db


def image_of(db: sqlite3.Connection) -> bytes:
    image = db.serialize()
    if len(image) > MAX_INDEX_BYTES:
        raise ServiceError(say.services.TOO_BIG)
    return image


def spaced(words: Iterable[str]) -> str:
    """With a space on each side of each, so that `instr` finds whole words."""
    return f" {' '.join(words)} "


def has_all(column: str, words: Iterable[str]) -> tuple[str, list[str]]:
    """An SQL condition on a column of `spaced` words, and its values."""
    values = [spaced([word]) for word in words]
    return " AND ".join([f"instr({column}, ?)"] * len(values)) or "1", values
