"""A real Mosquitto of our own on a free loopback port, for tests and benchmarks."""

import os
import shutil
import signal
import socket
import subprocess
import tempfile
import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Self

from mqtt_bridge.errors import BridgeError
from mqtt_bridge.mqtt.broker import Broker
from mqtt_bridge.mqtt.embedded import LOOPBACK, free_port

PATIENCE_SECONDS = 30


class Mosquitto:
    """Runs within a `with` block, in which `stop` and `start` make an outage.

    `config` holds further lines for its listener, and may say `allow_anonymous false`.
    """

    def __init__(self, config: Sequence[str] = ()) -> None:
        self.port = free_port()
        self.broker = Broker(LOOPBACK, self.port)
        self._config = config
        self._process: subprocess.Popen[bytes] | None = None

    def __enter__(self) -> Self:
        self.start()
        return self

    def __exit__(self, *_: object) -> None:
        self.stop()

    def start(self) -> None:
        """Return once it takes connections. It remembers nothing from an earlier run."""
        if self._process:
            return
        with tempfile.TemporaryDirectory(prefix="mosquitto-") as folder:
            config, log = Path(folder, "mosquitto.conf"), Path(folder, "log")
            config.write_text("\n".join(self._lines()) + "\n")
            with log.open("wb") as output:
                command = [_program(), "-c", str(config)]
                self._process = subprocess.Popen(command, stdout=output, stderr=output)
            deadline = time.monotonic() + PATIENCE_SECONDS
            while not self._is_listening():
                if self._process.poll() is not None or time.monotonic() > deadline:
                    self.stop()
                    raise BridgeError(f"Mosquitto did not start:\n{log.read_text()}")
                time.sleep(0.01)

    @contextmanager
    def stalled(self) -> Iterator[None]:
        """Its connections stay open, and the kernel goes on taking what is sent to it."""
        assert self._process
        self._process.send_signal(signal.SIGSTOP)
        try:
            yield
        finally:
            self._process.send_signal(signal.SIGCONT)

    def stop(self) -> None:
        if self._process:
            self._process.kill()
            self._process.wait()
            self._process = None

    def _lines(self) -> list[str]:
        lines = [f"listener {self.port} {LOOPBACK}", "set_tcp_nodelay true", *self._config]
        if not any(line.startswith("allow_anonymous") for line in lines):
            lines.append("allow_anonymous true")
        if os.geteuid() == 0:
            # It would otherwise become the user `mosquitto`, who cannot read our files.
            lines.append("user root")
        return lines

    def _is_listening(self) -> bool:
        with socket.socket() as probe:
            return probe.connect_ex((LOOPBACK, self.port)) == 0


def _program() -> str:
    # Debian keeps it in /usr/sbin, which is not on an ordinary user's path.
    path = os.pathsep.join([os.environ.get("PATH", ""), "/usr/sbin", "/usr/local/sbin"])
    if found := shutil.which("mosquitto", path=path):
        return found
    raise BridgeError("Mosquitto is not installed. Run: sudo apt install mosquitto")
