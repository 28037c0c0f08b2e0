"""What the skills share that store things: saving with a way back, and referring to them again."""

import re
from collections.abc import Collection, Iterable, Mapping
from dataclasses import replace
from datetime import datetime, timedelta
from typing import TypeVar

from edged.grounding.results import Done, Effect, Planned, Question, Refusal, Subject, quietly
from edged.grounding.situation import Situation
from edged.language import Message, is_yes_to_deleting, say, says_more
from edged.language.calls import Awaiting, Call
from edged.storage.shelf import Shelf

T = TypeVar("T")

JUST_NOW = timedelta(minutes=5)


def storing(
    shelf: Shelf[T],
    changes: Mapping[str, T | None],
    report: Message,
    undone: Message,
    subject: Subject | None = None,
) -> Effect:
    async def do() -> Done:
        return replace(await store(shelf, changes, report, undone), subject=subject)

    return Effect(do, report)


async def store(
    shelf: Shelf[T], changes: Mapping[str, T | None], report: Message, undone: Message
) -> Done:
    before = await shelf.put(changes)

    async def undo() -> Done | Refusal:
        return (
            Done(undone) if await shelf.take_back(before, changes) else Refusal(say.CHANGED_SINCE)
        )

    return Done(report, undo)


def is_id(name: str) -> bool:
    """Whether the conversation has put the id of the thing just spoken of in a call's `name`."""
    return re.fullmatch(r"[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}", name) is not None


class Mentioned:
    """The ids of what a skill last named, for "the second one" or "that rule" to mean."""

    def __init__(self) -> None:
        self.keys: tuple[str, ...] = ()
        self._at: datetime | None = None

    def note(self, keys: Iterable[str], now: datetime) -> None:
        self.keys, self._at = tuple(keys), now

    def just_now(self, key: str, now: datetime) -> bool:
        """Whether this alone was named, and lately."""
        return self._at is not None and self.keys == (key,) and abs(now - self._at) <= JUST_NOW

    def which(
        self, text: Message, call: Call, slot: str, keys: Collection[str], situation: Situation
    ) -> Planned:
        more = has_unread_words(call, situation)
        question = Question(text, call, Awaiting.WHICH, slot, offered=tuple(keys), said_more=more)
        return question, quietly(self.note, keys, situation.now)


def has_unread_words(call: Call, situation: Situation) -> bool:
    """In this sentence, or in the one whose "which one?" it answers."""
    earlier = situation.answers is not None and situation.answers.said_more
    return earlier or says_more(
        situation.heard, call.scope, call.name, call.text, call.day, call.at
    )


def may_delete(call: Call, situation: Situation) -> bool:
    return call in situation.confirmed and (
        not situation.heard or is_yes_to_deleting(situation.heard)
    )
