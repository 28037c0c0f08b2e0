"""Follows the first words of a command, for a satellite that kept its wake word's sound."""

from collections import deque

import numpy as np

from edged.audio.sound import CHUNK, CHUNK_MS, Samples, silence
from edged.hearing.activity import VoiceActivity, chunks

_BEFORE_MS = 200
_PAUSE_MS = 300
"""Shorter than the closing silence, so every satellite has its sample before any one answers."""
_LONGEST_MS = 2500


class Opening:
    def __init__(self) -> None:
        self.began = False
        self.is_whole = False
        self._activity = VoiceActivity()
        self._chunks: deque[Samples] = deque()
        self._spare = silence(0)
        self._quiet_ms = 0

    def add(self, frame: Samples) -> None:
        samples = np.concatenate([self._spare, frame])
        self._spare = samples[len(samples) // CHUNK * CHUNK :]
        for chunk in chunks(samples):
            if self.is_whole:
                return
            speech = self._activity.is_speech(chunk)
            self.began |= speech
            self._quiet_ms = 0 if speech else self._quiet_ms + CHUNK_MS
            self._chunks.append(chunk)
            length_ms = len(self._chunks) * CHUNK_MS
            if self.began:
                self.is_whole = self._quiet_ms >= _PAUSE_MS or length_ms >= _LONGEST_MS
            elif length_ms > _BEFORE_MS:
                self._chunks.popleft()

    def samples(self) -> Samples:
        return np.concatenate([silence(0), *self._chunks])
