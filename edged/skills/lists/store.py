"""Keeps the lists. Each list and each item is its own record, so that boxes can merge them."""

from collections.abc import Iterable
from dataclasses import dataclass

from pydantic import TypeAdapter

from edged.language import plain, stems, topics
from edged.storage.records import id_of
from edged.storage.shelf import Shelf
from edged.storage.store import Store, new_id


@dataclass(frozen=True)
class Item:
    """An item, or with no `on`, a list."""

    text: str
    on: str | None = None
    list_name: str = ""
    """Keeps the list in being if another box deleted it without knowing of this item."""


class Lists:
    def __init__(self, store: Store) -> None:
        self.shelf = Shelf(store, "list", TypeAdapter(Item))

    def names(self) -> dict[str, str]:
        """By id."""
        records = self.shelf.records
        found = {key: item.text for key, item in records.items() if item.on is None}
        kept = (item for item in records.values() if item.list_name)
        return found | {i.on: i.list_name for i in kept if i.on and i.on not in records}

    def items(self, key: str) -> dict[str, str]:
        """By id. What two boxes each added while they were apart counts once."""
        on_it = ((each, item.text) for each, item in self.shelf.records.items() if item.on == key)
        return dict({plain(text): (each, text) for each, text in on_it}.values())

    def called(self, name: str) -> str | None:
        wanted = stems(topics.list_name(name))
        lists = self.names().items()
        return next((key for key, text in lists if stems(topics.list_name(text)) == wanted), None)

    def adding(self, key: str | None, name: str, texts: Iterable[str]) -> dict[str, Item]:
        """The changes that add items to a list, or with no `key`, to a new one."""
        key = key or id_of(f"list {' '.join(stems(topics.list_name(name)))}")
        return {key: Item(name)} | {new_id(): Item(text, key, name) for text in texts}

    def removing(self, key: str, texts: Iterable[str]) -> dict[str, Item | None]:
        """The changes that take every copy of these items off a list."""
        wanted, records = set(map(plain, texts)), self.shelf.records.items()
        return {
            each: None for each, item in records if item.on == key and plain(item.text) in wanted
        }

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
