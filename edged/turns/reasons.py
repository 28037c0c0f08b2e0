"""Says for the history why a turn asked or refused."""

from collections.abc import Sequence

from edged.grounding.results import Outcome, Question, Refusal
from edged.language import Message, say
from edged.language.calls import Awaiting, Idle, Verb
from edged.language.interpreter import Reading

_NOT_A_COMMAND: dict[str, Message] = {
    Idle.REQUEST: say.reasons.NO_SKILL,
    Idle.MUSIC: say.reasons.MUSIC,
    Idle.REMARK: say.reasons.REMARK,
    Idle.UNCLEAR: say.reasons.UNCLEAR,
}


def why(reading: Reading, unsure: bool, outcomes: Sequence[Outcome]) -> str:
    """What the reply leaves unsaid."""
    doubt = say.reasons.unsure(reading.confidence) if unsure else None
    if question := next((each for each in outcomes if isinstance(each, Question)), None):
        return say.text_of(_asked(question, unsure), doubt)
    if not reading.calls or not any(isinstance(each, Refusal) for each in outcomes):
        return ""
    idle = [_NOT_A_COMMAND[call.what] for call in reading.calls if call.verb == Verb.NONE]
    return say.text_of(idle[0] if idle else doubt or say.reasons.IMPOSSIBLE)


def _asked(question: Question, unsure: bool) -> Message | None:
    if question.secret:
        return say.reasons.NEEDS_PIN
    if question.guarded:
        return say.reasons.GUARDED
    if question.candidates:
        return say.reasons.several_devices(len(question.candidates))
    if question.awaiting is Awaiting.YES_OR_NO:
        return None if unsure else say.reasons.NEEDS_YES
    return say.reasons.SEVERAL if question.awaiting is Awaiting.WHICH else say.reasons.INCOMPLETE
