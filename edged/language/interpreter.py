"""Has the model read a sentence as calls, and say how sure it is."""

import threading
from dataclasses import dataclass

import numpy as np
from llguidance import LLMatcher

from edged.config.settings import ModelsConfig
from edged.english.words import words
from edged.language.calls import Awaiting, Call, Idle, Verb, parse
from edged.language.codes import masked
from edged.language.grammar import grammar_for
from edged.language.prompt import OPENING, preamble, prompt
from edged.runtime.errors import EdgedError
from edged.runtime.worker import Worker
from edged.weights import LanguageWeights, language_model

MAX_WORDS = 60
MAX_PROMPT_TOKENS = 160
MAX_ANSWER_TOKENS = 160
PREAMBLE_TOKENS = 1400
"""Room for the examples that an untuned model is shown."""
_LIKELY = 0.5


@dataclass(frozen=True)
class Reading:
    calls: tuple[Call, ...]
    """Empty when the sentence or its answer was too long: nothing partial may run."""
    confidence: float
    """The probability that the model gave to its least likely choice."""


class Interpreter:
    def __init__(self, weights: LanguageWeights, threads: int, gpu_layers: int = 0) -> None:
        # Importing these loads llama.cpp, which a box that cannot run it must not do.
        from llama_cpp import llama_model_get_vocab
        from llguidance.llamacpp import lltokenizer_from_vocab

        from edged.language.llama import Llama

        self._tuned = weights.tuned
        try:
            self._llama = Llama(
                str(weights.path),
                n_ctx=MAX_PROMPT_TOKENS + MAX_ANSWER_TOKENS + PREAMBLE_TOKENS * (not self._tuned),
                n_batch=64,
                n_threads=threads,
                n_threads_batch=threads,
                n_gpu_layers=gpu_layers,
                use_mmap=False,  # Mapped weights are held twice once llama.cpp has repacked them.
                verbose=False,
            )
        except ValueError as error:
            raise EdgedError(
                f"Cannot load the language model {weights.path}. Run `edged models pull`, or set "
                "models.language to a GGUF file."
            ) from error
        vocabulary = llama_model_get_vocab(self._llama.model)
        assert vocabulary is not None
        self._tokenizer = lltokenizer_from_vocab(vocabulary, slices=[])
        self._end_of_call, *self._end_of_list = self._tokenizer.tokenize_str('"}]')
        start = preamble(self._tuned).encode()
        self._llama.eval(self._llama.tokenize(start, add_bos=not self._tuned, special=True))
        self._preamble_length = self._llama.n_tokens
        self._note_unwanted = threading.Event()
        self._worker = Worker("interpreter")

    async def read(self, text: str, awaiting: Awaiting | None = None) -> Reading:
        if awaiting is Awaiting.NOTE:
            return await self._read_note(text)
        self._note_unwanted.set()
        unwanted = threading.Event()
        try:
            reading = await self._worker.run(self._read, words(text), awaiting, unwanted)
            is_lost = reading.confidence < _LIKELY or reading.calls[0].verb == Verb.NONE
            if is_lost and (codes := masked(text)):
                again = await self._worker.run(self._read, codes.shown, awaiting, unwanted)
                if again.confidence >= _LIKELY and (call := codes.remembered(again.calls)):
                    return Reading((call,), again.confidence)
            return reading
        finally:
            unwanted.set()  # A reading begun at a pause must not hold up the whole sentence's.

    async def _read_note(self, text: str) -> Reading:
        """It gives way to any request, and then begins again."""
        while True:
            if self._note_unwanted.is_set():
                self._note_unwanted = threading.Event()
            unwanted = self._note_unwanted
            reading = await self._worker.run(self._read, words(text), Awaiting.NOTE, unwanted)
            if reading.calls or not unwanted.is_set():
                return reading

    async def ping(self) -> None:
        await self._worker.ping()

    def close(self) -> None:
        self._worker.close()
        self._llama.close()

    def _read(
        self, said: list[str], awaiting: Awaiting | None, unwanted: threading.Event
    ) -> Reading:
        if not said:
            return Reading((Call(Verb.NONE, Idle.UNCLEAR),), 1.0)
        sentence = " ".join(said)
        unread = self._llama.tokenize(prompt(sentence, awaiting, self._tuned).encode(), False)
        if len(said) > MAX_WORDS or len(unread) > MAX_PROMPT_TOKENS:
            return Reading((), 0.0)

        self._llama.n_tokens = self._preamble_length  # Keeps the preamble; forgets the last turn.
        matcher = LLMatcher(self._tokenizer, grammar_for(said, awaiting is Awaiting.NOTE))
        written: list[int] = []
        confidence = 1.0
        while not (matcher.is_stopped() or unwanted.is_set()) and len(written) < MAX_ANSWER_TOKENS:
            token, probability = self._choose(unread, matcher)
            confidence = min(confidence, probability)
            matcher.consume_token(token)
            # What the grammar now forces needs no choosing, so it rides along with the next pass.
            forced = matcher.compute_ff_tokens()
            if self._tuned and token == self._end_of_call:
                forced = self._end_of_list  # It was taught another token for "and one more call".
            matcher.consume_tokens(forced)
            unread = [token, *forced]
            written += unread
        if not matcher.is_accepting():
            return Reading((), 0.0)
        return Reading(parse(OPENING + self._tokenizer.decode_str(written), sentence), confidence)

    def _choose(self, unread: list[int], matcher: LLMatcher) -> tuple[int, float]:
        """One pass of the model: the likeliest token that the grammar allows, and its share."""
        self._llama.eval(unread)
        logits = self._llama.next_logits()
        allowed = np.flatnonzero(np.frombuffer(matcher.compute_logit_bias(), dtype=np.uint8))
        scores = logits[allowed]
        return int(allowed[scores.argmax()]), float(1 / np.exp(scores - scores.max()).sum())


def load_interpreter(config: ModelsConfig) -> Interpreter:
    """The model that the configuration names, pulled first if need be."""
    return Interpreter(language_model(config), config.threads, config.gpu_layers)
