"""The voices that the box knows."""

from collections.abc import Sequence

from edged.audio.sound import Samples
from edged.config import Config
from edged.grounding.results import Done, Refusal
from edged.hearing.voice_matching import SAME_VOICE, Vector, VoiceSample, matcher, print_of
from edged.hearing.voice_sampler import VoiceSampler
from edged.language import say
from edged.memory import Memory
from edged.memory.voiceprints import Voiceprint, voiceprint_id
from edged.weights.faults import ModelError

MAX_VOICES = 12
"""Each one more is another that a guest may be taken for."""
LEAST_SECONDS = 6
"""Of speech, to learn a voice from."""


class Voices:
    def __init__(self, config: Config, memory: Memory) -> None:
        self.sampler = VoiceSampler(config.models)
        self._memory = memory
        self._shelf = memory.voiceprints

    def close(self) -> None:
        self.sampler.close()

    @property
    def prints(self) -> dict[str, Vector]:
        """By name."""
        return {each.user: each.features for each in self._shelf.records.values()}

    def recognised(self, voice: VoiceSample | None) -> str:
        """Empty if unsure."""
        return matcher().best(voice.features, self.prints) if voice else ""

    async def hindrance(self, name: str) -> Refusal | None:
        """Why this person's voice cannot be learnt, whatever they say."""
        if not self._memory.enabled:
            return Refusal(say.memory.IS_OFF)
        if len(self.prints.keys() - {name}) >= MAX_VOICES:
            return Refusal(say.voices.too_many(MAX_VOICES))
        try:
            await self.sampler.prepare()
        except ModelError:
            return Refusal(say.voices.NO_MODEL)
        return None

    async def learn_from(self, name: str, recording: Samples) -> Done | Refusal:
        hindrance = await self.hindrance(name)
        return hindrance or await self.learn(name, await self.sampler.samples(recording))

    async def learn(self, name: str, samples: Sequence[VoiceSample]) -> Done | Refusal:
        """It takes the place of any print of that name."""
        if sum(each.seconds for each in samples) < LEAST_SECONDS:
            return Refusal(say.voices.too_little(LEAST_SECONDS))
        if not matcher().is_one_voice([each.features for each in samples]):
            return Refusal(say.voices.NOT_ONE_VOICE)
        features = print_of(samples)
        for other, theirs in self.prints.items():
            if other != name and matcher().likeness(features, theirs) >= SAME_VOICE:
                return Refusal(say.voices.is_anothers(other))
        learnt = {voiceprint_id(name): Voiceprint.of(name, features)}
        before = await self._shelf.put(learnt)

        async def undo() -> Done | Refusal:
            if not await self._shelf.take_back(before, learnt):
                return Refusal(say.CHANGED_SINCE)
            await self._memory.erase_traces(())
            return Done(say.voices.UNLEARNT)

        return Done(say.voices.learnt(name), undo)

    async def forget(self, name: str) -> Done:
        key = voiceprint_id(name)
        gone = await self._memory.forget([key])

        async def undo() -> Done | Refusal:
            if not await self._shelf.take_back(gone, {key: None}):
                return Refusal(say.CHANGED_SINCE)
            return Done(say.memory.UNFORGOTTEN)

        what, copy_left = say.voices.voice_of(name), await self._memory.copy_left()
        text = say.memory.unused(what, copy_left) if copy_left else say.memory.forgotten(what)
        return Done(text, undo if gone else None)
