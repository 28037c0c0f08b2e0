"""Runs a function in a child process, at low priority and within limits of time and memory.

A thread would not do: parsing holds the GIL, and a thread can be neither limited nor stopped.
"""

import asyncio
import logging
import os
import pickle
import resource
import sys
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import TypeVar, TypeVarTuple, cast

from edged.household.results import TOO_BIG, UNREADABLE, ServiceError

log = logging.getLogger(__name__)

Args = TypeVarTuple("Args")
Result = TypeVar("Result")

MAX_CPU_SECONDS = 600
MAX_MEMORY_BYTES = 512 << 20
_NICENESS = 5


async def in_child(
    function: Callable[[*Args], Result], *args: *Args, when_idle: bool = False
) -> Result:
    """Cancelling kills the child. With `when_idle`, it gets only time that nothing else wants."""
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
        raise ServiceError("can't be read just now, as I'm short of memory") from error
    try:
        _give_way(child.pid, when_idle)
        output, errors = await child.communicate(pickle.dumps((function, args)))
    finally:
        with suppress(ProcessLookupError):
            child.kill()
        await child.wait()
    if child.returncode:
        log.error("A reader ended with %d. %s", child.returncode, errors[-2000:].decode("latin-1"))
        raise ServiceError(UNREADABLE if child.returncode == 1 else TOO_BIG)
    result = pickle.loads(output)
    if isinstance(result, ServiceError):
        raise result
    return cast(Result, result)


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
        result = ServiceError(TOO_BIG)
    pickle.dump(result, sys.stdout.buffer)


if __name__ == "__main__":
    _serve()
