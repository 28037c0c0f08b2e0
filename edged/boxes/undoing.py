"""Lets an "undo that" in one room take back what another box did."""

import uuid
from collections.abc import Sequence
from dataclasses import dataclass

from boltons.cacheutils import LRI
from pydantic import BaseModel, JsonValue

from edged.boxes.channel import BoxChannel, BoxName, Name, Query
from edged.english import say
from edged.grounding.guards import is_guarded
from edged.grounding.results import Done, Failure, Outcome, Plan, Refusal, Undo
from edged.runtime.clock import Clock
from edged.turns.conversation import MAX_CONVERSATIONS, Conversation, Conversations
from mqtt_bridge.devices import Command
from mqtt_bridge.home.home import Home

DEADLINE_S = 2.0


class ChangeId(BaseModel):
    """Names what a turn changed. Only the box that changed it knows how to take it back."""

    box: BoxName
    id: Name


class TakeBack(Query):
    conversation: Name
    change: Name


class TakenBack(Query):
    text: str = ""
    done: bool = False
    commands: tuple[tuple[str, str, JsonValue], ...] = ()
    """For the asking box to send: a device's id, a property's name and a value."""
    intent: str = ""
    report: str = ""


@dataclass(frozen=True)
class _Elsewhere:
    undoing: "Undoing"
    conversation: str
    change: ChangeId

    async def __call__(self) -> Outcome | Plan:
        return await self.undoing.ask(self.conversation, self.change)


class Undoing:
    def __init__(
        self, channel: BoxChannel, home: Home, conversations: Conversations, clock: Clock
    ) -> None:
        self._channel = channel
        self._home = home
        self._conversations = conversations
        self._clock = clock
        self._ours: dict[str, tuple[str, Sequence[Undo]]] = LRI(MAX_CONVERSATIONS)

    def start(self) -> None:
        self._channel.serve("undo", TakeBack, self._take_back)

    def last_change(self, name: str, conversation: Conversation) -> ChangeId | None:
        steps = conversation.undo
        if steps and isinstance(steps[0], _Elsewhere):
            return steps[0].change
        key, known = self._ours.pop(name, ("", ()))
        if not steps:
            return None
        self._ours[name] = key if known is steps else uuid.uuid4().hex, steps
        return ChangeId(box=self._channel.box, id=self._ours[name][0])

    def steps(self, name: str, change: ChangeId | None) -> Sequence[Undo]:
        if change and change.box != self._channel.box:
            return [_Elsewhere(self, name, change)]
        key, steps = self._ours.get(name, ("", ()))
        return steps if change and change.id == key else ()

    async def ask(self, name: str, change: ChangeId) -> Outcome | Plan:
        request = TakeBack(box=self._channel.box, conversation=name, change=change.id)
        try:
            back = await self._channel.ask(change.box, "undo", request, TakenBack, DEADLINE_S)
        except TimeoutError:
            return Failure(say.box.MAKER_IS_SILENT)
        if not back.commands:
            return (Done if back.done else Refusal)(say.quoting(back.text))
        commands = tuple(
            Command(device, device.properties[prop], value)
            for key, prop, value in back.commands
            if (device := self._home.devices.get(key)) and prop in device.properties
        )
        if len(commands) < len(back.commands) or any(map(is_guarded, commands)):
            return Refusal(say.box.NOT_FROM_HERE)
        return Plan(commands, say.quoting(back.intent), say.sentences(back.report, back.text))

    async def _take_back(self, request: TakeBack) -> TakenBack:
        conversation = self._conversations.resume(request.conversation, self._clock.monotonic())
        key, steps = self._ours.get(request.conversation, ("", ()))
        if key != request.change or conversation.undo is not steps:
            conversation = Conversation()  # It has been undone, or something newer has been done.
        else:
            del self._ours[request.conversation]
        parts = [await step() for step in conversation.way_back()]
        parts = parts or [Refusal(say.turns.NOTHING_TO_UNDO)]
        plans = [part for part in parts if isinstance(part, Plan)]
        return TakenBack(
            box=self._channel.box,
            id=request.id,
            text=say.text_of(*(part.text for part in parts if not isinstance(part, Plan))),
            done=any(isinstance(part, Done) for part in parts),
            commands=tuple((c.device.id, c.prop.name, c.value) for p in plans for c in p.commands),
            intent=str(say.all_of([plan.intent for plan in plans])),
            report=say.text_of(*(plan.report for plan in plans)),
        )
