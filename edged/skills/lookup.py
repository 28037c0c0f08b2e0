"""Tries memory, the calendar and the guide for one another.

The model cannot know which of them holds "the dentist", "the bins" or "Jaws".
"""

from collections.abc import Awaitable, Callable, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace

from edged.feeds.errors import ServiceError
from edged.grounding.results import Answer, Planned, Refusal
from edged.grounding.situation import Situation
from edged.language.calls import Action, Call, Idle, Verb
from edged.skills import Skill
from edged.weights.faults import ModelError

Source = Callable[[str, Situation], Awaitable[Answer | None]]
"""Answers only if it has the very thing that was named."""


@dataclass(frozen=True)
class Lookup:
    sources: Mapping[Verb, Source]
    """By the verb whose skill each belongs to, in the order in which they are tried."""

    async def with_others(
        self, skill: Skill, calls: Sequence[Call], situation: Situation
    ) -> Planned:
        call = calls[0]
        about = call.text if call.verb == Verb.CALENDAR else call.what
        is_open = call.verb != Verb.CALENDAR or call.what in (Action.WHEN, Action.WHERE)
        if (
            about
            and is_open
            and not (call.day or call.at)
            and not await self._from(call.verb, about, situation)
        ):
            for verb in self.sources:
                if verb != call.verb and (answer := await self._from(verb, about, situation)):
                    return answer
        return await skill(calls, situation)

    async def before_declining(
        self, skill: Skill, calls: Sequence[Call], situation: Situation
    ) -> Planned:
        """A question that was taken for trivia, or for a device's, may be the family's."""
        planned = await skill(calls, situation)
        is_a_question = calls[0].verb != Verb.NONE or calls[0] == Call(Verb.NONE, Idle.REQUEST)
        if isinstance(planned, Refusal) and is_a_question and situation.heard:
            return await self._from(Verb.RECALL, situation.heard, situation) or planned
        return planned

    async def _from(self, verb: Verb, about: str, situation: Situation) -> Answer | None:
        with suppress(ServiceError, ModelError):
            answer = await self.sources[verb](about, situation)
            return answer and replace(answer, private=verb != Verb.GUIDE)
        return None
