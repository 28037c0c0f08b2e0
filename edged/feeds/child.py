"""Runs a function in a child process, at low priority and within limits of time and memory.

A thread would not do: parsing holds the GIL, and a thread can be neither limited nor stopped.
"""

import asyncio
import logging
import os
import pickle
import resource
import sys
import time
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import TypeVar, TypeVarTuple, cast

from edged.english import say
from edged.feeds.errors import ServiceError

log = logging.getLogger(__name__)

Args = TypeVarTuple("Args")
Result = TypeVar("Result")

MAX_CPU_SECONDS = 600
MAX_MEMORY_BYTES = 512 << 20
_NICENESS = 5
_WATCH_SECONDS = 5


async def in_child(
    function: Callable[[*Args], Result], *args: *Args, when_idle: bool = False
) -> Result:
    """Cancelling kills the child. With `when_idle`, it gets only time that nothing else wants.

    If other programs leave it none, it starts again with a small share, or it would never finish.
    """
    task = pickle.dumps((function, args))
    output = await _run(task, when_idle) or await _run(task, when_idle=False)
    result = pickle.loads(output)
    if isinstance(result, ServiceError):
        raise result
    return cast(Result, result)


async def _run(task: bytes, when_idle: bool) -> bytes:
    """The pickled result, or nothing if the child was starved."""
    try:
        child = await asyncio.create_subprocess_exec(
            *(sys.executable, "-P", "-m", __name__),
            stdin=asyncio.subprocess.PIPE,
            stdout=asyncio.subprocess.PIPE,
            stderr=asyncio.subprocess.PIPE,
            env={**os.environ, "PYTHONPATH": os.pathsep.join(sys.path)},
        )
    except OSError as error:
        log.error("Could not start a process: %s", error)
        raise ServiceError(say.services.NO_MEMORY) from error
    _give_way(child.pid, when_idle)
    talk = asyncio.create_task(child.communicate(task))
    try:
        if when_idle and await _is_starved(child.pid, talk):
            return b""
        output, errors = await asyncio.shield(talk)
    finally:
        with suppress(ProcessLookupError):
            child.kill()
        await talk
    if child.returncode or not output:
        log.error("A reader ended with %s. %s", child.returncode, errors[-2000:].decode("latin-1"))
        raise ServiceError(
            say.services.UNREADABLE if child.returncode == 1 else say.services.TOO_BIG
        )
    return output


async def _is_starved(pid: int, running: asyncio.Task[tuple[bytes, bytes]]) -> bool:
    """Waits for the child's end. Giving way to the daemon's own work is not starving."""
    before = 0.0, time.process_time()
    while not (await asyncio.wait([running], timeout=_WATCH_SECONDS))[0]:
        with suppress(OSError):
            now = _processor_seconds(pid), time.process_time()
            its, ours = ((b - a) / _WATCH_SECONDS for a, b in zip(before, now, strict=True))
            if its < 0.1 and ours < 0.5:
                return True
            before = now
    return False


def _processor_seconds(pid: int) -> float:
    user, system = Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split()[11:13]
    return (int(user) + int(system)) / os.sysconf("SC_CLK_TCK")


def _give_way(pid: int, when_idle: bool) -> None:
    with suppress(OSError):
        os.setpriority(os.PRIO_PROCESS, pid, 19 if when_idle else _NICENESS)
    if when_idle and hasattr(os, "SCHED_IDLE"):
        with suppress(OSError):
            os.sched_setscheduler(pid, os.SCHED_IDLE, os.sched_param(0))


def _serve() -> None:
    limits = {resource.RLIMIT_CPU: MAX_CPU_SECONDS, resource.RLIMIT_DATA: MAX_MEMORY_BYTES}
    for kind, most in limits.items():
        with suppress(ValueError):  # It is lower already.
            resource.setrlimit(kind, (most, most))
    with suppress(OSError):  # If the board runs out of memory, the kernel takes this process first.
        Path("/proc/self/oom_score_adj").write_text("1000")
    try:
        function, args = pickle.load(sys.stdin.buffer)
        result = function(*args)
    except ServiceError as error:
        result = error
    except MemoryError:
        result = ServiceError(say.services.TOO_BIG)
    pickle.dump(result, sys.stdout.buffer)


if __name__ == "__main__":
    _serve()
