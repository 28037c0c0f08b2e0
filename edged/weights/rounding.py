"""Rounds a matrix to Q4_0 so that its products change little, for the inputs that it really gets.

This is GPTQ (Frantar and others, 2022): each column makes up for the errors of those before it.
The inputs' covariance is taken as a diagonal and a few directions, which is small enough to ship,
and lets all earlier errors be carried as one number for each direction.
"""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

Matrix = NDArray[np.float32]

BLOCK = 32
"""So many weights of a row share a scale. Each is that times a whole number from -8 to 7."""
_REACHES = (7.4, 8.0, 8.6)
_DAMPING = 0.01


@dataclass(frozen=True, eq=False)
class Inputs:
    sizes: Matrix
    """Each input's root mean square."""
    directions: Matrix
    """Each input's correlation with each of the directions in which they vary together."""


def to_q4_0(weights: Matrix, inputs: Inputs) -> NDArray[np.uint8]:
    """The bytes of each row, as GGUF stores them."""
    shared = inputs.directions * inputs.sizes[:, None]
    own = (np.square(inputs.sizes) - np.square(shared).sum(axis=1)).clip(0)
    own += _DAMPING * np.square(inputs.sizes).mean()
    scales = _scales(weights, own)
    order = np.argsort(-inputs.sizes, kind="stable")
    steps = np.empty(weights.shape[::-1], np.int8)
    steps[order] = _steps(weights.T[order], scales.T[order // BLOCK], shared[order], own[order])

    halves = (steps.T + 8).astype(np.uint8).reshape(len(weights), -1, 2, BLOCK // 2)
    packed = halves[:, :, 0] | halves[:, :, 1] << 4
    scale_bytes = scales.astype("<f2")[..., None].view(np.uint8)
    return np.concatenate([scale_bytes, packed], axis=2, dtype=np.uint8).reshape(len(weights), -1)


def _scales(weights: Matrix, importance: Matrix) -> Matrix:
    """For each block, the best of a few, which may clip its largest weight or leave it room."""
    blocks, importance = weights.reshape(len(weights), -1, BLOCK), importance.reshape(-1, BLOCK)
    largest = np.take_along_axis(blocks, np.abs(blocks).argmax(axis=2)[..., None], axis=2)
    relative, weighted = blocks / np.where(largest, largest, 1), blocks * importance
    tried, gains = [], []
    for reach in _REACHES:
        steps = np.rint(relative * -reach).clip(-8, 7)
        along = np.einsum("rbw,rbw->rb", steps, weighted)
        tried.append(along / np.einsum("rbw,rbw,bw->rb", steps, steps, importance).clip(1e-30))
        gains.append(along * tried[-1])
    best = np.choose(np.argmax(gains, axis=0), tried).astype(np.float16).astype(np.float32)
    return np.where(best, best, np.finfo(np.float16).smallest_subnormal).astype(np.float32)


def _steps(columns: Matrix, scales: Matrix, shared: Matrix, own: Matrix) -> Matrix:
    # A column's share of the mending, given that those after it will mend some too.
    scaled = (shared / own[:, None]).astype(np.float64)
    to_come = np.cumsum((scaled[:, :, None] * shared[:, None])[::-1], axis=0)[::-1]
    solved = np.linalg.solve(to_come + np.eye(shared.shape[1]), scaled[..., None])
    shares = solved[..., 0].astype(np.float32)

    steps = np.empty_like(columns)
    carried = np.zeros((shared.shape[1], columns.shape[1]), np.float32)
    for start in range(0, len(columns), BLOCK):
        run = slice(start, start + BLOCK)
        wanted, within = columns[run] - shares[run] @ carried, shares[run] @ shared[run].T
        errors = np.empty_like(wanted)
        for n, at in enumerate(range(start, start + BLOCK)):
            steps[at] = np.rint((wanted[n] - within[n, :n] @ errors[:n]) / scales[at]).clip(-8, 7)
            errors[n] = steps[at] * scales[at] - columns[at]
        carried += shared[run].T @ errors
    return steps
