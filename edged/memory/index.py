"""Searches everyone's sentences on a thread of its own, and follows the shelf that holds them.

The word index is an FTS5 table in memory. On disk, FTS5 would keep a forgotten sentence's words
until its segments were next merged.
"""

import asyncio
import base64
import itertools
import math
import sqlite3
from array import array
from collections.abc import Callable, Iterator, Mapping
from typing import TypeVar

import numpy as np
from numpy.typing import NDArray

from edged.english.keywords import instances, keywords
from edged.language.meanings import DIMENSIONS, Vectors
from edged.memory.records import Fact
from edged.memory.search import BYTE_SCALE, WORDS_WEIGHT, Found, scored
from edged.runtime.worker import Worker

T = TypeVar("T")

_REMOVED = -1
_ROWS_AT_ONCE = 4096
"""Vectors are held as bytes, a quarter of their size, and only this many are widened at a time."""


class FactIndex:
    """Rows are in order of age. A removed sentence leaves its row empty."""

    def __init__(self) -> None:
        self._facts: list[tuple[str, Fact] | None] = []
        self._rows: dict[str, int] = {}
        self._people: dict[str, int] = {}
        self._owners = array("i")
        self._vectors = bytearray()
        self._words = sqlite3.connect(":memory:", check_same_thread=False)
        self._words.execute("CREATE VIRTUAL TABLE facts USING fts5(text, tokenize = porter)")

    def close(self) -> None:
        self._words.close()

    def update(self, changes: Mapping[str, Fact | None]) -> None:
        """What is added counts as the newest."""
        with self._words:
            for key, fact in changes.items():
                row = self._rows.get(key)
                if (
                    fact
                    and row is not None
                    and (old := self._facts[row])
                    and old[1].text == fact.text
                ):
                    continue  # It has only been read for tastes.
                if (row := self._rows.pop(key, None)) is not None:
                    self._facts[row], self._owners[row] = None, _REMOVED
                    self._words.execute("DELETE FROM facts WHERE rowid = ?", [row])
                if fact:
                    self._add(key, fact)

    def search(self, user: str | None, topic: str, meaning: Vectors, most: int) -> list[Found]:
        """Those of the `most` best that are relevant, newest first. With no user, anyone's."""
        return [each for each in self._best(user, topic, meaning, most) if each.is_relevant]

    def nearest(self, user: str | None, topic: str, meaning: Vectors, most: int) -> list[str]:
        """The ids of the best, however poor, and the best first."""
        found = self._best(user, topic, meaning, most)
        return [each.id for each in sorted(found, key=lambda each: -each.score)]

    def _best(self, user: str | None, topic: str, meaning: Vectors, most: int) -> list[Found]:
        rows, wanted = self._rows_of(user), keywords(topic)
        if not len(rows):
            return []
        signed = np.frombuffer(self._vectors, np.int8).reshape(-1, DIMENSIONS)
        parts = np.split(rows, range(_ROWS_AT_ONCE, len(rows), _ROWS_AT_ONCE))
        cosines = np.concatenate([signed[part].astype(np.float32) @ meaning for part in parts])
        coverage = self._coverage(rows, wanted)
        scores = cosines / BYTE_SCALE + WORDS_WEIGHT * coverage
        return [
            scored(key, fact.text, float(scores[at]), float(coverage[at]), wanted)
            for at in sorted(np.argsort(scores, kind="stable")[-most:], reverse=True)
            for key, fact in self._living([rows[at]], user)
        ]

    def with_words(self, user: str, topic: str, most: int | None) -> dict[str, str]:
        """The texts that have each of the topic's words in some form, by id, newest first."""
        query = " AND ".join(f'"{word}"' for word in keywords(topic))
        rows = self._matching_rows(query)[::-1] if query else []
        return {key: f.text for key, f in itertools.islice(self._living(rows, user), most)}

    def _add(self, key: str, fact: Fact) -> None:
        row = self._rows[key] = len(self._facts)
        self._facts.append((key, fact))
        self._owners.append(self._people.setdefault(fact.user, len(self._people)))
        self._vectors += base64.b64decode(fact.meaning)
        text = " ".join(keywords(fact.text))
        self._words.execute("INSERT INTO facts (rowid, text) VALUES (?, ?)", [row, text])

    def _rows_of(self, user: str | None) -> NDArray[np.intp]:
        if user is None:
            return np.flatnonzero(np.array(self._owners) != _REMOVED)
        return np.flatnonzero(np.array(self._owners) == self._people.get(user, len(self._people)))

    def _living(self, rows: list[int], user: str | None) -> Iterator[tuple[str, Fact]]:
        entries = filter(None, map(self._facts.__getitem__, rows))
        return (entry for entry in entries if user in (None, entry[1].user))

    def _matching_rows(self, query: str) -> list[int]:
        found = self._words.execute("SELECT rowid FROM facts(?) ORDER BY rowid", [query])
        return [row for (row,) in found]

    def _coverage(self, rows: NDArray[np.intp], wanted: list[str]) -> Vectors:
        held, total = np.zeros(len(rows), np.float32), 0.0
        for word in wanted:
            query = " OR ".join(f'"{each}"' for each in (word, *instances(word)))
            has_it = np.isin(rows, self._matching_rows(query))
            rarity = math.log(2 + len(rows) / max(int(has_it.sum()), 1))
            if word == "favourite":  # A favourite show says nothing of a favourite book.
                rarity /= 10
            held[has_it] += rarity
            total += rarity
        return held / np.float32(total or 1)


class LiveIndex:
    """Changes wait until the next search, so that a command that makes none never builds it."""

    def __init__(self, facts: Mapping[str, Fact]) -> None:
        self._facts = facts
        self._index: FactIndex | None = None
        self._unindexed: dict[str, Fact | None] | None = None
        """None when the index is to be built afresh."""
        self._worker = Worker("memory index")

    def close(self) -> None:
        self._worker.close()
        if self._index:
            self._index.close()

    def note(self, key: str) -> None:
        if self._unindexed is not None:
            self._unindexed[key] = self._facts.get(key)

    def start_again(self) -> None:
        self._unindexed = None

    async def run(self, search: Callable[[FactIndex], T]) -> T:
        afresh = self._unindexed is None
        changes, self._unindexed = dict(self._facts) if afresh else self._unindexed, {}

        def update_and_search() -> T:
            if afresh or not self._index:
                if self._index:
                    self._index.close()
                self._index = FactIndex()
            self._index.update(changes or {})
            return search(self._index)

        # Were it dropped while it waited, the changes would be lost with it.
        return await asyncio.shield(self._worker.run(update_and_search))
