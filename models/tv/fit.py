"""Fits the classifiers of `edged.skills.tv.kinds` on the model-written texts in this folder.

Run `python -m models.tv.fit`. It prints how each way of fitting does, and writes the shipped one.
"""

import asyncio
import json
from collections.abc import Callable, Iterator
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from edged.config import Config
from edged.language import gist
from edged.language.meanings import meanings_for
from edged.skills.tv.kinds import FITTED, FORMS, SUBJECT, softmax

Array = NDArray[np.floating]
Example = tuple[str, list[str]]
FOLDS = 5


def examples(name: str) -> Iterator[Example]:
    """Each text with its labels, of which the heading's is first."""
    heading = ""
    for line in Path(__file__).with_name(f"{name}.txt").read_text().splitlines():
        if line.startswith("["):
            heading = line.strip("[]")
        elif heading and name.endswith("wishes"):
            yield from ((wish, [heading]) for wish in line.split(", "))
        elif heading:
            text, _, more = line.partition(" | ")
            yield text, [heading, *more.split()]


def vectors(found: list[Example]) -> Array:
    return asyncio.run(meanings_for(Config().models).of([text for text, _ in found]))


def shares(found: list[Example], names: list[str]) -> Array:
    marks = np.array([[name in labels for name in names] for _, labels in found], np.float32)
    return np.asarray(marks / marks.sum(axis=1, keepdims=True))


def prototypes(x: Array, y: Array) -> Array:
    """A column of weights for each class, with the biases in the last row."""
    means = (x - x.mean(axis=0)).T @ y
    weights = 20 * means / np.linalg.norm(means, axis=0)
    return np.vstack([weights, -x.mean(axis=0) @ weights])


def logistic(x: Array, y: Array, decay: float = 3e-5) -> Array:
    """Classes count alike, however many examples each has."""
    x = np.c_[x, np.ones(len(x), np.float32)]
    counts = y @ (1 / y.sum(axis=0)) / y.shape[1]
    weights = np.zeros((x.shape[1], y.shape[1]), np.float32)
    step = np.zeros_like(weights)
    for _ in range(600):
        slope = x.T @ ((softmax(x @ weights) - y) * counts[:, None]) + decay * weights
        step = 0.95 * step - 2 * slope
        weights += step
    return weights


def both(x: Array, y: Array) -> Array:
    return np.asarray(0.5 * prototypes(x, y) + 0.7 * logistic(x, y))


def right(weights: Array, x: Array, y: Array) -> int:
    picked = (x @ weights[:-1] + weights[-1]).argmax(axis=1)
    return int((y[np.arange(len(y)), picked] > 0).sum())


def measure(fit: Callable[[Array, Array], Array], x: Array, y: Array) -> int:
    folds = [np.arange(len(x)) % FOLDS == fold for fold in range(FOLDS)]
    return sum(right(fit(x[~out], y[~out]), x[out], y[out]) for out in folds)


def main() -> None:
    fitted: dict[str, NDArray[np.generic]] = {}
    for name in ("listings", "wishes"):
        ours, others = list(examples(name)), list(examples(f"other-{name}"))
        names = list(dict.fromkeys(labels[0] for _, labels in ours))
        if name == "listings":  # Many guides give a kind's name, and some give no more.
            ours += [(each, [each]) for each in names]
        x, y, other_x = vectors(ours), shares(ours, names), vectors(others)
        for fit in (prototypes, logistic, both):
            figures = {
                "cross_validated": [measure(fit, x, y), len(x)],
                "others": [right(fit(x, y), other_x, shares(others, names)), len(others)],
            }
            print(name, fit.__name__, json.dumps(figures))
        fitted[name] = SHIPPED[name](x, y).astype(np.float16)
        fitted[f"{name}_names"] = np.array(names)
        if name == "wishes":
            usual = {word for text, labels in ours if labels != [SUBJECT] for word in gist(text)}
            fitted["wish_words"] = np.array(sorted(usual))
            continue
        for form in FORMS:
            y, other_y = (
                np.array([[form in labels, form not in labels] for _, labels in each], np.float32)
                for each in (ours, others)
            )
            fitted[form] = logistic(x, y).astype(np.float16)
            print(
                form, json.dumps({"others": [right(logistic(x, y), other_x, other_y), len(others)]})
            )
    np.savez_compressed(FITTED, allow_pickle=False, **fitted)


SHIPPED: dict[str, Callable[[Array, Array], Array]] = {"listings": both, "wishes": logistic}

if __name__ == "__main__":
    main()
