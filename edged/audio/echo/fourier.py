"""numpy's transforms, typed as they behave: they keep single precision."""

from typing import cast

import numpy as np
from numpy.typing import NDArray

from edged.audio.sound import Samples

Spectrum = NDArray[np.complex64]


def rfft(sound: Samples, size: int | None = None) -> Spectrum:
    return cast(Spectrum, np.fft.rfft(sound, size))


def irfft(spectrum: Spectrum) -> Samples:
    return cast(Samples, np.fft.irfft(spectrum))
