"""Reads a sentence that is, or may be meant as, the answer to one of the box's questions."""

from collections.abc import Awaitable, Callable
from dataclasses import replace

from edged.grounding.results import Question
from edged.language import echoes, has_a_yes, is_only, is_plain_yes
from edged.language.calls import PRONOUNS, Awaiting, Call, Idle, Talk, Verb
from edged.language.interpreter import Reading
from edged.language.threads import Cue
from edged.turns.agenda import NO, YES

NEITHER = Call(Verb.NONE, Idle.UNCLEAR)
_REFUSALS = (NO, Call(Verb.TALK, Talk.CANCEL), Call(Verb.TALK, Talk.REPEAT))


async def read_yes_or_no(
    text: str, question: Question, read: Callable[[Cue], Awaitable[Reading]]
) -> Reading:
    """A yes needs both the model's reading and the words of a yes."""
    reading = await read(Awaiting.YES_OR_NO)
    if not reading.calls or reading.calls[0] in _REFUSALS:
        return reading
    first, *rest = reading.calls
    asked = question.call
    verb = asked.what if asked.verb == Verb.MAIL else asked.verb
    agrees = first == YES or first in (Call(asked.verb, it) for it in (*PRONOUNS, asked.what))
    if agrees and is_plain_yes(text, *echoes(verb, asked.what)):
        return replace(reading, calls=(YES,))
    if first == YES and not question.guarded and has_a_yes(text):
        return replace(reading, calls=(YES, *(c for c in rest if c != Call(asked.verb, "it"))))
    if first.verb == Verb.ANSWER and asked.to and is_only(text, first.what):
        return replace(reading, calls=(Call(Verb.INSTEAD, to=first.what),))
    if first.verb not in (Verb.TALK, Verb.ANSWER, Verb.NONE):
        return reading
    # Expecting a yes or a no, the model may misread a new request. It does better unprompted.
    afresh = await read(None)
    takes_it_for_yes = YES in afresh.calls or (first == YES and question.guarded)
    return Reading((NEITHER,), 1.0) if takes_it_for_yes else afresh


def may_be_a_late_answer(text: str, call: Call, question_unanswered: bool) -> bool:
    """Whether it gives a value and no device, as "40 percent" does."""
    nameless = call.what in ("", *PRONOUNS) and not (call.room or call.near or call.scope)
    return call.verb == Verb.SET and nameless and (is_only(text, call.to) or question_unanswered)
