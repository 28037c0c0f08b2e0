"""Turns down the frequencies at which what is left of an echo is most of the sound."""

import numpy as np

from edged.audio.echo.fourier import irfft, rfft
from edged.audio.echo.room import BINS, TINY, Power, power
from edged.audio.sound import CHUNK, Samples

_WINDOW = np.sin(np.pi * (np.arange(2 * CHUNK, dtype=np.float32) + 0.5) / (2 * CHUNK))
_CAUTION = 3.0
_LEAK = 0.02  # Late reflections, and small errors of timing.
_DISTORTION = 0.002  # A small loudspeaker adds frequencies that it was not given.
_FADE = 0.5
_FLOOR = 0.1  # Deeper holes cost more wake words than the echo does.


class Suppressor:
    """Its windows overlap, so the sound comes out one chunk late."""

    def __init__(self) -> None:
        self._last = np.zeros((2, CHUNK), np.float32)
        self._overlap: Samples = np.zeros(CHUNK, np.float32)
        self._echo = self._missed = np.zeros(BINS, np.float32)
        self._holding = False

    def process(self, rest: Samples, echo: Samples, missed: Power) -> list[Samples]:
        """`rest` is a chunk from which `echo` has been taken."""
        now = np.array([rest, echo])
        bins = rfft(np.hstack([self._last, now]) * _WINDOW)
        rest_power, echo_power = power(bins)
        self._echo = np.maximum(echo_power, _FADE * self._echo)
        residue = _CAUTION * (missed + self._missed) / 2
        residue += _LEAK * self._echo + _DISTORTION * self._echo.mean()
        share = np.minimum(residue / (rest_power + TINY), 1 - _FLOOR)
        removed = irfft(bins[0] * share) * _WINDOW
        clean = [chunk - removed[:CHUNK] for chunk in self.held()]
        self._last, self._overlap, self._missed = now, removed[CHUNK:], missed
        self._holding = True
        return clean

    def held(self) -> list[Samples]:
        return [self._last[0] - self._overlap] if self._holding else []
