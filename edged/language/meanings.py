"""Turns texts into unit vectors, whose dot product says how alike they are in meaning."""

from collections.abc import Sequence
from functools import cache, cached_property, lru_cache
from typing import Any

import numpy as np
from numpy.typing import NDArray
from tokenizers import Tokenizer

from edged.config.settings import ModelsConfig
from edged.runtime.onnx_sessions import open_session
from edged.runtime.worker import Worker
from edged.weights import meaning_model

DIMENSIONS = 384
_CACHED_TEXTS = 4096

Vectors = NDArray[np.float32]


class Meanings:
    """MiniLM, which is loaded when it is first needed."""

    def __init__(self, config: ModelsConfig) -> None:
        self._config = config
        self._worker = Worker("meanings")
        self._vector = lru_cache(_CACHED_TEXTS)(self._embed)

    async def of(self, texts: Sequence[str]) -> Vectors:
        """A row for each text."""
        rows = await self._worker.run(lambda: [self._vector(text) for text in texts])
        return np.array(rows, np.float32).reshape(len(texts), DIMENSIONS)

    async def ping(self) -> None:
        await self._worker.ping()

    @cached_property
    def _model(self) -> tuple[Tokenizer, Any]:
        folder = meaning_model(self._config)
        tokenizer = Tokenizer.from_file(str(folder / "tokenizer.json"))
        tokenizer.no_padding()
        return tokenizer, open_session(folder / "onnx" / "model_quantized.onnx")

    def _embed(self, text: str) -> Vectors:
        # One at a time: the model scales its integers by batch, so company would alter a vector.
        tokenizer, session = self._model
        ids = np.array([tokenizer.encode(text).ids], np.int64)
        inputs = {"input_ids": ids, "attention_mask": ids * 0 + 1, "token_type_ids": ids * 0}
        mean: Vectors = session.run(None, inputs)[0][0].mean(axis=0)
        return mean / np.float32(np.linalg.norm(mean))


@cache
def meanings_for(config: ModelsConfig) -> Meanings:
    """One for the whole process, however many daemons it starts."""
    return Meanings(config)
