"""Keeps what was reported as missed, to bring it back if the clock turns out to have been ahead."""

import logging
from collections.abc import Callable
from dataclasses import dataclass
from datetime import datetime
from typing import Generic, TypeVar

from pydantic import TypeAdapter

from edged.runtime.clock import Cancel, Clock
from edged.runtime.tasks import Tasks
from edged.scheduling.schedule import DAY, Moment, after
from edged.scheduling.scheduler import GRACE
from edged.storage.records import id_of
from edged.storage.shelf import Shelf
from edged.storage.store import StorageError, Store

log = logging.getLogger(__name__)

T = TypeVar("T")

KEPT_FOR = DAY
"""Of running time, which no clock can get wrong."""


@dataclass(frozen=True)
class Missed(Generic[T]):
    key: str
    record: T
    """As it was before it was missed."""
    due: Moment
    at: Moment


class MissedLog(Generic[T]):
    """`restored` takes a record as it was and as it now is, and gives what to keep."""

    def __init__(
        self,
        store: Store,
        shelf: Shelf[T],
        adapter: TypeAdapter[Missed[T]],
        restored: Callable[[T, T | None], T | None],
        clock: Clock,
        tasks: Tasks,
    ) -> None:
        self._kept = Shelf(store, f"missed {shelf.kind}", adapter)
        self._kept.on_change(self._expire_later)
        self._shelf = shelf
        self._restored = restored
        self._clock = clock
        self._tasks = tasks
        self._expiries: dict[str, Cancel] = {}

    async def load(self) -> None:
        await self._kept.load()

    def stop(self) -> None:
        while self._expiries:
            self._expiries.popitem()[1]()

    async def add(self, key: str, record: T, due: datetime) -> None:
        miss = Missed(key, record, after(due, 0), after(self._clock.now(), 0))
        try:
            await self._kept.put({id_of(f"missed {key}"): miss})
        except StorageError as error:
            log.error("%s", error)

    async def take_back(self) -> int:
        """Restore what is not overdue after all, and say how many there were."""
        now = self._clock.now()
        mistaken = {
            own_key: each
            for own_key, each in self._kept.records.items()
            if self._clock.is_set and now < min(each.due + GRACE, each.at - GRACE)
        }
        changes = {
            each.key: self._restored(each.record, self._shelf.records.get(each.key))
            for each in mistaken.values()
        }
        changes = {key: new for key, new in changes.items() if new != self._shelf.records.get(key)}
        try:
            await self._shelf.put(changes)
        except StorageError as error:
            log.error("%s", error)
            return 0
        await self._kept.note(lambda _: None, *mistaken)
        return len(changes)

    def _expire_later(self, key: str) -> None:
        self._expiries.pop(key, lambda: None)()
        if key in self._kept.records:
            self._expiries[key] = self._clock.call_later(
                KEPT_FOR.total_seconds(),
                lambda: self._tasks.spawn(self._kept.note(lambda _: None, key)),
            )
