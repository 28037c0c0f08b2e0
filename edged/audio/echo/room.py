"""Learns how a loudspeaker's sound reaches the microphone, and predicts that echo.

It is a Kalman filter in the frequency domain, in partitions of one chunk. The more of a chunk it
cannot explain, the less it learns from it, so someone who talks over the sound does not spoil it.
"""

import numpy as np
from numpy.typing import NDArray

from edged.audio.echo.fourier import Spectrum, irfft, rfft
from edged.audio.echo.playback import Channels
from edged.audio.sound import CHUNK, Samples

Power = NDArray[np.float32]

_PARTS = 8
TAIL = _PARTS * CHUNK
"""How much echo is modelled. A quarter of a second on, a living room's is 30 dB down."""
BINS = CHUNK + 1
TINY = 1e-12

_DECAY = 0.4
_RESTLESSNESS = 1e-3
_CONFIDENCE = 0.25  # Half of what theory gives: one chunk of a voice is much like the last.


class Room:
    def __init__(self, channels: int, loudness: float) -> None:
        """`loudness` is a first guess at the echo's power against the sound's."""
        shape = (_PARTS, channels, BINS)
        self._response = np.zeros(shape, np.complex64)
        self._played = np.zeros(shape, np.complex64)
        self._doubt = np.zeros(shape, np.float32)
        self._doubt.T[:] = loudness * _DECAY ** np.arange(_PARTS)
        self._most_doubt = 4 * self._doubt
        self._unexplained = np.zeros(BINS, np.float32)

    def impulse_response(self) -> Samples:
        """Of the first channel."""
        return irfft(self._response[:, 0])[:, :CHUNK].ravel()

    def echo_of(self, played: Channels) -> Samples:
        """The echo in what follows the first `TAIL` of `played`. Nothing is remembered."""
        responses = np.hstack(list(irfft(self._response)[..., :CHUNK]))
        return irfft((rfft(responses, played.shape[1]) * rfft(played)).sum(axis=0))[TAIL:]

    def predict(self, played: Channels) -> Samples:
        """The echo in the last chunk of `played`: two chunks, or `TAIL` and one after a jump."""
        count = played.shape[1] // CHUNK - 1
        self._played[count:] = self._played[: _PARTS - count]
        for age in range(count):
            stop = played.shape[1] - age * CHUNK
            self._played[age] = rfft(played[:, stop - 2 * CHUNK : stop])
        return irfft((self._response * self._played).sum(axis=(0, 1)))[CHUNK:]

    def learn(self, error: Spectrum, gain: float = 1) -> Power:
        """`error` is what `gain` times the prediction left. Returns how much of it may be echo."""
        expected = self._doubt * power(self._played) * gain**2
        missed: Power = expected.sum(axis=(0, 1))
        self._unexplained += 0.2 * (power(error) - self._unexplained)
        total = missed + 2 * self._unexplained + TINY
        step = irfft(self._doubt * self._played.conj() * (gain * error / total))
        step[..., CHUNK:] = 0
        self._response += rfft(step)
        self._doubt *= 1 - _CONFIDENCE * expected / total
        self._doubt += _RESTLESSNESS * power(self._response)
        np.minimum(self._doubt, self._most_doubt, out=self._doubt)
        missed /= 2
        return missed


def learn_room(played: Channels, heard: Samples) -> tuple[Room, Samples]:
    """A room from what has been heard so far, and the echo that it predicted along the way.

    `played` begins `TAIL` before `heard`.
    """
    room = Room(len(played), float(heard.var() / (played[0, TAIL:].var() + TINY)))
    echo = np.zeros_like(heard)
    for start in range(0, len(heard), CHUNK):
        now, stop = slice(start, start + CHUNK), TAIL + start + CHUNK
        echo[now] = room.predict(played[:, stop - 2 * CHUNK if start else 0 : stop])
        room.learn(spectrum_of(heard[now] - echo[now]))
    return room, echo


def spectrum_of(chunk: Samples) -> Spectrum:
    return rfft(np.concatenate([np.zeros_like(chunk), chunk]))


def power(spectrum: Spectrum) -> Power:
    return spectrum.real**2 + spectrum.imag**2
