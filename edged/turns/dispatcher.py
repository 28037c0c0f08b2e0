"""Works through a sentence's calls in order: each becomes a plan, or an outcome of its own."""

import logging
from collections.abc import Callable, Sequence
from contextlib import AbstractAsyncContextManager, nullcontext
from dataclasses import dataclass, field, replace
from typing import Protocol

from edged.feeds.errors import Deed
from edged.grounding import actions, answers, doubts
from edged.grounding.aiming import aim
from edged.grounding.results import Answer, Done, Failure, Outcome, Plan, Question, Refusal
from edged.grounding.situation import Situation
from edged.grounding.targets import PRONOUNS
from edged.household.service import Household
from edged.language import sentence
from edged.language.calls import DEVICE_VERBS, Call
from edged.runtime.events import Announcement
from edged.skills import conditions, talk
from edged.skills.automation import Automation
from edged.storage.store import StorageError
from edged.turns.agenda import UNDO, Agenda
from edged.turns.conversation import Conversation
from edged.turns.guard import Guard
from edged.turns.personal_words import PersonalWords
from mqtt_bridge.devices import Device, Value

log = logging.getLogger(__name__)

Part = Outcome | Plan | Deed

UNSAVED = Failure("I couldn't save that. My disk may be full.")
HUSH = (Call("stop"), Call("stop", "it"), Call("off", "it"), Call("mute"), Call("talk", "cancel"))
_SLOW_VERBS = ("weather", "calendar", "mail", "guide", "recall", "forget")
_GOVERNING_VERBS = ("if", "when", "once", "phrase", "talk")


class Service(Protocol):
    """A part of the box that serves some verbs, as rules and timers do."""

    def takes(self, calls: Sequence[Call]) -> int:
        """How many of the leading calls make one request for this service."""

    async def handle(self, calls: Sequence[Call], situation: Situation) -> Part | tuple[Plan, Done]:
        """The pair is a plan for now, with something stored for later."""


@dataclass
class Progress:
    agenda: Agenda
    situation: Situation
    aside: Callable[["Progress"], AbstractAsyncContextManager[None]]
    """Carries out the plans so far, and lets other turns run for the length of its block."""
    plans: list[Plan] = field(default_factory=list)
    outcomes: list[Outcome] = field(default_factory=list)

    def add(self, part: Outcome | Plan) -> None:
        if isinstance(part, Plan):
            self.plans.append(part)
            self.situation = _as_if_done(part, self.situation)
        else:
            self.outcomes.append(part)
            if isinstance(part, Answer) and part.about:
                self.situation = replace(self.situation, recent=part.about)

    def skip(self, count: int) -> None:
        self.agenda = replace(self.agenda, calls=self.agenda.calls[count:])

    def waiting(self, slow: bool) -> AbstractAsyncContextManager[None]:
        return self.aside(self) if slow else nullcontext()

    @property
    def question(self) -> Question | None:
        return next((each for each in self.outcomes if isinstance(each, Question)), None)


