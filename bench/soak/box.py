"""The daemon as `edged run` serves it, in a process that can be killed and measured.

It has no sound, and by default no language model: each sentence is its own label, in the notation
of models/README.md. Processes are forked with their imports done, so that one starts quickly.
"""

import asyncio
import logging
import multiprocessing
import os
import signal
import socket
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import cast

from bench.rig.scripted import ScriptedInterpreter
from edged.cli.run import serve
from edged.config import Config
from edged.daemon import Daemon
from edged.language.interpreter import load_interpreter
from edged.turns.messages import Request

log = logging.getLogger("edged.soak")

_SAID = "INFO said "
_forks = multiprocessing.get_context("forkserver")
_forks.set_forkserver_preload([__name__])


class Box:
    def __init__(self, config: Config, read_seconds: float | None = 0) -> None:
        """`read_seconds` is how long a label takes to read. With None, the real model reads
        whatever is not a label.
        """
        self.log: list[str] = []
        self._ready = asyncio.Event()
        self._said: asyncio.Queue[str] = asyncio.Queue()
        self._line, far_end = socket.socketpair()
        with far_end:
            self._process = _forks.Process(target=_live, args=(config, read_seconds, far_end))
            self._process.start()
        self.pid = cast(int, self._process.pid)
        self._reading = asyncio.create_task(self._read_log())

    async def ready(self) -> None:
        ready = asyncio.create_task(self._ready.wait())
        await asyncio.wait([ready, self._reading], return_when=asyncio.FIRST_COMPLETED)
        ready.cancel()
        if not self._ready.is_set():
            raise RuntimeError("The box did not start:\n" + "\n".join(self.log))

    async def hear(self, text: str) -> str:
        """Take a turn as the microphone would start it. Returns `OUTCOME: REPLY`."""
        self._line.send(f"{text}\n".encode())
        return await asyncio.wait_for(self._said.get(), 60)

    async def kill(self) -> None:
        self._process.kill()
        await self._reading
        self._process.join()

    def children(self) -> list[int]:
        """The processes that its event loop has started."""
        listed = Path(f"/proc/{self.pid}/task/{self.pid}/children").read_text()
        return [int(each) for each in listed.split()]

    @contextmanager
    def stopped(self) -> Iterator[None]:
        """With its children."""
        os.kill(self.pid, signal.SIGSTOP)
        self._signal_children(signal.SIGSTOP)
        try:
            yield
        finally:
            self._signal_children(signal.SIGCONT)
            os.kill(self.pid, signal.SIGCONT)

    def _signal_children(self, number: int) -> None:
        for pid in self.children():
            with suppress(ProcessLookupError):
                os.kill(pid, number)

    def figure(self, file: str, name: str) -> int:
        """One of the kernel's counts, such as `VmRSS` in `status`."""
        lines = Path(f"/proc/{self.pid}/{file}").read_text().splitlines()
        return next(int(line.split()[1]) for line in lines if line.startswith(f"{name}:"))

    async def _read_log(self) -> None:
        reader, writer = await asyncio.open_connection(sock=self._line)
        async for raw in reader:
            self.log.append(line := raw.decode().rstrip())
            if line.startswith(_SAID):
                self._said.put_nowait(line.removeprefix(_SAID))
            elif " is ready, with " in line:
                self._ready.set()
        writer.close()


def _live(config: Config, read_seconds: float | None, line: socket.socket) -> None:
    logging.basicConfig(format="%(levelname)s %(message)s", stream=line.makefile("w"))
    for package in ("edged", "mqtt_bridge"):
        logging.getLogger(package).setLevel(logging.INFO)
    model = load_interpreter(config.models) if read_seconds is None else None
    daemon = Daemon(config, ScriptedInterpreter(read_seconds or 0, model))

    async def answer() -> None:
        while text := (await asyncio.to_thread(line.recv, 4096)).decode().strip():
            reply = await daemon.assistant.take_turn(Request(text, "voice"))
            log.info("said %s: %s", reply.outcome, reply.text)

    async def main() -> None:
        # It ends with the line, so that no box outlives whatever started it.
        work = [asyncio.create_task(each) for each in (serve(daemon, config, False), answer())]
        (ended, *_), _ = await asyncio.wait(work, return_when=asyncio.FIRST_COMPLETED)
        if error := ended.exception():
            log.error("The box stopped", exc_info=error)
        line.shutdown(socket.SHUT_RDWR)

    asyncio.run(main())
