"""Calls that are still to be carried out, and how an answer to the box's question moves them on."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import Any

from edged.grounding.picking import not_ruled_out, pick
from edged.grounding.results import Answer, Effect, Outcome, Plan, Question, Step
from edged.grounding.situation import Situation
from edged.language import Message, is_negated, say
from edged.language.calls import DEVICE_VERBS, PRONOUNS, Awaiting, Call, Scope, Talk, Verb
from mqtt_bridge.devices import Device

YES, NO, UNDO = Call(Verb.TALK, Talk.YES), Call(Verb.TALK, Talk.NO), Call(Verb.TALK, Talk.UNDO)
_DROPPED = Answer(say.OKAY)


@dataclass(frozen=True)
class Agenda:
    calls: tuple[Call, ...]
    chosen: Mapping[Call, tuple[Device, ...]] = field(default_factory=dict)
    confirmed: frozenset[Call] = frozenset()
    allowed: frozenset[Call] = frozenset()
    """Those of `confirmed` whose question was the guard's own."""
    pin_given: frozenset[Call] = frozenset()
    doubtful: bool = False
    """The model was unsure, so nothing moves without a yes."""
    read_out: Message | None = None
    """How to ask for that yes, if not by the first step alone."""
    runner_up: tuple[Call, ...] = ()
    """The next likeliest reading, to offer after a no."""
    corrects: Call | None = None
    """The earlier call that this one puts right."""
    answers: Question | None = None
    """The question that has just been answered with a choice or a value."""
    held: Mapping[Call, Effect] = field(default_factory=dict)

    def laid_over(self, situation: Situation) -> Situation:
        return replace(
            situation, chosen=self.chosen, confirmed=self.confirmed, answers=self.answers
        )

    def allowing(self, call: Call) -> "Agenda":
        """As if the guard had had its yes and its PIN. Only a dry run may use this."""
        return replace(
            self,
            confirmed=self.confirmed | {call},
            allowed=self.allowed | {call},
            pin_given=self.pin_given | {call},
            doubtful=False,
        )

    def holding(self, call: Call, step: Step) -> "Agenda":
        """A yes is for what was read out, whatever changes meanwhile."""
        if isinstance(step, Plan):
            return replace(self, chosen={**self.chosen, call: step.devices})
        return replace(self, held={call: step}) if isinstance(step, Effect) else self


def answered(
    agenda: Agenda, question: Question, reply: Call, situation: Situation
) -> Agenda | Outcome | None:
    """What is left to do after this reply; None if it is no answer at all."""
    asked = question.call
    if reply == Call(Verb.TALK, Talk.CANCEL):
        return _DROPPED
    if reply == Call(Verb.TALK, Talk.REPEAT):
        return question
    if reply == NO:
        if agenda.doubtful and agenda.runner_up:
            return Agenda(agenda.runner_up, doubtful=True)
        return _DROPPED if question.instead and not asked.extra else _without(asked, agenda)
    if question.awaiting is Awaiting.YES_OR_NO:
        return _agreed(agenda, question) if reply == YES else None

    names_someone = reply.verb == Verb.SPEAKER and question.slot == "who"  # "Whose?" "It's Ada."
    if reply.verb not in (Verb.ANSWER, Verb.SAME, Verb.INSTEAD) and not names_someone:
        return None
    if not question.candidates:
        if is_negated(situation.heard, reply.what or reply.to or reply.room):
            return question
        return _filled(agenda, question, reply) if question.slot else None
    picked = pick(reply, question, situation)
    left = not_ruled_out(question, picked, situation)
    if isinstance(left, Question):
        return left
    if left:  # The model cannot write "not that one", so what is left is a guess.
        return replace(agenda, chosen={**agenda.chosen, asked: left}, doubtful=True)
    if not isinstance(picked, tuple):
        return picked
    return replace(agenda, chosen={**agenda.chosen, asked: picked}, answers=question)


def _agreed(agenda: Agenda, question: Question) -> Agenda:
    if question.instead:  # Only the calls that differ were read out.
        unread = any(call in agenda.calls for call in question.instead)
        return replace(agenda, calls=question.instead, doubtful=agenda.doubtful and unread)
    allowed = agenda.allowed | {question.call} if question.guarded else agenda.allowed
    confirmed = agenda.confirmed | {question.call}
    return replace(agenda, confirmed=confirmed, allowed=allowed, doubtful=False)


def _without(declined: Call, agenda: Agenda) -> Agenda | Outcome:
    """What else the sentence asked for still stands, unless it was in doubt or hung on this."""
    first, *others = agenda.calls
    stands_alone = first == declined and declined.verb in DEVICE_VERBS and not agenda.doubtful
    rest = tuple(call for call in others if call.what not in PRONOUNS)
    return replace(agenda, calls=rest) if stands_alone and rest else _DROPPED


def _filled(agenda: Agenda, question: Question, reply: Call) -> Agenda | None:
    """With the reply's words in the slot that was asked about."""
    said = reply.what or reply.to or reply.room
    change: dict[str, Any] = {question.slot: (said,) if question.slot == "items" else said}
    if not said and reply.scope != Scope.ALL:
        return None
    swap = {question.call: replace(question.call, **change if said else {"scope": Scope.ALL})}
    return replace(
        agenda,
        calls=tuple(swap.get(call, call) for call in agenda.calls),
        chosen={swap.get(call, call): devices for call, devices in agenda.chosen.items()},
        answers=question,
    )
