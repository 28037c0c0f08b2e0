"""One turn, from the words to the reply."""

import asyncio
import logging
from collections.abc import Callable
from dataclasses import replace
from typing import Any

from edged.clock import Clock
from edged.errors import EdgedError
from edged.grounding.results import Outcome, Question, Refusal
from edged.grounding.situation import Situation
from edged.language.calls import Awaiting, Call
from edged.language.endings import Ending
from edged.language.interpreter import Interpreter, Reading
from edged.turns.acting import Actor, is_evident
from edged.turns.agenda import YES, Agenda
from edged.turns.conversation import Conversation, Conversations
from edged.turns.ending import ending_of
from edged.turns.errands import Errands
from edged.turns.history import History
from edged.turns.messages import MAX_TEXT_CHARACTERS, Reply, Request, sum_up
from edged.turns.reasons import why
from edged.turns.smalltalk import CANNOT
from edged.turns.stopwatch import Stopwatch
from edged.turns.surroundings import Surroundings
from edged.weights.faults import ModelError
from mqtt_bridge.devices import Command, Result

log = logging.getLogger(__name__)

SURE = 0.5
"""Below this confidence the box asks before it moves anything. See the model card."""
TOO_LONG = Refusal("That was too much at once. Try it in shorter parts.")
READ_SECONDS = 30
"""A model that comes out of a hang must not set off what was asked for long before."""
TOO_LATE = "That took me too long, so I did nothing."
PIN_IN_HISTORY = "(a PIN)"
STRAY_PIN = Refusal("I wasn't waiting for a PIN. Ask again from the start.")


