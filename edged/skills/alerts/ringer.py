"""Keeps alerts, rings them when they are due, and reports the ones that it could not."""

import asyncio
from dataclasses import replace
from datetime import datetime
from functools import partial
from typing import Annotated

from pydantic import AfterValidator, TypeAdapter

from edged.config.settings import BoxConfig
from edged.language import Message, say
from edged.runtime.clock import Cancel, Clock
from edged.runtime.events import Announce, Announcement, Emit
from edged.runtime.tasks import Tasks
from edged.scheduling.missed import Missed, MissedLog
from edged.scheduling.ownership import Ownership
from edged.scheduling.schedule import after
from edged.scheduling.scheduler import GRACE, Scheduler
from edged.skills.alerts.alert import Alert, usable
from edged.storage.shelf import Shelf
from edged.storage.store import Store

RING_EVERY_S = 10
RING_TIMES = 30


class Ringer:
    """An alert stays stored while it rings, so that a crash in mid-ring makes it ring again.

    That is also how other boxes know that it is ringing, and how they stop it.
    """

    def __init__(
        self,
        box: BoxConfig,
        store: Store,
        clock: Clock,
        scheduler: Scheduler,
        tasks: Tasks,
        announce: Announce,
        emit: Emit,
        ownership: Ownership,
    ) -> None:
        check = AfterValidator(lambda alert: usable(alert, box))
        adapter: TypeAdapter[Alert] = TypeAdapter(Annotated[Alert, check])
        self.shelf = Shelf(store, "alert", adapter)
        self.shelf.on_change(self._plan)
        self.missed = MissedLog(
            store, self.shelf, TypeAdapter(Missed[Alert]), _restored, clock, tasks
        )
        self._clock = clock
        self._scheduler = scheduler
        self._tasks = tasks
        self._announce = announce
        self._emit = emit
        self._ownership = ownership
        self._ringing: dict[str, tuple[Alert, Cancel]] = {}
        self._silenced: tuple[float, list[Alert]] = (0.0, [])

    def stop(self) -> None:
        self.missed.stop()
        for key in list(self._ringing):
            self._hush(key)

    @property
    def ringing(self) -> dict[str, Alert]:
        """Here or at another box."""
        return {key: alert for key, alert in self.shelf.records.items() if self._is_ringing(key)}

    def waiting(self, kind: str) -> dict[str, Alert]:
        """Those of a kind that have yet to ring, soonest first."""
        found = [
            (key, alert)
            for key, alert in self.shelf.records.items()
            if alert.kind == kind and (alert.repeat or not self._is_ringing(key))
        ]
        return dict(sorted(found, key=lambda pair: self.due(pair[0])))

    def due(self, key: str) -> datetime:
        return self._scheduler.due(key) or self.shelf.records[key].at

    async def silence(self, *keys: str) -> None:
        """Stop these, or else whatever is ringing. They can still be snoozed just afterwards."""
        if keys := tuple(key for key in keys or self.ringing if key in self.shelf.records):
            self._silenced = (self._clock.monotonic(), [self.shelf.records[key] for key in keys])
            await self._finish(*keys)

    def silenced_within(self, seconds: float) -> list[Alert]:
        """Saying the wake word silences an alert, before its "stop" or "snooze" has been heard."""
        at, alerts = self._silenced
        return alerts if self._clock.monotonic() - at <= seconds else []

    async def settle(self, *keys: str) -> None:
        """A "stop" or a "snooze" has been heard, so nothing is left for another to refer to."""
        await self.silence(*keys)
        self._silenced = (0.0, [])

    def _is_ringing(self, key: str) -> bool:
        return key in self._ringing or self._scheduler.is_left_to_another(key)

    def _is_ours(self, key: str) -> bool:
        return self._ownership.rings(self.shelf.records[key].box)

    def _plan(self, key: str) -> None:
        alert = self.shelf.records.get(key)
        job, ours = partial(self._come_due, key), partial(self._is_ours, key)
        if key in self._ringing and self._ringing[key][0] != alert:
            self._hush(key)
        if alert is None or alert.is_paused:
            self._scheduler.drop(key)
        elif alert.repeat:
            self._scheduler.repeatedly(key, alert.repeat, alert.at, job, ours)
        else:
            moved = partial(self._move, key) if alert.length_s else None
            self._scheduler.once(key, alert.at, job, ours, moved, alert.longest_s)

    async def _move(self, key: str, due: datetime) -> None:
        await self.shelf.amend(lambda alert: replace(alert, at=due), key)

    async def _come_due(self, key: str, due: datetime, on_time: bool) -> Message | None:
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
        await self.missed.add(key, alert, due)
        await self._finish(key)
        return say.alerts.missed_one(alert.title, say.alerts.moment(due, now))

    def _ring(self, key: str, times: int) -> asyncio.Task[None] | None:
        alert = self.shelf.records[key]
        if not self._is_ours(key):  # Its own box is back, and rings it from here on.
            self._hush(key)
            self._scheduler.drop(key)
            self._plan(key)
            return None
        if times == RING_TIMES:
            return self._tasks.spawn(self._finish(key))
        again = partial(self._ring, key, times + 1)
        self._ringing[key] = alert, self._clock.call_later(RING_EVERY_S, again)
        text, satellite = str(alert.ring_text), alert.satellite
        self._announce(Announcement(text, alert.room, urgent=True, satellite=satellite, alert=key))
        return None

    def _hush(self, key: str) -> None:
        if key in self._ringing:
            self._ringing.pop(key)[1]()

    async def _finish(self, *keys: str) -> None:
        for key in keys:
            self._hush(key)
        now = after(self._clock.now(), 0)
        await self.shelf.note(lambda alert: replace(alert, at=now) if alert.repeat else None, *keys)


def _restored(was: Alert, now: Alert | None) -> Alert | None:
    return was if was.repeat is None else now and replace(now, at=was.at)
