"""Reads and changes shopping, to-do and other named lists."""

import re
from collections.abc import Iterable
from dataclasses import dataclass

from pydantic import TypeAdapter

from edged.grounding.results import Answer, Done, Outcome, Question, Refusal
from edged.language import (
    Offer,
    capital,
    counted,
    is_same,
    listing,
    matches,
    mentions,
    plain,
    stems,
)
from edged.language.calls import Awaiting, Call
from edged.storage.records import id_of
from edged.storage.shelf import Shelf
from edged.storage.store import Store, new_id

MAX_ITEMS = 500
MAX_SPOKEN = 25
SHOPPING, TO_DO = "shopping", "to-do"

_SHOPPING_WORDS = frozenset(stems("shopping shop groceries grocery buy store supermarket cart"))
_TO_DO_WORDS = frozenset(stems("do todo todos dos task chores jobs errands housework done"))
_VAGUE_WORDS = frozenset(stems("get things stuff items house household home food"))
_BUYING_WORDS = _SHOPPING_WORDS | set(stems("purchase order"))


@dataclass(frozen=True)
class Item:
    """An item, or with no `on`, a list. Each is its own record, so that boxes can merge lists."""

    text: str
    on: str | None = None
    list_name: str = ""
    """Keeps the list in being if another box deleted it without knowing of this item."""


