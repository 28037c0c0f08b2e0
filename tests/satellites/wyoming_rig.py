"""The real wyoming-satellite, with a microphone, a speaker and a wake service on loopback."""

import asyncio
import os
import sys
from contextlib import suppress
from functools import partial
from pathlib import Path

import numpy as np
from wyoming.audio import AudioChunk
from wyoming.event import async_read_event, async_write_event
from wyoming.wake import Detection

from bench.speed.room import Room
from edged.audio.sound import RATE, Audio, silence
from edged.hearing.wake import WakeWord
from edged.satellites.pcm import Decoder, encoded
from mqtt_bridge.mqtt.embedded import free_port
from mqtt_bridge.waiting import cancel_all

PACKAGES = Path(__file__).parents[2] / "build/wyoming-satellite"


class WyomingSatellite:
    def __init__(self, wakes_itself):
        self.room = Room(silence(1))
        self.port = free_port()
        self.address = f"wyoming://127.0.0.1:{self.port}"
        self.events, self.said, self.transcripts, self.played = [], [], [], []
        self._services = {"mic": self._microphone, "snd": self._speaker, "event": self._lights}
        if wakes_itself:
            self._services["wake"] = self._wake_service

    @property
    def subscribed(self):
        return "run-satellite" in self.events

    async def __aenter__(self):
        self._servers, self._tasks, options = [], [], []
        self.events.clear()
        for name, service in self._services.items():
            server = await asyncio.start_server(partial(self._accept, service), "127.0.0.1", 0)
            self._servers.append(server)
            options += [f"--{name}-uri", f"tcp://127.0.0.1:{server.sockets[0].getsockname()[1]}"]
        self.process = await asyncio.create_subprocess_exec(
            *(sys.executable, "-m", "wyoming_satellite", "--name", "Pi Zero", "--no-zeroconf"),
            *("--uri", f"tcp://127.0.0.1:{self.port}", *options),
            env=os.environ | {"PYTHONPATH": str(PACKAGES)},
        )
        async with asyncio.timeout(60):
            while not await self._is_up():
                await asyncio.sleep(0.05)
        return self

    async def __aexit__(self, *_):
        with suppress(ProcessLookupError):
            self.process.kill()
        await self.process.wait()
        for server in self._servers:
            server.close()
        await cancel_all(*self._tasks)

    async def _is_up(self):
        with suppress(OSError):
            (await asyncio.open_connection("127.0.0.1", self.port))[1].close()
            return True

    def _accept(self, service, reader, writer):
        self._tasks.append(task := asyncio.create_task(service(reader, writer)))
        task.add_done_callback(lambda _: writer.close())

    async def _microphone(self, reader, writer):
        async for frame in self.room.frames():
            await async_write_event(AudioChunk(RATE, 2, 1, encoded(frame)).event(), writer)

    async def _speaker(self, reader, writer):
        parts = [silence(0)]
        while event := await async_read_event(reader):
            if event.type == "audio-start":
                decoder = Decoder(*(event.data[key] for key in ("rate", "width", "channels")))
            elif event.type == "audio-chunk":
                parts.append(decoder.decode(event.payload))
            elif event.type == "audio-stop":
                self.played.append(Audio(np.concatenate(parts), RATE))
                parts = [silence(0)]

    async def _lights(self, reader, writer):
        while event := await async_read_event(reader):
            self.events.append(event.type)
            if event.type in ("synthesize", "transcript"):
                texts = self.said if event.type == "synthesize" else self.transcripts
                texts.append(event.data["text"])

    async def _wake_service(self, reader, writer):
        wake_word, decoder = WakeWord("hey_jarvis"), Decoder()
        while event := await async_read_event(reader):
            if event.type == "audio-chunk" and wake_word.heard_in(decoder.decode(event.payload)):
                await async_write_event(Detection("hey_jarvis_v0.1").event(), writer)
                wake_word.reset()
