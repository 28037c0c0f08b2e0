"""One turn, from the words to the reply."""

import asyncio
import logging
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager
from dataclasses import replace
from functools import partial
from typing import Any

from edged.grounding.results import Outcome, Question, Refusal
from edged.grounding.situation import Situation
from edged.language.calls import Awaiting, Call
from edged.language.endings import Ending
from edged.language.interpreter import Interpreter, Reading
from edged.runtime.clock import Clock
from edged.runtime.errors import EdgedError
from edged.skills.devices.actor import Actor, is_evident
from edged.skills.talk import CANNOT
from edged.turns.agenda import UNDO, YES, Agenda
from edged.turns.answering import NEITHER, may_be_a_late_answer, read_yes_or_no
from edged.turns.conversation import Conversation, Conversations
from edged.turns.dispatcher import Dispatcher, Progress
from edged.turns.ending import ending_of
from edged.turns.history import History
from edged.turns.holds import Hold
from edged.turns.messages import MAX_TEXT_CHARACTERS, PRIVATE, Reply, Request, sum_up
from edged.turns.privacy import is_private
from edged.turns.reasons import why
from edged.turns.situations import Situations
from edged.turns.turn import Turn
from edged.weights.faults import ModelError

log = logging.getLogger(__name__)

SURE = 0.5
"""Below this confidence the box asks before it moves anything. See the model card."""
TOO_LONG = Refusal("That was too much at once. Try it in shorter parts.")
READ_SECONDS = 30
"""A model that comes out of a hang must not set off what was asked for long before."""
TOO_LATE = "That took me too long, so I did nothing."
NOT_A_YES = Refusal("I wasn't sure that was a yes, so I did nothing.")
OVERTAKEN = Refusal("I had a question about your earlier request, so please ask for that again.")
PIN_IN_HISTORY = "(a PIN)"
STRAY_PIN = Refusal("I wasn't waiting for a PIN. Ask again from the start.")


