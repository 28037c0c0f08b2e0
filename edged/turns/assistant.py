"""One turn, from the words to the reply."""

import asyncio
import logging
from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import Any

from edged.audio.sound import Samples
from edged.grounding.results import Done, Outcome, Question, Refusal
from edged.grounding.situation import Situation
from edged.hearing.voice_matching import VoiceSample
from edged.language import say
from edged.language.calls import NOTE_VERBS, Awaiting, Call, Verb
from edged.language.endings import Ending
from edged.language.interpreter import Interpreter, Reading
from edged.runtime.clock import Clock
from edged.runtime.errors import EdgedError
from edged.runtime.events import Emit
from edged.skills.voices import enrolment
from edged.skills.voices.enrolment import Prompt
from edged.turns import asking_who, going_on
from edged.turns.agenda import NO, UNDO, YES, Agenda
from edged.turns.answering import NEITHER, may_be_a_late_answer
from edged.turns.asking_who import WhoIsThis
from edged.turns.conversation import Conversation, Conversations
from edged.turns.dispatcher import Dispatcher, Progress
from edged.turns.ending import ending_of
from edged.turns.follow_ups import is_fragment
from edged.turns.history import History, unrecorded
from edged.turns.holds import Hold
from edged.turns.messages import PRIVATE, Reply, Request
from edged.turns.putting_right import put_right
from edged.turns.reader import Reader
from edged.turns.reasons import why
from edged.turns.second_thoughts import Verdict
from edged.turns.situations import Situations
from edged.turns.speakers import introduced_in
from edged.turns.sureness import COSTLY, is_sure
from edged.turns.trials import Trial, Trials
from edged.turns.turn import Turn
from edged.weights.faults import ModelError

log = logging.getLogger(__name__)

READ_SECONDS = 30
"""A model that comes out of a hang must not set off what was asked for long before."""
PIN_IN_HISTORY = "(a PIN)"
SAMPLE_IN_HISTORY = "(a sentence to learn a voice from)"


