"""A person's interests: what they have said that they like, and what they keep asking for."""

import asyncio
from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import partial

from edged.english import say
from edged.english.keywords import gist
from edged.language.calls import Topic, Verb
from edged.memory import past_turns
from edged.memory.memory import Memory
from edged.memory.records import Taste, person
from edged.memory.tastes import disliked, standing
from edged.storage.store import StorageError, Store

TOPICS = (Topic.TEAM, Topic.SPORT, Topic.SHOW, Topic.GENRE, Topic.CHANNEL, Topic.MUSIC)
LOOK_SECONDS = 5
RECURS = 2
"""Asked for this often, something is part of the profile."""
LATEST_REQUESTS = 60


@dataclass(frozen=True)
class Interest:
    topic: str
    value: str
    """In the person's own plain words."""
    stated: bool
    times_asked: int

    @property
    def is_settled(self) -> bool:
        return self.stated or self.times_asked >= RECURS


@dataclass(frozen=True)
class Profile:
    interests: tuple[Interest, ...] = ()
    """What was stated, newest first, and then the rest, most asked for first."""
    dislikes: tuple[Taste, ...] = ()

    def on(self, *topics: str) -> list[Interest]:
        return [each for each in self.interests if each.topic in topics]


class Profiles:
    """Requests come from the turn history and are not stored again, so they expire with it."""

    def __init__(self, memory: Memory, store: Store) -> None:
        self._memory = memory
        self._store = store
        self._requests: dict[str, dict[str, tuple[Taste, ...]]] = {}
        """By person and sentence, what the model found in it."""
        self._asked: dict[str, list[Taste]] = {}

    async def of(self, user: str, about: str) -> Profile:
        """`about` is what it is wanted for."""
        await self._memory.tastes.read_about(about, person(user))
        await self.keep_up(lambda: False)
        return self.known(user)

    def known(self, user: str) -> Profile:
        user = person(user)
        tastes = [*self._memory.tastes.known(user, TOPICS), *self._asked.get(user, ())]
        return Profile(tuple(_interests(standing(tastes))), tuple(disliked(tastes)))

    def people(self) -> list[str]:
        told = {fact.user for fact in self._memory.facts.records.values() if fact.tastes}
        return sorted(told | self._asked.keys())

    async def drop(self, user: str, topic: str, value: str) -> None:
        """Kept as a sentence of theirs, which they can forget like any other."""
        text = str(say.memory.not_interested(value))
        await self._memory.remember(user, text, tastes=[Taste(Verb.DISLIKES, topic, value)])

    async def read_for_ever(self, is_quiet: Callable[[], bool]) -> None:
        """New memories first, and then new requests."""
        while True:
            await asyncio.sleep(LOOK_SECONDS)
            with suppress(StorageError):
                await self._memory.tastes.read_backlog(is_quiet)
                await self.keep_up(is_quiet)

    async def keep_up(self, may_read: Callable[[], bool]) -> None:
        """Follow the history, and read what is new in it for as long as that is allowed."""
        if not self._memory.enabled:
            return
        said = await self._store.run(partial(past_turns.wishes, most=LATEST_REQUESTS))
        self._requests = {
            user: {text: read[text] for text in texts if text in read}
            for user, texts in said.items()
            for read in [self._requests.get(user, {})]
        }
        for user, texts in said.items():
            read = self._requests.setdefault(user, {})
            for text in texts:
                if text not in read and may_read():
                    found = await self._memory.tastes.in_sentence(text)
                    read[text] = tuple(filter(_is_a_hint, found[0])) if found else ()
        self._asked = {
            user: [taste for text in texts for taste in self._requests.get(user, {}).get(text, ())]
            for user, texts in said.items()
        }


def _is_a_hint(taste: Taste) -> bool:
    return taste.topic in TOPICS and taste.stance != Verb.DISLIKES and not taste.whose


def _interests(tastes: Sequence[Taste]) -> Iterable[Interest]:
    alike: dict[tuple[str, frozenset[str]], list[Taste]] = {}
    for taste in tastes:
        if words := gist(taste.value):
            # "The Raptors" are "the Toronto Raptors".
            known = (k for k in alike if k[0] == taste.topic and (k[1] <= words or words <= k[1]))
            alike.setdefault(next(known, (taste.topic, words)), []).append(taste)
    found = (
        Interest(topic, same[0].value, same[0].stance == Verb.LIKES, _times_asked(same))
        for (topic, _), same in alike.items()
    )
    return sorted(
        found, key=lambda each: (not each.stated, 0 if each.stated else -each.times_asked)
    )


def _times_asked(tastes: Sequence[Taste]) -> int:
    return sum(taste.stance == Verb.ASKS for taste in tastes)
