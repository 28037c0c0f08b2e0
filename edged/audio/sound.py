"""Sound as the stages pass it to each other, and recordings read from files."""

from dataclasses import dataclass
from pathlib import Path
from typing import BinaryIO

import numpy as np
import soxr
from numpy.typing import NDArray

from edged.runtime.errors import EdgedError

Samples = NDArray[np.float32]
"""One channel, from -1 to 1."""

RATE = 16_000
"""Samples a second, for every model that listens."""

CHUNK = 512
"""Samples that Silero judges at a time. Cards use the same step, to wake the box no more often."""
CHUNK_MS = CHUNK * 1000 // RATE

LONGEST_RECORDING_MINUTES = 10


@dataclass(frozen=True, eq=False)
class Audio:
    samples: Samples
    rate: int

    @property
    def seconds(self) -> float:
        return len(self.samples) / self.rate

    def resampled(self, rate: int = RATE) -> "Audio":
        if rate == self.rate:
            return self
        return Audio(soxr.resample(self.samples, self.rate, rate), rate)


def silence(seconds: float, rate: int = RATE) -> Samples:
    return np.zeros(round(seconds * rate), np.float32)


def read_recording(path: Path) -> Audio:
    """Read anything that FFmpeg can, as one channel at `RATE`."""
    try:
        with path.open("rb") as file:
            return decode_recording(file, str(path), LONGEST_RECORDING_MINUTES)
    except OSError as error:
        raise EdgedError(f"Cannot read {path}: {error.strerror}.") from error


def decode_recording(file: BinaryIO, name: str, longest_minutes: int) -> Audio:
    import av  # FFmpeg's libraries are large, and speaking has no use for them.

    try:
        # FFmpeg gets an open file, as it would take a name with a colon for a URL, and no
        # protocols, with which a playlist could make it open others.
        options = {"protocol_whitelist": "none"}
        with av.open(file, "r", options=options, metadata_errors="ignore") as container:
            if not container.streams.audio:
                raise EdgedError(f"{name} holds no sound. Give a WAV, FLAC, Ogg or MP3 file.")
            parts, seconds = [silence(0)], 0.0
            resampler = av.AudioResampler("fltp", rate=RATE)
            for frame in container.decode(audio=0):
                seconds += frame.samples / frame.sample_rate
                if seconds > longest_minutes * 60:
                    raise EdgedError(
                        f"{name} is longer than {longest_minutes} minutes. Split it up."
                    )
                parts += (part.to_ndarray().mean(axis=0) for part in resampler.resample(frame))
            parts += (part.to_ndarray().mean(axis=0) for part in resampler.resample(None))
    except (av.FFmpegError, ValueError) as error:
        raise EdgedError(
            f"{name} is damaged or is not a recording. Give a WAV, FLAC, Ogg or MP3 file."
        ) from error
    return Audio(np.nan_to_num(np.concatenate(parts)).clip(-1, 1), RATE)
