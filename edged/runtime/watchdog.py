"""Tells systemd of the daemon's progress and health, and does nothing without systemd."""

import asyncio
import os
import threading
from collections.abc import Awaitable, Callable, Iterator, Sequence
from contextlib import contextmanager

from edged.runtime.errors import EdgedError

EXTENSION_SECONDS = 120
MAX_EXTENSIONS = 60
"""One every half extension, so a start that has hung is given up after an hour."""


@contextmanager
def starting() -> Iterator[None]:
    """Hold off the start time-out while models load, which takes minutes if they must be built."""
    extension = f"EXTEND_TIMEOUT_USEC={EXTENSION_SECONDS * 1_000_000:.0f}"
    loaded = threading.Event()

    def keep_extending() -> None:
        for _ in range(MAX_EXTENSIONS):
            if loaded.wait(EXTENSION_SECONDS / 2):
                return
            _notify(extension)

    _notify("STATUS=Loading the models", extension)
    extender = threading.Thread(target=keep_extending, name="starting")
    extender.start()
    try:
        yield
    finally:
        loaded.set()
        extender.join()


def ready(status: str) -> None:
    """`status` is the line that `systemctl status` shows."""
    _notify("READY=1", f"STATUS={' '.join(status.split())}")


def stopping() -> None:
    _notify("STOPPING=1", "STATUS=Stopping")


async def feed(pings: Sequence[Callable[[], Awaitable[None]]]) -> None:
    """Run for ever. A blocked loop or an unanswered ping starves the watchdog, and we restart."""
    limit_seconds = int(os.environ.get("WATCHDOG_USEC") or 0) / 1_000_000
    if not limit_seconds:
        await asyncio.Event().wait()
    while True:
        for ping in pings:
            await ping()
        _notify("WATCHDOG=1")
        # Well under the limit, since a ping waits behind whatever its worker is busy with.
        await asyncio.sleep(limit_seconds / 4)


def _notify(*assignments: str) -> None:
    if not os.environ.get("NOTIFY_SOCKET"):
        return
    try:
        from systemd.daemon import notify
    except ImportError as error:
        raise EdgedError(
            "systemd is waiting to hear from edged, but systemd-python is missing. Run `sudo make "
            "install`, or install libsystemd-dev and pkg-config, then `pip install '.[systemd]'` "
            "in edged's checkout."
        ) from error
    notify("\n".join(assignments))
