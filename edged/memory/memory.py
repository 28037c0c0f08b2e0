"""Holds what people have told the box; finds it again by meaning and by words; forgets it."""

import asyncio
import itertools
from collections.abc import Collection, Iterable, Mapping, Sequence
from contextlib import suppress
from typing import Any

from pydantic import TypeAdapter
from sqlite_utils import Database

from edged.config import Config
from edged.english import say
from edged.english.messages import Message, Text
from edged.english.words import plain
from edged.grounding.results import Effect, quietly
from edged.language.meanings import meanings_for
from edged.memory import old_copies, past_turns
from edged.memory.index import LiveIndex
from edged.memory.records import (
    BY_CODE,
    Choice,
    Fact,
    Label,
    Phrase,
    RoomName,
    Scene,
    Taste,
    label_id,
    person,
    person_id,
    room_name_id,
    scene_id,
)
from edged.memory.search import Found, packed, standing
from edged.memory.tastes import AT_ONCE, Read, Tastes
from edged.memory.voiceprints import Voiceprint, voiceprint_id
from edged.runtime.errors import EdgedError
from edged.storage import records
from edged.storage.recovery import SET_ASIDE
from edged.storage.shelf import Shelf
from edged.storage.store import StorageError, Store, new_id
from mqtt_bridge.devices import Value

MAX_FACT_CHARACTERS = 1000
ERASED = "person"
"""A kind of record that is only ever a tombstone."""
LOOK_SECONDS = 2
_RETRY_SECONDS = 0.05
_FORGOTTEN_AT_ONCE = 1000


def checked(sentence: str) -> str:
    if len(sentence) > MAX_FACT_CHARACTERS or not plain(sentence):
        raise EdgedError(
            f"Cannot remember {sentence[:40]!r}. Give a sentence of up to "
            f"{MAX_FACT_CHARACTERS:,} characters."
        )
    return " ".join(sentence.split())


def key_for(record: object) -> str:
    """The id for a record that is about to be added."""
    match record:
        case Label():
            return label_id(record.device)
        case Scene():
            return scene_id(record.text)
        case RoomName():
            return room_name_id(record.text)
    return new_id()


def _gist(text: str) -> str:
    return text.casefold().rstrip(".!")


def _identity(record: Fact | Phrase | Choice) -> tuple[str, str, str]:
    return record.user, record.text, record.room if isinstance(record, Choice) else ""


def _quotes(kept: Iterable[object]) -> set[str]:
    quotes: set[str] = set()
    for each in kept:
        if isinstance(each, Fact | Phrase | Label | Scene | RoomName):
            quotes.update(each.names if isinstance(each, Label) else [each.text])
    return quotes


