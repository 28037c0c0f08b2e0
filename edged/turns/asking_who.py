"""Asks "who is this?" when that matters, and takes up the request again once it is answered."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace

from edged.grounding.results import Question
from edged.language import introductions, say
from edged.language.calls import ASKING_VERBS, DEVICE_VERBS, Action, Awaiting, Call, Talk, Verb
from edged.language.interpreter import Reading
from edged.turns.agenda import NO, Agenda
from edged.turns.messages import Request
from edged.turns.speakers import Speakers, introduced_in
from edged.turns.turn import Turn

_OF_OWNED_THINGS = (*DEVICE_VERBS, *ASKING_VERBS, Verb.MOOD, Verb.WATCH, Verb.GUIDE)
"""Not "my alarm" or "my calendar", which are the household's."""
_ANSWERING = (Verb.TALK, Verb.ANSWER, Verb.SAME, Verb.INSTEAD)
UNOWNED_IN_HISTORY = "(a request from someone unknown)"


@dataclass(frozen=True)
class WhoIsThis(Question):
    """It holds the whole request, none of which has been carried out."""

    request: Request = field(kw_only=True)
    reading: Reading = field(kw_only=True)


def settle(turn: Turn, reading: Reading, speakers: Speakers) -> tuple[Reading, WhoIsThis | None]:
    """What to carry out, with the turn's request made its speaker's; or what to ask first."""
    conversation, question = turn.conversation, None
    if not reading.calls:
        return reading, None
    if isinstance(asked := conversation.question, WhoIsThis):
        if reading.calls[0] == NO:
            return replace(reading, calls=(Call(Verb.TALK, Talk.CANCEL),)), None
        answer = _answered(asked, reading, speakers)
        if isinstance(answer, tuple):
            conversation.question, (turn.request, reading) = None, answer
            return reading, None
        question = answer
    elif reading.calls[0].verb in _ANSWERING:
        turn.request = speakers.as_answer(turn.request, asked)
    if question := question or _question_for(turn.request, reading, speakers):
        conversation.drop_question()
        conversation.question, conversation.agenda = question, Agenda(())  # No other box takes it.
        # Kept under no name, the words would outlast "forget everything about me".
        turn.stand_in = UNOWNED_IN_HISTORY
    return reading, question


def _question_for(request: Request, reading: Reading, speakers: Speakers) -> WhoIsThis | None:
    calls = reading.calls
    if not request.spoken or introduced_in(calls):
        return None
    known = speakers.known(request)
    # The default user is never enough to keep a voice under, or to forget one by.
    about_voice = not known and any(map(_is_about_own_voice, calls))
    unknown = known is None and not speakers.identified(request).user
    personal = unknown and speakers.voices.prints and _is_personal(calls, request.text)
    if not (about_voice or personal):
        return None
    text = say.voices.WHO_IS_THIS
    return WhoIsThis(text, calls[0], Awaiting.VALUE, request=request, reading=reading)


def _answered(
    question: WhoIsThis, reading: Reading, speakers: Speakers
) -> tuple[Request, Reading] | WhoIsThis | None:
    """The request with its speaker, or the question again. None if this is no answer."""
    first, *rest = reading.calls
    if first.verb not in (Verb.ANSWER, Verb.SPEAKER) or (rest and first.verb == Verb.ANSWER):
        return None
    name = introductions.name_in(first.what)
    if not name and not introductions.is_nobody(first.what):
        return replace(question, text=say.voices.JUST_A_NAME)
    speakers.note(question.request, name)
    asked = question.reading
    confidence = min(asked.confidence, reading.confidence) if rest else asked.confidence
    whole = replace(asked, calls=(*asked.calls, *rest), confidence=confidence)
    return replace(question.request, user=name), whole


def _is_about_own_voice(call: Call) -> bool:
    changes = call.verb == Verb.VOICE and call.what != Action.ASK
    return changes and introductions.is_oneself(call.who)


def _is_personal(calls: Sequence[Call], heard: str) -> bool:
    def is_personal(call: Call) -> bool:
        match call.verb:
            case Verb.REMEMBER | Verb.FORGET:
                return True
            case Verb.RECALL:
                return not call.what or introductions.mentions_oneself(heard)
            case Verb.LIST:
                return introductions.says_my(heard, "list")
        things = (call.what, call.room, call.name, call.to) if call.verb in _OF_OWNED_THINGS else ()
        return any(introductions.says_my(heard, thing) for thing in things)

    return any(map(is_personal, calls))
