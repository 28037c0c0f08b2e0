"""Finds a person's habits in the turn history, and erases from it what is to be forgotten."""

import asyncio
import json
from collections import Counter, defaultdict
from collections.abc import Collection, Sequence
from functools import partial

from sqlite_utils import Database

from edged.english.words import plain, words
from edged.memory.records import person, person_id
from edged.storage import records
from edged.storage.store import Store
from mqtt_bridge.devices import Value

HABIT = 2
"""A value is usual once it has been asked for this often."""
_LATEST_TURNS = 500
_SIFTED_TEXTS = 50
_SIFTED_ROWS = 5000
_READ_ROWS = 300
_SIEVE = "instr(calls, ?) OR instr(reply, ?) OR heard || ' ' || reply LIKE ?"
_OF_A_SCENE = ("brightness", "color")
_RECALLING = frozenset({"start", "on", "play", "normal"})


def usual(db: Database, user: str, prop: str, devices: Sequence[str]) -> list[Value]:
    """Of these devices, by name, or else of all. Nobody asked for a mood's or a scene's."""
    rows = db.execute(
        "SELECT commands, calls FROM turns WHERE user IN (SELECT value FROM json_each(?)) "
        "AND outcome = 'done' AND instr(commands, ?) AND NOT instr(calls, '{\"mood\"') "
        "ORDER BY id DESC LIMIT ?",
        [_spellings(db, user), prop, _LATEST_TURNS],
    )
    counts: Counter[str] = Counter()
    for commands, calls in rows:
        if prop.startswith(_OF_A_SCENE) and _is_a_recall(calls):
            continue
        sent = [c for c in json.loads(commands) if not devices or c["device"] in devices]
        counts.update({json.dumps(c["value"]) for c in sent if c["property"] == prop})
    return [json.loads(value) for value, count in counts.most_common() if count >= HABIT]


def wishes(db: Database, most: int) -> dict[str, list[str]]:
    """By named person, their latest requests about television and music, newest first."""
    rows = db.execute(
        "SELECT user, heard FROM turns WHERE id > (SELECT max(id) FROM turns) - ? AND user != '' "
        "AND (instr(calls, '{\"watch\"') OR instr(calls, '{\"guide\"') "
        "OR instr(calls, '{\"music\"')) ORDER BY id DESC",
        [_SIFTED_ROWS],
    )
    said = defaultdict(list)
    for user, heard in rows:
        said[person(user)].append(heard)
    return {user: texts[:most] for user, texts in said.items()}


def _is_a_recall(calls: str) -> bool:
    verbs = {next(iter(call)) for call in json.loads(calls)}
    return bool(verbs) and verbs <= _RECALLING


async def erase_quoting(store: Store, texts: Collection[str]) -> None:
    """A few rows at a time, so that no other turn waits long for the database."""
    if not texts:
        return
    quotes = await asyncio.to_thread(_Quotes, texts)
    first, last = 0, await store.run(_last_turn)
    while first <= last:
        first = await store.run(partial(quotes.erase, first))


async def erase_person(store: Store, user: str) -> None:
    spellings = await store.run(lambda db: _spellings(db, user))
    query = (
        "DELETE FROM turns WHERE id IN (SELECT id FROM turns "
        "WHERE user IN (SELECT value FROM json_each(?)) LIMIT ?)"
    )
    while await store.run(lambda db: db.execute(query, [spellings, _SIFTED_ROWS]).rowcount):
        pass


class _Quotes:
    """SQLite sifts the turns for a few texts. Only those that pass are put into plain words."""

    def __init__(self, texts: Collection[str]) -> None:
        self._by_length: dict[int, set[tuple[str, ...]]] = defaultdict(set)
        for said in filter(None, map(words, texts)):
            self._by_length[len(said)].add(tuple(said))
        sifts = len(texts) <= _SIFTED_TEXTS
        self._rows = _SIFTED_ROWS if sifts else _READ_ROWS
        self._sieve = " OR ".join([_SIEVE] * len(texts)) if sifts else "1"
        self._values = [value for text in texts for value in _sieve_values(text)] if sifts else []

    def erase(self, first: int, db: Database) -> int:
        """From this id on, as far as one step goes. Returns the id to go on from."""
        records.lock(db)
        rows = db.execute(
            f"SELECT id, heard, reply FROM turns WHERE id >= ? AND id < ? AND ({self._sieve}) "
            "ORDER BY id LIMIT ?",
            [first, first + self._rows, *self._values, _READ_ROWS],
        ).fetchall()
        quoting = [[key] for key, heard, reply in rows if self._is_in(f"{heard} {reply}")]
        db.conn.executemany("DELETE FROM turns WHERE id = ?", quoting)
        end = rows[-1][0] + 1 if len(rows) == _READ_ROWS else first + self._rows
        (following,) = db.execute("SELECT min(id) FROM turns WHERE id >= ?", [end]).fetchone()
        return int(following or end)

    def _is_in(self, turn: str) -> bool:
        said = words(turn)
        return any(
            not quotes.isdisjoint(zip(*(said[at:] for at in range(length)), strict=False))
            for length, quotes in self._by_length.items()
            if length <= len(said)
        )


def _sieve_values(text: str) -> tuple[str, str, str]:
    """As the model wrote it, as the box reads it out, and its words in order, however written."""
    written = [word for word in words(text) if word.isascii() and word in text.lower()]
    return json.dumps(plain(text))[1:-1], text, f"%{'%'.join(written)}%".replace("'", "%")


def _last_turn(db: Database) -> int:
    return int(db.execute("SELECT coalesce(max(id), -1) FROM turns").fetchone()[0])


def erase_people(db: Database, ids: Collection[str]) -> None:
    for (user,) in db.execute("SELECT DISTINCT user FROM turns").fetchall():
        if person_id(user) in ids:
            db.execute("DELETE FROM turns WHERE user = ?", [user])


def _spellings(db: Database, user: str) -> str:
    """As JSON: each way in which requests have given this person's name."""
    given = [name for (name,) in db.execute("SELECT DISTINCT user FROM turns")]
    return json.dumps([name for name in given if person(name) == user])
