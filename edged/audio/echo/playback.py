"""A copy of the sound that is going to a loudspeaker."""

import numpy as np
from numpy.typing import NDArray

from edged.audio.sound import RATE

Channels = NDArray[np.float32]
"""A row of samples for each channel, at `RATE`."""

_KEPT = 4 * RATE
_REACH = 16
_TAPS = np.arange(1 - _REACH, _REACH + 1)


class Playback:
    """One unbroken run of sound, of which the last seconds are kept. One thread may add to it."""

    def __init__(self, channels: int = 1) -> None:
        self.channels = channels
        self._store = np.empty((channels, 0), np.float32)
        self._kept: tuple[Channels, int] = self._store, 0
        """The filled part of the store, and `end`: one value, so that a reader sees both agree."""

    @property
    def end(self) -> int:
        """How many samples there have been."""
        return self._kept[1]

    def add(self, sound: Channels) -> None:
        """Stereo is kept as its sum and difference, so the first channel has most of the sound."""
        if self.channels == 2:
            sound = np.array([sound[0] + sound[1], sound[0] - sound[1]])
        kept, end = self._kept
        added = sound.shape[1]
        if kept.shape[1] + added > self._store.shape[1]:
            kept = kept[:, -_KEPT:]
            self._store = np.pad(kept, ((0, 0), (0, added + RATE)))
        filled = self._store[:, : kept.shape[1] + added]
        filled[:, kept.shape[1] :] = sound
        self._kept = filled, end + added

    def before(self, stop: int, length: int) -> Channels:
        """The samples that lead up to `stop`, with silence for those that it does not have."""
        kept, end = self._kept
        start = stop - length - (end - kept.shape[1])
        part = kept[:, max(start, 0) : max(start + length, 0)]
        sound = np.zeros((self.channels, length), np.float32)
        sound[:, max(-start, 0) :][:, : part.shape[1]] = part
        return sound

    def exactly_before(self, stop: float, length: int) -> Channels:
        """As `before`, between samples: two cards' clocks never tick together."""
        whole, fraction = divmod(stop, 1)
        taps = _TAPS - fraction
        kernel = (np.sinc(taps) * np.cos(np.pi / 2 * taps / _REACH) ** 2).astype(np.float32)
        sound = self.before(int(whole) + _REACH, length + len(taps) - 1)
        return np.array([np.correlate(channel, kernel) for channel in sound])
