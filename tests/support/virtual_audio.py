"""A private PulseAudio with a pretend microphone and loudspeaker, for a child process to open."""

import os
import shutil
import subprocess
import tempfile
import time
from contextlib import contextmanager
from pathlib import Path

import numpy as np
import pytest

from edged.audio.sound import RATE, Audio

DEVICE = "pulse"
DEADLINE = 60


class VirtualAudio:
    """Both cards are 48 kHz stereo. A process started with `env` finds them under `DEVICE`."""

    def __init__(self, folder, echo):
        self._folder = folder
        self._server = None
        self._speaker = "microphone" if echo else "speaker"
        self.env = {
            **os.environ,
            "PULSE_SERVER": f"unix:{folder}/socket",
            "PULSE_COOKIE": f"{folder}/cookie",
            "PULSE_SOURCE": "microphone.monitor",
            "PULSE_SINK": self._speaker,
        }

    def plug_in(self):
        modules = [
            f"module-null-sink sink_name={name} rate=48000 channels=2 norewinds=1"
            for name in ("microphone", "speaker")
        ]
        modules.append(f"module-native-protocol-unix auth-anonymous=1 socket={self._folder}/socket")
        homes = ("HOME", "XDG_CONFIG_HOME", "XDG_RUNTIME_DIR")
        log = Path(self._folder, "log")
        with log.open("w") as stderr:
            self._server = subprocess.Popen(
                ["pulseaudio", "-n", "--exit-idle-time=-1", "--use-pid-file=no", "--disable-shm"]
                + [f"--load={module}" for module in modules],
                env={"PATH": os.environ["PATH"], **dict.fromkeys(homes, self._folder)},
                stderr=stderr,
            )
        deadline = time.monotonic() + DEADLINE
        while subprocess.run(["pactl", "info"], env=self.env, capture_output=True).returncode:
            assert self._server.poll() is None and time.monotonic() < deadline, log.read_text()
            time.sleep(0.05)

    def unplug(self):
        if self._server:
            self._server.terminate()
            self._server.wait(DEADLINE)

    def wait_for_listener(self):
        """Block until some process has the microphone open."""
        deadline = time.monotonic() + DEADLINE
        listing = ["pactl", "list", "short", "source-outputs"]
        while not subprocess.check_output(listing, env=self.env):
            assert time.monotonic() < deadline, "nothing opened the microphone"
            time.sleep(0.05)

    def play(self, audio):
        """Say `audio` into the microphone. Blocks for as long as that takes."""
        subprocess.run(
            ["pacat", "--device=microphone", *_raw(audio.rate)],
            input=audio.samples.astype("<f4").tobytes(),
            env=self.env,
            check=True,
            timeout=DEADLINE + audio.seconds,
        )

    @contextmanager
    def recording(self):
        """Yields a function that returns what the loudspeaker has played since."""
        path = Path(self._folder, "played")
        command = ["parec", f"--device={self._speaker}.monitor", "--latency-msec=50", *_raw(RATE)]
        with path.open("wb") as out, subprocess.Popen(command, env=self.env, stdout=out) as parec:
            try:
                deadline = time.monotonic() + DEADLINE
                while not path.stat().st_size:
                    assert time.monotonic() < deadline, "the recording did not start"
                    time.sleep(0.05)
                yield lambda: Audio(np.fromfile(path, "<f4"), RATE)
            finally:
                parec.terminate()


def _raw(rate):
    return ["--raw", "--format=float32le", "--channels=1", f"--rate={rate}"]


@contextmanager
def virtual_audio(echo=False):
    """With `echo`, whatever the loudspeaker plays also reaches the microphone."""
    if not all(map(shutil.which, ("pulseaudio", "pacat"))):
        pytest.skip("needs: apt install pulseaudio pulseaudio-utils libasound2-plugins")
    # Not pytest's tmp_path, which can be longer than a socket's path may be.
    with tempfile.TemporaryDirectory(prefix="pulse-") as folder:
        audio = VirtualAudio(folder, echo)
        try:
            audio.plug_in()
            yield audio
        finally:
            audio.unplug()
