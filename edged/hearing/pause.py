"""Measures how long it has really been since the last sound of speech.

Silero holds on for some 50 ms after speech, and can take 130 ms to notice an "f" or an "h". Going
by it alone, the box would have to wait out both on top of the pause that it means to allow.
"""

import statistics
from collections import deque

from edged.audio.sound import CHUNK_MS, Samples

_FAINT = 10 ** (-40 / 20)  # Of the loudest speech. In a noisy room nothing is, and Silero decides.
_LONGEST_HOLD_MS = 96
_LONGEST_ONSET_MS = 192
_MASKED_MS = 96
_SYLLABLE_MS = 160
_LOUD = 10 ** (20 / 20)
_REMEMBERED_MS = 1500


class Pause:
    def __init__(self) -> None:
        self.ms = 0
        self._faint_ms = 0
        self._loudest = 0.0
        self._levels: deque[float] = deque(maxlen=_REMEMBERED_MS // CHUNK_MS)

    def add(self, chunk: Samples, speech: bool) -> None:
        level = float(chunk.std())
        self._levels.append(level)
        self._loudest = max(self._loudest, level * speech)
        if speech or self._voice_like():
            self._faint_ms = self._faint_ms + CHUNK_MS if level < self._loudest * _FAINT else 0
            self.ms = 0
        else:
            self.ms += CHUNK_MS + min(self._faint_ms, _LONGEST_HOLD_MS)
            self._faint_ms = 0

    def has_lasted(self, ms: int) -> bool:
        room = statistics.median(self._latest(500))
        if max(self._latest(96)) > max(2 * room, self._loudest * _FAINT):
            ms += _LONGEST_ONSET_MS  # A sound has just begun, and may turn out to be a word.
        elif room * _LOUD > self._loudest:
            ms += _MASKED_MS  # Noise hides the ends of words, so a pause seems longer than it is.
        return self.ms >= ms

    def _voice_like(self) -> bool:
        """Silero can miss a whole phrase that a microphone's noise gate lets in with its noise."""
        held = min(self._latest(_SYLLABLE_MS))
        return 0 < self._loudest < held * _LOUD and held > min(self._levels) * _LOUD

    def _latest(self, ms: int) -> list[float]:
        return list(self._levels)[-(ms // CHUNK_MS) :]
