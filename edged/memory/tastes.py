"""Has the model read each memory once, and says which of the tastes that it found still stand.

A backlog, as after an upgrade or an import, is read while nobody is talking to the box. A request
does not wait for that: it has the few unread sentences that bear on it read at once.
"""

import asyncio
import logging
from collections.abc import Awaitable, Callable, Collection, Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import islice

from edged.english import belongings
from edged.english.keywords import gist
from edged.english.words import SENTENCE_END, words
from edged.language.calls import NOTE_VERBS, Audience, Awaiting, Call, Verb
from edged.language.interpreter import Reading
from edged.language.meanings import Meanings
from edged.memory.index import LiveIndex
from edged.memory.records import BY_CODE, Fact, Taste, person
from edged.runtime.errors import EdgedError
from edged.storage.shelf import Shelf

log = logging.getLogger(__name__)

Read = Callable[[str, Awaiting], Awaitable[Reading]]

READER = 1
"""Raise it with an adapter that reads memories better, and they are all read again."""
WORDS_AT_ONCE = 40
"""A longer memory is read a sentence at a time."""
SURE = 0.5
SURE_TO_SHARE = 0.8
AT_ONCE = 6
"""The most that a request waits for."""
_SAVED_TOGETHER = 10
_OURS = frozenset({"", "we", "we're", "we've", "we'd", "our", "us", "everyone", "family"})


class Tastes:
    def __init__(
        self, facts: Shelf[Fact], index: LiveIndex, meanings: Meanings, read: Read | None
    ) -> None:
        """Without `read`, as on the command line, what is new stays unread."""
        self._facts = facts
        self._index = index
        self._meanings = meanings
        self._read = read
        self._may_be_unread = True
        self._unreadable: set[str] = set()
        """Left until the next start."""
        facts.on_change(self._note)

    async def of(self, user: str, topics: Collection[str], about: str) -> list[Taste]:
        """A person's own on these topics, newest first. `about` is what they are wanted for."""
        await self.read_about(about, person(user))
        return self.known(user, topics)

    def known(self, user: str, topics: Collection[str]) -> list[Taste]:
        """The same, without reading anything."""
        user = person(user)
        return [t for teller, t in self._all(topics) if teller == user and t.whose in _OURS]

    async def anyones(self, topics: Collection[str], about: str) -> list[tuple[str, Taste]]:
        """With who said each, and including what they said of other people."""
        await self.read_about(about, None)
        return list(self._all(topics))

    async def read_about(self, about: str, user: str | None) -> None:
        if not (self._read and self._unread(1)):
            return
        (meaning,) = await self._meanings.of([about])
        near = await self._index.run(
            lambda index: index.nearest(user, about, meaning, 10 * AT_ONCE)
        )
        await self.read([key for key in near if self._is_unread(key)][:AT_ONCE])

    async def read_backlog(self, may_go_on: Callable[[], bool] = lambda: True) -> None:
        """Newest first."""
        unread = self._unread(None) if self._read and may_go_on() else []
        for start in range(0, len(unread), _SAVED_TOGETHER):
            if not may_go_on():
                return
            await self.read(unread[start : start + _SAVED_TOGETHER], may_go_on)
            await asyncio.sleep(0)

    async def read(self, keys: Sequence[str], may_go_on: Callable[[], bool] = lambda: True) -> None:
        readings: dict[str, tuple[tuple[Taste, ...], bool]] = {}
        for key in keys:
            if self._is_unread(key) and may_go_on():
                text = self._facts.records[key].text
                if (found := await self.in_sentence(text)) is None:
                    self._unreadable.add(key)
                else:
                    readings[key] = found

        def annotated(key: str, fact: Fact) -> Fact:
            return replace(fact, tastes=readings[key][0], shared=readings[key][1], read_by=READER)

        await self._facts.annotate(annotated, *readings)

    async def in_sentence(self, text: str) -> tuple[tuple[Taste, ...], bool] | None:
        """Its tastes, and whether it is for the whole family. None if it cannot be read."""
        if self._read is None:
            return None
        parts = SENTENCE_END.split(text) if len(words(text)) > WORDS_AT_ONCE else [text]
        try:
            readings = [await self._read(part, Awaiting.NOTE) for part in parts]
        except EdgedError as error:
            log.error("Memories cannot be read for tastes. %s", error)
            self._read = None
            return None
        if not any(reading.calls for reading in readings):
            return None
        family = (Call(Verb.FACT, Audience.FAMILY),)
        is_shared = all(r.calls == family and r.confidence >= SURE_TO_SHARE for r in readings)
        tastes = tuple(taste for reading in readings for taste in _tastes_in(reading))
        return tastes, is_shared and not belongings.speaks_of_own(text)

    def _all(self, topics: Collection[str]) -> Iterator[tuple[str, Taste]]:
        for fact in reversed(self._facts.records.values()):
            for taste in fact.tastes:
                if taste.topic in topics:
                    yield fact.user, taste

    def _is_unread(self, key: str) -> bool:
        fact = self._facts.records.get(key)
        is_new = fact is not None and fact.read_by != BY_CODE and fact.read_by < READER
        return is_new and key not in self._unreadable

    def _unread(self, most: int | None) -> list[str]:
        if not self._may_be_unread:
            return []
        found = list(islice(filter(self._is_unread, reversed(self._facts.records)), most))
        self._may_be_unread = bool(found)
        return found

    def _note(self, key: str) -> None:
        self._may_be_unread |= self._is_unread(key)


def standing(
    newest_first: Sequence[Taste], clash: Callable[[Taste, Taste], bool] | None = None
) -> list[Taste]:
    """What is liked, and then what was only asked for, less what was spoken against.

    A liking outlasts an older dislike, but a mere request does not. A reading that the model was
    unsure of counts neither for nor against.
    """
    clash = clash or is_about_the_same
    against = [(age, each) for age, each in enumerate(newest_first) if each.stance == Verb.DISLIKES]
    kept = [
        taste
        for age, taste in enumerate(newest_first)
        if taste.sure and taste.stance in (Verb.LIKES, Verb.ASKS)
        if not any(
            clash(taste, other) and (other_age < age or taste.stance == Verb.ASKS)
            for other_age, other in against
        )
    ]
    return sorted(kept, key=lambda taste: taste.stance == Verb.ASKS)


def disliked(newest_first: Sequence[Taste]) -> list[Taste]:
    """Those dislikes that no later liking has taken back."""
    return [
        taste
        for age, taste in enumerate(newest_first)
        if taste.stance == Verb.DISLIKES
        if not any(
            t.stance == Verb.LIKES and is_about_the_same(t, taste) for t in newest_first[:age]
        )
    ]


def is_about_the_same(one: Taste, other: Taste) -> bool:
    ours, theirs = gist(one.value), gist(other.value)
    return bool(ours and theirs) and (ours <= theirs or theirs <= ours)


def _tastes_in(reading: Reading) -> Iterable[Taste]:
    conditions: tuple[Call, ...] = ()
    for before, call in zip((None, *reading.calls), reading.calls, strict=False):
        if call.verb == Verb.IF:
            conditions = (*conditions, call) if before and before.verb == Verb.IF else (call,)
        elif call.verb in NOTE_VERBS and call.verb != Verb.FACT:
            yield Taste(
                call.verb,
                call.what,
                call.to,
                call.who,
                call.name,
                call.room,
                call.near,
                call.prop,
                call.text,
                conditions,
                reading.confidence >= SURE,
            )
