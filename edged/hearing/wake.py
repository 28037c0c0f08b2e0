"""Detects the configured wake words."""

from collections.abc import Sequence

from edged.audio.sound import Samples
from edged.hearing.wake_models import load_model
from edged.hearing.wake_phrases import mentions, without_phrases

USUAL_SENSITIVITY = 0.5


class WakeWord:
    def __init__(self, word: str | Sequence[str], sensitivity: float = USUAL_SENSITIVITY) -> None:
        """`word` is any number of built-in names or paths of models."""
        chosen = [word] if isinstance(word, str) else dict.fromkeys(word)
        self._models = [load_model(each) for each in chosen]
        self._cutoffs = [_adjusted(model.cutoff, sensitivity) for model in self._models]
        self.phrases = [model.phrase for model in self._models]
        self.phrase = "".join(self.phrases[:1])
        """The one that was heard last."""
        self.reset()

    def heard_in(self, samples: Samples) -> bool:
        pcm = (samples.clip(-1, 1) * 32767).astype("<i2").tobytes()
        for model, cutoff in zip(self._models, self._cutoffs, strict=True):
            if model.probability(pcm) > cutoff:
                self.phrase = model.phrase
                return True
        return False

    def reset(self) -> None:
        """Forget what was heard, or the last wake word would be reported again."""
        for model in self._models:
            model.reset()

    def strip(self, text: str) -> str:
        """Remove a wake word from the start, where it was said twice or before an answer."""
        return without_phrases(text, self.phrases)

    def mentioned_in(self, text: str) -> bool:
        """Whether saying this aloud might wake the box."""
        return mentions(text, self.phrases)


def _adjusted(cutoff: float, sensitivity: float) -> float:
    """The odds that a model must give: four times its usual at 0, and a quarter at 1."""
    weight: float = cutoff * 4 ** (1 - 2 * sensitivity)
    return min(weight / (weight + 1 - cutoff), 0.99)  # An 8-bit model never gives much more.
