"""Loads a microWakeWord or openWakeWord model by its name or its file."""

import difflib
import json
import re
from collections import deque
from pathlib import Path
from typing import Any

import numpy as np
from pymicro_wakeword import MicroWakeWord, MicroWakeWordFeatures, Model

from edged.audio.sound import RATE
from edged.hearing.micro_network import MicroNetwork
from edged.runtime.errors import EdgedError
from edged.runtime.onnx_sessions import open_session

# At its own 0.9, this model misses nearly one wake in five when the command follows at once.
_CUTOFFS = {"alexa": 0.8}
# Other speech takes it to 0.95, and a real wake word goes from there to this in one step.
_SURE = {"alexa": 0.97}
_QUIET_SECOND = bytes(2 * RATE)
_EMBEDDING_SIZE = 96


class Micro:
    def __init__(self, model: MicroWakeWord, name: str = "") -> None:
        self._network = MicroNetwork(model)
        self._features = MicroWakeWordFeatures()
        self.phrase: str = model.wake_word
        self.cutoff: float = _CUTOFFS.get(name, model.probability_cutoff)
        self.sure = _SURE.get(name, self.cutoff)

    def probability(self, pcm: bytes) -> float:
        """The highest that this much more 16-bit sound gave."""
        features = self._features.process_streaming(pcm)
        return max(map(self._network.probability, features), default=0)

    def reset(self) -> None:
        self._network.reset()
        self._features.reset()
        self.probability(_QUIET_SECOND)  # It is unreliable until its memory has been filled.


class Open:
    """The file holds only the last layers, which judge openWakeWord's shared embeddings."""

    cutoff = sure = 0.5

    def __init__(self, path: Path) -> None:
        from pyopen_wakeword import OpenWakeWordFeatures  # A second copy of TensorFlow Lite.

        self._session = open_session(path)
        [self._input], [output] = self._session.get_inputs(), self._session.get_outputs()
        _, length, size = self._input.shape
        if size != _EMBEDDING_SIZE or output.shape[-1] != 1:
            raise ValueError("it does not score one wake word")
        # The file is the only place where the words are written: hey_jarvis_v0.1.onnx.
        name = re.findall(r"[^\W_]+", re.sub(r"[_-]v\d[\d.]*$", "", path.stem))
        if not name:
            raise ValueError("its name has no words")
        self.phrase = " ".join(name).title()
        self._features = OpenWakeWordFeatures.from_builtin()
        [*_, self._quiet] = self._features.process_streaming(_QUIET_SECOND)
        self._embeddings: deque[Any] = deque(maxlen=length)

    def probability(self, pcm: bytes) -> float:
        return max(map(self._score, self._features.process_streaming(pcm)), default=0)

    def reset(self) -> None:
        deque(self._features.process_streaming(_QUIET_SECOND), maxlen=0)
        self._embeddings.extend([self._quiet] * self._input.shape[1])

    def _score(self, embedding: Any) -> float:
        self._embeddings.append(embedding)
        window = np.reshape(self._embeddings, (1, -1, _EMBEDDING_SIZE))
        return float(self._session.run(None, {self._input.name: window})[0].item())


def locate(word: str) -> Model | Path:
    """A built-in model, or the file of the user's own."""
    built_in = [model.value for model in Model]
    name = re.sub(r"[\s-]+", "_", word.strip().lower())
    if name in built_in:
        return Model(name)
    path = Path(word).expanduser()
    if not path.is_file():
        close = difflib.get_close_matches(name, built_in, n=1)
        raise EdgedError(
            f'wake.word is "{word}". '
            + (f'Did you mean "{close[0]}"? ' if close else "")
            + f"Choose {', '.join(built_in)}, or the path of a microWakeWord or openWakeWord model."
        )
    return path


def load_model(word: str) -> Micro | Open:
    path = locate(word)
    if isinstance(path, Model):
        return Micro(MicroWakeWord.from_builtin(path), path.value)
    try:
        return Open(path) if path.suffix.lower() == ".onnx" else _own_micro(path)
    except Exception as error:  # onnxruntime's errors share no narrower class.
        raise EdgedError(
            f"{path} is not a wake word model ({error}). wake.word takes microWakeWord's .tflite "
            "file with its .json manifest beside it, or openWakeWord's .onnx file."
        ) from error


def _own_micro(path: Path) -> Micro:
    # TensorFlow Lite crashes the process on a file that is missing or is not a model.
    manifest = path.with_suffix(".json")
    described = json.loads(manifest.read_bytes())
    if (manifest.parent / described["model"]).read_bytes()[4:8] != b"TFL3":
        raise ValueError("not a TensorFlow Lite file")
    if not re.search(r"\w", described["wake_word"]):
        raise ValueError("its manifest names no wake word")
    if not 0 < described["micro"]["probability_cutoff"] < 1:
        raise ValueError("its manifest's probability_cutoff is not between 0 and 1")
    return Micro(MicroWakeWord.from_config(manifest))
