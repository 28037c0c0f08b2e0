"""One deadline for a whole session with a mail server.

The timeout of `imaplib` and `smtplib` is for each read, so a server that drips never meets it.
"""

import asyncio
import socket
from collections.abc import Callable
from concurrent.futures import Executor
from contextlib import suppress
from typing import Any, TypeVar

T = TypeVar("T")

_RETRY_SECONDS = 0.2


class Deadline:
    def __init__(self, seconds: float) -> None:
        self._seconds = seconds
        self._client: object = None
        self._has_passed = False

    def open(self, kind: type[T], *args: Any, **options: Any) -> T:
        """The client is noted before its constructor runs, which waits for the greeting."""
        self.check()
        self._client = client = kind.__new__(kind)
        kind.__init__(client, *args, **options)
        return client

    def check(self) -> None:
        if self._has_passed:
            raise TimeoutError

    async def run(self, work: Callable[[], T], threads: Executor) -> T:
        """Past the deadline, or when cancelled, it cuts the connection, which ends the thread."""
        running = threads.submit(work)

        def cut() -> None:
            if running.done():
                return
            if isinstance(line := getattr(self._client, "sock", None), socket.socket):
                with suppress(OSError):
                    socket.socket.shutdown(line, socket.SHUT_RDWR)  # Beneath any TLS.
            # It may be connecting, or starting TLS, and so have no socket to cut yet.
            asyncio.get_running_loop().call_later(_RETRY_SECONDS, cut)

        try:
            return await asyncio.wait_for(asyncio.wrap_future(running), self._seconds)
        finally:
            self._has_passed = True
            cut()
