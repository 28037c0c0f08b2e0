"""A real `edged run` in a process of its own, spoken to and watched from outside."""

import asyncio
import os
import re
import sys
import tempfile
import time
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager, suppress
from pathlib import Path

import tomlkit

from bench.speed.home import ROOM, Home
from bench.speed.one_core import CHECKOUT
from bench.speed.recordings import quiet_room
from bench.speed.room import Room
from bench.speed.turns import Response
from edged.api.remote import Remote
from edged.audio.sound import Samples
from edged.config.broker import topic_of
from edged.config.settings import ModelsConfig
from edged.runtime.errors import EdgedError
from mqtt_bridge.devices import Value
from mqtt_bridge.mqtt.connection import Message
from mqtt_bridge.mqtt.embedded import free_port
from mqtt_bridge.mqtt.payloads import decode

NAME = "bench"
START_SECONDS = 300
REPLY_SECONDS = 20
_WAKE_SECONDS = 3
_GLANCE_SECONDS = 0.15
_OVERTAKING_SECONDS = 0.1  # A chime can be played before the reply has crossed the broker.


class Box:
    def __init__(
        self, process: asyncio.subprocess.Process, home: Home, log: Path, never_mind: Samples
    ) -> None:
        self.room = Room(quiet_room())
        self.ready_seconds = 0.0
        self._process = process
        self._home = home
        self._log = log
        self._never_mind = never_mind
        self._remote = Remote(home.client, NAME)
        self._events: dict[str, dict[str, Value]] = {}
        self._replies: list[tuple[float, dict[str, Value]]] = []
        self._sounds: list[tuple[float, float]] = []
        home.client.subscribe(topic_of(NAME, "event"), self._on_event)
        home.client.subscribe(topic_of(NAME, "reply"), self._on_reply)

    async def wait_until_ready(self, started: float) -> None:
        await self._remote.start()
        if not await self.until(lambda: self._remote.state == "online", START_SECONDS):
            raise EdgedError(f"The box did not come online. Its log:\n{self._log.read_text()}")
        if self._remote.faults:
            raise EdgedError(" ".join(["The box started without a model.", *self._remote.faults]))
        self.ready_seconds = time.monotonic() - started

    async def hear(self, speech: Samples, hurried: bool = False) -> Response:
        """Returns once the box has replied and come to rest, or has plainly not woken."""
        ended = await self._address(speech, hurried)
        if not self._replies:
            return Response(ended)
        (_, reply), published = self._replies[0], self._home.published_at
        heard, stages = self._events.get("transcript", {}).get("text", ""), reply["timings_ms"]
        # A simulated device confirms in the same moment as it is commanded.
        if published and (sound := self._first_sound(published[-1])):
            stages["reply"] = round((sound - published[-1]) * 1000, 1)
        if reply["outcome"] == "question":  # It would take the next command for the answer.
            await self._address(self._never_mind, hurried=True)
        return Response(ended, heard, stages)

    async def read(self, text: str) -> Response:
        asked = time.monotonic()
        reply = await self.ask(text)
        return Response(asked, text, reply["timings_ms"])

    async def ask(self, text: str, **fields: str) -> dict[str, Value]:
        return await self._remote.ask(text, **fields)

    async def cpu_percent(self, seconds: float) -> float:
        """Of one core, over the coming seconds."""
        began, used = time.monotonic(), self._cpu_seconds()
        await asyncio.sleep(seconds)
        return (self._cpu_seconds() - used) / (time.monotonic() - began) * 100

    def peak_memory_mb(self) -> int:
        """Millions of bytes resident, at the most, since it started."""
        return self.memory_mb("VmHWM")

    def memory_mb(self, figure: str = "VmRSS") -> int:
        [kibibytes] = re.findall(rf"{figure}:\s+(\d+)", self._proc("status"))
        return round(int(kibibytes) * 1024 / 1e6)

    async def feed_microphone(self) -> None:
        assert self._process.stdin
        async for frame in self.room.frames():
            if not self._process.stdin.is_closing():
                self._process.stdin.write(frame.tobytes())

    async def watch_speaker(self) -> None:
        assert self._process.stdout
        async for line in self._process.stdout:
            written, heard = map(float, line.split())
            self._sounds.append((written, heard))

    def _first_sound(self, after: float) -> float:
        return next((heard for written, heard in self._sounds if written > after), 0.0)

    async def _address(self, speech: Samples, hurried: bool) -> float:
        for seen in (self._events, self._replies, self._sounds):
            seen.clear()
        ended = await self.room.say(speech, hurried)
        woke = await self.until(lambda: self._events, _WAKE_SECONDS)
        if woke and await self.until(lambda: self._replies, REPLY_SECONDS):
            done = min([*self._home.published_at[-1:], self._replies[0][0] - _OVERTAKING_SECONDS])
            await self.until(lambda: self._first_sound(done), REPLY_SECONDS)
            await self.come_to_rest()
        return ended

    async def come_to_rest(self) -> None:
        """So that what is left of this turn slows no other."""
        deadline = time.monotonic() + REPLY_SECONDS
        while time.monotonic() < deadline:
            played = len(self._sounds)
            if await self.cpu_percent(_GLANCE_SECONDS) < 20 and played == len(self._sounds):
                return

    async def until(self, happened: Callable[[], object], seconds: float) -> bool:
        deadline = time.monotonic() + seconds
        while not happened() and time.monotonic() < deadline:
            self._check_alive()
            await asyncio.sleep(0.05)
        return bool(happened())

    def _on_event(self, message: Message) -> None:
        event = decode(message.payload)
        self._events[event["type"]] = event

    def _on_reply(self, message: Message) -> None:
        self._replies.append((time.monotonic(), decode(message.payload)))

    def _cpu_seconds(self) -> float:
        user, system = self._proc("stat").rpartition(")")[2].split()[11:13]
        return (int(user) + int(system)) / os.sysconf("SC_CLK_TCK")

    def _proc(self, name: str) -> str:
        self._check_alive()
        return Path(f"/proc/{self._process.pid}/{name}").read_text()

    def _check_alive(self) -> None:
        if (status := self._process.returncode) is not None:
            raise EdgedError(
                f"The box stopped with status {status} (-9 usually means too little memory). "
                f"Its log:\n{self._log.read_text()}"
            )


