"""DETR in numpy, as far as what the objects are. Their boxes are not needed."""

import numpy as np
from numpy.typing import NDArray

from edged.photos.resnet import EPSILON, Array, Weights, features, linear, relu, softmax, within

_LAYERS = 6
_HEADS = 8
_WIDTH = 256


def scores(weights: Weights, rgb: NDArray[np.uint8]) -> Array:
    """For each COCO category, the probability of the likeliest such object."""
    grid = features(within(weights, "model.backbone.conv_encoder.model"), rgb)
    places = _places(*grid.shape[:2])
    seen = linear(weights, "model.input_projection", grid.reshape(len(places), -1))
    for index in range(_LAYERS):
        layer = within(weights, f"model.encoder.layers.{index}")
        seen = _fed_forward(layer, _attended(layer, "self_attn", seen, places, seen, places))

    slots = weights("model.query_position_embeddings.weight")
    objects = np.zeros_like(slots)
    for index in range(_LAYERS):
        layer = within(weights, f"model.decoder.layers.{index}")
        objects = _attended(layer, "self_attn", objects, slots, objects, slots)
        objects = _attended(layer, "encoder_attn", objects, slots, seen, places)
        objects = _fed_forward(layer, objects)
    objects = _normed(weights, "model.decoder.layernorm", objects)
    best: Array = softmax(linear(weights, "class_labels_classifier", objects)).max(axis=0)
    return best


def _places(rows: int, columns: int) -> Array:
    """Sines and cosines of each cell's row, then of its column."""
    periods = 10_000 ** np.linspace(0, 1, _WIDTH // 4, endpoint=False)
    cells = (np.indices((rows, columns)).reshape(2, -1).T + 1) / (rows, columns)
    angles = 2 * np.pi * cells[..., None] / periods
    waves = np.stack([np.sin(angles), np.cos(angles)], axis=-1)
    return waves.reshape(-1, _WIDTH).astype(np.float32)


def _attended(
    layer: Weights, name: str, x: Array, places: Array, others: Array, their_places: Array
) -> Array:
    def heads(projection: str, of: Array) -> Array:
        projected = linear(layer, f"{name}.{projection}", of)
        return projected.reshape(len(of), _HEADS, -1).swapaxes(0, 1)

    queries = heads("q_proj", x + places) * np.float32((_WIDTH // _HEADS) ** -0.5)
    keys, values = heads("k_proj", others + their_places), heads("v_proj", others)
    mixed = (softmax(queries @ keys.swapaxes(1, 2)) @ values).swapaxes(0, 1).reshape(x.shape)
    return _normed(layer, f"{name}_layer_norm", x + linear(layer, f"{name}.out_proj", mixed))


def _fed_forward(layer: Weights, x: Array) -> Array:
    change = linear(layer, "fc2", relu(linear(layer, "fc1", x)))
    return _normed(layer, "final_layer_norm", x + change)


def _normed(weights: Weights, name: str, x: Array) -> Array:
    deviation = np.sqrt(x.var(axis=-1, keepdims=True) + EPSILON)
    standard: Array = (x - x.mean(axis=-1, keepdims=True)) / deviation
    return standard * weights(f"{name}.weight") + weights(f"{name}.bias")
