"""Keeps the lists. Each list and each item is its own record, so that boxes can merge them."""

from collections.abc import Iterable
from dataclasses import replace

from pydantic import TypeAdapter

from edged.language import Message, plain, say, stems, topics
from edged.skills.lists.shelf import Item as Item
from edged.skills.lists.shelf import ListShelf, Status
from edged.storage.records import id_of
from edged.storage.store import Store, new_id

MAX_ITEMS = 500


class Lists:
    def __init__(self, store: Store) -> None:
        self.shelf = ListShelf(store, "list", TypeAdapter(Item))
        self.faults: dict[str, Message] = {}
        """By id, why a list's last exchange with its task list failed."""

    def names(self) -> dict[str, str]:
        """By id."""
        records = self.shelf.records
        found = {key: item.text for key, item in records.items() if item.on is None}
        kept = (item for item in records.values() if item.list_name and item.status is Status.OPEN)
        return found | {i.on: i.list_name for i in kept if i.on and i.on not in records}

    def title(self, key: str) -> Message:
        return say.lists.title(topics.list_name(self.names()[key]))

    def items(self, key: str) -> dict[str, str]:
        """By id. What two boxes each added while they were apart counts once."""
        on_it = self._open(key).items()
        return dict({plain(item.text): (each, item.text) for each, item in on_it}.values())

    def copies(self, key: str, texts: Iterable[str]) -> dict[str, Item]:
        """Every record of these items on a list."""
        wanted = set(map(plain, texts))
        return {each: item for each, item in self._open(key).items() if plain(item.text) in wanted}

    def called(self, name: str) -> str | None:
        wanted = stems(topics.list_name(name))
        lists = self.names().items()
        return next((key for key, text in lists if stems(topics.list_name(text)) == wanted), None)

    def id_for(self, name: str) -> str:
        """Of a new list, and the same on every box."""
        return id_of(f"list {' '.join(stems(topics.list_name(name)))}")

    def adding(self, key: str | None, name: str, texts: Iterable[str]) -> dict[str, Item]:
        """The changes that add items to a list, or with no `key`, to a new one."""
        key = key or self.id_for(name)
        return {key: Item(name)} | {new_id(): Item(text, key, name) for text in texts}

    def removing(self, key: str, texts: Iterable[str]) -> dict[str, Item | None]:
        """The changes that take every copy of these items off a list."""
        return dict.fromkeys(self.copies(key, texts))

    def ticking(self, key: str, texts: Iterable[str]) -> dict[str, Item | None]:
        """Like `removing`, but a task list shows them as completed."""
        return {k: replace(e, status=Status.DONE) for k, e in self.copies(key, texts).items()}

    async def create(self, name: str, texts: Iterable[str] = ()) -> None:
        """Make the list of this name if there is none, and add the items to it."""
        await self.shelf.put(self.adding(self.called(name), name, texts))

    def open_items(self, name: str) -> list[str]:
        return list(self.items(self.called(name) or "").values())

    async def discard(self, key: str) -> None:
        """Delete a list with all that is on it, or an item."""
        item = self.shelf.records.get(key)
        if item and item.on:
            kept = {item.on: Item(name)} if (name := self.names().get(item.on)) else {}
            await self.shelf.put(kept | self.removing(item.on, [item.text]))
        elif key in self.names():
            await self.shelf.put({key: None} | self.removing(key, self.items(key).values()))

    def _open(self, key: str) -> dict[str, Item]:
        return {k: item for k, item in self.shelf.on(key).items() if item.status is Status.OPEN}
