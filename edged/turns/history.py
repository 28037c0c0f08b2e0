"""Each turn in; a row in the `turns` table out, kept for a set number of days."""

import json
import logging
from dataclasses import replace
from datetime import UTC, datetime, timedelta
from typing import Any

from sqlite_utils import Database

from edged.storage import StorageError, Store
from edged.turns.messages import MAX_TEXT_CHARACTERS, Reply, Request

log = logging.getLogger(__name__)

FORGOTTEN = "(a request to forget)"
_JSON_COLUMNS = ("calls", "commands", "timings_ms")


class History:
    def __init__(self, store: Store, days: int) -> None:
        self._store = store
        self._days = days

    async def record(self, request: Request, reply: Reply, now: datetime) -> None:
        """A full disk is logged, and never stops the turn."""
        now = now.astimezone(UTC)
        if any(call.verb == "forget" for call in reply.calls):  # Both sides may quote it.
            request, reply = replace(request, text=FORGOTTEN), replace(reply, text="", calls=())
        shown = reply.as_json()
        row = {
            "at": now.isoformat(timespec="seconds"),
            "source": request.source,
            "user": request.user,
            "room": request.room,
            "heard": request.text[:MAX_TEXT_CHARACTERS],
            "outcome": reply.outcome,
            "reply": reply.text,
            **{column: json.dumps(shown[column]) for column in _JSON_COLUMNS},
        }

        def write(db: Database) -> None:
            db.table("turns").delete_where("at < ?", [(now - timedelta(self._days)).isoformat()])
            if self._days:
                db.table("turns").insert(row)

        try:
            await self._store.run(write)
        except StorageError as error:
            log.warning("The turn was not added to the history. %s", error)

    async def latest(self, count: int) -> list[dict[str, Any]]:
        """Oldest first."""
        rows = await self._store.run(
            lambda db: list(db.table("turns").rows_where(order_by="id DESC", limit=count))
        )
        return [row | {name: json.loads(row[name]) for name in _JSON_COLUMNS} for row in rows[::-1]]
