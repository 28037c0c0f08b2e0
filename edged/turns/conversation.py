"""What a run of turns remembers, and how that turns "the other one" or "yes" into whole calls."""

import asyncio
from collections import OrderedDict
from collections.abc import Awaitable, Callable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Any

from edged.grounding.picking import pick
from edged.grounding.results import Answer, Done, Outcome, Question, Refusal
from edged.grounding.situation import Situation
from edged.language.calls import DEVICE_VERBS, Awaiting, Call
from mqtt_bridge.devices import Device

QUESTION_SECONDS = 60
"""After this, a yes is no longer the answer to the box's question."""
FOLLOW_UP_SECONDS = 300
MAX_CONVERSATIONS = 200

Undo = Callable[[], Awaitable[Outcome]]

_MORE_OR_LESS = (Call("talk", "more"), Call("talk", "less"))
_OPPOSITES = {"raise": "lower", "lower": "raise"}
_REPEATABLE = (*DEVICE_VERBS, "ask", "which", "count", "abilities", "weather")


@dataclass(frozen=True)
class Agenda:
    """Calls that are still to be carried out, with what has been settled about them."""

    calls: tuple[Call, ...]
    chosen: Mapping[Call, tuple[Device, ...]] = field(default_factory=dict)
    confirmed: frozenset[Call] = frozenset()
    pin_given: frozenset[Call] = frozenset()
    doubtful: bool = False
    """The model was unsure, so nothing moves without a yes."""
    corrects: bool = False
    """It replaces the last turn, which is undone first."""
    answers: Question | None = None
    """The "which one?" that has just been answered."""


@dataclass
class Conversation:
    recent: tuple[Device, ...] = ()
    last_call: Call | None = None
    last_reply: str = ""
    undo: Sequence[Undo] = ()
    question: Question | None = None
    agenda: Agenda = Agenda(())
    """What is waiting on the question."""
    last_turn_at: float = 0.0
    lock: asyncio.Lock = field(default_factory=asyncio.Lock)

    @property
    def awaiting(self) -> Awaiting | None:
        return self.question.awaiting if self.question else None

    def follow(self, calls: tuple[Call, ...], situation: Situation) -> Agenda | Outcome:
        """What a sentence asks for, given what went before. Any new request closes the question."""
        question, self.question = self.question, None
        first, *rest = calls
        if question and (answered := self._answered(question, first, situation)):
            if isinstance(answered, Agenda):
                echo = Call(question.call.verb, "it")  # "Yes, unlock it."
                more = (call for call in rest if call != echo)
                return replace(answered, calls=(*answered.calls, *more))
            self.question = answered if isinstance(answered, Question) else None
            return answered
        if first.verb in ("same", "instead") or first in _MORE_OR_LESS:
            follow_ups = [self._followed_up(call) or call for call in calls]
            if follow_ups[0] is first:
                return Refusal("I'm not sure what you are referring to.")
            return Agenda(tuple(follow_ups), corrects=first.verb == "instead")
        return Agenda(calls)

    async def take_back(self) -> Outcome:
        """Undo the last turn that changed something, once."""
        steps, self.undo = self.undo, ()
        outcomes = [await step() for step in reversed(steps)]
        failures = [outcome for outcome in outcomes if not isinstance(outcome, Done)]
        return (failures or outcomes or [Refusal("There is nothing to undo.")])[0]

    def _answered(
        self, question: Question, call: Call, situation: Situation
    ) -> Agenda | Outcome | None:
        agenda, asked = self.agenda, question.call
        if call == Call("talk", "cancel"):
            return Answer("Okay.")
        if call == Call("talk", "no"):
            # What else the sentence asked for still stands, unless all of it was in doubt.
            others = (
                agenda.calls[1:] if asked.verb in DEVICE_VERBS and agenda.calls[0] == asked else ()
            )
            return (
                replace(agenda, calls=others) if others and not agenda.doubtful else Answer("Okay.")
            )
        if call == Call("talk", "repeat"):
            return question
        agrees = call in (Call("talk", "yes"), Call(asked.verb, "it"))
        if agrees and question.awaiting is Awaiting.YES_OR_NO:
            return replace(agenda, confirmed=agenda.confirmed | {asked}, doubtful=False)
        names_someone = call.verb == "speaker" and question.slot == "who"  # "Whose?" "It's Ada."
        if call.verb not in ("answer", "same", "instead") and not names_someone:
            return None
        if question.candidates:
            picked = pick(call, question, situation)
            if not isinstance(picked, tuple):
                return picked
            return replace(agenda, chosen={**agenda.chosen, asked: picked}, answers=question)
        if filled := _filled(asked, question.slot, call):
            return replace(
                agenda,
                calls=tuple(filled if each == asked else each for each in agenda.calls),
                chosen={
                    filled if each == asked else each: to for each, to in agenda.chosen.items()
                },
            )
        return None

    def _followed_up(self, call: Call) -> Call | None:
        """The last call again, for another target or value, or by a further step."""
        last = self.last_call
        if last and last.verb == "mood" and call.verb == "instead" and call.to:
            return replace(last, to=call.to)  # As if answering what that mood should be.
        if last is None or last.verb not in _REPEATABLE:
            return None
        again = replace(last, what="it", scope="", room="", near="", only="", but=())
        if call in _MORE_OR_LESS:
            if last.verb in _OPPOSITES:
                verb = last.verb if call.what == "more" else _OPPOSITES[last.verb]
            else:
                verb = "raise" if call.what == "more" else "lower"
            return (
                Call(verb, "it", prop=last.prop, by="little") if last.verb in DEVICE_VERBS else None
            )
        if call.verb not in ("same", "instead"):
            return None
        if call.to:
            again = replace(again, verb="set", to=call.to, by="", times="")
        if call.what not in ("", "it", "them"):
            return replace(again, what=call.what, scope=call.scope, room=call.room, near=call.near)
        return replace(again, scope=call.scope, room=call.room, near=call.near)


def _filled(asked: Call, slot: str, answer: Call) -> Call | None:
    """The call that was asked about, with the answer in its empty slot."""
    if said := answer.what or answer.to or answer.room:
        change: dict[str, Any] = {slot: (said,) if slot == "items" else said}
        return replace(asked, **change) if slot else None
    return replace(asked, scope="all") if slot and answer.scope == "all" else None


class Conversations:
    """The conversations that are under way, by name."""

    def __init__(self) -> None:
        self._open: OrderedDict[str, Conversation] = OrderedDict()

    def resume(self, name: str, now: float) -> Conversation:
        conversation = self._open.pop(name, None)
        if conversation is None or now - conversation.last_turn_at > FOLLOW_UP_SECONDS:
            conversation = Conversation()
        elif now - conversation.last_turn_at > QUESTION_SECONDS:
            conversation.question = None
        conversation.last_turn_at = now
        if name:
            self._open[name] = conversation
        if len(self._open) > MAX_CONVERSATIONS:
            self._open.popitem(last=False)
        return conversation

    def awaiting(self, name: str, now: float) -> Awaiting | None:
        conversation = self._open.get(name)
        fresh = conversation and now - conversation.last_turn_at <= QUESTION_SECONDS
        return conversation.awaiting if conversation and fresh else None
