"""Asks a larger GGUF model which option it would most likely name for a goal."""

import time
from collections.abc import Sequence

import numpy as np

from edged.config import Config
from edged.runtime.errors import EdgedError
from edged.runtime.worker import Worker

NONE = "none of these"
_CONTEXT_TOKENS = 1024
_BATCH_TOKENS = 32
"""The deadline is checked between batches, as nothing can interrupt one."""


class Likelihoods:
    def __init__(self, config: Config) -> None:
        from edged.language.llama import Llama  # Not before it is needed: see that module.

        threads = config.models.threads
        try:
            self._llama = Llama(
                str(config.judgement.model),
                n_ctx=_CONTEXT_TOKENS,
                n_batch=_BATCH_TOKENS,
                n_threads=threads,
                n_threads_batch=threads,
                n_gpu_layers=config.models.gpu_layers,
                verbose=False,
            )
        except ValueError as error:
            raise EdgedError(
                f"Cannot load {config.judgement.model}. Set [judgement] model to a GGUF file, "
                "or leave it out."
            ) from error
        self._seconds = config.judgement.deadline_seconds
        self._worker = Worker("judge")

    async def pick(self, goal: str, options: Sequence[str]) -> int | None:
        """Raises `TimeoutError` at the deadline, or if there is too much to read."""
        return await self._worker.run(self._pick, goal, options, time.monotonic() + self._seconds)

    async def ping(self) -> None:
        await self._worker.ping()

    def close(self) -> None:
        self._worker.close()
        self._llama.close()

    def _pick(self, goal: str, options: Sequence[str], deadline: float) -> int | None:
        answers = [*options, NONE]
        question = f'Options: {"; ".join(answers)}.\nSomeone says "{goal}". The best option is:'
        prompt = self._llama.tokenize(question.encode())
        endings = [self._llama.tokenize(f" {each}".encode(), add_bos=False) for each in answers]
        if len(prompt) + max(map(len, endings)) > _CONTEXT_TOKENS:
            raise TimeoutError
        self._llama.n_tokens = 0
        first = self._after(prompt, deadline)
        scores = []
        for ending in endings:
            self._llama.n_tokens = len(prompt)
            score = first[ending[0]]
            # Once an option has begun, the rest is copied. Only a shared start needs more reading.
            for length in range(1, len(ending)):
                if sum(other[:length] == ending[:length] for other in endings) > 1:
                    score += self._after([ending[length - 1]], deadline)[ending[length]]
            scores.append(score)
        best = int(np.argmax(scores))
        return best if best < len(options) else None

    def _after(self, tokens: list[int], deadline: float) -> list[float]:
        """The log probability of each token that could follow these."""
        for start in range(0, len(tokens), _BATCH_TOKENS):
            if time.monotonic() > deadline:
                raise TimeoutError
            self._llama.eval(tokens[start : start + _BATCH_TOKENS])
        logits = self._llama.next_logits()
        scores: list[float] = (logits - np.logaddexp.reduce(logits)).tolist()
        return scores
