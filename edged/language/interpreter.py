"""Has the model read a sentence as calls, and say how sure it is."""

import threading
from dataclasses import dataclass
from itertools import groupby
from operator import attrgetter

from edged.config.settings import ModelsConfig
from edged.english.words import words
from edged.language.calls import MAX_CALLS, Awaiting, Call, Idle, Verb, parse
from edged.language.codes import masked
from edged.language.decoding import Branch, Decoder
from edged.language.grammar import grammar_for
from edged.language.prompt import OPENING, preamble, prompt
from edged.language.threads import Cue
from edged.runtime.errors import EdgedError
from edged.runtime.worker import Worker
from edged.weights import LanguageWeights, language_model

MAX_WORDS = 180
MAX_PROMPT_TOKENS = 300
MAX_ANSWER_TOKENS = 460
RUNNERS_UP = 2
PREAMBLE_TOKENS = 1400
"""Room for the examples that an untuned model is shown."""
_LIKELY = 0.5


@dataclass(frozen=True)
class Reading:
    calls: tuple[Call, ...]
    """Empty when the sentence or its answer was too long: nothing partial may run."""
    confidence: float
    """The probability that the model gave to these calls, of all that the grammar allows."""


class Interpreter:
    def __init__(self, weights: LanguageWeights, threads: int, gpu_layers: int = 0) -> None:
        # Importing it loads llama.cpp, which a box that cannot run it must not do.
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
                flash_attn=not gpu_layers,  # On a CPU, the other kind works through empty places.
                use_mmap=False,  # Mapped weights are held twice once llama.cpp has repacked them.
                verbose=False,
            )
        except ValueError as error:
            raise EdgedError(
                f"Cannot load the language model {weights.path}. Run `edged models pull`, or set "
                "models.language to a GGUF file."
            ) from error
        self._decoder = Decoder(self._llama, self._tuned)
        start = preamble(self._tuned).encode()
        self._preamble = self._llama.tokenize(start, add_bos=not self._tuned, special=True)
        self._llama.eval(self._preamble)
        self._untaken: dict[tuple[str, Cue], list[Branch]] = {}
        """The other branches of the last reading."""
        self._note_unwanted = threading.Event()
        self._worker = Worker("interpreter")

    async def read(self, text: str, cue: Cue = None) -> Reading:
        if cue is Awaiting.NOTE:
            return await self._read_note(text)
        self._note_unwanted.set()
        unwanted = threading.Event()
        try:
            reading = await self._worker.run(self._read, text, cue, unwanted)
            is_lost = reading.confidence < _LIKELY or reading.calls[0].verb == Verb.NONE
            if is_lost and (codes := masked(text)):
                again = await self._worker.run(self._read, " ".join(codes.shown), cue, unwanted)
                if again.confidence >= _LIKELY and (call := codes.remembered(again.calls)):
                    return Reading((call,), again.confidence)
            return reading
        finally:
            unwanted.set()  # A reading begun at a pause must not hold up the whole sentence's.

    async def runners_up(self, text: str, cue: Cue = None) -> tuple[Reading, ...]:
        """The next likeliest readings after that of `read`. Two may hold the same calls."""
        self._note_unwanted.set()
        unwanted = threading.Event()
        try:
            return await self._worker.run(self._runners_up, text, cue, unwanted)
        finally:
            unwanted.set()

    async def _read_note(self, text: str) -> Reading:
        """It gives way to any request, and then begins again."""
        while True:
            if self._note_unwanted.is_set():
                self._note_unwanted = threading.Event()
            unwanted = self._note_unwanted
            reading = await self._worker.run(self._read, text, Awaiting.NOTE, unwanted)
            if reading.calls or not unwanted.is_set():
                return reading

    async def ping(self) -> None:
        await self._worker.ping()

    def close(self) -> None:
        self._worker.close()
        self._llama.close()

    def _read(self, text: str, cue: Cue, unwanted: threading.Event) -> Reading:
        if not words(text):
            return Reading((Call(Verb.NONE, Idle.UNCLEAR),), 1.0)
        reading, others = self._write(text, cue, Branch(), unwanted)
        self._untaken = {(text, cue): others} if reading.calls else {}
        return reading

    def _runners_up(self, text: str, cue: Cue, unwanted: threading.Event) -> tuple[Reading, ...]:
        if (text, cue) not in self._untaken:
            self._read(text, cue, unwanted)
        branches, readings = self._untaken.pop((text, cue), []), list[Reading]()
        while branches and len(readings) < RUNNERS_UP:
            branches.sort(key=attrgetter("probability"))
            reading, others = self._write(text, cue, branches.pop(), unwanted)
            readings.append(reading)
            branches += others
        return tuple(each for each in readings if each.calls)

    def _write(
        self, text: str, cue: Cue, start: Branch, unwanted: threading.Event
    ) -> tuple[Reading, list[Branch]]:
        said = words(text)
        asked = self._llama.tokenize(prompt(text, cue, self._tuned).encode(), False)
        if len(said) > MAX_WORDS or len(asked) > MAX_PROMPT_TOKENS:
            return Reading((), 0.0), []
        grammar = grammar_for(said, cue is Awaiting.NOTE)
        asked = [*self._preamble, *asked]
        written = self._decoder.write(asked, grammar, start, MAX_ANSWER_TOKENS, unwanted)
        calls = parse(OPENING + written.text, " ".join(said)) if written.text else ()
        if len(calls) in (0, MAX_CALLS):  # The grammar may have cut it short.
            return Reading((), 0.0), []
        # It may stutter at the end of a long list, and "ten more" must not be done twice.
        calls = tuple(call for call, _ in groupby(calls)) if len(calls) > 2 else calls
        return Reading(calls, written.probability), written.others


def load_interpreter(config: ModelsConfig) -> Interpreter:
    """The model that the configuration names, pulled first if need be."""
    return Interpreter(language_model(config), config.threads, config.gpu_layers)
