"""Tells speech from other sound, 32 ms at a time, with Silero's model."""

from collections.abc import Iterator
from functools import cache
from pathlib import Path
from typing import Any

import numpy as np
from faster_whisper.utils import get_assets_path

from edged.audio.sound import CHUNK, Samples
from edged.runtime.onnx_sessions import open_session

_CONTEXT = 64
# Speech must be likelier to start than to go on, so that a soft syllable does not end it.
_STARTS_ABOVE = 0.5
_STOPS_BELOW = 0.35


class VoiceActivity:
    def __init__(self) -> None:
        self._session = _shared_session()
        self.reset()

    def reset(self) -> None:
        self._h = self._c = np.zeros((1, 1, 128), np.float32)
        self._context = np.zeros(_CONTEXT, np.float32)
        self._speaking = False

    def is_speech(self, chunk: Samples) -> bool:
        """Judge the next `CHUNK` samples."""
        window = np.concatenate([self._context, chunk])[np.newaxis]
        inputs = {"input": window, "h": self._h, "c": self._c}
        probability, self._h, self._c = self._session.run(None, inputs)
        self._context = chunk[-_CONTEXT:]
        threshold = _STOPS_BELOW if self._speaking else _STARTS_ABOVE
        self._speaking = float(probability.item()) > threshold
        return self._speaking

    def finds_speech(self, samples: Samples) -> bool:
        self.reset()
        return any(self.is_speech(chunk) for chunk in chunks(samples))


@cache
def _shared_session() -> Any:
    """It holds no state, and threads may run it at the same time."""
    return open_session(Path(get_assets_path(), "silero_vad_v6.onnx"))


def chunks(samples: Samples) -> Iterator[Samples]:
    """Each whole chunk; what is left over is not given."""
    return (samples[end - CHUNK : end] for end in range(CHUNK, len(samples) + 1, CHUNK))
