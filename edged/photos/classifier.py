"""An ImageNet classifier, run on every part of a photo, for the furniture that COCO lacks."""

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view
from numpy.typing import NDArray

from edged.photos.resnet import Array, Weights, features, linear, softmax

_PART_CELLS = 7
"""224 pixels, the size of the pictures that it was trained on."""


def scores(weights: Weights, rgb: NDArray[np.uint8]) -> Array:
    """For each ImageNet class, its probability in the part that looks most like it."""
    grid = features(weights, rgb)
    shape = tuple(min(side, _PART_CELLS) for side in grid.shape[:2])
    parts = sliding_window_view(grid, shape, axis=(0, 1)).mean(axis=(3, 4))
    best: Array = softmax(linear(weights, "fc", parts.reshape(-1, parts.shape[-1]))).max(axis=0)
    return best
