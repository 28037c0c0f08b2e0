"""The records of lists, which also hold what was last agreed with a task list.

An item and that agreement are one record, so no crash, backup or other box has one without the
other.
"""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace
from enum import StrEnum

from edged.storage.shelf import Shelf

Status = StrEnum("Status", "OPEN DONE GONE")


@dataclass(frozen=True)
class State:
    """All that an item and a task have in common."""

    text: str
    status: Status


@dataclass(frozen=True)
class Link:
    """An item's task."""

    uid: str
    file: str
    """The last part of its address."""
    base: State
    """What both sides last agreed on."""
    etag: str = ""
    sending: State | None = None
    """Stored before a write, so that one whose reply is lost is not taken for a phone's edit."""


@dataclass(frozen=True)
class Pairing:
    """A list's task list."""

    box: str
    """The box that keeps the two in step while it runs."""
    name: str
    url: str = ""
    token: str = ""
    """The server's mark for the last exchange that was completed."""


@dataclass(frozen=True)
class Item:
    """An item, or with no `on`, a list."""

    text: str
    on: str | None = None
    list_name: str = ""
    """Keeps the list in being if another box deleted it without knowing of this item."""
    status: Status = Status.OPEN
    """Only a paired list keeps what is not open, until the task list has heard of it."""
    link: Link | None = None
    pairing: Pairing | None = None

    @property
    def state(self) -> State:
        return State(self.text, self.status)


Changes = Mapping[str, Item | None]


class ListShelf(Shelf[Item]):
    """Those who edit or undo need know nothing of task lists: their writes keep the links."""

    def on(self, key: str) -> dict[str, Item]:
        return {each: item for each, item in self.records.items() if item.on == key}

    def pairing(self, key: str | None) -> Pairing | None:
        record = self.records.get(key or "")
        return record.pairing if record else None

    async def agree(self, changes: Callable[[], Changes]) -> None:
        """Store records just as they are given, worked out once earlier writes are done."""
        async with self._writing:
            await super()._write(changes())

    async def _write(self, changes: Changes, revive: bool = True) -> dict[str, Item | None]:
        return await super()._write(
            {key: self._linked(key, new) for key, new in changes.items()}, revive
        )

    def _linked(self, key: str, new: Item | None) -> Item | None:
        old = self.records.get(key)
        if old and old.pairing:
            return replace(new or old, pairing=old.pairing)
        if old and self.pairing(old.on):
            return replace(new or replace(old, status=Status.GONE), link=old.link)
        return new if new and new.status is Status.OPEN else None

    def _reverted(self, before: Item | None, after: Item | None, now: Item | None) -> Item | None:
        reverted = super()._reverted(_as_seen(before), _as_seen(after), _as_seen(now))
        return now if reverted == _as_seen(now) else reverted


def _as_seen(item: Item | None) -> Item | None:
    return replace(item, link=None, pairing=None) if item and item.status is Status.OPEN else None
