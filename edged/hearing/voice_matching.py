"""Compares voices. `python -m models.recipe.voices` fits the projection and tries these limits."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

Vector = NDArray[np.float32]

PROJECTION = Path(__file__).with_name("voice_projection.npy")
"""The mean of many voices, then the directions in which people differ more than rooms do."""

KNOWN = 0.54
"""Three guests in a hundred are this like someone in a household of four."""
MARGIN = 0.05
"""The lead that the best match needs over the next."""
CLEARLY_ANOTHER = 0.3
"""Nine strangers in ten score less, and few people do against themselves, even in noise."""
ONE_VOICE = 0.42
"""The least that the two most different parts of an enrolment may score."""
SAME_VOICE = 0.62
"""From this score, a new voiceprint is taken for one that is there already."""


@dataclass(frozen=True)
class VoiceSample:
    """What the encoder made of some speech. Neither the sound nor the words are in it."""

    features: Vector
    seconds: float


@dataclass(frozen=True)
class Matcher:
    projection: Vector

    def likeness(self, one: Vector, other: Vector) -> float:
        """From -1 to 1, and about 0 for two people taken at random."""
        return float(self._projected(one) @ self._projected(other))

    def best(self, voice: Vector, prints: Mapping[str, Vector]) -> str:
        """Whose print it is. Empty if unsure."""
        scores = [(self.likeness(voice, each), name) for name, each in prints.items()]
        (first, name), (second, _), *_ = sorted([*scores, (-1, ""), (-1, "")], reverse=True)
        return name if first >= KNOWN and first - second >= MARGIN else ""

    def is_one_voice(self, parts: Sequence[Vector]) -> bool:
        """Each part joins the nearer of the least alike pair, and the two groups are compared."""
        stacked = np.array(parts)
        projected = np.array([self._projected(each) for each in parts])
        scores = projected @ projected.T
        one, other = np.unravel_index(scores.argmin(), scores.shape)
        if scores[one, other] >= ONE_VOICE:
            return True
        nearer = scores[one] > scores[other]
        groups = stacked[nearer].mean(axis=0), stacked[~nearer].mean(axis=0)
        return self.likeness(*groups) >= ONE_VOICE

    def _projected(self, features: Vector) -> Vector:
        projected = self.projection[1:] @ (features - self.projection[0])
        return np.asarray(projected / np.linalg.norm(projected), np.float32)


@cache
def matcher() -> Matcher:
    return Matcher(np.load(PROJECTION).astype(np.float32))


def print_of(samples: Sequence[VoiceSample]) -> Vector:
    """It is not projected, so that a better projection leaves stored prints usable."""
    features, seconds = [each.features for each in samples], [each.seconds for each in samples]
    return np.asarray(np.average(features, axis=0, weights=seconds), np.float32)
