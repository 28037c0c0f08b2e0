"""Comes to one reading: a taught phrase's, the model's, a runner-up, or another hearing's."""

from copy import copy
from dataclasses import replace
from functools import partial

from edged.language.calls import Awaiting, Verb
from edged.language.interpreter import Interpreter, Reading
from edged.turns.agenda import YES
from edged.turns.answering import NEITHER, read_yes_or_no
from edged.turns.asking_who import WhoIsThis
from edged.turns.conversation import Conversation
from edged.turns.messages import MAX_TEXT_CHARACTERS, Request
from edged.turns.rehearing import rehear
from edged.turns.second_thoughts import Verdict, read_out, think_twice
from edged.turns.trials import Trial, Trials
from edged.turns.turn import Turn


class Reader:
    def __init__(self, interpreter: Interpreter, trials: Trials) -> None:
        self._interpreter = interpreter
        self._trials = trials
        self._ahead: tuple[tuple[object, ...], Reading] | None = None

    async def read_ahead(self, request: Request, conversation: Conversation) -> Reading:
        """The first reading, which is kept in case the speaker has finished."""
        self._ahead = None
        reading = await self._first(request, conversation)
        self._ahead = (request.text, conversation.question, conversation.cue), reading
        return reading

    async def read(self, turn: Turn) -> Verdict:
        conversation = turn.conversation
        first = await self._first(turn.request, conversation)
        says_yes_or_no = conversation.awaiting is Awaiting.YES_OR_NO and (
            first.calls[:1] == (NEITHER,) or any(c.verb == Verb.TALK for c in first.calls[:1])
        )
        if says_yes_or_no or isinstance(conversation.question, WhoIsThis):
            return Verdict(first)
        others = partial(self._interpreter.runners_up, turn.request.text, conversation.cue)
        verdict = await think_twice(first, others, partial(self._trials.of, turn=turn))
        return await self._hear_again(verdict, turn) or verdict

    async def _hear_again(self, verdict: Verdict, turn: Turn) -> Verdict | None:
        """If another sentence was likelier said, it becomes the turn's."""
        request, calls = turn.request, verdict.reading.calls
        if not (request.other_hearings and calls) or turn.conversation.question:
            return None
        if not (trial := await self._trials.of(calls, turn)).is_stuck:
            return None

        async def try_out(text: str) -> tuple[Reading, Trial]:
            other = copy(turn)
            other.request = replace(request, text=text)
            reading = await self._first(other.request, turn.conversation)
            return reading, await self._trials.of(reading.calls, other)

        directory = self._trials.situation(turn).directory
        heard = await rehear(request.text, trial, directory, request.other_hearings, try_out)
        if heard is None:
            return None
        turn.request = replace(request, text=heard.text)
        if heard.is_safe or not heard.trial.acts:
            return Verdict(heard.reading)
        return Verdict(heard.reading, doubtful=True, read_out=read_out(heard.trial))

    async def _first(self, request: Request, conversation: Conversation) -> Reading:
        text, question = request.text, conversation.question
        if len(text) > MAX_TEXT_CHARACTERS:
            return Reading((), 0.0)
        taught = await self._trials.dispatcher.personal.taught(request)
        if taught and YES not in taught:
            return Reading(taught, 1.0)
        if self._ahead and self._ahead[0] == (text, question, conversation.cue):
            (_, reading), self._ahead = self._ahead, None
            return reading
        if question and question.awaiting is Awaiting.YES_OR_NO:
            return await read_yes_or_no(text, question, partial(self._interpreter.read, text))
        return await self._interpreter.read(text, conversation.cue)
