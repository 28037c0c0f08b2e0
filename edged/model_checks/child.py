"""Runs one of edged's modules in a process of its own, where a crash or a hang harms nothing."""

import asyncio
import os
import signal
import sys
from contextlib import suppress
from dataclasses import dataclass

from edged.config import Config


@dataclass(frozen=True)
class Exit:
    status: int | None
    """None if it ran out of time; a signal's number, negated, if it was killed."""
    output: str = ""
    errors: str = ""

    @property
    def cause(self) -> str:
        """Why it failed, as a clause."""
        if self.status is None:
            return "it hung"
        if self.status == -signal.SIGKILL:
            return "it was killed, probably for want of memory"
        if self.status < 0:
            return f"it crashed ({signal.strsignal(-self.status)})"
        last_line = self.errors.strip().rpartition("\n")[2]
        return last_line.rstrip(".") or f"it exited with status {self.status}"


async def run_module(
    module: str, *arguments: str, config: Config, seconds: float | None = None
) -> Exit:
    """The module gets the settings that bear on models from `settings_from_parent`."""
    settings = config.model_dump_json(include={"models", "wake", "judgement"})
    child = await asyncio.create_subprocess_exec(
        *(sys.executable, "-P", "-m", module, *arguments),
        stdin=asyncio.subprocess.PIPE,
        stdout=asyncio.subprocess.PIPE,
        stderr=asyncio.subprocess.PIPE,
        env=os.environ | {"GGML_NO_BACKTRACE": "1"},  # Or a failed assertion starts a debugger.
        process_group=0,
    )
    try:
        output, errors = await asyncio.wait_for(child.communicate(settings.encode()), seconds)
    except TimeoutError:
        return Exit(None)
    finally:
        if child.returncode is None:
            with suppress(ProcessLookupError):
                os.killpg(child.pid, signal.SIGKILL)  # It may have started a converter.
            await child.wait()
    return Exit(child.returncode, output.decode(errors="replace"), errors.decode(errors="replace"))


def settings_from_parent() -> Config:
    return Config.model_validate_json(sys.stdin.read())
