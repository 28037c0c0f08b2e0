"""What a request can come to. Ambiguity and impossibility are results, not exceptions."""

from collections.abc import Awaitable, Callable, Iterable
from dataclasses import dataclass, replace
from inspect import isawaitable
from typing import TypeVar, cast

from edged.english import say
from edged.english.messages import Message
from edged.english.times.moments import Unclear
from edged.language.calls import Awaiting, Call, Stored
from mqtt_bridge.devices import Command, Device

T = TypeVar("T")


def about(call: Call, result: T) -> T:
    """The result of planning some other call in this one's place. Any question is about this."""
    return cast(T, replace(result, call=call)) if isinstance(result, Question) else result


class Remark(Message):
    """A plan's note that takes nothing away from what was asked for."""


@dataclass(frozen=True)
class Plan:
    """Commands that are ready to send."""

    commands: tuple[Command, ...]
    intent: Message
    """What they do, in the imperative: "turn off the kitchen lights"."""
    report: Message
    """What to say once they are confirmed."""
    notes: tuple[Message, ...] = ()
    """On a device that was meant but cannot do it, or on what the speaker would not expect."""

    @classmethod
    def to(cls, intent: Message, commands: Iterable[Command], *notes: Message) -> "Plan":
        return cls(tuple(commands), intent, say.devices.did(intent), notes)

    @property
    def devices(self) -> tuple[Device, ...]:
        return devices_of(self.commands)


@dataclass(frozen=True)
class Effect:
    """Any other change that is ready to be made: a record to store, a mail to send."""

    do: Callable[[], Awaitable["Outcome | Plan | None"]]
    preview: Message | None = None
    """What a dry run says in its place."""
    question: Message | None = None
    """If given, it waits for a yes to this, and the yes does just what was read out."""
    guarded: bool = False
    """Whether it also needs the PIN, if there is one."""


@dataclass(frozen=True)
class Subject:
    """The stored thing that a reply is about, which "it" may mean next."""

    kind: Stored
    id: str


@dataclass(frozen=True)
class Done:
    text: Message | None
    undo: "Undo | None" = None
    subject: Subject | None = None


@dataclass(frozen=True)
class Answer:
    text: Message
    about: tuple[Device, ...] = ()
    """What "it" or "them" would mean next."""
    subject: Subject | None = None
    private: bool = False
    """Whether it quotes a memory or the calendar, though the request did not say that it would."""


@dataclass(frozen=True)
class Refusal:
    text: Message
    unhandled: bool = False
    """Whether another automation might serve the request, and so is told of it."""


@dataclass(frozen=True)
class Failure:
    """The box tried, and a device or service did not comply."""

    text: Message


@dataclass(frozen=True)
class Question:
    """Something to ask about a call, which is planned again once the answer is in.

    The answer picks among `candidates` if there are any, and otherwise fills `slot` of the call.
    With neither, it is a yes or a no, and a yes puts the call in `Situation.confirmed`.
    """

    text: Message
    call: Call
    awaiting: Awaiting = Awaiting.YES_OR_NO
    slot: str = ""
    candidates: tuple[Device, ...] = ()
    offered: tuple[str, ...] = ()
    """The ids of the stored things that it reads out as choices."""
    said_more: bool = False
    """Whether the request had words that its call does not account for."""
    guarded: bool = False
    """Whether this is the yes that a guarded action needs."""
    secret: bool = False
    """Whether the answer is a PIN, which neither the model nor the history may see."""
    instead: tuple[Call, ...] = ()
    """Another reading of the whole sentence, which a yes puts in the place of the model's."""


@dataclass(frozen=True)
class Proceed:
    """An `if` holds, so the calls that it governs go ahead, about these devices and this room."""

    about: tuple[Device, ...]
    room: str


Outcome = Done | Answer | Refusal | Failure | Question
Undo = Callable[[], Awaitable[Outcome | Plan]]
Unsettled = Question | Refusal
Step = Plan | Effect | Proceed | Outcome
Planned = Step | tuple[Step, ...]
"""What a skill returns. Of several steps, the first is the main one."""


def steps_of(planned: Planned) -> tuple[Step, ...]:
    return planned if isinstance(planned, tuple) else (planned,)


def ask_for(slot: str, text: Message, call: Call) -> Question:
    return Question(text, call, Awaiting.VALUE, slot)


def ask_about(unclear: Unclear, call: Call) -> Question | Refusal:
    return ask_for(unclear.slot, unclear.text, call) if unclear.slot else Refusal(unclear.text)


def quietly(change: Callable[..., object], *arguments: object) -> Effect:
    """A change that the reply does not mention."""

    async def do() -> None:
        if isawaitable(result := change(*arguments)):
            await result

    return Effect(do)


def devices_of(commands: Iterable[Command]) -> tuple[Device, ...]:
    return tuple(dict.fromkeys(command.device for command in commands))
