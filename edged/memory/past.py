"""The turn history in; a person's habits out. Also takes out of it what is to be forgotten."""

import json
from collections import Counter
from collections.abc import Collection, Sequence

from sqlite_utils import Database

from edged.language.words import plain
from edged.memory.records import person, person_id
from mqtt_bridge.devices import Value

HABIT = 2
"""A value is usual once it has been asked for this often."""
_LATEST_TURNS = 500


def usual(db: Database, user: str, prop: str, devices: Sequence[str]) -> list[Value]:
    """Of these devices, by name, or else of all. A mood's values were the box's choice."""
    rows = db.execute(
        "SELECT commands FROM turns WHERE user IN (SELECT value FROM json_each(?)) "
        "AND outcome = 'done' AND instr(commands, ?) AND NOT instr(calls, '{\"mood\"') "
        "ORDER BY id DESC LIMIT ?",
        [_spellings(db, user), prop, _LATEST_TURNS],
    )
    counts: Counter[str] = Counter()
    for (commands,) in rows:
        sent = [c for c in json.loads(commands) if not devices or c["device"] in devices]
        counts.update({json.dumps(c["value"]) for c in sent if c["property"] == prop})
    return [json.loads(value) for value, count in counts.most_common() if count >= HABIT]


def erase_quoting(db: Database, texts: Sequence[str]) -> None:
    quotes = [f" {plain(text)} " for text in texts]
    if not quotes:
        return
    for key, heard, reply in db.execute("SELECT id, heard, reply FROM turns").fetchall():
        turn = f" {plain(heard)} {plain(reply)} "
        if any(quote in turn for quote in quotes):
            db.execute("DELETE FROM turns WHERE id = ?", [key])


def erase_people(db: Database, ids: Collection[str]) -> None:
    for (user,) in db.execute("SELECT DISTINCT user FROM turns").fetchall():
        if person_id(user) in ids:
            db.execute("DELETE FROM turns WHERE user = ?", [user])


def _spellings(db: Database, user: str) -> str:
    """As JSON: each way in which requests have given this person's name."""
    given = [name for (name,) in db.execute("SELECT DISTINCT user FROM turns")]
    return json.dumps([name for name in given if person(name) == user])
