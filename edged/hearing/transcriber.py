"""Transcribes speech with Whisper."""

import logging
import math
import os
import re
import threading
from collections.abc import Iterable
from concurrent.futures import CancelledError
from functools import cached_property
from pathlib import Path

import ctranslate2
import numpy as np
from faster_whisper import WhisperModel
from faster_whisper.tokenizer import Tokenizer
from faster_whisper.transcribe import get_suppressed_tokens
from threadpoolctl import threadpool_limits

from edged.audio.sound import RATE, Samples
from edged.hearing.activity import VoiceActivity
from edged.hearing.hallucinations import Attempt, doubtful, invented
from edged.runtime import heap
from edged.runtime.errors import EdgedError
from edged.runtime.worker import Worker
from edged.weights.catalogue import TUNED_MARK

log = logging.getLogger(__name__)

# On x86, CTranslate2 keeps kernels for each length of clip, and would grow with every command.
os.environ["ONEDNN_PRIMITIVE_CACHE_CAPACITY"] = "16"

SHORT_SPEECH_SECONDS = 8
"""The longest speech that gets the short window, which has to end in some silence."""

# The encoder's cost follows the window. Below 10 s, an untaught Whisper's errors climb steeply.
_SHORT_WINDOW_SECONDS = 10
_GLANCE_WINDOW_SECONDS = 5
_FULL_WINDOW_SECONDS = 30
_LONGEST_ALONE_SECONDS = 13
_PADDING_SECONDS = 0.3
_HEARINGS = 4
_WORTH_A_LOOK = math.log(0.02)
"""Another hearing must be at least this likely, beside the likeliest."""
_HINT_TOKENS = 30
# Even another home's names tell Whisper what kind of talk to expect, which saves many errors.
_STOCK_NAMES = ("Kitchen light", "Floor lamp", "Hall", "Bedroom blind")
_TOKENS_A_SECOND = 8  # More than anyone speaks: reaching it means a loop.


