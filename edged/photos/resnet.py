"""ResNet-50 in numpy. Both photo models begin with it, and neither is published as ONNX."""

from collections.abc import Callable

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view
from numpy.typing import NDArray

Array = NDArray[np.float32]
Weights = Callable[[str], Array]
"""Reads one tensor by name, so that a whole model is never in memory."""

EPSILON = 1e-5
_BLOCKS = (3, 4, 6, 3)
_MEAN, _DEVIATION = np.array([[0.485, 0.456, 0.406], [0.229, 0.224, 0.225]], np.float32)


def within(weights: Weights, prefix: str) -> Weights:
    return lambda name: weights(f"{prefix}.{name}")


def features(weights: Weights, rgb: NDArray[np.uint8]) -> Array:
    """Rows by columns by 2048, with a cell for each 32 pixels each way."""
    x: Array = (rgb.astype(np.float32) / 255 - _MEAN) / _DEVIATION
    x = relu(_convolved(weights, "conv1", "bn1", x.transpose(2, 0, 1), stride=2))
    x = _windows(x, size=3, stride=2).max(axis=(1, 2))
    for layer, blocks in enumerate(_BLOCKS, 1):
        for block in range(blocks):
            stride = 2 if layer > 1 and block == 0 else 1
            x = _bottleneck(within(weights, f"layer{layer}.{block}"), x, stride, block == 0)
    return x.transpose(1, 2, 0)


def _bottleneck(weights: Weights, x: Array, stride: int, widens: bool) -> Array:
    y = relu(_convolved(weights, "conv1", "bn1", x))
    y = relu(_convolved(weights, "conv2", "bn2", y, stride))
    y = _convolved(weights, "conv3", "bn3", y)
    y += _convolved(weights, "downsample.0", "downsample.1", x, stride) if widens else x
    return relu(y)


def _convolved(weights: Weights, name: str, norm: str, x: Array, stride: int = 1) -> Array:
    """A convolution and its batch norm, as one product of matrices."""
    kernel, of_norm = weights(f"{name}.weight"), within(weights, norm)
    scale = of_norm("weight") / np.sqrt(of_norm("running_var") + EPSILON)
    shift = of_norm("bias") - of_norm("running_mean") * scale
    windows = _windows(x, kernel.shape[-1], stride)
    y: Array = np.tensordot(kernel * scale[:, None, None, None], windows, axes=3)
    y += shift[:, None, None]
    return y


def _windows(x: Array, size: int, stride: int) -> Array:
    """Channels by `size` by `size` by rows by columns."""
    if margin := size // 2:
        x = np.pad(x, ((0, 0), (margin, margin), (margin, margin)))
    windows = sliding_window_view(x, (size, size), axis=(1, 2))
    return windows[:, ::stride, ::stride].transpose(0, 3, 4, 1, 2)


def linear(weights: Weights, name: str, x: Array) -> Array:
    kernel = weights(f"{name}.weight")
    return x @ kernel.reshape(len(kernel), -1).T + weights(f"{name}.bias")


def relu(x: Array) -> Array:
    return np.maximum(x, 0, out=x)


def softmax(x: Array) -> Array:
    powers: Array = np.exp(x - x.max(axis=-1, keepdims=True))
    powers /= powers.sum(axis=-1, keepdims=True)
    return powers
