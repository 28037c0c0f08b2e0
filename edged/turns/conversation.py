"""What a run of turns remembers, and how that turns "the other one" or "yes" into whole calls."""

import asyncio
from collections import OrderedDict
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from functools import partial
from typing import TYPE_CHECKING

from edged.grounding.results import Answer, Done, Outcome, Plan, Question, Refusal, Subject, Undo
from edged.grounding.situation import Situation
from edged.language import is_negated, say
from edged.language.calls import Awaiting, Call, Verb
from edged.language.threads import Cue
from edged.turns.agenda import UNDO, Agenda, answered
from edged.turns.follow_ups import completed, is_fragment, with_its_noun, with_its_property
from edged.turns.subjects import about_list, about_subject, thread_of, with_it_named
from mqtt_bridge.devices import Device

if TYPE_CHECKING:
    from edged.turns.going_on import FirstHalf

QUESTION_SECONDS = 60
"""After this, a yes is no longer the answer to the box's question."""
FOLLOW_UP_SECONDS = 300
LATE_ANSWER_SECONDS = 900
"""For this long, a value with no device may be the answer to a question that got none."""
QUIET_SECONDS = 15
"""After this, the model may be put to work that nobody is waiting for."""
MAX_CONVERSATIONS = 200


@dataclass
class Conversation:
    recent: tuple[Device, ...] = ()
    last_call: Call | None = None
    subject: Subject | None = None
    """The timer, alarm, reminder, rule or phrase that the last request was about."""
    is_fresh: bool = False
    """Whether the last turn was within the time for an answer."""
    last_reply: str = ""
    last_turn_private: bool = False
    """Whether it was about a memory, mail or the calendar, as what follows from it will be."""
    last_turn_changed: bool = False
    undo: Sequence[Undo] = ()
    question: Question | None = None
    agenda: Agenda = field(default_factory=lambda: Agenda(()))
    """What is waiting on the question."""
    first_half: "FirstHalf | None" = None
    """The last turn, if it was spoken."""
    last_turn_at: float = 0.0
    turns: int = 0
    lock: asyncio.Lock = field(default_factory=asyncio.Lock)

    @property
    def awaiting(self) -> Awaiting | None:
        return self.question.awaiting if self.question else None

    @property
    def cue(self) -> Cue:
        """What the model is told of the last turn, while that is fresh."""
        return self.awaiting or (thread_of(self.subject, self.last_call) if self.is_fresh else None)

    def follow(self, calls: tuple[Call, ...], situation: Situation) -> Agenda | Outcome:
        """What a sentence asks for, given what went before. Any new request closes the question."""
        question, (first, *rest) = self.question, calls
        if question and (result := answered(self.agenda, question, first, situation)):
            if isinstance(result, Agenda):
                self.question = None
                return replace(result, calls=(*result.calls, *rest))
            if isinstance(result, Question):
                self.question = result
            else:
                self.drop_question()
            return result
        self.drop_question()
        named = [with_it_named(call, self.subject, self.last_call) for call in calls]
        if None in named:
            return Refusal(say.turns.UNCLEAR_REFERENCE)
        calls = tuple(filter(None, named))
        if self.subject:
            calls = about_subject(calls, self.subject, self.last_call, self.is_fresh)
        elif self.last_call and self.last_call.verb == Verb.LIST:
            calls = about_list(calls, self.last_call, self.last_turn_changed)
        if first.verb == Verb.INSTEAD and is_negated(situation.heard, first.to or first.what):
            return Refusal(say.turns.UNCLEAR_CORRECTION)
        last = question.call if question else self.last_call
        calls = tuple(
            with_its_property(with_its_noun(call, last, situation.directory), last)
            for call in calls
        )
        first = calls[0]
        if not is_fragment(first):
            # "Remove the oat one" answers "Oat milk or soy milk?" as "oat" does.
            restates = question and question.offered and first.verb == question.call.verb
            return Agenda(calls, answers=question if restates else None)
        if is_negated(situation.heard, first.room or first.near or first.to or first.what):
            return Refusal(say.turns.UNCLEAR_CORRECTION)

        whole = [last and completed(call, last) if is_fragment(call) else call for call in calls]
        if None in whole:
            return Refusal(say.turns.UNCLEAR_REFERENCE)
        corrects = last if first.verb == Verb.INSTEAD and not question else None
        # A new value simply replaces the old. Another device means that the first was a mistake.
        takes_back = [UNDO] if corrects and self.last_turn_changed and not first.to else []
        return Agenda((*takes_back, *filter(None, whole)), corrects=corrects)

    def drop_question(self) -> None:
        """From now on "it" is what was asked about, or nothing, and never something earlier."""
        if self.question:
            self.recent = self.agenda.chosen.get(self.question.call, ())
            self.question, self.last_call, self.subject = None, None, None

    def conclude(self, calls: Sequence[Call], outcomes: Sequence[Outcome]) -> None:
        """Keep the way back from what a turn changed, unless it was itself the way back."""
        told = [each for each in outcomes if isinstance(each, Done | Answer) and each.text]
        if told and (UNDO in calls or any(call.verb != Verb.TALK for call in calls)):
            self.subject = told[-1].subject
        undo = [each.undo for each in outcomes if isinstance(each, Done) and each.undo]
        self.last_turn_changed = bool(undo) and tuple(calls) != (UNDO,)
        if self.last_turn_changed:
            self.undo = undo

    def way_back(self) -> list[Undo]:
        """The steps that undo the last change, in order. Taking any uses them all up."""

        async def take(step: Undo) -> Outcome | Plan:
            self.undo = ()
            return await step()

        return [partial(take, step) for step in reversed(self.undo)]


