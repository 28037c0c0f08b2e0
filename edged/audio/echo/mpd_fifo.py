"""Reads the copy of its music that MPD writes to a named pipe."""

import logging
import os
import stat
from pathlib import Path

import numpy as np

from edged.audio.echo.playback import Playback
from edged.audio.sound import CHUNK_MS, RATE

log = logging.getLogger(__name__)

NAME = "edged"
_FRAME_BYTES = 4
_PIPE_BYTES = 65_536
_READS_BETWEEN_TRIES = 2000 // CHUNK_MS


def mpd_output(path: Path) -> str:
    """What mpd.conf needs."""
    lines = ['type "fifo"', f'name "{NAME}"', f'path "{path}"', f'format "{RATE}:16:2"']
    return "audio_output {\n" + "".join(f"    {line}\n" for line in lines) + "}\n"


class MpdFifo:
    """MPD makes the pipe as it starts, and never waits for it to be read."""

    def __init__(self, path: Path) -> None:
        self._path = path
        self._pipe: int | None = None
        self._reads_to_skip = 0
        self._reported = False
        self._playback = Playback(channels=2)

    def read(self) -> Playback:
        """The music, with all that has come since the last call. It never blocks."""
        if self._pipe is None:
            self._try_to_open()
        if self._pipe is not None:
            try:
                data = os.read(self._pipe, _PIPE_BYTES)
            except BlockingIOError:
                return self._playback
            pcm = np.frombuffer(data, np.int16, len(data) // _FRAME_BYTES * 2)
            self._playback.add(np.divide(pcm.reshape(-1, 2).T, 32768, dtype=np.float32))
            if not data:  # MPD has gone, and will make another pipe.
                self.close()
        return self._playback

    def close(self) -> None:
        if self._pipe is not None:
            os.close(self._pipe)
        self._pipe = None

    def _try_to_open(self) -> None:
        self._reads_to_skip -= 1
        if self._reads_to_skip > 0:
            return
        self._reads_to_skip = _READS_BETWEEN_TRIES
        try:
            if stat.S_ISFIFO(self._path.stat().st_mode):
                self._pipe = os.open(self._path, os.O_RDONLY | os.O_NONBLOCK)
            else:
                self._report("it is not a named pipe")
        except FileNotFoundError:
            pass  # Most boxes have no MPD.
        except OSError as error:
            self._report(error.strerror)

    def _report(self, problem: str | None) -> None:
        if not self._reported:
            log.warning(
                "Cannot read MPD's music from %s, so it will drown the wake word: %s. Set mpd.fifo "
                "to the path of MPD's fifo output, and let this user read it.",
                self._path,
                problem,
            )
        self._reported = True
