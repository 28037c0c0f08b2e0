"""Where memory enters a turn: who speaks, what their own words mean, and what they settled."""

from collections.abc import Sequence
from dataclasses import replace

from edged.config import Config
from edged.grounding.results import Question, Refusal
from edged.grounding.situation import Situation
from edged.judgement import Judge, landmarks
from edged.language import kept_as_written, plain
from edged.language.calls import Call
from edged.memory import channels
from edged.memory.choices import Choices
from edged.memory.memory import Memory
from edged.memory.owners import Owners
from edged.runtime.clock import Clock
from edged.skills.memory import phrases
from edged.turns.messages import Request
from edged.turns.speakers import Speakers


class PersonalWords:
    def __init__(self, config: Config, memory: Memory, judge: Judge, clock: Clock) -> None:
        self.speakers = Speakers(config.memory.default_user, clock)
        self.choices = Choices(memory)
        self._owners = Owners(config, memory)
        self._memory = memory
        self._judge = judge

    async def taught(self, request: Request) -> tuple[Call, ...]:
        """The calls of a taught phrase, if that is what was said."""
        await self._memory.refresh()  # Every sentence passes here before anything else.
        return phrases.calls_for(request.text, self.speakers.identified(request).user, self._memory)

    async def in_house_words(
        self, calls: Sequence[Call], situation: Situation
    ) -> tuple[tuple[Call, ...], Question | Refusal | None]:
        """The calls with "my room" and "by the plant" as the home knows them, and any doubt."""
        known = [_with_own_words(call, situation.heard) for call in calls]
        for index in range(len(known)):
            call = known[index]
            owned = await self._owners.resolved(call, situation)
            if not isinstance(owned, Call):
                return tuple(known), owned
            # One answer to "whose room?" serves the whole sentence.
            known = [replace(c, room=owned.room) if c.room == call.room else c for c in known]
            known[index] = owned
            placed = await landmarks.resolved(owned, situation, self._judge, self.choices)
            if not isinstance(placed, Call):
                return tuple(known), placed
            known[index] = await channels.resolved(placed, situation.user, self._memory)
        return tuple(known), None


def _with_own_words(call: Call, heard: str) -> Call:
    """They travel in the call, since the turn that carries it out may be a later answer."""
    if call.verb == "need" and not call.text:
        return replace(call, text=plain(heard))
    return kept_as_written(call, heard)
