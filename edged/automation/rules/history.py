"""What became of each firing, written in batches so that a busy home does not wait on the disk."""

from collections import deque
from dataclasses import astuple, dataclass
from datetime import datetime
from functools import partial

from sqlite_utils import Database

from edged.automation.schedule import DAY, after
from edged.automation.tasks import Tasks
from edged.storage import Store

MAX_ROWS = 100_000
_MAX_UNWRITTEN = 10_000
_COLUMNS = "at, rule, name, outcome, detail"


@dataclass(frozen=True)
class Firing:
    at: str
    """ISO 8601, in UTC."""
    rule: str
    name: str
    outcome: str
    """fired, failed, missed or loop."""
    detail: str


class History:
    def __init__(self, store: Store, tasks: Tasks, keep_days: int) -> None:
        self._store = store
        self._tasks = tasks
        self._keep_days = keep_days
        self._unwritten: deque[Firing] = deque(maxlen=_MAX_UNWRITTEN)
        self._writing = False

    def add(self, now: datetime, rule: str, name: str, outcome: str, detail: str) -> None:
        if not self._keep_days:
            return
        self._unwritten.append(Firing(_stamp(now), rule, name, outcome, detail))
        if not self._writing:
            self._writing = True
            self._tasks.spawn(self._write(_stamp(now - DAY * self._keep_days)))

    async def _write(self, oldest: str) -> None:
        try:
            while self._unwritten:
                rows = [astuple(firing) for firing in self._unwritten]
                self._unwritten.clear()
                await self._store.run(partial(_insert, rows, oldest))
        finally:
            self._writing = False


def _insert(rows: list[tuple[str, ...]], oldest: str, db: Database) -> None:
    db.conn.executemany(f"INSERT INTO firings ({_COLUMNS}) VALUES (?, ?, ?, ?, ?)", rows)
    # Rows are in order of time, so this looks no further than the first one that is kept.
    db.execute(
        "DELETE FROM firings WHERE id < max("
        "(SELECT id FROM firings WHERE at >= ? ORDER BY id LIMIT 1), "
        "(SELECT max(id) + 1 - ? FROM firings))",
        [oldest, MAX_ROWS],
    )


async def latest(store: Store, count: int) -> list[Firing]:
    """Oldest first."""
    query = f"SELECT {_COLUMNS} FROM firings ORDER BY id DESC LIMIT ?"
    rows = await store.run(lambda db: db.execute(query, [count]).fetchall())
    return [Firing(*row) for row in reversed(rows)]


def _stamp(moment: datetime) -> str:
    return after(moment, 0).isoformat(timespec="seconds")
