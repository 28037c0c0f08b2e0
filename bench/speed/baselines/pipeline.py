"""What the baselines share: wait for 0.7 s of silence, transcribe, understand, publish."""

import asyncio
import time
from collections.abc import Callable
from contextlib import aclosing
from pathlib import Path

import numpy as np
from faster_whisper import WhisperModel

from bench.speed.baselines.orders import Order
from bench.speed.home import BASE_TOPIC, Home
from bench.speed.recordings import quiet_room
from bench.speed.room import Room
from bench.speed.turns import Response
from edged.audio.sound import CHUNK, CHUNK_MS, Samples, silence
from edged.hearing.activity import VoiceActivity
from edged.runtime.worker import Worker
from edged.turns.stopwatch import Stopwatch

SILENCE_MS = 700
_LEAD_IN_SECONDS = 0.15
_MOST_TOKENS = 48  # A loop ends early, which only helps its time.


class Baseline:
    def __init__(
        self, home: Home, whisper: Path, threads: int, understand: Callable[[str], list[Order]]
    ) -> None:
        self._home = home
        self._whisper = WhisperModel(str(whisper), "cpu", compute_type="int8", cpu_threads=threads)
        self._hint = ", ".join(home.simulator.devices) + "."
        self._understand = understand
        self._activity = VoiceActivity()
        self._background = quiet_room()
        self._worker = Worker("baseline")

    async def hear(self, speech: Samples, hurried: bool) -> Response:
        """`speech` is what follows the wake word, which is all that a satellite sends on."""
        room = Room(self._background)
        ending = room.say(np.concatenate([silence(_LEAD_IN_SECONDS), speech]), hurried)
        samples = await self._until_silence(room, ending)
        ended = ending.result()
        stopwatch = Stopwatch({"silence": (time.monotonic() - ended) * 1000})
        with stopwatch.stage("transcribe"):
            text = await self._worker.run(self._transcribe, samples)
        with stopwatch.stage("interpret"):
            await self._obey(text)
        return Response(ended, text, {k: round(ms, 1) for k, ms in stopwatch.timings_ms.items()})

    async def read(self, text: str) -> Response:
        asked = time.monotonic()
        await self._obey(text)
        return Response(asked, text)

    def close(self) -> None:
        self._worker.close()

    async def _until_silence(self, room: Room, ending: asyncio.Future[float]) -> Samples:
        """It hears the whole command, even one with a pause that would have cut it short."""
        self._activity.reset()
        samples, judged, quiet_ms = silence(0), 0, 0
        async with aclosing(room.frames()) as frames:
            while quiet_ms < SILENCE_MS or not ending.done():
                samples = np.concatenate([samples, await anext(frames)])
                if len(samples) >= judged + CHUNK:
                    speech = self._activity.is_speech(samples[judged : judged + CHUNK])
                    judged, quiet_ms = judged + CHUNK, 0 if speech else quiet_ms + CHUNK_MS
        return samples

    def _transcribe(self, samples: Samples) -> str:
        segments, _ = self._whisper.transcribe(
            samples,
            language="en",
            beam_size=1,
            temperature=0,
            without_timestamps=True,
            initial_prompt=self._hint,
            max_new_tokens=_MOST_TOKENS,
        )
        return "".join(segment.text for segment in segments).strip()

    async def _obey(self, text: str) -> None:
        for order in await self._worker.run(self._understand, text):
            if payload := order.payload():
                self._home.client.publish(f"{BASE_TOPIC}/{order.device.name}/set", payload)
