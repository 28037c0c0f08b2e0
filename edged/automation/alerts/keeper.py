"""Keeps alerts, rings them when they are due, and reports the ones that it could not."""

import asyncio
from dataclasses import replace
from datetime import datetime
from functools import partial

from pydantic import TypeAdapter

from edged.automation.agenda import GRACE, Agenda
from edged.automation.alerts.alert import Alert
from edged.automation.outlets import Announce, Announcement, Emit
from edged.automation.schedule import after
from edged.automation.shelf import Shelf
from edged.automation.tasks import Tasks
from edged.automation.wording import moment_text
from edged.clock import Cancel, Clock
from edged.storage import Store

RING_EVERY_S = 10
RING_TIMES = 30
SNOOZE_WITHIN_S = 120
_SAME_BREATH_S = 20


class Keeper:
    """An alert stays stored while it rings, so that a crash in mid-ring makes it ring again."""

    def __init__(
        self,
        store: Store,
        clock: Clock,
        agenda: Agenda,
        tasks: Tasks,
        announce: Announce,
        emit: Emit,
    ) -> None:
        self.shelf = Shelf(store, "alert", TypeAdapter(Alert), self._plan)
        self._clock = clock
        self._agenda = agenda
        self._tasks = tasks
        self._announce = announce
        self._emit = emit
        self._ringing: dict[str, Cancel] = {}
        self._silenced: tuple[float, list[Alert]] = (0.0, [])

    def stop(self) -> None:
        while self._ringing:
            self._ringing.popitem()[1]()

    @property
    def ringing(self) -> dict[str, Alert]:
        return {key: self.shelf.records[key] for key in self._ringing}

    def waiting(self, kind: str) -> dict[str, Alert]:
        """Those of a kind that have yet to ring, soonest first."""
        found = [
            (key, alert)
            for key, alert in self.shelf.records.items()
            if alert.kind == kind and (alert.repeat or key not in self._ringing)
        ]
        return dict(sorted(found, key=lambda pair: self.due(pair[0])))

    def due(self, key: str) -> datetime:
        return self._agenda.due(key) or self.shelf.records[key].at

    async def silence(self, *keys: str) -> None:
        self._silenced = (self._clock.monotonic(), [self.shelf.records[key] for key in keys])
        await self._finish(*keys)

    async def take_to_snooze(self) -> list[Alert]:
        """Whatever is ringing or was silenced a moment ago; saying the wake word silences it."""
        if self._ringing:
            await self.silence(*self._ringing)
        at, alerts = self._silenced
        self._silenced = (0.0, [])
        return alerts if self._clock.monotonic() - at <= SNOOZE_WITHIN_S else []

    def take_stop(self) -> bool:
        """Whether a "stop the alarm" is for one that its own wake word has just silenced.

        Otherwise it would go on to cancel tomorrow's alarm, or another timer.
        """
        at, alerts = self._silenced
        fresh = bool(alerts) and self._clock.monotonic() - at <= _SAME_BREATH_S
        self._silenced = (0.0, []) if fresh else self._silenced
        return fresh

    def _plan(self, key: str) -> None:
        alert = self.shelf.records.get(key)
        job = partial(self._come_due, key)
        if alert is None or alert.paused_s is not None:
            self._agenda.drop(key)
            self._hush(key)
        elif alert.repeat:
            self._agenda.repeatedly(key, alert.repeat, alert.at, job)
        else:
            self._agenda.once(
                key, alert.at, job, partial(self._move, key) if alert.length_s else None
            )

    async def _move(self, key: str, due: datetime) -> None:
        await self.shelf.amend(lambda alert: replace(alert, at=due), key)

    async def _come_due(self, key: str, due: datetime, on_time: bool) -> str | None:
        alert, now = self.shelf.records.get(key), self._clock.now()
        if alert is None:
            return None
        details = {"id": key, "kind": alert.kind, "name": alert.label, "due": due.isoformat()}
        if on_time or (alert.kind != "reminder" and now - due < GRACE):
            self._emit({"type": "timer_due", **details})
            self._hush(key)
            self._ring(key, 0)
            return None
        self._emit({"type": "timer_missed", **details})
        await self._finish(key)
        return f"your {alert.title}, due {moment_text(due, now)}"

    def _ring(self, key: str, times: int) -> asyncio.Task[None] | None:
        alert = self.shelf.records[key]
        if times == RING_TIMES:
            return self._tasks.spawn(self._finish(key))
        again = partial(self._ring, key, times + 1)
        self._ringing[key] = self._clock.call_later(RING_EVERY_S, again)
        self._announce(Announcement(alert.ring_text, alert.room, urgent=True))
        return None

    def _hush(self, key: str) -> None:
        if cancel := self._ringing.pop(key, None):
            cancel()

    async def _finish(self, *keys: str) -> None:
        for key in keys:
            self._hush(key)
        now = after(self._clock.now(), 0)
        await self.shelf.note(lambda alert: replace(alert, at=now) if alert.repeat else None, *keys)
