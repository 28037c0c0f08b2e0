"""Plans a reading without acting on it, to see whether it fits this home and what it would do."""

import asyncio
from collections.abc import Callable
from dataclasses import dataclass, replace

from edged.grounding.results import Answer, Done, Failure, Outcome, Question, Refusal
from edged.grounding.situation import Situation
from edged.language import Message
from edged.language.calls import Call, Verb
from edged.turns.agenda import Agenda
from edged.turns.dispatcher import Dispatcher, Progress
from edged.turns.holds import Hold
from edged.turns.turn import Turn
from mqtt_bridge.devices import Command

_NO_CHANGE_OUTSIDE = (Verb.PAST, Verb.WEATHER, Verb.GUIDE, Verb.RECALL, Verb.COUNTDOWN)


@dataclass(frozen=True)
class Trial:
    calls: tuple[Call, ...]
    fits: bool = True
    """Whether every part could be carried out, perhaps after a question."""
    commands: tuple[Command, ...] = ()
    intents: tuple[Message, ...] = ()
    changes: tuple[Message, ...] = ()
    """What it would say of each change to something stored."""
    answers: tuple[str, ...] = ()
    question: Question | None = None
    unplanned: bool = False
    """Whether it was too slow to plan, and may change something."""

    @property
    def acts(self) -> bool:
        return bool(self.commands or self.changes or self.question or self.unplanned)

    @property
    def is_stuck(self) -> bool:
        """Whether it would be refused, or the speaker be asked for a value."""
        return not self.fits or bool(self.question and self.question.slot)

    @property
    def is_idle(self) -> bool:
        return all(call.verb == Verb.NONE for call in self.calls)

    @property
    def effect(self) -> tuple[object, ...]:
        """Equal for two readings that come to the same thing."""
        moved = {(c.device.id, c.prop.name, str(c.value)) for c in self.commands}
        said = (*self.changes, self.question and self.question.text, self.unplanned and self.calls)
        return frozenset(moved), *map(str, said)


@dataclass(frozen=True)
class Trials:
    dispatcher: Dispatcher
    situation: Callable[[Turn], Situation]

    async def of(self, calls: tuple[Call, ...], turn: Turn) -> Trial:
        """In a copy of the turn's conversation."""
        if all(call.verb == Verb.NONE for call in calls):
            return Trial(calls, fits=False)
        conversation = replace(turn.conversation, lock=asyncio.Lock())
        dry = Turn(turn.request, conversation, Hold(conversation.lock), lambda: None, dry=True)
        agenda = conversation.follow(calls, self.situation(dry))
        if not isinstance(agenda, Agenda):
            return _ended(Trial(calls), [agenda])
        if self.dispatcher.is_slow(agenda.calls):
            return Trial(calls, unplanned=any(c.verb not in _NO_CHANGE_OUTSIDE for c in calls))
        progress = Progress(dry, agenda, agenda.laid_over(self.situation(dry)))
        await self.dispatcher.run(progress)
        commands = tuple(command for plan in progress.unsent for command in plan.commands)
        intents = tuple(plan.intent for plan in progress.unsent)
        return _ended(Trial(calls, commands=commands, intents=intents), progress.outcomes)


def _ended(trial: Trial, outcomes: list[Outcome]) -> Trial:
    return replace(
        trial,
        fits=not any(isinstance(each, Refusal | Failure) for each in outcomes),
        changes=tuple(each.text for each in outcomes if isinstance(each, Done) and each.text),
        answers=tuple(str(each.text) for each in outcomes if isinstance(each, Answer)),
        question=next((each for each in outcomes if isinstance(each, Question)), None),
    )
