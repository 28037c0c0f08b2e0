"""Detects the configured wake words."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import IntEnum, auto

from edged.audio.sound import Samples
from edged.hearing.wake_models import load_model
from edged.hearing.wake_phrases import mentions, without_phrases

USUAL_SENSITIVITY = 0.5

_FAINTEST = 0.05
"""Speech with no wake word in it passes this between 4 and 45 times an hour."""


class Belief(IntEnum):
    FAINT = auto()
    LIKELY = auto()
    """Enough for a box that has no Whisper to ask."""
    SURE = auto()


@dataclass(frozen=True, order=True)
class Score:
    belief: Belief
    probability: float
    phrase: str


class WakeWord:
    def __init__(self, word: str | Sequence[str], sensitivity: float = USUAL_SENSITIVITY) -> None:
        """`word` is any number of built-in names or paths of models."""
        chosen = [word] if isinstance(word, str) else dict.fromkeys(word)
        self._models = [load_model(each) for each in chosen]
        self._cutoffs = [
            [_adjusted(cutoff, sensitivity) for cutoff in (_FAINTEST, model.cutoff, model.sure)]
            for model in self._models
        ]
        self.phrases = [model.phrase for model in self._models]
        self.phrase = "".join(self.phrases[:1])
        """The one that was heard last."""
        self.reset()

    def score(self, samples: Samples, over: str = "") -> Score | None:
        """The best of any model. It is deaf while the box says `over`, if that has the word."""
        level = 0 if over and self.mentioned_in(over) else 32767
        pcm = (samples.clip(-1, 1) * level).astype("<i2").tobytes()
        scores = []
        for model, cutoffs in zip(self._models, self._cutoffs, strict=True):
            probability = model.probability(pcm)
            if probability <= min(cutoffs):
                continue
            passed = (b for b, cutoff in zip(Belief, cutoffs, strict=True) if probability > cutoff)
            scores += [Score(belief, probability, model.phrase) for belief in passed]
        return max(scores, default=None)

    def heard_in(self, samples: Samples, over: str = "") -> bool:
        """By the models alone."""
        score = self.score(samples, over)
        if not score or score.belief is Belief.FAINT:
            return False
        self.phrase = score.phrase
        return True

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
