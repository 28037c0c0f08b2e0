"""A real MPD of our own on a free loopback port, with silent tagged files and no sound card."""

import io
import socket
import subprocess
import time
from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import Any, Self

import av
import numpy as np

from mqtt_bridge.bridges.mpd.server import Server
from mqtt_bridge.errors import BridgeError
from mqtt_bridge.mqtt.embedded import LOOPBACK, free_port

PATIENCE_SECONDS = 120
NOWHERE = 'audio_output {\ntype "null"\nname "Nowhere"\nmixer_type "software"\n}\n'
_RATE = 8000


def silent_flac(seconds: float, tags: Mapping[str, str]) -> bytes:
    with av.open(file := io.BytesIO(), "w", format="flac") as container:
        container.metadata.update(tags)
        stream = container.add_stream("flac", rate=_RATE, layout="mono")
        assert isinstance(stream, av.AudioStream)
        samples = np.zeros((1, int(seconds * _RATE)), np.int16)
        frame = av.AudioFrame.from_ndarray(samples, layout="mono")
        frame.sample_rate = _RATE
        container.mux([*stream.encode(frame), *stream.encode(None)])
    return file.getvalue()


class Mpd:
    """Runs within a `with` block, in which `stop` and `start` make an outage."""

    def __init__(self, folder: Path, password: str = "", outputs: str = NOWHERE) -> None:
        self.folder, self.port = folder, free_port()
        self._outputs = outputs
        self.server = Server(LOOPBACK, self.port, password)
        self._process: subprocess.Popen[bytes] | None = None
        for name in ("music", "playlists"):
            (folder / name).mkdir(parents=True, exist_ok=True)

    def __enter__(self) -> Self:
        self.start()
        return self

    def __exit__(self, *_: object) -> None:
        self.stop()

    def add(self, tracks: Iterable[Mapping[str, str]], seconds: float = 120) -> None:
        """Each is a file's tags. Returns once they are in the library."""
        music = self.folder / "music"
        for number, tags in enumerate(tracks, len(list(music.iterdir()))):
            (music / f"{number}.flac").write_bytes(silent_flac(seconds, tags))
        self.ask("update")
        deadline = time.monotonic() + PATIENCE_SECONDS
        while "updating_db" in self.ask("status") and time.monotonic() < deadline:
            time.sleep(0.01)

    def ask(self, command: str, *arguments: object) -> Any:
        with self.server.session() as mpd:
            return getattr(mpd, command)(*arguments)

    def start(self) -> None:
        """Return once it takes connections."""
        config, log = self.folder / "mpd.conf", self.folder / "log"
        config.write_text(self._config())
        with log.open("wb") as output:
            command = ["mpd", "--no-daemon", "--stderr", str(config)]
            self._process = subprocess.Popen(command, stdout=output, stderr=output)
        deadline = time.monotonic() + PATIENCE_SECONDS
        while not self._is_listening():
            if self._process.poll() is not None or time.monotonic() > deadline:
                self.stop()
                raise BridgeError(f"MPD did not start:\n{log.read_text()}")
            time.sleep(0.01)

    def stop(self) -> None:
        if self._process:
            self._process.terminate()
            self._process.wait()
            self._process = None

    def _is_listening(self) -> bool:
        with socket.socket() as probe:
            return probe.connect_ex((LOOPBACK, self.port)) == 0

    def _config(self) -> str:
        password = self.server.password
        settings = {
            "music_directory": self.folder / "music",
            "playlist_directory": self.folder / "playlists",
            "db_file": self.folder / "database",
            "state_file": self.folder / "state",
            "bind_to_address": LOOPBACK,
            "port": self.port,
            "zeroconf_enabled": "no",
            **({"password": f"{password}@read,add,control,admin"} if password else {}),
        }
        return "".join(f'{key} "{value}"\n' for key, value in settings.items()) + self._outputs
