"""Stores records, and merges two boxes' copies of one so that both end up with the same.

Merging gives the same result in any order and however often it is repeated, so boxes that have
seen the same writes agree without anyone deciding.
"""

import json
import time
import uuid
from collections.abc import Collection, Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from typing import Any

from sqlite_utils import Database

Stamp = dict[str, int]
"""For each box that has changed a field, the version with which it last did."""

MEMBERSHIP = "household"
"""A kind of record that is never shared: this box has met another of that household."""

_COLUMNS = "id, origin, version, born, life, stamps, body"


@dataclass(frozen=True)
class Record:
    id: str
    origin: str
    version: int
    born: int
    """The version with which it was made, which orders records by age."""
    life: int
    """How often it has been brought back. Within one life, a deletion beats any edit."""
    stamps: dict[str, Stamp]
    body: dict[str, Any] | None
    """None is the tombstone of a deleted record."""


def id_of(name: str) -> str:
    """The same on every box, so that what two boxes make of one thing is one record."""
    return str(uuid.uuid5(uuid.NAMESPACE_URL, name))


def merged(one: Record, other: Record, sets: Collection[str] = ()) -> Record:
    """Each field keeps its latest value. Those in `sets`, if changed apart, keep both lists."""
    if _era(one) != _era(other):
        return max(one, other, key=_era)
    latest = max(one, other, key=lambda record: (record.version, record.origin))
    latest = replace(latest, born=max(one.born, other.born))
    if one.body is None or other.body is None:
        return replace(latest, stamps={})
    stamps: dict[str, Stamp] = {}
    body: dict[str, Any] = {}
    for field in dict.fromkeys([*one.body, *other.body, *one.stamps, *other.stamps]):
        (_, _, old), (_, stamp, new) = sorted(
            (_edit(one, field), _edit(other, field)), key=lambda edit: edit[0]
        )
        joined = _joined(one.stamps.get(field, {}), other.stamps.get(field, {}))
        apart = joined != stamp or one.stamps.get(field) == other.stamps.get(field)
        if field in sets and apart and old and new and old != new:
            new = {field: sorted({*old[field], *new[field]})}
        body |= new
        stamps |= {field: joined} if joined else {}
    return replace(latest, stamps=stamps, body=body)


def edit(db: Database, box: str, key: str, kind: str, body: dict[str, Any] | None) -> None:
    """Store this box's own change, in a transaction that `lock` has begun."""
    # It follows the wall clock where it can, so that of two edits made apart the later one wins.
    version = max(latest_version(db) + 1, time.time_ns() // 1000)
    tombstone = (
        "UPDATE records SET origin = ?, version = ?, stamps = '{}', body = NULL WHERE id = ?"
    )
    if body is None and db.execute(tombstone, [box, version, key]).rowcount:
        return
    record = Record(key, box, version, version, 0, {}, None)
    for old in read(db, "id = ?", [key]):
        reborn = old.body is None and body is not None
        record = replace(record, life=old.life + 1) if reborn else old
    was, now = record.body or {}, body or {}
    # What a new record leaves empty is no edit, and must not undo another box's.
    changed = (f for f in {*was, *now} if was.get(f) != now.get(f) and (was or now[f]))
    stamps = record.stamps | {f: record.stamps.get(f, {}) | {box: version} for f in changed}
    record = replace(record, origin=box, version=version, stamps=stamps if body else {}, body=body)
    _write(db, kind, record)


def take_in(
    db: Database, kind: str, theirs: Iterable[Record], sets: Collection[str] = ()
) -> list[Record]:
    """Merge another box's records into the table, and return those that changed."""
    lock(db)
    changed = []
    for record in theirs:
        ours = next(iter(read(db, "id = ? AND kind = ?", [record.id, kind])), None)
        if ours is None and read(db, "id = ?", [record.id]):
            continue
        if (new := merged(ours, record, sets) if ours else record) != ours:
            _write(db, kind, new)
            changed.append(new)
    return changed


def lock(db: Database) -> None:
    """SQLite waits for another process's write only if this transaction has not yet read."""
    db.execute("DELETE FROM records WHERE 0")


def read(db: Database, where: str, values: Sequence[object]) -> list[Record]:
    rows = db.execute(f"SELECT {_COLUMNS} FROM records WHERE {where} ORDER BY id", values)
    return [
        Record(key, origin, version, born, life, json.loads(stamps), json.loads(body or "null"))
        for key, origin, version, born, life, stamps, body in rows
    ]


def written_since(db: Database, kind: str, version: int) -> Iterator[tuple[str, Any]]:
    """Ids and bodies, oldest first. A box's own writes always have the highest version so far."""
    # The plus keeps SQLite to the index that is the narrower.
    where = "kind = ? AND +version > ?" if version < 0 else "+kind = ? AND version > ?"
    query = f"SELECT id, body FROM records WHERE {where} ORDER BY born, rowid"
    return ((key, json.loads(body or "null")) for key, body in db.execute(query, [kind, version]))


def edited_alike(now: Sequence[str], before: Sequence[str], after: Sequence[str]) -> list[str]:
    """A list as it is now, with the entries that an edit of an earlier copy added and removed."""
    added_since = [each for each in now if each not in before and each not in after]
    return [*added_since, *(each for each in after if each in now or each not in before)]


def by_age(db: Database, kind: str) -> list[str]:
    query = "SELECT id FROM records WHERE kind = ? AND body NOTNULL ORDER BY born, rowid"
    return [key for (key,) in db.execute(query, [kind])]


def latest_version(db: Database) -> int:
    return int(db.execute("SELECT coalesce(max(version), 0) FROM records").fetchone()[0])


def _write(db: Database, kind: str, record: Record) -> None:
    *plain, stamps, body = vars(record).values()
    updates = ", ".join(f"{name} = excluded.{name}" for name in f"kind, {_COLUMNS}".split(", "))
    db.execute(
        f"INSERT INTO records (kind, {_COLUMNS}) VALUES (?, ?, ?, ?, ?, ?, ?, ?) "
        f"ON CONFLICT (id) DO UPDATE SET {updates}",
        [kind, *plain, json.dumps(stamps), None if body is None else json.dumps(body)],
    )


def _era(record: Record) -> tuple[int, bool]:
    return record.life, record.body is None


def _edit(record: Record, field: str) -> tuple[tuple[int, str], Stamp, dict[str, Any]]:
    """How it ranks, its stamp, and the field alone, if the record has it."""
    stamp, body = record.stamps.get(field, {}), record.body or {}
    value = {field: body[field]} if field in body else {}
    return (max(stamp.values(), default=0), json.dumps(value, sort_keys=True)), stamp, value


def _joined(one: Stamp, other: Stamp) -> Stamp:
    return {box: max(one.get(box, 0), other.get(box, 0)) for box in {*one, *other}}
