"""`edged`, with a pipe for a sound card: `python -m bench.speed.card run --config FILE`.

This module takes the place of sounddevice, and nothing else differs from the real command.
Standard input is the microphone, as 16 kHz floats. For each block played that is not silent,
standard output gets two times: when it was written, and when it would be heard. Nothing waits for
the playing.
"""

import sys
import threading
import time
from collections.abc import Callable
from typing import Any

import numpy as np

from edged.audio.sound import RATE, Samples

_AUDIBLE = 0.01
_CARD = {
    "name": "benchmark",
    "index": 0,
    "default_samplerate": RATE,
    "max_input_channels": 1,
    "max_output_channels": 1,
}


class PortAudioError(Exception):
    pass


def query_devices(kind: str = "") -> Any:
    return _CARD if kind else [_CARD]


def _initialize() -> None:
    pass


_terminate = _initialize


class _Stream:
    def __init__(self, samplerate: int, channels: int, blocksize: int, **_: Any) -> None:
        self.samplerate, self.channels, self.blocksize = samplerate, channels, blocksize
        self.active = False

    def start(self) -> None:
        self.active = True

    def stop(self) -> None:
        self.active = False

    close = stop


class InputStream(_Stream):
    def __init__(self, callback: Callable[..., None], **options: Any) -> None:
        super().__init__(**options)
        self._callback = callback

    def start(self) -> None:
        super().start()
        threading.Thread(target=self._record, daemon=True).start()

    def _record(self) -> None:
        with open(sys.stdin.fileno(), "rb", buffering=0, closefd=False) as pipe:
            # The other end writes whole blocks, which a pipe keeps whole.
            while self.active and (data := pipe.read(self.blocksize * 4)):
                block = np.frombuffer(data, np.float32)[:, np.newaxis]
                self._callback(block, len(block), None, None)


class OutputStream(_Stream):
    _played_until = 0.0

    def write(self, block: Samples) -> None:
        begins = max(self._played_until, time.monotonic())
        self._played_until = begins + len(block) / self.samplerate
        if len(audible := np.flatnonzero(np.abs(block[:, 0]) > _AUDIBLE)):
            print(time.monotonic(), begins + audible[0] / self.samplerate, flush=True)


if __name__ == "__main__":
    sys.modules["sounddevice"] = sys.modules[__name__]
    from edged.cli.main import main

    main(prog_name="edged")
