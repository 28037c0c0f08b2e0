"""What a rule's trigger remembers across a restart: its waits, and the hazards that it heeded."""

import logging
from collections.abc import Collection, Mapping
from dataclasses import dataclass
from datetime import timedelta

from pydantic import TypeAdapter

from edged.runtime.clock import Clock
from edged.scheduling.schedule import Moment
from edged.storage.records import id_of
from edged.storage.shelf import Shelf
from edged.storage.store import StorageError, Store

log = logging.getLogger(__name__)

HEEDED_FOR = timedelta(hours=1)
"""At a later start, a hazard that is still reported may be a new one."""


@dataclass(frozen=True)
class Mark:
    """A check of the trigger has held since this time."""

    since: Moment
    fired: bool = False
    hazard: bool = False


@dataclass(frozen=True)
class _Marks:
    by_check: Mapping[str, Mark]


class TriggerMemory:
    """Not shared, since every box watches every trigger for itself."""

    def __init__(self, store: Store, clock: Clock) -> None:
        self._shelf = Shelf(store, "trigger", TypeAdapter(_Marks))
        self._clock = clock
        self._by_rule: dict[str, dict[str, Mark]] = {}

    async def load(self) -> None:
        await self._shelf.load()

    def of(self, rule: str) -> dict[str, Mark]:
        """To be changed in place, and then saved."""
        if rule not in self._by_rule:
            stored, now = self._shelf.records.get(_id(rule), _Marks({})), self._clock.now()
            self._by_rule[rule] = {
                check: mark
                for check, mark in stored.by_check.items()
                if not (mark.hazard and mark.fired and abs(now - mark.since) > HEEDED_FOR)
            }
        return self._by_rule[rule]

    def is_saved(self, rule: str) -> bool:
        return self._record(rule) == self._shelf.records.get(_id(rule))

    async def save(self, rule: str) -> None:
        await self._put({_id(rule): self._record(rule)})

    async def keep_only(self, rules: Collection[str]) -> None:
        """Rules may be deleted while the box is off."""
        await self._put(dict.fromkeys(self._shelf.records.keys() - set(map(_id, rules))))

    def _record(self, rule: str) -> _Marks | None:
        return _Marks(dict(marks)) if (marks := self.of(rule)) else None

    async def _put(self, changes: Mapping[str, _Marks | None]) -> None:
        try:
            await self._shelf.put(changes)
        except StorageError as error:
            log.error("%s", error)


def _id(rule: str) -> str:
    return id_of(f"trigger {rule}")