class Transcriber:
    def __init__(self, path: Path, threads: int, gpu: bool = False) -> None:
        self._whisper = _load(path, threads, gpu)
        self._tuned = (path / TUNED_MARK).exists()
        self.quick_seconds = _LONGEST_ALONE_SECONDS if self._tuned else SHORT_SPEECH_SECONDS
        """The longest speech that does not need the full window."""
        self._tokenizer = Tokenizer(
            self._whisper.hf_tokenizer, self._whisper.model.is_multilingual, "transcribe", "en"
        )
        self._suppressed = get_suppressed_tokens(self._tokenizer, [-1])
        self._names: tuple[str, ...] = _STOCK_NAMES
        self._worker = Worker("transcriber")
        # numpy's pool would go on spinning after the spectrogram, against the encoder's threads.
        threadpool_limits(1, "blas")

    def set_hint(self, names: Iterable[str]) -> None:
        """Show Whisper how the home's names are spelt. Few fit, so put the hardest first."""
        kept: list[str] = []
        tokens = 0
        for name in dict.fromkeys(" ".join(re.findall(r"[^\W_]+(?:'s)?", name)) for name in names):
            cost = len(self._tokenizer.encode(f" {name},"))
            if name and tokens + cost <= _HINT_TOKENS:
                kept.append(name)
                tokens += cost
            if tokens >= _HINT_TOKENS - 1:
                break
        self._names = tuple(kept) or _STOCK_NAMES

    async def transcribe(self, samples: Samples, after: str = "") -> str:
        """What was said, or "" if nothing was.

        `after` gives words that the speech is known to open with. Whisper is made to begin with
        them, and only what follows is returned.
        """
        unwanted = threading.Event()
        try:
            return await self._worker.run(self._transcribe, samples, after, self._names, unwanted)
        finally:
            unwanted.set()  # A transcript begun at a pause must not hold up the whole sentence's.

    async def glance(self, samples: Samples) -> str:
        """A rough transcript of two seconds or so, good only for spotting a word."""
        window = self._window(samples, _GLANCE_WINDOW_SECONDS)
        [attempt] = await self._worker.run(self._decode, window, len(samples), "", ())
        return attempt.text

    async def other_hearings(self, samples: Samples, after: str = "") -> tuple[str, ...]:
        """What else a short command may have been, likeliest first. Its transcript may be one."""
        if len(samples) > SHORT_SPEECH_SECONDS * RATE:
            return ()
        window, names = self._window(samples, _SHORT_WINDOW_SECONDS), self._names
        tried = await self._worker.run(self._decode, window, len(samples), after, names, _HEARINGS)
        least = max(each.log_probability * each.tokens for each in tried) + _WORTH_A_LOOK
        likely = (each for each in tried if each.log_probability * each.tokens >= least)
        return tuple(each.text for each in likely if each.text and not doubtful(each, names))

    async def ping(self) -> None:
        await self._worker.ping()

    def close(self) -> None:
        self._worker.close()

    @cached_property
    def _activity(self) -> VoiceActivity:
        """Loaded at first use, so that Whisper can be tried apart from it."""
        return VoiceActivity()

    def _transcribe(
        self, samples: Samples, after: str, names: tuple[str, ...], unwanted: threading.Event
    ) -> str:
        if not self._activity.finds_speech(samples):
            return ""
        if self._tuned and len(samples) > _LONGEST_ALONE_SECONDS * RATE:
            start, rest = np.split(samples, [_quietest_moment(samples)])
            first = self._transcribe(start, after, names, unwanted)
            return f"{first} {self._transcribe(rest, '', names, unwanted)}".strip()
        if len(samples) > _FULL_WINDOW_SECONDS * RATE:
            return self._decode_long(samples, after)
        if len(samples) <= self.quick_seconds * RATE:
            window = self._window(samples, _SHORT_WINDOW_SECONDS)
            [quick] = self._decode(window, len(samples), after, names, 1, unwanted)
            if not doubtful(quick, names):
                return quick.text
        _stop_if(unwanted)
        # With more silence at its end it seldom loops, and with no hint there is nothing to echo.
        heap.trim()
        window = self._window(np.pad(samples, (0, 2 * RATE * self._tuned)), _FULL_WINDOW_SECONDS)
        [careful] = self._decode(window, len(samples), after, (), 1, unwanted)
        heap.trim()
        return "" if invented(careful) else careful.text

    def _window(self, samples: Samples, untaught_seconds: int) -> Samples:
        rest = _PADDING_SECONDS * RATE if self._tuned else untaught_seconds * RATE - len(samples)
        return np.pad(samples, (0, round(rest)))

    def _decode(
        self,
        window: Samples,
        length: int,
        after: str,
        names: tuple[str, ...],
        hearings: int = 1,
        unwanted: threading.Event | None = None,
    ) -> list[Attempt]:
        """`length` is that of the sound, without the window's padding."""
        encoded = self._whisper.encode(self._whisper.feature_extractor(window, padding=0))
        _stop_if(unwanted)
        hint = self._tokenizer.encode(f" {', '.join(names)}.") if names else []
        opening = self._tokenizer.encode(f" {after}") if after else []
        prompt = self._whisper.get_prompt(self._tokenizer, hint, without_timestamps=True)
        most = min(16 + _TOKENS_A_SECOND * length // RATE, self._whisper.max_length // 2)
        [result] = self._whisper.model.generate(
            encoded,
            [prompt + opening],
            beam_size=hearings,
            num_hypotheses=hearings,
            max_length=max(2 * most, most + len(prompt)),  # CTranslate2 allows half of this.
            suppress_blank=not opening,
            suppress_tokens=self._suppressed,
            return_scores=True,
            return_no_speech_prob=True,
        )
        return [
            Attempt(
                text=_tidy(self._tokenizer.decode(tokens[len(opening) :])),
                finished=len(tokens) < most,
                log_probability=score,
                no_speech=result.no_speech_prob,
                tokens=len(tokens),
            )
            for tokens, score in zip(result.sequences_ids, result.scores, strict=True)
        ]

    def _decode_long(self, samples: Samples, after: str) -> str:
        segments, _ = self._whisper.transcribe(
            samples,
            language="en",
            beam_size=1,
            prefix=after or None,
            condition_on_previous_text=False,
            vad_filter=True,
        )
        # Segments are lazy: they are joined here so that decoding stays on the worker.
        return _tidy("".join(segment.text for segment in segments).strip().removeprefix(after))


def _stop_if(unwanted: threading.Event | None) -> None:
    if unwanted and unwanted.is_set():
        raise CancelledError


def _quietest_moment(samples: Samples) -> int:
    """Where to cut long speech, so that its first piece is of a length that Whisper was taught."""
    step = RATE // 20
    first, last = 6 * RATE, min(_LONGEST_ALONE_SECONDS * RATE, len(samples) // step * step - RATE)
    power = np.square(samples[first:last]).reshape(-1, step).mean(axis=1)
    return first + step * (int(np.convolve(power, np.ones(6), "valid").argmin()) + 3)


def _tidy(text: str) -> str:
    """Drop the punctuation that followed the wake word, but not a minus sign."""
    return re.sub(r"^(?:(?!-\d)\W)+", "", text).strip()


def _load(path: Path, threads: int, gpu: bool) -> WhisperModel:
    # Given anything less, faster-whisper would go to the network for the rest.
    for name in ("model.bin", "tokenizer.json"):
        if not (path / name).is_file():
            raise EdgedError(f"{path} has no {name}. Set models.speech to a faster-whisper model.")
    cuda = gpu and ctranslate2.get_cuda_device_count() > 0
    if gpu and not cuda:  # As on a Jetson: CTranslate2's ARM wheels have no CUDA.
        log.info("Only the language model uses the GPU. Whisper runs on the CPU.")
    try:
        return WhisperModel(
            str(path), device="cuda" if cuda else "cpu", compute_type="auto", cpu_threads=threads
        )
    except (RuntimeError, ValueError) as error:
        raise EdgedError(
            f"Cannot load the speech model in {path}: {error}. "
            "Run `edged models pull`, or correct models.speech."
        ) from error
