"""A loudspeaker and a microphone on two sound cards, simulated one chunk at a time."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

import numpy as np
import soxr
from numpy.fft import irfft, rfft

from edged.audio.echo.playback import Channels, Playback
from edged.audio.sound import CHUNK, RATE, Samples

_FINE = 12
"""Delays are in twelfths of a sample."""


@dataclass(frozen=True, eq=False)
class Play:
    sound: Channels
    at: float
    """The second at which it is handed to the card."""
    delay: float
    """Seconds from then until the microphone's card gives it back."""


def convolved(sound: Samples, response: Samples) -> Samples:
    size = 1 << (len(sound) + len(response)).bit_length()
    return np.asarray(irfft(rfft(sound, size) * rfft(response, size))[: len(sound)], np.float32)


def echo_of(
    plays: Sequence[Play],
    responses: Sequence[Samples],
    seconds: float,
    drift_ppm: float = 0,
    overdrive: float = 0,
) -> Samples:
    """`responses` lead from each loudspeaker to the microphone."""
    echo = np.zeros(round(seconds * RATE), np.float32)
    for play in plays:
        start, fraction = divmod(round((play.at + play.delay) * RATE * _FINE), _FINE)
        for channel, response in zip(play.sound, responses, strict=False):
            fine = soxr.resample(channel, RATE, RATE * _FINE * (1 + drift_ppm / 1e6))
            cone = _distorted(np.pad(fine, (fraction, 0)), overdrive)
            sound = np.pad(soxr.resample(cone, RATE * _FINE, RATE), (0, len(response)))
            heard = convolved(sound, response)[: max(len(echo) - start, 0)]
            echo[start : start + len(heard)] += heard
    return echo


def _distorted(sound: Samples, overdrive: float) -> Samples:
    """At 1, a sine at full scale gains about 7 % of harmonics, odd and even."""
    if not overdrive:
        return sound
    bent = np.tanh(overdrive * sound + 0.1 * (overdrive * sound) ** 2) / overdrive
    return np.asarray(bent, np.float32)


class Card:
    """Hands the canceller each play as a card would take it, in step with the microphone."""

    def __init__(self, plays: Sequence[Play]) -> None:
        self._plays = plays
        self._playing: Play | None = None
        self.playback: Playback | None = None

    def advance(self, sample: int) -> None:
        begun = [play for play in self._plays if play.at * RATE <= sample]
        if not begun:
            return
        play = begun[-1]
        if play is not self._playing or not self.playback:
            self._playing, self.playback = play, Playback(len(play.sound))
        due = sample - round(play.at * RATE) + CHUNK
        self.playback.add(play.sound[:, self.playback.end : due])


def made_up_music(seconds: float, seed: int) -> Channels:
    """Drums, a bass line, chords and a tune, spread over two channels."""
    random = np.random.default_rng(seed)
    step = round(RATE * 30 / random.uniform(90, 140))
    time = np.arange(4 * step) / RATE
    music = np.zeros((2, round(seconds * RATE) + len(time)))

    def note(semitones: int, decay: float) -> Samples:
        hertz = 55 * 2 ** (semitones / 12)
        harmonics = np.arange(1, min(12, 7000 // hertz))[:, np.newaxis]
        wave = (np.sin(2 * np.pi * hertz * harmonics * time) / harmonics).sum(axis=0)
        return np.asarray(wave * np.exp(-decay * time) * np.minimum(time * 200, 1), np.float32)

    # The same three hits all through, as from a drum machine: each bar looks like the last.
    kick = 2 * np.sin(2 * np.pi * 60 * time) * np.exp(-20 * time)
    snare, hat = random.normal(size=(2, len(time))) * np.exp(np.outer([-25, -90], time))
    for number, start in enumerate(range(0, round(seconds * RATE), step)):
        root = (0, 8, 3, 10)[number // 8 % 4]
        parts = [(hat / 3, 0.8), (note(root + 36 + random.choice([0, 2, 4, 7, 9]), 6) / 2, 0.6)]
        if number % 2 == 0:
            parts += [(snare if number % 4 else kick, 0.5), (note(root, 5), 0.5)]
        if number % 4 == 0:
            parts += [(note(root + 24 + each, 3) / 3, 0.25) for each in (0, 4, 7)]
        for sound, right in parts:
            music[:, start : start + len(time)] += np.outer([1 - right, right], sound)
    return np.asarray(0.9 * music[:, : round(seconds * RATE)] / np.abs(music).max(), np.float32)


def frames_during(sound: Samples, *cards: Card) -> Iterator[Samples]:
    for start in range(0, len(sound), CHUNK):
        for card in cards:
            card.advance(start + CHUNK)
        yield sound[start : start + CHUNK]
