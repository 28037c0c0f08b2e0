"""Names the landmarks in a photo. Only the child process imports this."""

from pathlib import Path

import numpy as np
from safetensors import safe_open

from edged.english import photo_landmarks
from edged.photos import classifier, detector, models
from edged.photos.decoding import decode

MAX_SUGGESTIONS = 10

# The thresholds are low, since a wrong suggestion is only left unticked.
_LOOKS = (
    (models.DETECTOR, detector.scores, photo_landmarks.COCO, 0.7),
    (models.CLASSIFIER, classifier.scores, photo_landmarks.IMAGENET, 0.2),
)


def landmarks_in(photo: bytes, models_dir: Path) -> list[str]:
    """The likeliest first."""
    rgb = np.asarray(decode(photo))
    found: list[tuple[float, str]] = []
    for source, score, names, threshold in _LOOKS:
        with safe_open(models.checked(source, models_dir), "numpy") as weights:
            scores = score(weights.get_tensor, rgb)
        found += [(scores[key], name) for key, name in names.items() if scores[key] >= threshold]
    return list(dict.fromkeys(name for _, name in sorted(found, reverse=True)))[:MAX_SUGGESTIONS]
