"""Converts between samples and the bytes that satellites send and play."""

import asyncio
import io
import time
import wave
from collections.abc import AsyncIterator

import numpy as np
import soxr

from edged.audio.sound import RATE, Audio, Samples
from edged.voice.link import SatelliteError

PACKET_SECONDS = 0.032
LEAD_SECONDS = 0.3
"""How far ahead sound is sent: enough for Wi-Fi, and within an ESP32's half-second buffer."""

_CODECS = {"flac": ("flac", "flac"), "mp3": ("mp3", "libmp3lame"), "opus": ("ogg", "libopus")}
FILE_TYPES = {"wav": "audio/wav", "flac": "audio/flac", "mp3": "audio/mpeg", "opus": "audio/ogg"}


class Decoder:
    """For one stream of signed little-endian samples. It gives one channel at `RATE`."""

    def __init__(self, rate: int = RATE, width: int = 2, channels: int = 1) -> None:
        if not (8000 <= rate <= 96_000 and width in (2, 4) and 1 <= channels <= 8):
            raise SatelliteError(
                f"sends sound at {rate} Hz with {width} bytes a sample in {channels} channels. "
                "Have it record 16-bit sound at 16000 Hz."
            )
        self.format = rate, width, channels
        self._resampler = soxr.ResampleStream(rate, RATE, 1, quality="LQ") if rate != RATE else None
        self._spare = b""

    def decode(self, data: bytes) -> Samples:
        _, width, channels = self.format
        data = self._spare + data
        whole = len(data) - len(data) % (width * channels)
        self._spare = data[whole:]
        frames = np.frombuffer(data[:whole], f"<i{width}").reshape(-1, channels)
        samples: Samples = frames.mean(axis=1, dtype=np.float32) / np.float32(256**width / 2)
        return self._resampler.resample_chunk(samples) if self._resampler else samples


def encoded(samples: Samples) -> bytes:
    return bytes((samples.clip(-1, 1) * 32767).astype("<i2").tobytes())


class Pacer:
    """Sound goes out no faster than it plays, since what has been sent cannot be stopped."""

    def __init__(self, rate: int) -> None:
        self._rate = rate
        self._ends_at = 0.0

    async def packets(self, samples: Samples) -> AsyncIterator[bytes]:
        step = round(PACKET_SECONDS * self._rate)
        for start in range(0, len(samples), step):
            packet = samples[start : start + step]
            await asyncio.sleep(max(self.seconds_left + PACKET_SECONDS - LEAD_SECONDS, 0))
            self._ends_at = max(self._ends_at, time.monotonic()) + len(packet) / self._rate
            yield encoded(packet)

    @property
    def seconds_left(self) -> float:
        return max(self._ends_at - time.monotonic(), 0)


def as_file(audio: Audio, kind: str, rate: int, channels: int) -> bytes:
    """`kind` is one of `FILE_TYPES`."""
    data, file = encoded(np.repeat(audio.resampled(rate).samples, channels)), io.BytesIO()
    if kind == "wav":
        with wave.open(file, "wb") as writer:
            writer.setparams((channels, 2, rate, 0, "NONE", ""))
            writer.writeframes(data)
        return file.getvalue()

    import av  # FFmpeg's libraries are large.

    layout, (container_name, codec) = "stereo" if channels == 2 else "mono", _CODECS[kind]
    with av.open(file, "w", format=container_name) as container:
        stream = container.add_stream(codec, rate=rate, layout=layout)
        assert isinstance(stream, av.AudioStream)
        frame = av.AudioFrame.from_ndarray(np.frombuffer(data, "<i2")[np.newaxis], "s16", layout)
        frame.sample_rate = rate
        container.mux([*stream.encode(frame), *stream.encode(None)])
    return file.getvalue()