@dataclass(frozen=True)
class Dispatcher:
    automation: Automation
    services: Sequence[Service]
    household: Household
    acquaintance: PersonalWords
    guard: Guard
    announce: Callable[[Announcement], None]

    async def run(self, progress: Progress, conversation: Conversation) -> None:
        """Stops at a question, leaving the remaining calls to wait for its answer."""
        agenda = progress.agenda
        situation = replace(progress.situation, chosen=agenda.chosen, confirmed=agenda.confirmed)
        calls, doubt = await self.acquaintance.in_house_words(agenda.calls, situation)
        calls = tuple(map(doubts.with_amounts, calls))
        doubt = doubt or doubts.doubt_about(calls, situation)
        progress.agenda, progress.situation = replace(agenda, calls=_slow_last(calls)), situation
        if doubt:
            progress.add(doubt)
        while progress.agenda.calls and not (doubt or progress.question):
            if progress.agenda.calls[0].verb == "if" and not self.automation.takes(
                progress.agenda.calls
            ):
                await self._check_proviso(progress)
            else:
                await self._run_next(progress, conversation)

        _note_what_is_asked_about(progress)
        choices = self.acquaintance.choices
        if agenda.answers:
            await choices.learn_answer(agenda.answers, situation)
        if agenda.corrects and progress.plans:
            await choices.learn_correction(agenda.corrects, progress.plans[-1], situation)

    async def _check_proviso(self, progress: Progress) -> None:
        calls = progress.agenda.calls
        async with progress.waiting(calls[0].what in _SLOW_VERBS):
            result = await conditions.check(calls, progress.situation, self.household)
        if isinstance(result, Situation):
            progress.situation = result
            progress.skip(1)
        elif not self._settled_before(calls[0], result, progress):
            progress.add(result)
            progress.skip(0 if isinstance(result, Question) else len(calls))

    async def _run_next(self, progress: Progress, conversation: Conversation) -> None:
        calls = progress.agenda.calls
        slow = calls[0].verb in _SLOW_VERBS or self.household.takes(calls)
        async with progress.waiting(bool(slow)):
            count, parts = await self._attempt(calls, conversation, progress.situation)
        if self._settled_before(calls[0], parts[0], progress):
            return
        for part in await self._vetted(parts, progress):
            progress.add(part)
        if progress.question:
            return
        if calls[0].verb not in ("talk", "none"):
            conversation.last_call = calls[0]
        if calls[0].verb in DEVICE_VERBS and isinstance(parts[0], Refusal):
            # An "it" that follows means the device that was not found, and no other.
            progress.situation = replace(progress.situation, recent=())
            while count < len(calls) and calls[count].what in PRONOUNS:
                count += 1
        progress.skip(count)

    async def _attempt(
        self, calls: Sequence[Call], conversation: Conversation, situation: Situation
    ) -> tuple[int, Sequence[Part]]:
        """How many of the leading calls make one request, and what it comes to."""
        services: list[Service] = [self.automation, self.household, *self.services]
        for service in services:
            if count := service.takes(calls):
                try:
                    result = await service.handle(calls[:count], situation)
                except StorageError as error:
                    log.error("%s", error)
                    result = UNSAVED  # The rest of the sentence may need no disk.
                return count, result if isinstance(result, tuple) else [result]
        if calls[0] == UNDO:
            return 1, await conversation.take_back()
        return 1, [await self._serve(calls[0], conversation, situation)]

    async def _serve(self, call: Call, conversation: Conversation, situation: Situation) -> Part:
        if call in HUSH and (silenced := await self.automation.silence()):
            return silenced
        if call.verb in DEVICE_VERBS:
            return actions.plan(call, situation)
        if call.verb in answers.VERBS:
            return answers.answer(call, situation)
        if call == Call("talk", "repeat"):
            return Answer(conversation.last_reply or "I haven't said anything lately.")
        if call.verb == "tell" and call.what and not call.via:
            self.announce(Announcement(sentence(call.what), call.room))
            return Done("Announced.")
        return talk.reply_to(call, situation)

    def _settled_before(self, call: Call, result: Part, progress: Progress) -> bool:
        """If this person has said before which device they mean, try again with that one."""
        situation = progress.situation
        if settled := self.acquaintance.choices.settled(call, result, situation):
            progress.situation = replace(situation, chosen={**situation.chosen, **settled})
        return bool(settled)

    async def _vetted(self, parts: Sequence[Part], progress: Progress) -> list[Outcome | Plan]:
        """The parts, or else the question or refusal that stands in their way."""
        first, agenda = parts[0], progress.agenda
        call = agenda.calls[0]
        if isinstance(first, Deed):
            progress.agenda = replace(agenda, calls=(first.call, *agenda.calls[1:]))
            if objection := self.guard.vet(first, first.call, agenda):
                return [objection]
            async with progress.waiting(slow=True):
                return [await first.do()]
        if (
            isinstance(first, Plan)
            and call != UNDO
            and (objection := self.guard.vet(first, call, agenda))
        ):
            for stored in parts:
                if isinstance(stored, Done) and stored.undo:
                    await stored.undo()
            # The yes is for the devices that were read out, whatever changes meanwhile.
            progress.agenda = replace(agenda, chosen={**agenda.chosen, call: first.devices})
            return [objection]
        return [part for part in parts if not isinstance(part, Deed)]


def _slow_last(calls: tuple[Call, ...]) -> tuple[Call, ...]:
    """So that the lamp in "what's the weather, and turn on the lamp" does not wait."""
    if any(call.verb in _GOVERNING_VERBS for call in calls):
        return calls
    return tuple(sorted(calls, key=lambda call: call.verb in _SLOW_VERBS))


def _note_what_is_asked_about(progress: Progress) -> None:
    """The answer to "To what?" is for these devices, however late it comes."""
    question, agenda = progress.question, progress.agenda
    if question and question.slot == "to" and question.call.verb in DEVICE_VERBS:
        _, found, _ = aim(question.call, progress.situation)
        if isinstance(found, tuple):
            progress.agenda = replace(agenda, chosen={**agenda.chosen, question.call: found})


def _as_if_done(plan: Plan, situation: Situation) -> Situation:
    """So that "turn on the lamp and dim it" dims a lamp that is on."""
    planned = {(command.device, command.prop.name): command.value for command in plan.commands}

    def value(device: Device, name: str) -> Value:
        return planned.get((device, name), situation.value(device, name))

    return replace(situation, recent=plan.devices, value=value)
