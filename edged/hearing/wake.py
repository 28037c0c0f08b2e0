"""Sound in; out, whether the wake word has just been said."""

import difflib
import json
import re
from pathlib import Path

from pymicro_wakeword import MicroWakeWord, MicroWakeWordFeatures, Model

from edged.errors import EdgedError
from edged.sound import Samples, silence

# At its own 0.9, this model misses nearly one wake in five when the command follows at once.
_CUTOFFS = {"alexa": 0.8}


class WakeWord:
    def __init__(self, word: str) -> None:
        """`word` is a built-in one, or the path of a microWakeWord model."""
        self._model = _load(word)
        self._features = MicroWakeWordFeatures()
        self.phrase: str = self._model.wake_word
        names = re.findall(r"\w+", self.phrase)
        greeting = "".join(rf"(?:{name}\W+)?" for name in names[:-1])
        self._leading = re.compile(rf"^(?:\W*{greeting}{names[-1]}\b(?!'s)\W*)+", re.IGNORECASE)
        self.reset()

    def heard_in(self, samples: Samples) -> bool:
        pcm = (samples.clip(-1, 1) * 32767).astype("<i2").tobytes()
        # A list, as the features lose their place unless they are read to the end.
        features = list(self._features.process_streaming(pcm))
        return any(self._model.process_streaming(feature) for feature in features)

    def reset(self) -> None:
        """Forget what was heard, or the last wake word would be reported again."""
        self._model.reset()
        self._features.reset()
        # A fresh model is unreliable until its memory has been filled.
        self.heard_in(silence(1.0))

    def strip(self, text: str) -> str:
        """Remove the wake word from the start, where it was said twice or before an answer."""
        return self._leading.sub("", text)


def _load(word: str) -> MicroWakeWord:
    built_in = [model.value for model in Model]
    name = re.sub(r"[\s-]+", "_", word.strip().lower())
    if name in built_in:
        model = MicroWakeWord.from_builtin(Model(name))
        model.probability_cutoff = _CUTOFFS.get(name, model.probability_cutoff)
        return model
    path = Path(word).expanduser()
    if not path.is_file():
        close = difflib.get_close_matches(name, built_in, n=1)
        raise EdgedError(
            f'wake.word is "{word}". '
            + (f'Did you mean "{close[0]}"? ' if close else "")
            + f"Choose {', '.join(built_in)}, or the path of a microWakeWord model."
        )
    try:
        return _load_own(path.with_suffix(".json"))
    except (OSError, ValueError, KeyError, TypeError) as error:
        raise EdgedError(
            f"{path} is not a microWakeWord model ({error}). "
            "wake.word needs a .tflite file with its .json manifest beside it."
        ) from error


def _load_own(manifest: Path) -> MicroWakeWord:
    # TensorFlow Lite crashes the process on a file that is missing or is not a model.
    described = json.loads(manifest.read_bytes())
    if (manifest.parent / described["model"]).read_bytes()[4:8] != b"TFL3":
        raise ValueError("not a TensorFlow Lite file")
    if not re.search(r"\w", described["wake_word"]):
        raise ValueError("its manifest names no wake word")
    return MicroWakeWord.from_config(manifest)
