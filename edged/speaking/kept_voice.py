"""Keeps the latest sentences, as a household hears the same few all day."""

from boltons.cacheutils import LRU

from edged.audio.sound import Audio
from edged.speaking.voice import Voice

_KEPT_SENTENCES = 40
_LONGEST_KEPT_SECONDS = 4  # Together, at most 14 MB.


class KeptVoice:
    def __init__(self, voice: Voice) -> None:
        self._voice = voice
        self._kept: dict[str, Audio] = LRU(_KEPT_SENTENCES)

    async def synthesize(self, sentence: str) -> Audio:
        audio = self._kept.get(sentence) or await self._voice.synthesize(sentence)
        if audio.seconds <= _LONGEST_KEPT_SECONDS:
            self._kept[sentence] = audio
        return audio
