"""A real Radicale on loopback."""

import socket
import subprocess
import sys
import time
from contextlib import contextmanager

from mqtt_bridge.mqtt.embedded import free_port


@contextmanager
def serving(folder, users):
    """Gives its address. Everyone's password is in the file `password`."""
    port = free_port()
    (folder / "users").write_text("".join(f"{user}:secret\n" for user in users))
    (folder / "password").write_text("secret\n")
    options = (
        f"--server-hosts=127.0.0.1:{port} --auth-type=htpasswd --auth-delay=0 "
        "--auth-htpasswd-filename=users --auth-htpasswd-encryption=plain "
        "--storage-filesystem-folder=collections --logging-level=error --config="
    )
    command = [sys.executable, "-m", "radicale", *options.split()]
    with subprocess.Popen(command, cwd=folder) as server:
        try:
            deadline = time.monotonic() + 60
            while not _is_listening(port):
                assert server.poll() is None and time.monotonic() < deadline
                time.sleep(0.1)
            yield f"http://127.0.0.1:{port}"
        finally:
            server.kill()


def _is_listening(port):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0
