"""Makes speech in several voices, and noise, that sound the same on every run."""

from collections.abc import Callable, Sequence
from contextlib import closing
from dataclasses import dataclass
from pathlib import Path

import numpy as np

from edged.audio.sound import RATE, Audio, Samples, silence
from edged.speaking import Voice

WAKE_WORD = "Hey Jarvis,"
NOISE_DB = 10
"""How far the speech is above the household noise."""

_SPEECH_RMS = 0.05
_QUIET_DB = 45
_AUDIBLE = 0.01  # Of the peak: 40 dB down.
_AFTER_WAKE_WORD_SECONDS = 0.15
_PACES = (1.0, 0.95, 1.05, 0.98)
_LOOP_SECONDS = 13


@dataclass(frozen=True, eq=False)
class Recording:
    """Each part begins and ends with a sound of speech."""

    wake_word: Samples
    command: Samples

    @property
    def whole(self) -> Samples:
        return np.concatenate([self.wake_word, silence(_AFTER_WAKE_WORD_SECONDS), self.command])


async def record(
    sentences: Sequence[str], voices: Sequence[Path], done: Callable[[], object]
) -> list[Recording]:
    """The voices take turns, each a little faster or slower from one sentence to the next."""
    recordings = {}
    for first, path in enumerate(voices[: len(sentences)]):
        with closing(Voice(path, steady=True)) as voice:
            wake_word = await voice.synthesize(WAKE_WORD)
            for index in range(first, len(sentences), len(voices)):
                pace = _PACES[index % len(_PACES)]
                command = await voice.synthesize(sentences[index])
                recordings[index] = Recording(_spoken(wake_word, pace), _spoken(command, pace))
                done()
    return [recordings[index] for index in range(len(sentences))]


def quiet_room() -> Samples:
    """A microphone's own hiss, to be played in a loop."""
    return _below_speech(_band(np.random.default_rng(0), 50, 8000), _QUIET_DB)


def household_noise() -> Samples:
    """An extractor fan, a fridge's hum, a tap that comes and goes, and crockery; for a loop."""
    rng = np.random.default_rng(0)
    time = np.arange(_LOOP_SECONDS * RATE) / RATE
    fan = _band(rng, 60, 1200)
    hum = sum(np.sin(2 * np.pi * 100 * harmonic * time) / harmonic for harmonic in (1, 2, 3))
    tap = _band(rng, 1000, 7000) * np.sin(2 * np.pi * time / _LOOP_SECONDS) ** 2
    crockery = np.zeros_like(time)
    for struck in rng.uniform(0, _LOOP_SECONDS, _LOOP_SECONDS):
        since = (time - struck) % _LOOP_SECONDS
        ring = sum(np.sin(2 * np.pi * hertz * since) for hertz in rng.uniform(1500, 6000, 3))
        crockery += ring * np.exp(-since / 0.04)
    parts = np.array([fan, hum, tap, crockery])
    shares = np.array([1.0, 0.4, 0.8, 0.5]) / [rms(part) for part in parts]
    return _below_speech(shares @ parts, NOISE_DB)


def rms(samples: Samples) -> float:
    return float(np.sqrt(np.mean(np.square(samples))))


def _spoken(audio: Audio, pace: float) -> Samples:
    samples = Audio(audio.samples, round(audio.rate * pace)).resampled().samples
    first, *_, last = np.flatnonzero(np.abs(samples) > _AUDIBLE * np.abs(samples).max())
    return _below_speech(samples[first : last + 1], 0)


def _band(rng: np.random.Generator, low_hz: int, high_hz: int) -> Samples:
    """Pink noise between two frequencies."""
    hertz = np.fft.rfftfreq(_LOOP_SECONDS * RATE, 1 / RATE)
    gain = ((low_hz <= hertz) & (hertz <= high_hz)) / np.sqrt(hertz.clip(1))
    return np.fft.irfft(gain * np.exp(2j * np.pi * rng.random(len(hertz)))).astype(np.float32)


def _below_speech(samples: Samples, decibels: float) -> Samples:
    return (samples * (_SPEECH_RMS * 10 ** (-decibels / 20) / rms(samples))).astype(np.float32)
