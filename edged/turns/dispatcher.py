"""Takes a sentence's calls in order through route, plan, guard and act."""

import logging
from collections.abc import AsyncIterator, Awaitable, Sequence
from contextlib import asynccontextmanager
from dataclasses import dataclass, field, replace
from typing import TypeVar

from edged.feeds.errors import ServiceError
from edged.grounding import doubts, unused_rooms
from edged.grounding.aiming import aim
from edged.grounding.results import (
    Answer,
    Done,
    Effect,
    Failure,
    Outcome,
    Plan,
    Planned,
    Proceed,
    Question,
    Refusal,
    Step,
    quietly,
    steps_of,
)
from edged.grounding.situation import Situation
from edged.language import say
from edged.language.calls import DEVICE_VERBS, GOVERNING_VERBS, PRONOUNS, Call, Talk, Verb
from edged.skills.devices.actor import Actor
from edged.storage.store import StorageError
from edged.turns.agenda import UNDO, Agenda
from edged.turns.guard import Guard
from edged.turns.leftovers import with_leftovers
from edged.turns.personal_words import PersonalWords
from edged.turns.routing import Route, route_of
from edged.turns.turn import Turn
from mqtt_bridge.devices import Device, Value

log = logging.getLogger(__name__)

T = TypeVar("T")


@dataclass
class Progress:
    """A sentence that is being carried out."""

    turn: Turn
    agenda: Agenda
    situation: Situation
    unsent: list[Plan] = field(default_factory=list)
    outcomes: list[Outcome] = field(default_factory=list)

    def add(self, part: Outcome | Plan | Proceed) -> None:
        self.turn.so_far.add(part, self.situation)
        if isinstance(part, Plan):
            self.unsent.append(part)
            self.situation = _as_if_done(part, self.situation)
        elif isinstance(part, Proceed):
            self.situation = replace(self.situation, recent=part.about, room=part.room)
        else:
            self.outcomes.append(part)
            self.turn.private |= isinstance(part, Answer) and part.private
            if isinstance(part, Answer) and part.about:
                self.situation = replace(self.situation, recent=part.about)

    @property
    def question(self) -> Question | None:
        return next((each for each in self.outcomes if isinstance(each, Question)), None)


