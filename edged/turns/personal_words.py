"""Reads a speaker's own words: their taught phrases, "my room", "by the plant"."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from edged.config import Config
from edged.grounding import scenes
from edged.grounding.results import Step, Unsettled
from edged.grounding.situation import Situation
from edged.judgement import Judge
from edged.language import as_written, plain
from edged.language.calls import DEVICE_VERBS, Action, Call, Stored, Verb
from edged.memory import landmarks
from edged.memory.choices import Choices
from edged.memory.memory import Memory
from edged.memory.owners import Owners
from edged.runtime.clock import Clock
from edged.skills.memory import phrases
from edged.skills.voices.voices import Voices
from edged.turns.messages import Request
from edged.turns.speakers import Speakers


class PersonalWords:
    def __init__(
        self, config: Config, memory: Memory, judge: Judge, voices: Voices, clock: Clock
    ) -> None:
        self.speakers = Speakers(config.memory.default_user, voices, clock)
        self.choices = Choices(memory)
        self._owners = Owners(config, memory)
        self._memory = memory
        self._landmarks = partial(landmarks.resolved, judge, self.choices)

    async def taught(self, request: Request) -> tuple[Call, ...]:
        """The calls of a taught phrase, if that is what was said."""
        await self._memory.refresh()  # Every sentence passes here before anything else.
        return phrases.calls_for(request.text, self.speakers.identified(request).user, self._memory)

    async def resolved(
        self, calls: Sequence[Call], situation: Situation
    ) -> tuple[tuple[Call, ...], list[Step]]:
        """The calls as the home knows them, with what there is to learn, and last, any doubt."""
        calls = [each for call in calls for each in self._spelled_out(call, situation)]
        known = [_with_own_words(scenes.for_mood(c, situation), situation.heard) for c in calls]
        steps: list[Step] = []
        for index in range(len(known)):
            for resolve in (self._owners.resolved, self._landmarks):
                call = known[index]
                result = await resolve(call, situation)
                if isinstance(result, Unsettled):
                    return tuple(known), [*steps, result]
                placed, *lessons = result if isinstance(result, tuple) else (result,)
                # One answer to "whose room?" serves the whole sentence.
                same = [bool(call.room) and each.room == call.room for each in known]
                known = [
                    replace(c, room=placed.room) if s else c
                    for c, s in zip(known, same, strict=True)
                ]
                known[index] = placed
                steps += lessons
        return tuple(known), steps

    def _spelled_out(self, call: Call, situation: Situation) -> tuple[Call, ...]:
        """ "Start movie time" is that phrase, unless a device or a scene has the name."""
        starts = call in (Call(verb, call.what) for verb in (Verb.START, Verb.ON, Verb.MOOD))
        if not starts or situation.directory.called(call.what):
            return (call,)
        taught = phrases.calls_for(call.what, situation.user, self._memory)
        return taught if taught and all(each.verb in DEVICE_VERBS for each in taught) else (call,)


def _with_own_words(call: Call, heard: str) -> Call:
    """Words to be stored travel in the call, since a later answer may carry it out."""
    match call.verb, call.what:
        case Verb.NEED, _ if not call.text:
            return replace(call, text=plain(heard))
        case Verb.REMEMBER, _:
            return replace(call, what=as_written(call.what, heard, whole=True))
        case Verb.LIST, Action.ADD | Action.CREATE:
            return replace(call, items=tuple(as_written(each, heard) for each in call.items))
        case Verb.CHANGE, Stored.ITEM:
            return replace(call, text=as_written(call.text or call.to, heard), to="")
        case Verb.REMINDER, Action.SET:
            return replace(call, text=as_written(call.text, heard))
    return call
