"""What the last turn was about, which is all that the model is told of it."""

from collections.abc import Sequence
from enum import StrEnum

from edged.language.calls import ASKING_VERBS, DEVICE_VERBS, Awaiting, Call, Stored, Verb

Thread = StrEnum("Thread", "DEVICE MUSIC TIMER ALARM REMINDER RULE LIST WEATHER CALENDAR PAST SUM")
Cue = Awaiting | Thread | None
"""An open question, or else the thread."""

_ABOUT: dict[Verb, Thread] = {
    **dict.fromkeys((*DEVICE_VERBS, *ASKING_VERBS, Verb.MOOD, Verb.NORMAL), Thread.DEVICE),
    **dict.fromkeys((Verb.WATCH, Verb.CHOOSE, Verb.MOVE, Verb.RANK), Thread.DEVICE),
    **dict.fromkeys((Verb.RULE, Verb.WHEN, Verb.ONCE, Verb.PHRASE, Verb.WAKE), Thread.RULE),
    **dict.fromkeys((Verb.CALCULATE, Verb.CONVERT), Thread.SUM),
    **{Verb(name): Thread(name) for name in "music timer alarm reminder list".split()},
    **{Verb(name): Thread(name) for name in "weather calendar past".split()},
}
_CHANGED = {Stored.ITEM: Thread.LIST, Stored.PHRASE: Thread.RULE}
_CARRY_ON = (Verb.SAME, Verb.INSTEAD, Verb.ANSWER, Verb.TALK, Verb.NONE, Verb.IF)


def thread_after(calls: Sequence[Call], before: Thread | None) -> Thread | None:
    """That of the last request among the calls. Small talk and fragments leave it as it was."""
    thread = before
    for call in calls:
        if call.verb == Verb.CHANGE:
            kind = Stored(call.what)
            return before if kind == Stored.IT else _CHANGED.get(kind) or Thread(kind)
        if call.verb in (Verb.WHEN, Verb.ONCE, Verb.PHRASE):
            return Thread.RULE
        if call.verb not in _CARRY_ON:
            thread = _ABOUT.get(call.verb)
        if thread in (Thread.DEVICE, Thread.MUSIC) and (call.day or call.at or call.after):
            thread = thread if call.verb in _CARRY_ON else Thread.RULE
    return thread
