"""The chimes and the alarm. They are pure tones, which the box does not take for speech."""

import numpy as np

from edged.audio.sound import Audio, Samples, silence

_RATE = 48_000


def _note(hertz: float, seconds: float, loudness: float) -> Samples:
    time = np.arange(round(seconds * _RATE)) / _RATE
    swell = np.sin(np.pi * time / seconds) ** 2  # A tone that starts or stops at once clicks.
    note: Samples = (loudness * swell * np.sin(2 * np.pi * hertz * time)).astype(np.float32)
    return note


# Short, soft and high, because a command that follows without a pause is spoken over it.
CHIME = Audio(np.concatenate([_note(1568, 0.06, 0.2), _note(2093, 0.09, 0.2)]), _RATE)
DONE = Audio(np.concatenate([_note(784, 0.09, 0.4), _note(1175, 0.2, 0.4)]), _RATE)
ALARM = Audio(np.concatenate([_note(1047, 0.14, 0.8), silence(0.06, _RATE)] * 4), _RATE)