class Assistant:
    def __init__(
        self,
        interpreter: Interpreter,
        surroundings: Surroundings,
        errands: Errands,
        actor: Actor,
        history: History,
        clock: Clock,
        emit: Callable[[dict[str, Any]], None],
    ) -> None:
        self._interpreter = interpreter
        self._surroundings = surroundings
        self._errands = errands
        self._acquaintance = errands.acquaintance
        self._actor = actor
        self._history = history
        self._clock = clock
        self._emit = emit
        self.conversations = Conversations()
        self.after_turn: Callable[[Request, Reply, Conversation], None] = lambda *_: None
        self._read_ahead: tuple[str, Awaiting | None, Reading] | None = None

    async def take_turn(self, request: Request) -> Reply:
        """Always replies, whatever goes wrong."""
        conversation = self.conversations.resume(request.conversation, self._clock.monotonic())
        async with conversation.lock:
            is_pin = self._is_pin(request.text, conversation)
            public = replace(request, text=PIN_IN_HISTORY) if is_pin else request
            self._emit({"type": "transcript", "text": public.text[:MAX_TEXT_CHARACTERS]})
            try:
                reply = await self._turn(request, conversation)
            except ModelError as error:
                log.error("%s", error)
                reply = Reply(error.spoken, "failed", request.id)
            except EdgedError as error:
                log.error("%s", error)
                reply = Reply("I couldn't finish that. My log says why.", "failed", request.id)
            except Exception:
                log.exception("The turn for %r went wrong", public.text)
                reply = Reply("Something went wrong on my side.", "failed", request.id)
            conversation.last_reply = reply.text
            self.after_turn(request, reply, conversation)
        public = self._acquaintance.speakers.identified(public)
        await self._history.record(public, reply, self._clock.now())
        return reply

    async def _turn(self, request: Request, conversation: Conversation) -> Reply:
        stopwatch = Stopwatch(request.timings_ms)
        reading = Reading((), 1.0)
        commands: list[Command] = []
        evident = False
        results: list[Result] = []

        # Interpret: the model reads the words, and the conversation fills in what they leave out.
        agenda: Agenda | Outcome
        if self._is_pin(request.text, conversation):
            agenda = self._with_pin(request.text, conversation)
        else:
            with stopwatch.stage("interpret"):
                try:
                    async with asyncio.timeout(READ_SECONDS):
                        reading = await self._read(request, conversation.awaiting)
                except TimeoutError:
                    log.error("A sentence was still unread after %d s", READ_SECONDS)
                    return Reply(TOO_LATE, "failed", request.id)
            agenda = self._agenda_for(reading, request, conversation)

        if isinstance(agenda, Agenda):
            # Ground: calls become plans, answers, refusals or a question.
            situation = self._situation(request, conversation)
            with stopwatch.stage("ground"):
                progress = await self._errands.run(agenda, conversation, situation)
            outcomes = self._surroundings.explained(progress.outcomes, agenda.calls)

            # Act: send the commands, and wait for the devices to say that they have obeyed.
            if progress.plans:
                commands = [command for plan in progress.plans for command in plan.commands]
                with stopwatch.stage("confirm"):
                    acted, results = await self._actor.perform(progress.plans, situation)
                outcomes = [*acted, *outcomes]
                evident = is_evident(progress.plans, outcomes, situation.room)
        else:
            outcomes = [agenda]

        # Reply: from what happened, never from what the model wrote.
        calls = reading.calls
        conversation.conclude(calls, outcomes)
        if CANNOT in outcomes or Call("none", "music") in calls:
            self._emit({"type": "unhandled", "text": request.text, "user": request.user})
        text, outcome = sum_up(outcomes)
        questions = [each for each in outcomes if isinstance(each, Question)]
        return Reply(
            text or "Okay.",
            outcome,
            request.id,
            calls,
            commands,
            stopwatch.timings_ms,
            guarded=any(each.guarded for each in questions),
            secret=any(each.secret for each in questions),
            results=results,
            evident=evident,
            why=why(reading, reading.confidence < SURE, outcomes),
        )

    async def read_ahead(self, text: str, conversation: str) -> Ending:
        """Read what the speaker may have finished saying, while the silence runs out."""
        question = self.conversations.question(conversation, self._clock.monotonic())
        if question and question.secret:
            return Ending.UNFINISHED  # People pause between a PIN's digits.
        request, awaiting = Request(text, "voice"), question.awaiting if question else None
        self._read_ahead = None
        try:
            reading = await asyncio.wait_for(self._read(request, awaiting), READ_SECONDS)
        except Exception:  # The turn will meet it again, and report it.
            return Ending.WHOLE
        self._read_ahead = (text, awaiting, reading)
        if reading.confidence < SURE:
            return Ending.UNFINISHED
        return ending_of(reading.calls, self._surroundings.situation(request).directory)

    async def _read(self, request: Request, awaiting: Awaiting | None) -> Reading:
        text = request.text
        if len(text) > MAX_TEXT_CHARACTERS:
            return Reading((), 0.0)
        if taught := await self._acquaintance.taught(request):
            return Reading(taught, 1.0)
        if self._read_ahead and self._read_ahead[:2] == (text, awaiting):
            (*_, reading), self._read_ahead = self._read_ahead, None
            return reading
        return await self._interpreter.read(text, awaiting)

    def _agenda_for(
        self, reading: Reading, request: Request, conversation: Conversation
    ) -> Agenda | Outcome:
        if not reading.calls:
            return TOO_LONG
        if reading.confidence >= SURE:
            self._acquaintance.speakers.note(request, reading.calls)
        agenda = conversation.follow(reading.calls, self._situation(request, conversation))
        if reading.confidence >= SURE or not isinstance(agenda, Agenda):
            return agenda
        if reading.calls[0] == YES:  # An unsure yes opens no door.
            return Refusal("I wasn't sure that was a yes, so I did nothing.")
        return replace(agenda, doubtful=True)

    def _is_pin(self, said: str, conversation: Conversation) -> bool:
        """One that comes late, or as a second try, is just as secret."""
        question = conversation.question
        return question.secret if question else self._errands.gatekeeper.could_be_pin(said)

    def _with_pin(self, said: str, conversation: Conversation) -> Agenda | Outcome:
        question, conversation.question = conversation.question, None
        if question is None:
            return STRAY_PIN
        refusal = self._errands.gatekeeper.check_pin(said, self._clock.monotonic())
        return refusal or replace(conversation.agenda, pin_given=frozenset({question.call}))

    def _situation(self, request: Request, conversation: Conversation) -> Situation:
        request = self._acquaintance.speakers.identified(request)
        return replace(self._surroundings.situation(request), recent=conversation.recent)
