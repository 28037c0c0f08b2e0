"""Runs the voice encoder on a thread of its own. Neither exists until a voice is first sampled."""

import logging

from edged import weights
from edged.audio.sound import RATE, Samples
from edged.config.settings import ModelsConfig
from edged.hearing.voice_encoder import VoiceEncoder
from edged.hearing.voice_matching import VoiceSample
from edged.runtime.worker import Worker
from edged.weights.faults import ModelError

log = logging.getLogger(__name__)

LONGEST_SECONDS = 8
"""Only this much of an utterance's start is used, to bound the work."""


class VoiceSampler:
    def __init__(self, config: ModelsConfig) -> None:
        self._config = config
        self._worker = Worker("voiceprint")
        self._encoder: VoiceEncoder | None = None
        self._complained = False

    async def prepare(self) -> None:
        """Raises ModelError unless the model loads."""
        await self._worker.run(self._loaded)

    async def sample(self, sound: Samples) -> VoiceSample | None:
        """None if there is too little speech to tell by, or no model."""
        try:
            return await self._worker.run(self._sample, sound[: LONGEST_SECONDS * RATE])
        except ModelError as fault:
            if not self._complained:
                log.error("%s", fault)
            self._complained = True
            return None

    async def samples(self, recording: Samples) -> list[VoiceSample]:
        """One for each few seconds of its speech."""
        return await self._worker.run(lambda: self._loaded().samples(recording))

    def close(self) -> None:
        self._worker.close()

    def _sample(self, sound: Samples) -> VoiceSample | None:
        return self._loaded().sample(sound)

    def _loaded(self) -> VoiceEncoder:
        self._encoder = self._encoder or VoiceEncoder(weights.voiceprint_model(self._config))
        return self._encoder