class Memory:
    """With `[memory] enabled` off, it loads nothing, and so knows nothing."""

    def __init__(self, config: Config, store: Store, read: Read | None = None) -> None:
        self.enabled = config.memory.enabled
        self.facts = Shelf(store, "fact", TypeAdapter(Fact))
        self.phrases = Shelf(store, "phrase", TypeAdapter(Phrase))
        self.choices = Shelf(store, "choice", TypeAdapter(Choice))
        self.labels = Shelf(
            store, "label", TypeAdapter(Label), ["names"], lambda label: Label(label.device)
        )
        self.scenes = Shelf(store, "scene", TypeAdapter(Scene))
        self.room_names = Shelf(store, "room name", TypeAdapter(RoomName))
        self.voiceprints = Shelf(store, "voiceprint", TypeAdapter(Voiceprint))
        self._store = store
        self._meanings = meanings_for(config.models)
        self._index = LiveIndex(self.facts.records)
        self.facts.on_change(self._index.note)
        self.tastes = Tastes(self.facts, self._index, self._meanings, read)
        self._data_version: int | None = None
        self._may_hold_deleted = False
        self._missed_a_copy = False

    async def refresh(self) -> None:
        """Load the records if another process, such as `edged memory`, may have changed them."""
        if not self.enabled:
            return
        version = await self._store.data_version()
        if version == self._data_version:
            return
        for shelf in self.shelves:
            await shelf.load()
        self._data_version, self._may_hold_deleted = version, True

    async def prepare(self) -> None:
        """Load and index everything, and finish any erasing that a reader or a crash held up."""
        await self.refresh()
        await self._index.run(lambda _: None)
        if self._may_hold_deleted or self._store.holds_deleted:
            self._may_hold_deleted = False
            with suppress(StorageError):
                await self._store.scrub()

    async def keep_up(self) -> None:
        """Follow other processes between turns, so that no request has to wait for that."""
        while True:
            await asyncio.sleep(LOOK_SECONDS)
            with suppress(StorageError):  # The next request to need the disk will say so.
                await self.prepare()

    def close(self) -> None:
        self._index.close()

    def learning(self, user: str, sentence: Text, taste: Taste) -> Effect:
        """Keeps the answer to one of the box's questions, if memory is on."""
        return quietly(lambda: self.enabled and self.remember(user, str(sentence), tastes=[taste]))

    async def remember(self, user: str, *sentences: str, tastes: Sequence[Taste] = ()) -> list[str]:
        """Store sentences, all or none, and return their ids. One said again becomes the newest.

        Give `tastes` only for a sentence that the box has worded itself.
        """
        texts = {_gist(text): text for text in map(checked, sentences)}
        vectors = await self._meanings.of(list(texts.values()))
        added = {
            new_id(): Fact(
                person(user), text, packed(vector), tuple(tastes), read_by=BY_CODE * bool(tastes)
            )
            for text, vector in zip(texts.values(), vectors, strict=True)
        }
        await self.facts.put({**dict.fromkeys(self.said_before(user, *texts.values())), **added})
        return list(added)

    def said_before(self, user: str, *sentences: str) -> dict[str, Fact]:
        """The facts that these would replace, some of which were kept in plain words."""
        said = {*map(_gist, sentences), *map(plain, sentences)}
        return {key: fact for key, fact in self.facts_of(user).items() if _gist(fact.text) in said}

    async def recall(self, user: str, about: str, limit: int = 3) -> list[str]:
        """That person's sentences on a topic, the best and newest first. Empty if none is."""
        return [found.text for found in standing(await self.search(user, about))[:limit]]

    async def search(self, user: str, about: str, most: int = 20) -> list[Found]:
        """With their scores, newest first, and including any that have been overridden."""
        user = person(user)
        if not any(fact.user == user for fact in self.facts.records.values()):
            return []
        (meaning,) = await self._meanings.of([about])
        return await self._index.run(lambda index: index.search(user, about, meaning, most))

    async def search_shared(self, user: str, about: str, most: int = 20) -> list[Found]:
        """The same, of what other people have told the box about the house."""
        user, facts = person(user), self.facts.records
        if all(fact.user == user for fact in facts.values()):
            return []
        (meaning,) = await self._meanings.of([about])
        found = await self._index.run(lambda index: index.search(None, about, meaning, most))
        found = [each for each in found if each.id in facts and facts[each.id].user != user]
        await self.tastes.read(
            [each.id for each in sorted(found, key=lambda e: -e.score)[:AT_ONCE]]
        )
        return [each for each in found if each.id in facts and facts[each.id].shared]

    async def with_words(self, user: str, about: str, most: int | None = None) -> dict[str, str]:
        """Their sentences that have every telling word, in some form, by id and newest first."""
        return await self._index.run(lambda index: index.with_words(person(user), about, most))

    async def usual(self, user: str, prop: str, devices: Sequence[str] = ()) -> list[Value]:
        """The wire values that this person keeps setting a property to, the commonest first."""
        if not self.enabled:
            return []
        return await self._store.run(lambda db: past_turns.usual(db, person(user), prop, devices))

    def facts_of(self, user: str) -> dict[str, Fact]:
        user = person(user)
        return {key: fact for key, fact in self.facts.records.items() if fact.user == user}

    def personal(self) -> dict[str, Fact | Phrase | Choice]:
        """Every record that is one person's, by id."""
        return {**self.facts.records, **self.phrases.records, **self.choices.records}

    def communal(self) -> dict[str, Scene | RoomName]:
        """The household's scenes and names for rooms, by id."""
        return {**self.scenes.records, **self.room_names.records}

    async def forget(self, ids: Sequence[str]) -> dict[str, Any]:
        """Take records, and the turns that quote them, out of the file. Returns the records.

        `copy_left` then tells whether their words have left the disk.
        """
        gone: dict[str, Any] = {}
        for start in range(0, len(ids), _FORGOTTEN_AT_ONCE):
            for shelf in self.shelves:
                gone |= await shelf.amend(lambda _: None, *ids[start : start + _FORGOTTEN_AT_ONCE])
        await self.erase_traces(await asyncio.to_thread(_quotes, gone.values()), ids)
        return gone

    async def forget_person(self, user: str) -> int:
        """All of someone's records and turns. Returns how many records there were."""
        user = person(user)
        await past_turns.erase_person(self._store, user)
        await self._forget_in_copies(people=[person_id(user)])
        await self._store.save(ERASED, {person_id(user): None})
        theirs = [key for key, each in self.personal().items() if each.user == user]
        return len(await self.forget([*theirs, voiceprint_id(user)]))

    async def erase_traces(self, quotes: Collection[str], ids: Collection[str] = ()) -> None:
        await past_turns.erase_quoting(self._store, quotes)
        await self._forget_in_copies(quotes, ids=ids)
        await self._store.scrub()

    async def copy_left(self, patience_s: float = 0.2) -> Message | None:
        """Why what was just forgotten can still be read from the disk. None if it cannot."""
        for _ in range(round(patience_s / _RETRY_SECONDS)):
            if self._store.holds_deleted:
                await asyncio.sleep(_RETRY_SECONDS)
                await self._store.scrub()
        if self._store.holds_deleted:
            return say.memory.BEING_READ
        missed, self._missed_a_copy = self._missed_a_copy, False
        missed |= any(self._store.path.parent.glob(f"{SET_ASIDE}*"))
        return say.memory.OLD_COPY if missed else None

    async def _forget_in_copies(
        self, quotes: Collection[str] = (), people: Collection[str] = (), ids: Collection[str] = ()
    ) -> None:
        if not await old_copies.forget(self._store.path.parent, quotes, people, ids):
            self._missed_a_copy = True

    async def merge(self, shelf: Shelf[Any], theirs: Sequence[records.Record]) -> None:
        """Take in another box's records, and forget as thoroughly as it did."""
        before = await shelf.merge(theirs)
        added = [key for key, was in before.items() if was is None and key in self.facts.records]
        if added[::-1] != list(itertools.islice(reversed(self.facts.records), len(added))):
            self._index.start_again()  # It takes whatever is added for the newest.
        quotes = _quotes(before.values()) - _quotes(map(shelf.records.get, before))
        if (deleted := before.keys() - shelf.records.keys()) or quotes:
            await self.erase_traces(quotes, deleted)

    async def merge_erased(self, theirs: Sequence[records.Record]) -> None:
        def erase(db: Database) -> list[str]:
            people = [each.id for each in records.take_in(db, ERASED, theirs)]
            past_turns.erase_people(db, people)
            return people

        await self._forget_in_copies(people=await self._store.run(erase))
        await self._store.scrub()

    async def restore(self, gone: Mapping[str, Any]) -> None:
        """Put back what `forget` returned, unless the same words have been kept again since."""
        for kind, shelf in zip((Fact, Phrase, Choice), self.personal_shelves, strict=True):
            ours: list[Any] = [each for each in gone.values() if type(each) is kind]
            back = {_identity(each): each for each in ours}
            for each in shelf.records.values() if back else ():
                back.pop(_identity(each), None)
            await shelf.put({new_id(): each for each in back.values()})
        gone = {key: each for key, each in gone.items() if key not in self.communal()}
        await self.scenes.put({k: e for k, e in gone.items() if isinstance(e, Scene)})
        await self.room_names.put({k: e for k, e in gone.items() if isinstance(e, RoomName)})

    @property
    def shelves(self) -> tuple[Shelf[Any], ...]:
        return *self.personal_shelves, self.labels, self.scenes, self.room_names, self.voiceprints

    @property
    def personal_shelves(self) -> tuple[Shelf[Any], ...]:
        return self.facts, self.phrases, self.choices
