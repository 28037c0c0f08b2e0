"""Finds which moment of a playback the microphone is hearing now."""

from dataclasses import dataclass

import numpy as np
from numpy.fft import rfftfreq

from edged.audio.echo.fourier import Spectrum, irfft, rfft
from edged.audio.echo.playback import Playback
from edged.audio.echo.room import TINY
from edged.audio.sound import CHUNK, RATE, Samples

HEARD = 24 * CHUNK
"""How much of the microphone's sound is compared."""
LONGEST_LAG = 8 * CHUNK
"""How far the copy may run behind the sound itself, as MPD's can."""
_LONGEST_LEAD = 36 * CHUNK
_SIZE = 64 * CHUNK
_BAND = (rfftfreq(_SIZE, 1 / RATE) > 150) & (rfftfreq(_SIZE, 1 / RATE) < 7000)
_FADE = np.linspace(0, 1, 128, dtype=np.float32)
_AROUND = 400


@dataclass(frozen=True)
class Match:
    position: float
    """The sample of the playback that goes with the end of what was heard."""
    clarity: float
    """The peak against its surroundings. Chance gives up to 5, and a steady tone far less."""


class Comparison:
    """A cross-correlation in which each frequency counts alike (GCC-PHAT)."""

    def __init__(self, heard: Samples, playback: Playback) -> None:
        self._end = playback.end
        # Both are cut off at this moment, and the two edges would match.
        heard = _faded(heard)
        played = _faded(playback.before(self._end, _SIZE - LONGEST_LAG)[0])
        self._first = _SIZE - LONGEST_LAG - len(heard) - _LONGEST_LEAD
        self._cross = _whitened(rfft(played, _SIZE) * rfft(heard, _SIZE).conj()) * _BAND

    def best(self, response: Samples | None = None) -> Match:
        """With a room's `response`, all its reflections add to the peak."""
        cross = self._cross
        if response is not None:  # What is faint in it is unsure.
            cross = np.multiply(cross, _whitened(rfft(response, _SIZE), floor=1))
        likeness = np.roll(irfft(cross), _AROUND - self._first)
        possible = likeness[_AROUND : _AROUND + _LONGEST_LEAD + LONGEST_LAG]
        # A loudspeaker may be wired either way round.
        peak = int((np.abs(possible) if response is None else possible).argmax())
        around = likeness[peak : peak + 2 * _AROUND]
        left, top, right = around[_AROUND - 1 : _AROUND + 2].tolist()
        fraction = (left - right) / (2 * (left - 2 * top + right) or 1)
        position = self._end - _LONGEST_LEAD + peak + max(-0.5, min(fraction, 0.5))
        return Match(position, abs(top) / (float(around.std()) + TINY))


def _faded(sound: Samples) -> Samples:
    sound = sound.copy()
    sound[: len(_FADE)] *= _FADE
    sound[-len(_FADE) :] *= _FADE[::-1]
    return sound


def _whitened(spectrum: Spectrum, floor: float = 1e-4) -> Spectrum:
    size = np.abs(spectrum)
    return np.asarray(spectrum * (1 / (size + floor * size.mean() + TINY)), np.complex64)