class Conversations:
    """The conversations that are under way, by name."""

    def __init__(self) -> None:
        self._open: OrderedDict[str, Conversation] = OrderedDict()
        self._last_asked = ("", float("-inf"))
        """The conversation and the time of the last question, until it gets a reply."""
        self._last_turn_at = float("-inf")

    def resume(self, name: str, now: float) -> Conversation:
        conversation, self._last_turn_at = self._open.pop(name, None), now
        if conversation is None or now - conversation.last_turn_at > FOLLOW_UP_SECONDS:
            conversation = Conversation()
        elif now - conversation.last_turn_at > QUESTION_SECONDS:
            conversation.drop_question()
        conversation.is_fresh = now - conversation.last_turn_at <= QUESTION_SECONDS
        conversation.last_turn_at = now
        if name:
            self._open[name] = conversation
        if len(self._open) > MAX_CONVERSATIONS:
            self._open.popitem(last=False)
        return conversation

    def note(self, name: str, conversation: Conversation, now: float) -> None:
        """Call this as a turn ends."""
        asked_in, asked_at = self._last_asked
        self._last_turn_at = now
        if conversation.question:
            self._last_asked = (name, now)
            conversation.last_turn_at = now  # A slow service must not use up the time to answer.
        elif name and name == asked_in and now - asked_at <= QUESTION_SECONDS:
            self._last_asked = ("", float("-inf"))

    def are_quiet(self, now: float) -> bool:
        return now - self._last_turn_at >= QUIET_SECONDS

    def has_unanswered(self, now: float) -> bool:
        return now - self._last_asked[1] < LATE_ANSWER_SECONDS

    def question(self, name: str, now: float) -> Question | None:
        return self.fresh(name, now).question

    def fresh(self, name: str, now: float) -> Conversation:
        """Only to look at. It is an empty one if the last turn is too old to be answered."""
        conversation = self._open.get(name)
        is_fresh = conversation and now - conversation.last_turn_at <= QUESTION_SECONDS
        return replace(conversation, is_fresh=True) if conversation and is_fresh else Conversation()