@asynccontextmanager
async def running_box(
    home: Home, models: ModelsConfig, never_mind: Samples, satellites: object = None
) -> AsyncIterator[Box]:
    """A new box, with nothing stored, at the shipped defaults but for `models`.

    `never_mind` is said in answer to any question that it asks.
    """
    with tempfile.TemporaryDirectory(prefix="edged-bench-") as folder:
        config, log = Path(folder, "edged.toml"), Path(folder, "log")
        settings = {
            "box": {"name": NAME, "room": ROOM},
            "mqtt": {"port": home.client.broker.port},
            "storage": {"dir": folder},
            "rules": {"dir": folder},
            "web": {"port": free_port()},
            "models": models.model_dump(mode="json"),
            "satellites": satellites or {},
        }
        config.write_text(tomlkit.dumps(settings))
        started = time.monotonic()
        with log.open("wb") as errors:
            process = await asyncio.create_subprocess_exec(
                *(sys.executable, "-m", "bench.speed.card", "run", "--config", config),
                stdin=asyncio.subprocess.PIPE,
                stdout=asyncio.subprocess.PIPE,
                stderr=errors,
                cwd=CHECKOUT,
            )
        box, tasks = Box(process, home, log, never_mind), []
        try:
            await box.wait_until_ready(started)
            tasks = [asyncio.create_task(w) for w in (box.feed_microphone(), box.watch_speaker())]
            yield box
        finally:
            for task in tasks:
                task.cancel()
            with suppress(ProcessLookupError):
                process.kill()
            await process.wait()
