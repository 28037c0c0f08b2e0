"""Judges whether words that follow a pause are the rest of the sentence, or meant for someone else.

The model reads the whole, and the new words alone. Given any words it tries to fit them in, so they
count only if they change the reading and are not plainly a sentence of their own.
"""

import asyncio
from collections.abc import Awaitable, Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field, fields, replace
from functools import partial

from edged.language import opens_with_a_link, plain, rejoined, runs_on
from edged.language.calls import GOVERNING_VERBS, Awaiting, Call, Idle, Talk, Verb, words_held
from edged.language.interpreter import Interpreter, Reading
from edged.turns.agenda import NO, UNDO, YES
from edged.turns.asking_who import WhoIsThis
from edged.turns.conversation import Conversation
from edged.turns.follow_ups import is_fragment
from edged.turns.holds import Hold
from edged.turns.reader import Reader
from edged.turns.second_thoughts import Verdict
from edged.turns.so_far import SoFar
from edged.turns.sureness import CERTAIN, COSTLY, LIKELIER_THAN_NOT, is_sure
from edged.turns.turn import Turn

_CANCEL = Call(Verb.TALK, Talk.CANCEL)
_UNCLEAR = Call(Verb.NONE, Idle.UNCLEAR)
_REMARK = Call(Verb.NONE, Idle.REMARK)
_CHAT = (Call(Verb.TALK, Talk.THANKS), Call(Verb.TALK, Talk.HELLO), _REMARK)
_NOT_REWOUND = {"lock", "turns", "last_turn_at"}
_LONGEST_FRAGMENT = 2
"""Words. The model makes a request even of "seconds", and a remark of "the tomatoes"."""


@dataclass(eq=False)
class FirstHalf:
    """A spoken turn, whose sentence may yet go on."""

    turn: Turn
    before: Conversation
    """A copy of the conversation as the sentence found it."""
    ended: asyncio.Event = field(default_factory=asyncio.Event)
    whole: tuple[str, Verdict] | None = None
    """The longer sentence and its reading, once it is known to be one."""

    async def goes_on_with(self, rest: str, reader: Reader, interpreter: Interpreter) -> bool:
        """A yes, a no and a speaker's name are taken as they are."""
        await self.ended.wait()
        first, before = self.turn, self.before
        asks_who = isinstance(before.question, WhoIsThis)
        if not first.calls or asks_who or before.awaiting is Awaiting.YES_OR_NO:
            return False
        text = rejoined(first.request.text, rest)
        trial = Turn(replace(first.request, text=text), before, Hold(before.lock), lambda: None)
        verdict = await read_on(first.calls, rest, partial(reader.read, trial), interpreter.read)
        self.whole = (text, verdict) if verdict else None
        return verdict is not None


@contextmanager
def keeping_track(turn: Turn) -> Iterator[None]:
    """Around each turn. One that goes on from the last begins where that one began."""
    conversation = turn.conversation
    first, conversation.first_half = conversation.first_half, None
    if turn.request.goes_on:
        if not (first and first.whole):  # Another turn came between, so this would do it twice.
            turn.whole = Verdict(Reading((_UNCLEAR,), 1.0))
        else:
            for name in {each.name for each in fields(conversation)} - _NOT_REWOUND:
                setattr(conversation, name, getattr(first.before, name))
            (text, turn.whole), turn.so_far = first.whole, SoFar(first.turn.so_far)
            turn.request = replace(turn.request, text=text, voice=first.turn.request.voice)
    half = FirstHalf(turn, replace(conversation))
    conversation.first_half = half if turn.request.spoken else None
    try:
        yield
    finally:
        turn.request = replace(turn.request, other_hearings=None)  # It holds the sound.
        half.ended.set()


async def read_on(
    first: Sequence[Call],
    rest: str,
    read_whole: Callable[[], Awaitable[Verdict]],
    read: Callable[[str], Awaitable[Reading]],
) -> Verdict | None:
    """The whole sentence's reading, or None if `rest` is no part of it."""
    alone, linked, first = await read(rest), opens_with_a_link(rest), _requests(first)
    if alone.calls in ((_CANCEL,), (UNDO,)) and alone.confidence >= CERTAIN:
        return Verdict(Reading((_CANCEL,), alone.confidence)) if first else None
    if _stands_alone(alone, rest, linked) and first:
        return None
    verdict = await read_whole()
    calls, confidence = _requests(verdict.reading.calls), verdict.reading.confidence
    if not calls or _plainly(calls) == _plainly(first):
        return None
    if first and _is_left_out(alone, rest, calls, adds=len(calls) > len(first)):
        return None
    refines = _verbs(calls) == _verbs(first) or (len(calls) == len(first) and _is_short(rest))
    if first and not linked and (verdict.doubtful or not refines):
        return None
    may_be_a_remark = first and alone.calls == (_REMARK,)
    needed = CERTAIN if may_be_a_remark else COSTLY if first and not linked else LIKELIER_THAN_NOT
    goes_on = is_sure(confidence, calls, needed)
    return replace(verdict, reading=Reading(calls, confidence)) if goes_on else None


def _stands_alone(alone: Reading, rest: str, linked: bool) -> bool:
    if not alone.calls or not is_sure(alone.confidence, alone.calls, COSTLY):
        return False
    if alone.calls[0] in _CHAT:
        return not (alone.calls[0] == _REMARK and _is_short(rest))
    is_a_piece = is_fragment(alone.calls[0]) or alone.calls[0] == _UNCLEAR
    return not (linked or is_a_piece or _is_short(rest))


def _is_left_out(alone: Reading, rest: str, whole: Sequence[Call], adds: bool) -> bool:
    """Whether the whole sentence's reading fits only by passing over what `rest` says."""
    talk = [call for call in _requests(alone.calls) if call.verb == Verb.TALK]
    if alone.confidence >= CERTAIN and any(call not in whole for call in talk):
        return True
    return not adds and runs_on(rest, words_held(_plainly(whole)))


def _is_short(rest: str) -> bool:
    return len(plain(rest).split()) <= _LONGEST_FRAGMENT


def _requests(calls: Sequence[Call]) -> tuple[Call, ...]:
    """A yes that comes before the box has asked its question is none."""
    return tuple(call for call in calls if call not in (*_CHAT, _UNCLEAR, YES, NO))


def _plainly(calls: Sequence[Call]) -> list[Call]:
    return [replace(call, extra="") for call in calls]


def _verbs(calls: Sequence[Call]) -> list[Verb]:
    return [call.verb for call in calls if call.verb not in GOVERNING_VERBS]
