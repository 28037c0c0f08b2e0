"""Rounding to four bits for the inputs that a matrix really gets."""

import gguf
import numpy as np

from edged.weights.rounding import Inputs, to_q4_0

Q4_0 = gguf.GGMLQuantizationType.Q4_0


def test_products_change_far_less_than_by_plain_rounding():
    random = np.random.default_rng(0)
    weights = random.normal(0, 0.1, (48, 256)).astype(np.float32)
    shared, own = random.normal(0, 1, (256, 4)), random.uniform(0.2, 1, 256)
    given = shared @ random.normal(size=(4, 500)) + own[:, None] * random.normal(size=(256, 500))
    sizes = np.sqrt(np.square(shared).sum(axis=1) + own**2)
    inputs = Inputs(sizes.astype(np.float32), (shared / sizes[:, None]).astype(np.float32))

    ours, plain = (
        np.square((gguf.dequantize(stored, Q4_0) - weights) @ given).mean()
        for stored in (to_q4_0(weights, inputs), gguf.quantize(weights, Q4_0))
    )

    assert ours < plain / 4


def test_a_row_of_zeros_stays_one():
    weights = np.zeros((2, 64), np.float32)
    weights[1] = np.linspace(-1, 1, 64)
    inputs = Inputs(np.ones(64, np.float32), np.zeros((64, 2), np.float32))

    rounded = gguf.dequantize(to_q4_0(weights, inputs), Q4_0)

    assert not rounded[0].any()
    assert np.abs(rounded[1] - weights[1]).max() < 0.1
