"""Says for the history why a turn asked or refused, and whether it was only partly served."""

from collections.abc import Sequence

from edged.grounding.results import Answer, Done, Failure, Outcome, Question, Refusal, Remark
from edged.language import Message, say
from edged.language.calls import Awaiting, Idle, Verb
from edged.language.interpreter import Reading

_NOT_A_COMMAND: dict[str, Message] = {
    Idle.REQUEST: say.reasons.NO_SKILL,
    Idle.MUSIC: say.reasons.MUSIC,
    Idle.REMARK: say.reasons.REMARK,
    Idle.UNCLEAR: say.reasons.UNCLEAR,
}


def is_partial(outcomes: Sequence[Outcome]) -> bool:
    told = [each for each in outcomes if each.text and not isinstance(each.text, Remark)]
    served = any(isinstance(each, Done | Answer) for each in told)
    return served and any(isinstance(each, Refusal | Failure) for each in told)


def why(reading: Reading, unsure: bool, outcomes: Sequence[Outcome]) -> str:
    """What the reply leaves unsaid. Most refusals give their own reason, and so get none here."""
    if question := next((each for each in outcomes if isinstance(each, Question)), None):
        doubt = say.reasons.unsure(reading.confidence) if unsure else None
        return say.text_of(_asked(question, doubt))
    refusals = [each.text for each in outcomes if isinstance(each, Refusal)]
    if not refusals or say.turns.NOT_A_YES in refusals:
        return ""
    idle = [_NOT_A_COMMAND[call.what] for call in reading.calls if call.verb == Verb.NONE]
    return say.text_of(idle[0]) if idle and len(idle) == len(reading.calls) else ""


def _asked(question: Question, doubt: Message | None) -> Message | None:
    if question.secret:
        return say.reasons.NEEDS_PIN
    if question.guarded:
        return say.reasons.MAIL if question.call.verb == Verb.MAIL else say.reasons.DOOR
    if question.candidates:
        return say.reasons.several_devices(len(question.candidates))
    if question.awaiting is Awaiting.YES_OR_NO:
        return say.reasons.WORDS_LEFT_OVER if question.instead else doubt
    if question.awaiting is Awaiting.WHICH:
        return say.reasons.SEVERAL
    is_missing = question.slot and not getattr(question.call, question.slot)
    return say.reasons.INCOMPLETE if is_missing else None
