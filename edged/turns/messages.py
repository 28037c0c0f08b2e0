"""What goes into a turn and what comes out, whichever way the request arrived."""

from collections.abc import Awaitable, Callable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import TYPE_CHECKING, Any, Literal

from edged.grounding.results import Answer, Done, Failure, Outcome, Question, Refusal
from edged.language import say
from edged.language.calls import Call
from mqtt_bridge.devices import Command, Result

if TYPE_CHECKING:  # Or `edged history` would load the libraries that hearing needs.
    from edged.hearing.voice_matching import VoiceSample

MAX_TEXT_CHARACTERS = 1000
PRIVATE = "(private)"
"""What the broker is given in place of private words."""

OutcomeName = Literal["done", "answered", "question", "refused", "failed"]

# When a sentence's parts end differently, the first of these names the whole.
_PRECEDENCE: Mapping[type[Outcome], OutcomeName] = {
    Question: "question",
    Failure: "failed",
    Done: "done",
    Answer: "answered",
    Refusal: "refused",
}


@dataclass(frozen=True)
class Request:
    text: str
    source: str
    """How it came: voice, mqtt, web or wyoming."""
    id: str | int | None = None
    user: str = ""
    room: str = ""
    """Where the speaker is, if not in the box's room."""
    conversation: str = ""
    """Requests that share one share follow-ups and open questions. Empty shares nothing."""
    timings_ms: Mapping[str, float] = field(default_factory=dict)
    """Of the stages that came before the text."""
    voice: "VoiceSample | None" = field(default=None, compare=False, repr=False)
    """What the speaker sounded like, if that was wanted and was ready in time."""
    other_hearings: Callable[[], Awaitable[Sequence[str]]] | None = field(
        default=None, compare=False, repr=False
    )
    """What else the same sound may have said, likeliest first. Calling it runs Whisper again."""
    satellite: str = ""
    """The satellite or browser that heard it. Empty for the box's own microphone."""
    goes_on: bool = False
    """Whether it is the last turn's sentence again, with the words that followed a pause."""

    @property
    def spoken(self) -> bool:
        """Whether a microphone heard it."""
        return self.source == "voice" or bool(self.satellite)


@dataclass(frozen=True)
class Reply:
    text: str
    outcome: OutcomeName
    id: str | int | None = None
    calls: Sequence[Call] = ()
    commands: Sequence[Command] = ()
    timings_ms: Mapping[str, float] = field(default_factory=dict)
    guarded: bool = False
    """Whether it asks for the yes that a guarded action needs."""
    secret: bool = False
    """Whether it asks for the PIN."""
    results: Sequence[Result] = ()
    """What became of each of `commands`."""
    why: str = ""
    """Why it asked or refused."""
    evident: bool = False
    """Whether the speaker can see the whole result, so that a chime would do."""
    private: bool = False
    """Whether it is about a memory, mail or the calendar, and so for the asker alone."""
    partly: bool = False
    """Whether one part was served and another was not."""

    def for_onlookers(self) -> "Reply":
        return replace(self, text=PRIVATE, calls=()) if self.private else self

    def as_json(self) -> dict[str, Any]:
        return {
            "id": self.id,
            "text": self.text,
            "outcome": self.outcome,
            "calls": [call.as_json() for call in self.calls],
            "commands": [command.as_json() for command in self.commands],
            "timings_ms": {stage: round(ms, 1) for stage, ms in self.timings_ms.items()},
            "guarded": self.guarded,
        }


def sum_up(outcomes: Sequence[Outcome]) -> tuple[str, OutcomeName]:
    """Words one reply for all the parts of a sentence."""
    text = say.text_of(*(outcome.text for outcome in outcomes)) or str(say.OKAY)
    names = (name for kind, name in _PRECEDENCE.items() for o in outcomes if isinstance(o, kind))
    return text, next(names, "done")