class Assistant:
    def __init__(
        self,
        interpreter: Interpreter,
        situations: Situations,
        errands: Dispatcher,
        actor: Actor,
        history: History,
        clock: Clock,
        emit: Callable[[dict[str, Any]], None],
    ) -> None:
        self._interpreter = interpreter
        self._situations = situations
        self._errands = errands
        self._acquaintance = errands.acquaintance
        self._actor = actor
        self._history = history
        self._clock = clock
        self._emit = emit
        self.conversations = Conversations()
        self.after_turn: Callable[[Request, Reply, Conversation], None] = lambda *_: None
        self._read_ahead: tuple[str, Question | None, Reading] | None = None

    async def take_turn(
        self, request: Request, make_way: Callable[[], None] = lambda: None
    ) -> Reply:
        """Always replies, whatever goes wrong.

        It calls `make_way` before it waits for anything slow, so that the next turn can begin.
        """
        conversation = self.conversations.resume(request.conversation, self._clock.monotonic())
        async with Hold(conversation.lock) as hold:
            conversation.turns += 1
            turn = Turn(request, conversation, hold, make_way)
            is_pin = self._is_pin(request.text, conversation)
            try:
                reply = await self._turn(turn, is_pin)
            except ModelError as error:
                log.error("%s", error)
                reply = Reply(error.spoken, "failed", request.id)
            except EdgedError as error:
                log.error("%s", error)
                reply = Reply("I couldn't finish that. My log says why.", "failed", request.id)
            except Exception:
                log.exception("A turn went wrong")
                reply = Reply("Something went wrong on my side.", "failed", request.id)
            conversation.last_reply, conversation.last_turn_private = reply.text, turn.private
            self.after_turn(request, reply, conversation)
        kept = replace(request, text=PIN_IN_HISTORY) if is_pin else request
        kept = self._acquaintance.speakers.identified(kept)
        await self._history.record(kept, reply, self._clock.now())
        return reply

    async def _turn(self, turn: Turn, is_pin: bool) -> Reply:
        request, conversation = turn.request, turn.conversation
        reading = Reading((), 1.0)

        # Interpret: the model reads the words, and the conversation fills in what they leave out.
        agenda: Agenda | Outcome
        if is_pin:
            turn.private = conversation.last_turn_private
            self._emit({"type": "transcript", "text": PIN_IN_HISTORY})
            agenda = self._with_pin(request.text, conversation)
        else:
            try:
                with turn.stopwatch.stage("interpret"):
                    async with asyncio.timeout(READ_SECONDS):
                        reading = await self._read(request, conversation.question)
            except TimeoutError:
                log.error("A sentence was still unread after %d s", READ_SECONDS)
                return Reply(TOO_LATE, "failed", request.id)
            finally:
                heard = PRIVATE if is_private(reading.calls, conversation) else request.text
                self._emit({"type": "transcript", "text": heard})
            turn.private = bool(reading.calls) and is_private(reading.calls, conversation)
            agenda = self._agenda_for(reading, request, conversation)

        if isinstance(agenda, Agenda):
            outcomes = await self._carry_out(agenda, turn)
        else:
            outcomes = [agenda]

        # Reply: from what happened, never from what the model wrote.
        calls = reading.calls
        conversation.conclude(calls, outcomes)
        self.conversations.note(request.conversation, conversation, self._clock.monotonic())
        if (CANNOT in outcomes or Call("none", "music") in calls) and not turn.private:
            self._emit({"type": "unhandled", "text": request.text, "user": request.user})
        text, outcome = sum_up(outcomes)
        questions = [each for each in outcomes if isinstance(each, Question)]
        commands = [command for plan in turn.plans for command in plan.commands]
        # What was undone, unless it was a device, may be a memory or an event, and is named.
        turn.private |= UNDO in calls and not commands
        return Reply(
            text or "Okay.",
            outcome,
            request.id,
            calls,
            commands,
            turn.stopwatch.timings_ms,
            guarded=any(each.guarded for each in questions),
            secret=any(each.secret for each in questions),
            results=turn.results,
            evident=bool(commands) and is_evident(turn.plans, outcomes, turn.room),
            why=why(reading, reading.confidence < SURE, outcomes),
            private=turn.private,
        )

    async def _carry_out(self, agenda: Agenda, turn: Turn) -> list[Outcome]:
        conversation, number = turn.conversation, turn.conversation.turns
        situation = self._situation(turn.request, conversation)
        turn.room = situation.room

        async def act(progress: Progress) -> None:
            """Send the commands, and wait for the devices to say that they have obeyed."""
            plans, progress.plans = progress.plans, []
            if plans:
                with turn.stopwatch.stage("confirm"):
                    outcomes, results = await self._actor.perform(plans, situation)
                turn.add(plans, outcomes, results)

        @asynccontextmanager
        async def aside(progress: Progress) -> AsyncIterator[None]:
            await act(progress)
            async with turn.aside():
                yield

        # Ground: calls become plans, answers, refusals or a question.
        progress = Progress(agenda, situation, aside)
        with turn.stopwatch.stage("ground"):
            await self._errands.run(progress, conversation)
        outcomes = self._situations.explained(progress.outcomes, agenda.calls)
        overtaken = conversation.turns != number
        if overtaken and conversation.question:
            # With two questions open, a yes to one could be taken for a yes to the other.
            outcomes = [OVERTAKEN if isinstance(each, Question) else each for each in outcomes]
        else:
            conversation.question, conversation.agenda = progress.question, progress.agenda
        if not overtaken:
            conversation.recent = progress.situation.recent
        await act(progress)
        return [*turn.acted, *outcomes]

    async def read_ahead(self, text: str, conversation: str) -> Ending:
        """Read what the speaker may have finished saying, while the silence runs out."""
        question = self.conversations.question(conversation, self._clock.monotonic())
        if question and question.secret:
            return Ending.UNFINISHED  # People pause between a PIN's digits.
        request, self._read_ahead = Request(text, "voice"), None
        try:
            async with asyncio.timeout(READ_SECONDS):
                reading = await self._read(request, question)
        except Exception:  # The turn will meet it again, and report it.
            return Ending.WHOLE
        self._read_ahead = (text, question, reading)
        if reading.confidence < SURE:
            return Ending.UNFINISHED
        return ending_of(reading.calls, self._situations.situation(request).directory)

    async def _read(self, request: Request, question: Question | None) -> Reading:
        text = request.text
        if len(text) > MAX_TEXT_CHARACTERS:
            return Reading((), 0.0)
        taught = await self._acquaintance.taught(request)
        if taught and YES not in taught:
            return Reading(taught, 1.0)
        if self._read_ahead and self._read_ahead[:2] == (text, question):
            (*_, reading), self._read_ahead = self._read_ahead, None
            return reading
        if question and question.awaiting is Awaiting.YES_OR_NO:
            return await read_yes_or_no(text, question, partial(self._interpreter.read, text))
        return await self._interpreter.read(text, question.awaiting if question else None)

    def _agenda_for(
        self, reading: Reading, request: Request, conversation: Conversation
    ) -> Agenda | Outcome:
        if not reading.calls:
            return TOO_LONG
        first, sure = reading.calls[0], reading.confidence >= SURE
        if sure:
            self._acquaintance.speakers.note(request, reading.calls)
        if conversation.awaiting is Awaiting.YES_OR_NO and (
            first == NEITHER or (first == YES and not sure)
        ):
            conversation.drop_question()
            return NOT_A_YES
        agenda = conversation.follow(reading.calls, self._situation(request, conversation))
        if not isinstance(agenda, Agenda):
            return agenda
        unanswered = self.conversations.has_unanswered(self._clock.monotonic())
        stray = not conversation.recent and may_be_a_late_answer(request.text, first, unanswered)
        return replace(agenda, doubtful=True) if stray or not sure else agenda

    def _is_pin(self, said: str, conversation: Conversation) -> bool:
        """One that comes late, or as a second try, is just as secret."""
        question = conversation.question
        return question.secret if question else self._errands.guard.could_be_pin(said)

    def _with_pin(self, said: str, conversation: Conversation) -> Agenda | Outcome:
        question, conversation.question = conversation.question, None
        if question is None:
            return STRAY_PIN
        refusal = self._errands.guard.check_pin(said, self._clock.monotonic())
        return refusal or replace(conversation.agenda, pin_given=frozenset({question.call}))

    def _situation(self, request: Request, conversation: Conversation) -> Situation:
        request = self._acquaintance.speakers.identified(request)
        return replace(self._situations.situation(request), recent=conversation.recent)
