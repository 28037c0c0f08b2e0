"""Shares each conversation with the other boxes, so that a follow-up works from the next room.

A yes, a PIN and what either has allowed never leave the box that asked for them.
"""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Annotated

from pydantic import AfterValidator, BaseModel

from edged.boxes.channel import MAX_NAME, BoxChannel, Name, Note
from edged.boxes.roster import Roster
from edged.boxes.undoing import ChangeId, Undoing
from edged.english import say
from edged.grounding.results import Question, Subject
from edged.language.calls import PRONOUNS, SLOTS, Awaiting, Call, Verb
from edged.runtime.clock import Clock
from edged.turns.agenda import Agenda
from edged.turns.conversation import QUESTION_SECONDS, Conversation, Conversations
from edged.turns.follow_ups import is_fragment
from edged.turns.messages import Reply, Request
from edged.voice.loop import CONVERSATION
from mqtt_bridge.devices import Device
from mqtt_bridge.home.home import Home

STILL_HERE_S = 30
"""For this long after a spoken turn, a new request in another room is taken for someone else's."""


def _slot(name: str) -> str:
    if name not in ("", "what", *SLOTS):
        raise ValueError("there is no such slot")
    return name


Ids = tuple[str, ...]


class OpenQuestion(BaseModel):
    text: str
    call: Call
    awaiting: Awaiting
    slot: Annotated[str, AfterValidator(_slot)] = ""
    candidates: Ids = ()
    calls: tuple[Call, ...]
    chosen: tuple[tuple[Call, Ids], ...] = ()
    doubtful: bool = False


class SharedTurn(Note):
    conversation: Name
    follows: Name = ""
    """The box whose turn it was a follow-up to."""
    recent: Ids = ()
    last_call: Call | None = None
    subject: Subject | None = None
    last_reply: str = ""
    private: bool = False
    changed: bool = False
    last_change: ChangeId | None = None
    question: OpenQuestion | None = None


@dataclass(eq=False)
class FollowUps:
    channel: BoxChannel
    roster: Roster
    home: Home
    conversations: Conversations
    clock: Clock

    def __post_init__(self) -> None:
        self._undoing = Undoing(self.channel, self.home, self.conversations, self.clock)
        self._spoken_at = self._asked_at = float("-inf")
        self._last_speaker = ""

    def start(self) -> None:
        self.channel.listen("turn", SharedTurn, self._on_turn)
        self._undoing.start()

    def is_asking(self) -> bool:
        """Whether this box has just asked aloud for a yes or a PIN."""
        return self.clock.monotonic() - self._asked_at < QUESTION_SECONDS

    def share(self, request: Request, reply: Reply, conversation: Conversation) -> None:
        question, follows = conversation.question, ""
        private = question and (question.secret or question.awaiting is Awaiting.YES_OR_NO)
        if request.conversation == CONVERSATION:
            self._spoken_at = now = self.clock.monotonic()
            self._asked_at = now if private else float("-inf")
            follows = self._last_speaker if reply.calls and _refers_back(reply.calls[0]) else ""
            self._last_speaker = ""
        if not (0 < len(request.conversation) <= MAX_NAME and self.roster.has_company):
            return
        turn = SharedTurn(
            box=self.channel.box,
            conversation=request.conversation,
            follows=follows,
            recent=_ids(conversation.recent),
            last_call=conversation.last_call,
            subject=conversation.subject,
            last_reply=conversation.last_reply,
            private=conversation.last_turn_private,
            changed=conversation.last_turn_changed,
            last_change=self._undoing.last_change(request.conversation, conversation),
            question=_open(question, conversation.agenda) if question and not private else None,
        )
        self.channel.send("turn", turn)

    def _on_turn(self, turn: SharedTurn) -> None:
        now, box = self.clock.monotonic(), self.channel.box
        if turn.box not in self.roster.others:
            return
        if turn.conversation == CONVERSATION:
            if now - self._spoken_at < STILL_HERE_S and turn.follows != box:
                return
            self._spoken_at = self._asked_at = float("-inf")
            self._last_speaker = turn.box
        conversation = self.conversations.resume(turn.conversation, now)
        if conversation.lock.locked():
            return
        conversation.recent = self._devices(turn.recent)
        conversation.last_call, conversation.last_reply = turn.last_call, turn.last_reply
        conversation.subject, conversation.last_turn_private = turn.subject, turn.private
        conversation.last_turn_changed, conversation.question = turn.changed, None
        conversation.undo = self._undoing.steps(turn.conversation, turn.last_change)
        if (asked := turn.question) and asked.calls and asked.awaiting is not Awaiting.YES_OR_NO:
            among = self._devices(asked.candidates)
            conversation.question = Question(
                say.quoting(asked.text), asked.call, asked.awaiting, asked.slot, among
            )
            chosen = {call: self._devices(ids) for call, ids in asked.chosen}
            conversation.agenda = Agenda(asked.calls, chosen, doubtful=asked.doubtful)

    def _devices(self, ids: Ids) -> tuple[Device, ...]:
        """All or none, so that "them" never comes to mean fewer."""
        known = self.home.devices
        return tuple(known[each] for each in ids) if known.keys() >= set(ids) else ()


def _refers_back(call: Call) -> bool:
    return (
        is_fragment(call)
        or call.verb in (Verb.ANSWER, Verb.TALK, Verb.CHANGE)
        or call.what in PRONOUNS
    )


def _ids(devices: Iterable[Device]) -> Ids:
    return tuple(device.id for device in devices)


def _open(question: Question, agenda: Agenda) -> OpenQuestion:
    return OpenQuestion(
        text=say.text_of(question.text),
        call=question.call,
        awaiting=question.awaiting,
        slot=question.slot,
        candidates=_ids(question.candidates),
        calls=agenda.calls,
        chosen=tuple((call, _ids(devices)) for call, devices in agenda.chosen.items()),
        doubtful=agenda.doubtful,
    )
