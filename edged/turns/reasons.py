"""Says for the history why a turn asked or refused."""

from collections.abc import Sequence

from edged.grounding.results import Outcome, Question, Refusal
from edged.language.calls import Awaiting, Idle, Verb
from edged.language.interpreter import Reading

_NOT_A_COMMAND: dict[str, str] = {
    Idle.REQUEST: "The model read this as something that the box does not do.",
    Idle.MUSIC: "The model read this as a request to choose music.",
    Idle.REMARK: "The model read this as a remark, not a request.",
    Idle.UNCLEAR: "The model could make nothing of these words.",
}


def why(reading: Reading, unsure: bool, outcomes: Sequence[Outcome]) -> str:
    """What the reply leaves unsaid. It never quotes the speaker, who may ask to be forgotten."""
    doubt = f"The model was only {reading.confidence:.0%} sure of its reading." * unsure
    if question := next((each for each in outcomes if isinstance(each, Question)), None):
        return f"{_asked(question, unsure)} {doubt}".strip()
    if not reading.calls or not any(isinstance(each, Refusal) for each in outcomes):
        return ""
    idle = [_NOT_A_COMMAND[call.what] for call in reading.calls if call.verb == Verb.NONE]
    return idle[0] if idle else doubt or "It was understood, but cannot be done as things stand."


def _asked(question: Question, unsure: bool) -> str:
    if question.secret:
        return "A guarded action needs the PIN."
    if question.guarded:
        return "Opening a way into the house, or sending mail, always needs a yes."
    if question.candidates:
        return f"The words fit {len(question.candidates)} devices, and nothing told them apart."
    if question.awaiting is Awaiting.YES_OR_NO:
        return "" if unsure else "This is a guess, or cannot be undone, so it needs a yes."
    if question.awaiting is Awaiting.WHICH:
        return "The words fit more than one thing."
    return "The request left out something that it needs."