class Assistant:
    def __init__(
        self,
        interpreter: Interpreter,
        situations: Situations,
        conversations: Conversations,
        dispatcher: Dispatcher,
        history: History,
        clock: Clock,
        emit: Emit,
        share: Callable[[Request, Reply, Conversation], None],
    ) -> None:
        """`share` tells the other boxes of each turn."""
        self._interpreter = interpreter
        self._situations = situations
        self._conversations = conversations
        self._dispatcher = dispatcher
        self._speakers = dispatcher.personal.speakers
        self._history = history
        self._clock = clock
        self._emit = emit
        self._share = share
        self._trials = Trials(dispatcher, self._situation)
        self._reader = Reader(interpreter, self._trials)

    async def take_turn(
        self,
        request: Request,
        make_way: Callable[[], None] = lambda: None,
        given: Agenda | None = None,
    ) -> Reply:
        """Always replies, whatever goes wrong.

        It calls `make_way` before it waits for anything slow, so that the next turn can begin.
        With `given`, such as a tap on the page, the words are not read.
        """
        conversation = self._conversations.resume(request.conversation, self._clock.monotonic())
        async with Hold(conversation.lock) as hold:
            conversation.turns += 1
            turn = Turn(request, conversation, hold, make_way)
            with going_on.keeping_track(turn):
                reply = await self._safely(turn, given)
            if reply.outcome == "question":
                self._speakers.note_question(conversation.question, turn.request)
            conversation.last_reply, conversation.last_turn_private = reply.text, turn.private
            self._conversations.note(request.conversation, conversation, self._clock.monotonic())
            self._share(request, reply, conversation)
        await self._history.record(*self._to_keep(turn, reply), self._clock.now())
        return reply

    async def dry_run(self, request: Request, make_way: Callable[[], None]) -> dict[str, Any]:
        """The same turn, outside any conversation, stopped before it acts."""
        conversation = Conversation()
        async with Hold(conversation.lock) as hold:
            turn = Turn(request, conversation, hold, make_way, dry=True)
            reply = await self._safely(turn)
            after_yes = Turn(turn.request, conversation, hold, make_way, dry=True)
            while (asked := conversation.question) and asked.guarded:
                await self._safely(after_yes, conversation.agenda.allowing(asked.call))
        shown = unrecorded(*self._to_keep(turn, reply), self._clock.now())
        return shown | {"after_yes": [command.as_json() for command in after_yes.commands]}

    async def try_out(self, request: Request, calls: tuple[Call, ...]) -> Trial:
        """What a reading would do as the next turn of the request's conversation."""
        so_far = self._conversations.fresh(request.conversation, self._clock.monotonic())
        return await self._trials.of(calls, Turn(request, so_far, Hold(so_far.lock), lambda: None))

    def _to_keep(self, turn: Turn, reply: Reply) -> tuple[Request, Reply]:
        request = self._speakers.identified(turn.request)
        if turn.stand_in:
            return replace(request, text=turn.stand_in), replace(reply, calls=())
        return request, reply

    async def _safely(self, turn: Turn, given: Agenda | None = None) -> Reply:
        try:
            if given:
                return await self._without_words(turn, given)
            if isinstance(prompt := turn.conversation.question, Prompt):
                return await self._enrol(turn, prompt)
            return await self._turn(turn)
        except EdgedError as error:
            log.error("%s", error)
            text = error.spoken if isinstance(error, ModelError) else str(say.turns.UNFINISHED)
        except Exception:
            log.exception("A turn went wrong")
            text = str(say.turns.WENT_WRONG)
        return Reply(text, "failed", turn.request.id)

    async def _without_words(self, turn: Turn, agenda: Agenda) -> Reply:
        turn.conversation.drop_question()
        outcomes = await self._carry_out(agenda, turn)
        turn.conversation.conclude(agenda.calls, outcomes)
        return turn.reply((), outcomes, why(Reading(agenda.calls, 1.0), False, outcomes))

    async def _enrol(self, turn: Turn, prompt: Prompt) -> Reply:
        """Whatever is said is taken for its sound, and never carried out."""
        request, conversation = turn.request, turn.conversation
        turn.stand_in, conversation.question = SAMPLE_IN_HISTORY, None
        self._emit({"type": "transcript", "text": turn.stand_in})
        turn.request = replace(request, user=prompt.call.who, text="")
        calls: Sequence[Call] = () if request.text else [NO]
        if request.text and not enrolment.is_repeated(prompt, request.text):
            async with asyncio.timeout(READ_SECONDS):
                calls = (await self._interpreter.read(request.text, None)).calls
        outcomes = [await enrolment.after(prompt, calls, request.voice, self._speakers.voices)]
        if isinstance(outcomes[0], Prompt):
            conversation.question = outcomes[0]
        elif isinstance(outcomes[0], Done) and (rest := conversation.agenda.calls[1:]):
            outcomes += await self._carry_out(replace(conversation.agenda, calls=rest), turn)
        conversation.conclude([prompt.call], outcomes)
        return turn.reply((), outcomes)

    async def _turn(self, turn: Turn) -> Reply:
        request, conversation = turn.request, turn.conversation
        emit: Emit = (lambda _: None) if turn.dry else self._emit
        verdict = Verdict(Reading((), 1.0))

        # Read: the model reads the words, and the conversation fills in what they leave out.
        agenda: Agenda | Outcome
        if not turn.whole and self._is_pin(request.text, conversation):
            turn.request = self._speakers.as_answer(request, conversation.question)
            turn.private, turn.stand_in = conversation.last_turn_private, PIN_IN_HISTORY
            emit({"type": "transcript", "text": PIN_IN_HISTORY})
            agenda = self._with_pin(request.text, conversation)
        else:
            try:
                with turn.stopwatch.stage("interpret"):
                    async with asyncio.timeout(READ_SECONDS):
                        verdict = turn.whole or await self._reader.read(turn)
            except TimeoutError:
                log.error("A sentence was still unread after %d s", READ_SECONDS)
                return Reply(str(say.turns.TOO_LATE), "failed", request.id)
            finally:
                turn.private = self._is_private(verdict.reading.calls, conversation)
                # A sentence that could not be read may be about anything.
                heard = PRIVATE if turn.private or not verdict.reading.calls else request.text
                emit({"type": "transcript", "text": heard})
            reading, question = asking_who.settle(turn, verdict.reading, self._speakers)
            if reading != verdict.reading:  # It is that of the request which waited for a name.
                verdict = Verdict(reading, not is_sure(reading.confidence, reading.calls, COSTLY))
            agenda = question or self._agenda_for(verdict, turn)

        # Route, plan, guard and act.
        outcomes = await self._carry_out(agenda, turn)

        # Word the reply: from what happened, never from what the model wrote.
        calls = turn.calls = verdict.reading.calls
        conversation.conclude(calls, outcomes)
        if any(isinstance(o, Refusal) and o.unhandled for o in outcomes) and not turn.private:
            emit({"type": "unhandled", "text": turn.request.text, "user": request.user})
        # What was undone, unless it was a device, may be a memory or an event, and is named.
        turn.private |= UNDO in calls and not turn.commands
        speaks_for_itself = isinstance(conversation.question, Prompt | WhoIsThis)
        reason = "" if speaks_for_itself else why(verdict.reading, verdict.doubtful, outcomes)
        return turn.reply(calls, outcomes, reason)

    async def _carry_out(self, agenda: Agenda | Outcome, turn: Turn) -> list[Outcome]:
        situation = turn.so_far.as_before(self._situation(turn))
        if isinstance(agenda, Agenda):
            progress = Progress(turn, agenda, agenda.laid_over(situation))
            outcomes = await self._run(progress)
        else:
            progress, outcomes = Progress(turn, Agenda(()), situation), [agenda]
        if turn.whole:
            return await put_right(progress, outcomes, self._dispatcher, situation)
        await self._dispatcher.send(progress)
        return [*turn.acted, *outcomes]

    async def _run(self, progress: Progress) -> list[Outcome]:
        turn, agenda = progress.turn, progress.agenda
        conversation, number = turn.conversation, turn.conversation.turns
        turn.room = progress.situation.room
        with turn.stopwatch.stage("ground"):
            await self._dispatcher.run(progress)
        outcomes = self._situations.explained(progress.outcomes, agenda.calls)
        overtaken = conversation.turns != number
        if overtaken and conversation.question:
            # With two questions open, a yes to one could be taken for a yes to the other.
            dropped = Refusal(say.turns.OVERTAKEN)
            outcomes = [dropped if isinstance(each, Question) else each for each in outcomes]
        else:
            conversation.question, conversation.agenda = progress.question, progress.agenda
        if not overtaken:
            conversation.recent = progress.situation.recent
        return outcomes

    async def goes_on(self, rest: str, conversation: str) -> bool:
        """Whether words that followed a pause belong to the last turn's sentence.

        If so, the next request is to be that whole sentence, with `goes_on`.
        """
        so_far = self._conversations.fresh(conversation, self._clock.monotonic())
        if not (first := so_far.first_half) or self.is_enrolling(conversation):
            return False
        try:
            async with asyncio.timeout(READ_SECONDS):
                return await first.goes_on_with(rest, self._reader, self._interpreter)
        except Exception:
            log.exception("The words after a pause could not be read")
            return False

    async def read_ahead(
        self, text: str, conversation: str, room: str = "", satellite: str = ""
    ) -> Ending:
        """Read what the speaker may have finished saying, while the silence runs out."""
        so_far = self._conversations.fresh(conversation, self._clock.monotonic())
        if so_far.question and so_far.question.secret:
            return Ending.UNFINISHED  # People pause between a PIN's digits.
        request = Request(text, "voice", room=room, satellite=satellite)
        try:
            async with asyncio.timeout(READ_SECONDS):
                reading = await self._reader.read_ahead(request, so_far)
        except Exception:  # The turn will meet it again, and report it.
            return Ending.WHOLE
        if not is_sure(reading.confidence, reading.calls):
            return Ending.UNFINISHED
        return ending_of(reading.calls, self._situations.situation(request).directory)

    async def sample_voice(self, sound: Samples, conversation: str) -> VoiceSample | None:
        """With nobody enrolled or enrolling, it does no work."""
        voices = self._speakers.voices
        wanted = voices.prints or self.is_enrolling(conversation)
        return await voices.sampler.sample(sound) if wanted else None

    def open_question(self, conversation: str) -> Question | None:
        return self._conversations.question(conversation, self._clock.monotonic())

    def is_enrolling(self, conversation: str) -> bool:
        return isinstance(self.open_question(conversation), Prompt)

    def _agenda_for(self, verdict: Verdict, turn: Turn) -> Agenda | Outcome:
        if not (reading := verdict.reading).calls:
            return Refusal(say.turns.TOO_MUCH)
        if any(call.verb in NOTE_VERBS for call in reading.calls):  # Only a memory can hold one.
            return Refusal(say.turns.NOT_CAUGHT)
        request, conversation = turn.request, turn.conversation
        first, sure = reading.calls[0], is_sure(reading.confidence, reading.calls)
        if sure and not request.user and (name := introduced_in(reading.calls)):
            turn.request = replace(request, user=name)
            if not turn.dry:
                self._speakers.note(request, name)
        is_no_answer = first == NEITHER or (first == YES and not sure)
        if conversation.awaiting is Awaiting.YES_OR_NO and is_no_answer:
            conversation.drop_question()
            return Refusal(say.turns.NOT_A_YES)
        agenda = conversation.follow(reading.calls, self._situation(turn))
        if not isinstance(agenda, Agenda):
            return agenda
        unanswered = self._conversations.has_unanswered(self._clock.monotonic())
        stray = not conversation.recent and may_be_a_late_answer(request.text, first, unanswered)
        if stray or verdict.doubtful:
            agenda = replace(agenda, doubtful=True)
        return replace(agenda, read_out=verdict.read_out, runner_up=verdict.runner_up)

    def _is_private(self, calls: Sequence[Call], conversation: Conversation) -> bool:
        """Whether it is about a memory, mail or the calendar, or follows a turn that was."""
        if not calls or any(map(self._dispatcher.is_private, calls)):
            return bool(calls)
        first = calls[0]
        follows_on = is_fragment(first) or first.verb in (Verb.TALK, Verb.ANSWER, Verb.SPEAKER)
        unsure_answer = first.verb == Verb.NONE and conversation.question is not None
        return conversation.last_turn_private and (follows_on or unsure_answer)

    def _is_pin(self, said: str, conversation: Conversation) -> bool:
        """One that comes late, or as a second try, is just as secret."""
        question = conversation.question
        return question.secret if question else self._dispatcher.guard.could_be_pin(said)

    def _with_pin(self, said: str, conversation: Conversation) -> Agenda | Outcome:
        question, conversation.question = conversation.question, None
        if question is None:
            return Refusal(say.turns.STRAY_PIN)
        refusal = self._dispatcher.guard.check_pin(said, self._clock.monotonic())
        return refusal or replace(conversation.agenda, pin_given=frozenset({question.call}))

    def _situation(self, turn: Turn) -> Situation:
        conversation = turn.conversation
        return replace(
            self._situations.situation(self._speakers.identified(turn.request)),
            spoken=turn.request.spoken,
            recent=conversation.recent,
            last_reply=conversation.last_reply,
            undo=conversation.way_back,
        )
