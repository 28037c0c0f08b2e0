"""Keeps each turn as a row of the `turns` table, for a set number of days."""

import json
import logging
from collections.abc import Callable
from dataclasses import replace
from datetime import UTC, datetime
from typing import Any

from sqlite_utils import Database

from edged.language.calls import Call, Talk, Verb
from edged.runtime.clock import Clock
from edged.storage.retention import Retention
from edged.storage.store import StorageError, Store
from edged.turns.messages import MAX_TEXT_CHARACTERS, Reply, Request

log = logging.getLogger(__name__)

FORGOTTEN = "(a request to forget)"
REPEATED = "(the last reply again)"
_JSON_COLUMNS = ("calls", "commands", "timings_ms")


class History:
    def __init__(self, store: Store, days: int, clock: Clock | None = None) -> None:
        self._store = store
        self._days = days
        self._retention = Retention("turns", days, clock or Clock(UTC))
        self._listeners: list[Callable[[dict[str, Any]], object]] = []

    def on_turn(self, callback: Callable[[dict[str, Any]], object]) -> None:
        """Call back with each turn as `latest` gives it. One that was not stored has no `id`."""
        self._listeners.append(callback)

    async def record(self, request: Request, reply: Reply, now: datetime) -> None:
        """A full disk is logged, and never stops the turn."""
        row = _row(request, reply, now)

        def write(db: Database) -> dict[str, Any]:
            self._retention.prune(db)
            return row | {"id": db.table("turns").insert(row).last_pk} if self._days else row

        try:
            row = await self._store.run(write)
        except StorageError as error:
            log.warning("The turn was not added to the history. %s", error)
        for listener in self._listeners:
            listener(_decoded(row))

    async def latest(self, count: int) -> list[dict[str, Any]]:
        """Oldest first."""
        rows = await self._store.run(
            lambda db: list(db.table("turns").rows_where(order_by="id DESC", limit=count))
        )
        return [_decoded(row) for row in reversed(rows)]


def unrecorded(request: Request, reply: Reply, now: datetime) -> dict[str, Any]:
    """A dry run as `History.latest` would give it, but with nothing hidden from its reply."""
    return _decoded(_row(request, reply, now)) | {"reply": reply.text}


def _row(request: Request, reply: Reply, now: datetime) -> dict[str, Any]:
    if any(call.verb == Verb.FORGET for call in reply.calls):  # Both sides may quote it.
        request, reply = replace(request, text=FORGOTTEN), replace(reply, text="", calls=())
    if Call(Verb.TALK, Talk.REPEAT) in reply.calls:  # It may repeat what was just forgotten.
        reply = replace(reply, text=REPEATED)
    shown = reply.as_json()
    for command, result in zip(shown["commands"], reply.results, strict=False):
        command["delivery"] = result.delivery
    return {
        "at": now.astimezone(UTC).isoformat(timespec="seconds"),
        "source": request.source,
        "user": request.user,
        "room": request.room,
        "heard": request.text[:MAX_TEXT_CHARACTERS],
        "outcome": reply.outcome,
        "reply": reply.text,
        "why": reply.why,
        "partly": reply.partly,
        **{column: json.dumps(shown[column]) for column in _JSON_COLUMNS},
    }


def _decoded(row: dict[str, Any]) -> dict[str, Any]:
    decoded = {name: json.loads(row[name]) for name in _JSON_COLUMNS}
    return row | decoded | {"partly": bool(row["partly"])}
