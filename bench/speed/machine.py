"""Names this computer, and warns of anything about its state that spoils a timing."""

import os
import platform
import re
import shutil
import subprocess
import time
from dataclasses import dataclass
from pathlib import Path

_THROTTLED = "sys/devices/platform/soc/soc:firmware/get_throttled"
# The firmware's flags. Each is set while it holds, and 16 bits higher once it has since boot.
_CAUSES = ("under-voltage", "a capped clock", "throttling", "the soft temperature limit")
_BUSY_CORES = 0.3


@dataclass(frozen=True)
class Machine:
    root: Path = Path("/")

    def describe(self) -> str:
        board = self._read("proc/device-tree/model").strip("\0\n")
        processor = re.search(r"^model name\s*: (.+)", self._read("proc/cpuinfo"), re.MULTILINE)
        name = board or (processor[1] if processor else "Unknown processor")
        gibibytes = os.sysconf("SC_PHYS_PAGES") * os.sysconf("SC_PAGE_SIZE") / 2**30
        cores = len(os.sched_getaffinity(0))
        return f"{name}, {platform.machine()}, {cores} cores, {gibibytes:.0f} GB"

    def throttling(self) -> list[str]:
        """A warning if this is a Raspberry Pi that is, or has been, slowed down."""
        flags = self._throttled_flags()
        for shift, when in ((0, "now"), (16, "since it started")):
            if causes := [each for bit, each in enumerate(_CAUSES) if flags >> shift + bit & 1]:
                return [
                    f"This Pi reports {' and '.join(causes)} {when}, so its times may be too long. "
                    "Check its power supply and cooling."
                ]
        return []

    def crowding(self) -> list[str]:
        """A warning if other programs are at work. It watches for a second."""
        before = self._busy_seconds()
        time.sleep(1)
        if (cores := self._busy_seconds() - before) > _BUSY_CORES:
            return [f"Other programs were using {cores:.1f} cores. Stop them and run this again."]
        return []

    def _throttled_flags(self) -> int:
        text = self._read(_THROTTLED)
        if not text and shutil.which("vcgencmd"):  # A Pi 5 has no such file.
            command = ["vcgencmd", "get_throttled"]
            text = subprocess.run(command, capture_output=True, text=True, check=False).stdout
        found = re.fullmatch(r"(?:throttled=)?(?:0x)?([0-9a-f]+)", text.strip())
        return int(found[1], 16) if found else 0

    def _busy_seconds(self) -> float:
        user, nice, system = map(int, self._read("proc/stat").split()[1:4])
        return (user + nice + system) / os.sysconf("SC_CLK_TCK")

    def _read(self, name: str) -> str:
        try:
            return (self.root / name).read_text(errors="replace")
        except OSError:
            return ""
