"""Deletes a log's expired rows, without trusting a wall clock that may be wrong."""

from datetime import UTC, datetime

from sqlite_utils import Database

from edged.runtime.clock import Clock

_DAY_S = 86_400
_EVERY_S = 3600
_ROWS_AT_ONCE = 200
"""So that a backlog does not hold up a turn."""


class Retention:
    """For a table whose `id` counts up and whose `at` is a time in UTC.

    Time that the wall clock skips counts only once the box has run for the whole period since. At
    a start, the clock is believed as far as the latest row that it makes a day old.
    """

    def __init__(self, table: str, days: int, clock: Clock) -> None:
        self._table = table
        self._period_s = days * _DAY_S
        self._clock = clock
        self._started = clock.monotonic()
        self._skews = {self._started: clock.skew()}
        """By the monotonic time at which each was seen."""
        self._due = self._started
        self._anchored = False

    def prune(self, db: Database) -> None:
        """Call it with each write. Mostly it returns at once."""
        if not self._period_s:
            db.execute(f"DELETE FROM {self._table}")
        elif self._clock.monotonic() >= self._due:
            # A row that was dated by a wrong clock goes with its neighbours.
            first_kept = f"SELECT min(id) FROM {self._table} WHERE +at BETWEEN :oldest AND :now"
            last_expired = (
                f"SELECT max(id) FROM {self._table} WHERE +at < :oldest "
                f"AND id < coalesce(({first_kept}), 1 << 62)"
            )
            deleted = db.execute(
                f"DELETE FROM {self._table} WHERE id IN (SELECT id FROM {self._table} "
                f"WHERE id <= ({last_expired}) ORDER BY id LIMIT {_ROWS_AT_ONCE})",
                {
                    "oldest": _stamp(self._earliest_now(db) - self._period_s),
                    "now": _stamp(self._clock.now().timestamp()),
                },
            ).rowcount
            self._due = self._clock.monotonic() + _EVERY_S * (deleted < _ROWS_AT_ONCE)

    def _earliest_now(self, db: Database) -> float:
        """The earliest time that it can be, by each setting of the clock within the period."""
        now = self._clock.monotonic()
        if not self._anchored:
            self._anchored = True
            query = f"SELECT at FROM {self._table} WHERE +at <= ? ORDER BY id DESC LIMIT 1"
            a_day_before = _stamp(self._started + self._skews[self._started] - _DAY_S)
            for (at,) in db.execute(query, [a_day_before]).fetchall():
                self._skews[self._started] = datetime.fromisoformat(at).timestamp() - self._started
        self._skews = {at: skew for at, skew in self._skews.items() if now - at <= self._period_s}
        self._skews.setdefault(now, self._clock.skew())
        return now + min(self._clock.skew(), *self._skews.values())


def _stamp(seconds: float) -> str:
    return datetime.fromtimestamp(max(seconds, 0), UTC).isoformat(timespec="seconds")
