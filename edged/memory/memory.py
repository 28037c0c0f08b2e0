"""Holds what people have told the box; finds it again by meaning and by words; forgets it."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import Any

from pydantic import TypeAdapter
from sqlite_utils import Database

from edged import records
from edged.automation.shelf import Shelf
from edged.config import Config
from edged.errors import EdgedError
from edged.language.words import plain
from edged.memory import past
from edged.memory.meaning import meanings_for
from edged.memory.records import Choice, Fact, Label, Phrase, label_id, person, person_id
from edged.memory.search import Found, Index, packed, standing
from edged.storage import Store, new_id
from mqtt_bridge.devices import Value

MAX_FACT_CHARACTERS = 1000
ERASED = "person"
"""A kind of record that is only ever a tombstone."""


def checked(sentence: str) -> str:
    if len(sentence) > MAX_FACT_CHARACTERS or not plain(sentence):
        raise EdgedError(
            f"Cannot remember {sentence[:40]!r}. Give a sentence of up to "
            f"{MAX_FACT_CHARACTERS:,} characters."
        )
    return " ".join(sentence.split())


def key_for(record: object) -> str:
    """The id for a record that is about to be added."""
    return label_id(record.device) if isinstance(record, Label) else new_id()


def _quotes(kept: Iterable[object]) -> set[str]:
    quotes: set[str] = set()
    for each in kept:
        if isinstance(each, Fact | Phrase | Label):
            quotes.update(each.names if isinstance(each, Label) else [each.text])
    return quotes


class Memory:
    """With `[memory] enabled` off, it loads nothing, and so knows nothing."""

    def __init__(self, config: Config, store: Store) -> None:
        self.enabled = config.memory.enabled
        self.facts = Shelf(store, "fact", TypeAdapter(Fact), self._index_fact)
        self.phrases = Shelf(store, "phrase", TypeAdapter(Phrase))
        self.choices = Shelf(store, "choice", TypeAdapter(Choice))
        self.labels = Shelf(
            store,
            "label",
            TypeAdapter(Label),
            lambda _: self.relabel(),
            sets=["names"],
            blank=lambda label: Label(label.device),
        )
        self.relabel: Callable[[], None] = lambda: None
        """Called when a device's label has changed."""
        self._store = store
        self._meanings = meanings_for(config.models)
        self._indexes: dict[str, Index] = {}
        self._data_version: int | None = None

    async def refresh(self) -> None:
        """Load the records if another process, such as `edged memory`, may have changed them."""
        if not self.enabled:
            return
        (version,) = await self._store.run(lambda db: db.execute("PRAGMA data_version").fetchone())
        if version == self._data_version:
            return
        self.close()
        for shelf in self.shelves:
            await shelf.load()
        self._data_version = version

    def close(self) -> None:
        while self._indexes:
            self._indexes.popitem()[1].close()

    async def remember(self, user: str, *sentences: str) -> list[str]:
        """Store sentences, all or none, and return their ids. One said again becomes the newest."""
        texts = {plain(text): text for text in map(checked, sentences)}
        vectors = await self._meanings.of(list(texts.values()))
        added = {
            new_id(): Fact(person(user), text, packed(vector))
            for text, vector in zip(texts.values(), vectors, strict=True)
        }
        said = {*texts, *texts.values()}
        repeated = [key for key, fact in self.facts_of(user).items() if fact.text in said]
        await self.facts.put({**dict.fromkeys(repeated), **added})
        return list(added)

    async def recall(self, user: str, about: str, limit: int = 3) -> list[str]:
        """That person's sentences on a topic, the best and newest first. Empty if none is."""
        return [found.text for found in standing(await self.search(user, about))[:limit]]

    async def search(self, user: str, about: str, most: int = 20) -> list[Found]:
        """With their scores, newest first, and including any that have been overridden."""
        user = person(user)
        if user not in self._indexes and not self.facts_of(user):
            return []
        (meaning,) = await self._meanings.of([about])
        if user not in self._indexes:
            self._indexes[user] = Index()
            self._indexes[user].extend(self.facts_of(user))
        return self._indexes[user].search(about, meaning, most)

    async def usual(self, user: str, prop: str, devices: Sequence[str] = ()) -> list[Value]:
        """The wire values that this person keeps setting a property to, the commonest first."""
        if not self.enabled:
            return []
        return await self._store.run(lambda db: past.usual(db, person(user), prop, devices))

    def facts_of(self, user: str) -> dict[str, Fact]:
        user = person(user)
        return {key: fact for key, fact in self.facts.records.items() if fact.user == user}

    def personal(self) -> dict[str, Fact | Phrase | Choice]:
        """Every record that is one person's, by id."""
        return {key: each for shelf in self._personal for key, each in shelf.records.items()}

    async def forget(self, ids: Sequence[str]) -> dict[str, Any]:
        """Take records, and the turns that quote them, out of the file. Returns the records."""
        gone: dict[str, Any] = {}
        for shelf in self.shelves:
            gone |= await shelf.amend(lambda _: None, *ids)
        await self._erase_traces(_quotes(gone.values()))
        return gone

    async def forget_person(self, user: str) -> int:
        """All of someone's records and turns. Returns how many records there were."""
        user = person(user)
        await self._store.run(lambda db: past.erase_people(db, [person_id(user)]))
        await self._store.save(ERASED, {person_id(user): None})
        return len(await self.forget([k for k, e in self.personal().items() if e.user == user]))

    async def merge(self, shelf: Shelf[Any], theirs: Sequence[records.Record]) -> None:
        """Take in another box's records, and forget as thoroughly as it did."""
        before = await shelf.merge(theirs)
        if shelf is self.facts:
            self.close()  # They need not be the newest.
        quotes = _quotes(before.values()) - _quotes(map(shelf.records.get, before))
        if quotes or before.keys() - shelf.records.keys():
            await self._erase_traces(quotes)

    async def merge_erased(self, theirs: Sequence[records.Record]) -> None:
        def erase(db: Database) -> None:
            past.erase_people(db, [each.id for each in records.take_in(db, ERASED, theirs)])

        await self._store.run(erase)
        await self._store.scrub()

    async def restore(self, gone: Mapping[str, Fact | Phrase | Choice | Label]) -> None:
        """Put back what `forget` returned."""
        shelves: dict[type, Shelf[Any]] = {
            Fact: self.facts,
            Phrase: self.phrases,
            Choice: self.choices,
            Label: self.labels,
        }
        for kind, shelf in shelves.items():
            await shelf.put({key_for(each): each for each in gone.values() if type(each) is kind})

    @property
    def shelves(self) -> tuple[Shelf[Any], ...]:
        return *self._personal, self.labels

    @property
    def _personal(self) -> tuple[Shelf[Any], ...]:
        return self.facts, self.phrases, self.choices

    async def _erase_traces(self, quotes: set[str]) -> None:
        await self._store.run(lambda db: past.erase_quoting(db, list(quotes)))
        await self._store.scrub()

    def _index_fact(self, key: str) -> None:
        fact = self.facts.records.get(key)
        if fact is None:
            self.close()  # Each is rebuilt when it is next searched.
        elif fact.user in self._indexes:
            self._indexes[fact.user].extend({key: fact})