class Lists:
    def __init__(self, store: Store) -> None:
        self._shelf = Shelf(store, "list", TypeAdapter(Item))
        self._offer = Offer()

    @property
    def shelf(self) -> Shelf[Item]:
        return self._shelf

    async def create(self, name: str, items: Iterable[str] = ()) -> None:
        """Make the list of this name if there is none, and add the items to it."""
        key = self._exactly(name) or _list_id(name)
        added = {new_id(): Item(text, key, name) for text in items}
        await self._shelf.put({key: Item(name), **added})

    def open_items(self, name: str) -> list[str]:
        return [text for key in self._find(name)[:1] for text in self._on(key).values()]

    def names(self) -> dict[str, str]:
        return self._on(None)

    def items(self, key: str) -> dict[str, str]:
        return self._on(key)

    async def discard(self, key: str) -> None:
        """Delete a list with all that is on it, or an item with every copy of it."""
        item = self._shelf.records.get(key)
        if item and item.on:
            kept = {item.on: Item(name)} if (name := self._on(None).get(item.on)) else {}
            await self._shelf.put(kept | dict.fromkeys(self._copies(item.on, [item.text])))
        elif key in self._on(None):
            await self._clear(key, and_list=True)

    async def handle(self, call: Call, confirmed: bool = False) -> Outcome:
        offered = self._offer.take_asked()
        if call.what == "create":
            return await self._start(call)
        if call.what in ("add", "tick", "remove") and not call.items:
            verb = {"tick": "tick off"}.get(call.what, call.what)
            return Question(f"What shall I {verb}?", call, Awaiting.VALUE, "items")
        if call.scope == "all" and not call.name and call.what in ("read", "count"):
            return self._overview()
        found = self._meant(call)
        if len(found) > 1:
            self._offer.ask(found)
            names = listing([self._title(key) for key in found], "or")
            return Question(f"{capital(names)}?", call, Awaiting.WHICH, "name")
        if call.what == "add":
            return await self._add(call, found[0] if found else None)
        if not found:
            return self._no_list(call)
        match call.what:
            case "read" | "count":
                return self._read(call, found[0])
            case "tick" | "remove":
                return await self._remove(call, found[0], offered, confirmed)
        name, said = _bare(self._on(None)[found[0]]), _bare(call.name)
        is_meant = not said or is_same(_sort_of(said) or said, _sort_of(name) or name)
        if not (is_meant or confirmed or found[0] in offered):
            return Question(f"Do you mean {self._title(found[0])}?", call, Awaiting.YES_OR_NO)
        return await self._clear(found[0], and_list=call.what == "delete")

    def _on(self, key: str | None) -> dict[str, str]:
        """A list's items by id, or for None, the lists."""
        records = self._shelf.records
        found = {each: item.text for each, item in records.items() if item.on == key}
        if key is None:
            kept = (item for item in records.values() if item.list_name)
            return found | {i.on: i.list_name for i in kept if i.on and i.on not in records}
        # Two boxes that were apart may each have added the same thing.
        return dict({plain(text): (each, text) for each, text in found.items()}.values())

    def _copies(self, key: str, texts: Iterable[str]) -> list[str]:
        wanted, records = set(map(plain, texts)), self._shelf.records.items()
        return [each for each, item in records if item.on == key and plain(item.text) in wanted]

    def _title(self, key: str) -> str:
        return f"the {_bare(self._on(None)[key])} list"

    def _exactly(self, name: str) -> str | None:
        lists = self._on(None).items()
        return next((key for key, text in lists if stems(_bare(text)) == stems(_bare(name))), None)

    def _find(self, name: str) -> list[str]:
        lists = {key: _bare(text) for key, text in self._on(None).items()}
        name = _bare(name)
        if not name:
            return list(lists)
        if named := self._offer.matches(name, lists):
            return named
        if sort := _sort_of(name):
            same = [key for key, text in lists.items() if _sort_of(text, strictly=False) == sort]
            others = [key for key, text in lists.items() if not _sort_of(text, strictly=False)]
            return same or (others if sort == TO_DO and len(others) == 1 else [])
        # "Personal tasks to do" is the list called Personal Tasks, but "work tasks" is not Tasks.
        core = " ".join(word for word in plain(name).split() if not _sort_of(word))
        return matches(core, lists) if core != plain(name) else []

    def _meant(self, call: Call) -> list[str]:
        found = self._find(call.name)
        if len(found) > 1 and call.items and call.what != "add":
            holding = [k for k in found if any(matches(item, self._on(k)) for item in call.items)]
            return holding or found
        return found

    def _overview(self) -> Answer:
        lists = [
            f"{self._title(key)} with {counted(len(self._on(key)), 'item')}"
            for key in self._on(None)
        ]
        if not lists:
            return Answer("You have no lists.")
        return Answer(f"You have {counted(len(lists), 'list')}: {listing(lists)}.")

    def _no_list(self, call: Call) -> Answer | Refusal:
        name = _bare(call.name)
        sort = _sort_of(name)
        if call.what not in ("read", "count"):
            return Refusal(f"You have no {sort or name} list." if name else "You have no lists.")
        errands = [text for key in self._find(TO_DO) for text in self._on(key).values()]
        if sort == SHOPPING and (buying := [e for e in errands if _BUYING_WORDS & set(stems(e))]):
            return Answer(f"You have {counted(len(buying), 'thing')} to buy: {_spoken(buying)}.")
        if sort:
            return Answer(f"The {sort} list is empty.")
        if mentioned := [errand for errand in errands if mentions(errand, name)]:
            return Answer(f"You have {counted(len(mentioned), 'item')}: {_spoken(mentioned)}.")
        return Answer(f"You have no {name} list." if name else "You have no lists.")

    async def _start(self, call: Call) -> Outcome:
        name = _bare(call.name)
        if not name:
            return Question("What shall I call the list?", call, Awaiting.VALUE, "name")
        key = self._exactly(_sort_of(name) or name) or self._exactly(name)
        if call.items:
            return await self._add(call, key)
        if key:
            return Answer(f"You already have {self._title(key)}.")
        name = _sort_of(name) or name
        return await self._shelf.done(
            {_list_id(name): Item(name)}, f"Started the {name} list.", f"Deleted the {name} list."
        )

    async def _add(self, call: Call, key: str | None) -> Outcome:
        name = _sort_of(_bare(call.name)) or _bare(call.name)
        if key is None and not name:
            return Question("Which list?", call, Awaiting.VALUE, "name")
        title = self._title(key) if key else f"{'the' if _sort_of(name) else 'a new'} {name} list"
        name = self._on(None)[key] if key else name
        key = key or _list_id(name)
        changes = {key: Item(name)}
        have = {plain(text) for text in self._on(key).values()}
        asked = list(dict.fromkeys(call.items))
        new, old = (
            [t for t in asked if plain(t) not in have],
            [t for t in asked if plain(t) in have],
        )
        if not new:
            return Answer(f"{capital(title)} already has {listing(old)}.")
        if len(have) + len(new) > MAX_ITEMS:
            return Refusal(f"A list holds at most {MAX_ITEMS} items. Tick some off first.")
        changes |= {new_id(): Item(text, key, name) for text in new}
        text = f"Added {listing(new)} to {title}."
        text += f" It already had {listing(old)}." if old else ""
        return await self._shelf.done(changes, text, f"Took {listing(new)} off again.")

    def _read(self, call: Call, key: str) -> Answer:
        items, title = self._on(key), self._title(key)
        if call.items:
            there = [text for text in items.values() if any(mentions(text, i) for i in call.items)]
            absent = [i for i in call.items if not any(mentions(text, i) for text in there)]
            if not there:
                # It may be there under another word, so a short list is read out.
                others = f" It has {_spoken(list(items.values()))}." if 0 < len(items) <= 4 else ""
                return Answer(f"No, {title} doesn't have {listing(absent, 'or')}.{others}")
            if absent:
                return Answer(f"{capital(title)} has {_spoken(there)}, but not {listing(absent)}.")
            return Answer(f"Yes, {title} has {_spoken(there)}.")
        if not items:
            return Answer(
                f"{capital(title)} {'has 0 items' if call.what == 'count' else 'is empty'}."
            )
        named = "" if call.what == "count" else f": {_spoken(list(items.values()))}"
        return Answer(f"{capital(title)} has {counted(len(items), 'item')}{named}.")

    async def _remove(self, call: Call, key: str, offered: list[str], confirmed: bool) -> Outcome:
        items, title = self._on(key), self._title(key)
        found = {said: self._offer.matches(said, items) for said in call.items}
        for keys in found.values():
            if len(keys) > 1 and len(found) == 1:
                self._offer.ask(keys)
                choices = listing([items[each] for each in keys], "or")
                return Question(f"{capital(choices)}?", call, Awaiting.WHICH, "items")
        single = {said: keys[0] for said, keys in found.items() if len(keys) == 1}
        gone = {
            each: None
            for said, each in single.items()
            if confirmed or each in offered or is_same(said, items[each])
        }
        near = listing([items[each] for each in dict.fromkeys(single.values()) if each not in gone])
        absent = [said for said, keys in found.items() if not keys]
        unsure = [said for said, keys in found.items() if len(keys) > 1]
        notes = f" I didn't find {listing(absent, 'or')} on {title}." if absent else ""
        notes += f" More than one item could be {listing(unsure, 'or')}." if unsure else ""
        if near and not gone:
            return Question(f"{notes} Do you mean {near}?".strip(), call, Awaiting.YES_OR_NO)
        notes += f" I left {near}, which may not be what you meant." if near else ""
        if not gone:
            return Refusal(notes.strip())
        names = listing([items[each] for each in gone])
        text = f"{'Ticked' if call.what == 'tick' else 'Took'} {names} off {title}.{notes}"
        changes = dict.fromkeys(self._copies(key, map(items.__getitem__, gone)))
        return await self._shelf.done(changes, text, f"Put {names} back on {title}.")

    async def _clear(self, key: str, and_list: bool) -> Done:
        title, items = self._title(key), self._on(key)
        verb = "Deleted" if and_list else "Cleared"
        return await self._shelf.done(
            {key: None if and_list else Item(self._on(None)[key])}
            | dict.fromkeys(self._copies(key, items.values())),
            f"{verb} {title}, which had {counted(len(items), 'item')}.",
            f"Brought {title} back.",
        )


def _list_id(name: str) -> str:
    return id_of(f"list {' '.join(stems(_bare(name)))}")


def _bare(name: str) -> str:
    return re.sub(r"(?i)^(the|my|our)\b|\blists?$", "", name.strip()).strip()


def _sort_of(name: str, strictly: bool = True) -> str:
    """Whether a name is just another word for shopping or to-do; or if not strictly, holds one."""
    words = set(stems(name)) - {"to"}
    for sort, its_words in ((SHOPPING, _SHOPPING_WORDS), (TO_DO, _TO_DO_WORDS)):
        if words & its_words and (not strictly or words <= its_words | _TO_DO_WORDS | _VAGUE_WORDS):
            return sort
    return ""


def _spoken(items: list[str]) -> str:
    more = [f"{len(items) - MAX_SPOKEN} more"] if len(items) > MAX_SPOKEN else []
    return listing(items[:MAX_SPOKEN] + more)
