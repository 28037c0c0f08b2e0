"""Describes the voice in some speech as numbers, with Resemblyzer's network."""

import math
from pathlib import Path

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view
from numpy.typing import NDArray

from edged.audio.sound import RATE, Samples, silence
from edged.hearing.activity import VoiceActivity, chunks
from edged.hearing.voice_matching import Vector, VoiceSample
from edged.runtime.onnx_sessions import open_session

SHORTEST_SECONDS = 1.0
PART_SECONDS = 2.5

# As the network was trained: 1.6 s of 40 mel bands, not logarithmic, from speech at -30 dBFS.
_WINDOW, _HOP, _BANDS, _FRAMES = 400, 160, 40, 160
_LEVEL = 10 ** (-30 / 20)
_SETTLING_FRAMES = 30
"""The network's first states say little about the voice."""


class VoiceEncoder:
    def __init__(self, path: Path) -> None:
        self._session = open_session(path)
        self._activity = VoiceActivity()
        self._filters = _mel_filters()

    def sample(self, sound: Samples) -> VoiceSample | None:
        """None if there is too little speech to tell by."""
        speech = self.speech_in(sound)
        return self._sample(speech) if len(speech) >= SHORTEST_SECONDS * RATE else None

    def samples(self, recording: Samples) -> list[VoiceSample]:
        """One for each part of its speech."""
        speech = self.speech_in(recording)
        count = int(len(speech) / RATE / PART_SECONDS)
        return [*map(self._sample, np.array_split(speech, count))] if count else []

    def speech_in(self, samples: Samples) -> Samples:
        """Without its pauses."""
        self._activity.reset()
        return np.concatenate([silence(0), *filter(self._activity.is_speech, chunks(samples))])

    def features(self, speech: Samples) -> Vector:
        mels = self._mels(speech * (_LEVEL / max(float(speech.std()), 1e-6)))
        length = min(_FRAMES, len(mels))
        starts = np.linspace(0, len(mels) - length, math.ceil(len(mels) / length)).astype(int)
        windows = np.stack([mels[start : start + length] for start in starts], axis=1)
        (embeddings,) = self._session.run(None, {"mels": windows})
        embeddings /= np.linalg.norm(embeddings, axis=2, keepdims=True) + 1e-6
        # The last frame's embedding is the one that was trained, but the mean is steadier in noise.
        both = embeddings[-1] + embeddings[_SETTLING_FRAMES:].mean(axis=0)
        return np.asarray(both.mean(axis=0) / 2, np.float32)

    def _sample(self, speech: Samples) -> VoiceSample:
        return VoiceSample(self.features(speech), len(speech) / RATE)

    def _mels(self, speech: Samples) -> NDArray[np.float32]:
        frames = sliding_window_view(speech, _WINDOW)[::_HOP] * np.hanning(_WINDOW + 1)[:-1]
        power = np.abs(np.fft.rfft(frames)) ** 2
        # Not `@`, for which BLAS would start a thread on every core.
        return np.asarray(np.einsum("tf,bf->tb", power, self._filters), np.float32)


def _mel_filters() -> NDArray[np.float64]:
    """Slaney's: evenly spaced up to 1 kHz and logarithmically above, each of the same area."""
    step = math.log(6.4) / 27
    mels = np.linspace(0, 15 + math.log(RATE / 2 / 1000) / step, _BANDS + 2)
    edges = np.where(mels < 15, mels * 200 / 3, 1000 * np.exp(step * (mels - 15)))
    hertz = np.fft.rfftfreq(_WINDOW, 1 / RATE)
    corners = sliding_window_view(edges, 3)
    return np.array([np.interp(hertz, each, [0, 2 / (each[2] - each[0]), 0]) for each in corners])