@dataclass(frozen=True)
class Dispatcher:
    routes: Sequence[Route]
    personal: PersonalWords
    guard: Guard
    actor: Actor

    async def run(self, progress: Progress) -> None:
        """Stops at a question, leaving the remaining calls to wait for its answer."""
        agenda, situation = progress.agenda, progress.situation
        calls, steps = await self.personal.resolved(agenda.calls, situation)
        calls = tuple(map(doubts.with_amounts, calls))
        progress.agenda = replace(agenda, calls=self._in_order(calls))
        await self._act(steps, progress)
        for doubt_about in (unused_rooms.question_about, doubts.doubt_about):
            if not progress.outcomes and (doubt := doubt_about(calls, situation)):
                progress.add(doubt)
        if not progress.outcomes:
            while progress.agenda.calls and not progress.question:
                await self._run_next(progress)

        _note_what_is_asked_about(progress)
        choices = self.personal.choices
        if agenda.answers:
            await self._act([quietly(choices.learn_answer, agenda.answers, situation)], progress)
        if agenda.corrects and progress.unsent:
            lesson = (agenda.corrects, progress.unsent[-1], situation)
            await self._act([quietly(choices.learn_correction, *lesson)], progress)

    async def send(self, progress: Progress) -> None:
        """Send the plans so far together, and wait for the devices to say that they have obeyed."""
        plans, progress.unsent, turn = progress.unsent, [], progress.turn
        if turn.dry:
            notes = [Refusal(note) for plan in plans for note in plan.notes]
            turn.add(plans, [*(Done(plan.report) for plan in plans), *notes], [])
        elif plans := turn.unsent(plans):
            with turn.stopwatch.stage("confirm"):
                turn.add(plans, *await self.actor.perform(plans, progress.situation))

    def is_private(self, call: Call) -> bool:
        return call.what == Verb.CALENDAR or any(r.private and r.fits(call) for r in self.routes)

    def is_slow(self, calls: Sequence[Call]) -> bool:
        """Whether planning them may wait on a service or a search."""
        return any(route_of(calls[at:], self.routes)[0].slow for at in range(len(calls)))

    async def _run_next(self, progress: Progress) -> None:
        calls = progress.agenda.calls
        call, (route, count) = calls[0], route_of(calls, self.routes, progress.situation.satellite)

        served = await progress.turn.so_far.begin(calls[:count])
        planned: Planned | None = served or progress.agenda.held.get(call)
        if planned is None:
            async with self._waiting(route, progress):
                planning = route.skill(calls[:count], progress.situation)
                planned = await _unless_it_fails(planning, route)
        steps = steps_of(planned)
        count = 1 if isinstance(steps[0], Proceed) else count
        steps = with_leftovers(steps, calls, count)
        situation = progress.situation
        if settled := self.personal.choices.settled(call, steps[0], situation):
            # This person has said before which device they mean, so it is planned again.
            progress.situation = replace(situation, chosen={**situation.chosen, **settled})
            return

        if call != UNDO and (objection := self.guard.vet(steps[0], call, progress.agenda)):
            progress.agenda, steps = progress.agenda.holding(call, steps[0]), (objection,)

        await self._act(steps, progress, route)
        if not progress.question:
            _move_on(count, steps[0], progress)

    async def _act(
        self, steps: Sequence[Step], progress: Progress, route: Route | None = None
    ) -> None:
        """Effects come first, so that nothing is switched on if its "off" cannot be stored."""
        parts: list[Outcome | Plan | Proceed] = []
        for step in steps:
            if not isinstance(step, Effect):
                parts.append(step)
            elif progress.turn.dry:
                parts += [Done(step.preview)] if step.preview else []
            else:
                async with self._waiting(route, progress):
                    result = await _unless_it_fails(step.do(), route)
                if isinstance(result, Failure) and not all(isinstance(s, Effect) for s in steps):
                    return progress.add(result)
                parts += [result] if result else []
        for part in parts:
            progress.add(part)
        return None

    @asynccontextmanager
    async def _waiting(self, route: Route | None, progress: Progress) -> AsyncIterator[None]:
        """Before anything slow, the devices get their commands and other turns are let in."""
        if not (route and route.slow):
            yield
            return
        await self.send(progress)
        async with progress.turn.aside():
            yield

    def _in_order(self, calls: tuple[Call, ...]) -> tuple[Call, ...]:
        if any(call.verb in (*GOVERNING_VERBS, Verb.TALK) for call in calls):
            return calls
        last = {verb for route in self.routes if route.last for verb in route.verbs}
        return tuple(sorted(calls, key=lambda call: call.verb in last))


async def _unless_it_fails(work: Awaitable[T], route: Route | None) -> T | Failure:
    """The rest of the sentence may need neither the disk nor that service."""
    try:
        return await work
    except StorageError as error:
        log.error("%s", error)
        return Failure(say.turns.UNSAVED)
    except ServiceError as error:
        return Failure(error.report(route.service if route else say.services.UNNAMED))


def _move_on(count: int, step: Step, progress: Progress) -> None:
    calls = progress.agenda.calls
    tells_the_time = calls[0].verb == Verb.TALK and calls[0].what in (Talk.TIME, Talk.DATE)
    if tells_the_time or calls[0].verb not in (Verb.TALK, Verb.NONE, Verb.IF):
        progress.turn.conversation.last_call = calls[0]
    if calls[0].verb in DEVICE_VERBS and isinstance(step, Refusal):
        # An "it" that follows means the device that was not found, and no other.
        progress.situation = replace(progress.situation, recent=())
        while count < len(calls) and calls[count].what in PRONOUNS:
            count += 1
    progress.agenda = replace(progress.agenda, calls=calls[count:], held={})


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
