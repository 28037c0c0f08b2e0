"""What became of each firing, written in batches so that a busy home does not wait on the disk."""

from collections import deque
from dataclasses import astuple, dataclass
from datetime import datetime
from functools import partial

from sqlite_utils import Database

from edged.runtime.clock import Clock
from edged.runtime.events import Emit
from edged.runtime.tasks import Tasks
from edged.scheduling.schedule import after
from edged.storage.retention import Retention
from edged.storage.store import Store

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


class FiringLog:
    def __init__(
        self, store: Store, tasks: Tasks, clock: Clock, emit: Emit, keep_days: int
    ) -> None:
        self._store = store
        self._tasks = tasks
        self._clock = clock
        self._emit = emit
        self._retention = Retention("firings", keep_days, clock) if keep_days else None
        self._unwritten: deque[Firing] = deque(maxlen=_MAX_UNWRITTEN)
        self._writing = False

    def record(self, key: str, name: str, outcome: str, detail: str = "") -> None:
        """Store it, and publish it as an event."""
        if self._retention:
            self._unwritten.append(Firing(_stamp(self._clock.now()), key, name, outcome, detail))
            if not self._writing:
                self._writing = True
                self._tasks.spawn(self._write(self._retention))
        kind = "rule_fired" if outcome in ("fired", "failed") else f"rule_{outcome}"
        self._emit({"type": kind, "id": key, "name": name, "outcome": outcome, "detail": detail})

    async def _write(self, retention: Retention) -> None:
        try:
            while self._unwritten:
                rows = [astuple(firing) for firing in self._unwritten]
                self._unwritten.clear()
                await self._store.run(partial(_insert, rows, retention))
        finally:
            self._writing = False


def _insert(rows: list[tuple[str, ...]], retention: Retention, db: Database) -> None:
    retention.prune(db)
    db.conn.executemany(f"INSERT INTO firings ({_COLUMNS}) VALUES (?, ?, ?, ?, ?)", rows)
    db.execute("DELETE FROM firings WHERE id <= (SELECT max(id) - ? FROM firings)", [MAX_ROWS])


async def latest(store: Store, count: int) -> list[Firing]:
    """Oldest first."""
    query = f"SELECT {_COLUMNS} FROM firings ORDER BY id DESC LIMIT ?"
    rows = await store.run(lambda db: db.execute(query, [count]).fetchall())
    return [Firing(*row) for row in reversed(rows)]


def _stamp(moment: datetime) -> str:
    return after(moment, 0).isoformat(timespec="seconds")
