"""Stands in for an ESPHome voice device, on loopback. By default it is like a Voice PE."""

import asyncio
import io
from contextlib import suppress
from typing import Any, Self

import aiohttp
import numpy as np
from aioesphomeapi import (
    MediaPlayerCommand,
    VoiceAssistantEventType,
    VoiceAssistantTimerEventType,
    api_pb2,
)
from aioesphomeapi import VoiceAssistantFeature as Feature

from bench.rig.esphome_frames import Frames
from bench.speed.room import Room
from edged.audio.sound import RATE, Audio, Samples, decode_recording, silence
from edged.satellites.pcm import encoded
from mqtt_bridge.waiting import cancel_all

pb: Any = api_pb2

_HEARS = Feature.VOICE_ASSISTANT | Feature.API_AUDIO
VOICE_PE = _HEARS | Feature.TIMERS | Feature.ANNOUNCE | Feature.START_CONVERSATION
BARE_SPEAKER = _HEARS | Feature.SPEAKER
"""It has no media player, so its replies come over the connection."""


class EsphomePeer:
    def __init__(
        self, key: str = "", features: int = VOICE_PE, streams: bool = False, form: str = "flac"
    ) -> None:
        """One that `streams` leaves the wake word to the box."""
        self.room = Room(silence(1))
        self.port = 0
        self.subscribed = self.microphone_open = False
        self.records = self.fetches = self.answers = self.finishes = True
        """Each can be turned off: for a stall, a firewall, a hang, and a sound that goes on."""
        self.key, self.takes_key, self.lists_wake_words = key, False, not streams
        self.connections = 0
        self.player_commands: list[str] = []
        self.events: list[str] = []
        self.transcripts: list[str] = []
        self.said: list[str] = []
        self.urls: list[str] = []
        self.played: list[Audio] = []
        self.timers: list[tuple[str, str, int]] = []
        """Each event, with the timer's name and the seconds that it has left."""
        self._features, self._streams, self._form = features, streams, form
        self._frames: Frames | None = None
        self._continues = False
        self._streamed = b""
        self._tasks: set[asyncio.Task[None]] = set()
        self._microphone: asyncio.Task[None] | None = None

    @property
    def address(self) -> str:
        return f"esphome://127.0.0.1:{self.port}"

    async def __aenter__(self) -> Self:
        self._server = await asyncio.start_server(
            lambda *streams: self._spawn(self._serve(Frames(*streams))) and None,
            "127.0.0.1",
            self.port,
        )
        self.port = self._server.sockets[0].getsockname()[1]
        return self

    async def __aexit__(self, *_: object) -> None:
        """As if it had lost power. It can be entered again, at the same address."""
        self._server.close()
        await cancel_all(*self._tasks)

    def wake(self, speech: Samples, hurried: bool = True) -> asyncio.Future[float]:
        self.send(pb.VoiceAssistantRequest(start=True, wake_word_phrase="Okay Nabu"))
        return self.room.say(speech, hurried)

    def start_streaming(self) -> None:
        self._streams = True
        self._rest()

    def press_stop(self) -> None:
        self.close_microphone()
        self.send(pb.VoiceAssistantRequest(start=False))

    def close_microphone(self) -> None:
        if self._microphone:
            self._microphone.cancel()
        self.microphone_open = False

    def send(self, message: Any) -> None:
        if self._frames:
            self._frames.write(message)

    def send_raw(self, data: bytes) -> None:
        assert self._frames
        self._frames.writer.write(data)

    def _spawn(self, work: Any) -> asyncio.Task[None]:
        self._tasks.add(task := asyncio.create_task(work))
        task.add_done_callback(self._tasks.discard)
        return task

    async def _serve(self, frames: Frames) -> None:
        self.connections += 1
        try:
            with suppress(OSError, EOFError):
                if self.key:
                    await frames.shake_hands(self.key)
                while True:
                    message = await frames.read()
                    for answer in self._answers_to(message, frames) if self.answers else ():
                        frames.write(answer)
        finally:
            frames.writer.close()
            if frames is self._frames:
                self._frames, self.subscribed = None, False
                self.close_microphone()

    def _answers_to(self, message: Any, frames: Frames) -> list[Any]:
        match type(message).__name__:
            case "HelloRequest":
                return [pb.HelloResponse(api_version_major=1, api_version_minor=12, name="peer")]
            case "PingRequest":
                return [pb.PingResponse()]
            case "DeviceInfoRequest":
                flags = self._features
                return [pb.DeviceInfoResponse(name="peer", voice_assistant_feature_flags=flags)]
            case "ListEntitiesRequest":
                return [*self._players(), pb.ListEntitiesDoneResponse()]
            case "NoiseEncryptionSetKeyRequest":
                self.key = message.key.decode() if self.takes_key else self.key
                return [pb.NoiseEncryptionSetKeyResponse(success=self.takes_key)]
            case "VoiceAssistantConfigurationRequest":
                most = int(self.lists_wake_words and frames is self._frames)
                return [pb.VoiceAssistantConfigurationResponse(max_active_wake_words=most)]
            case "SubscribeVoiceAssistantRequest" if message.subscribe and not self._frames:
                self._frames, self.subscribed = frames, True
                self._rest()
            case _ if frames is not self._frames:
                pass  # It serves only its first subscriber.
            case "VoiceAssistantResponse":
                self.close_microphone()
                self._microphone, self.microphone_open = self._spawn(self._record()), True
            case "VoiceAssistantEventResponse":
                name = VoiceAssistantEventType(message.event_type).name
                data = {each.name: each.value for each in message.data}
                self._on_event(name.removeprefix("VOICE_ASSISTANT_"), data)
            case "VoiceAssistantAudio":
                self._streamed += message.data
            case "VoiceAssistantAnnounceRequest":
                self.close_microphone()
                self.said.append(message.text)
                self._continues = message.start_conversation
                self._spawn(self._play(message.media_id))
            case "VoiceAssistantTimerEventResponse":
                name = VoiceAssistantTimerEventType(message.event_type).name
                self.timers.append((name.rpartition("_")[2], message.name, message.seconds_left))
            case "MediaPlayerCommandRequest":
                command = MediaPlayerCommand(message.command).name
                self.player_commands.append("URL" if message.has_media_url else command)
        return []

    def _players(self) -> list[Any]:
        form = pb.MediaPlayerSupportedFormat(
            format=self._form, sample_rate=48_000, num_channels=1, purpose=1, sample_bytes=2
        )
        player = pb.ListEntitiesMediaPlayerResponse(key=1, supported_formats=[form])
        return [] if self._features & Feature.SPEAKER else [player]

    def _on_event(self, name: str, data: dict[str, str]) -> None:
        self.events.append(name)
        if name == "STT_VAD_END":
            self.close_microphone()
        elif name == "STT_END":
            self.transcripts.append(data["text"])
        elif name == "INTENT_END":
            self._continues = data["continue_conversation"] == "1"
        elif name == "TTS_START":
            self.said.append(data["text"])
        elif name == "TTS_END" and not self._features & Feature.SPEAKER:
            self._spawn(self._play(data["url"]))
        elif name == "TTS_STREAM_END":
            samples = np.frombuffer(self._streamed, "<i2").astype(np.float32) / np.float32(32768)
            self.played.append(Audio(samples, RATE))
            self._streamed = b""
        elif name == "RUN_END" and self.events[-2:-1] != ["TTS_END"]:
            self.close_microphone()
            self._rest()

    async def _play(self, url: str) -> None:
        """It takes no time."""
        self.urls.append(url)
        if not self.fetches:
            return
        async with aiohttp.request("GET", url, raise_for_status=True) as response:
            self.played.append(decode_recording(io.BytesIO(await response.read()), url, 1))
        if self.finishes:
            self.send(pb.VoiceAssistantAnnounceFinished(success=True))
            self._rest()

    def _rest(self) -> None:
        if self._continues or self._streams:
            self.send(pb.VoiceAssistantRequest(start=True, flags=0 if self._continues else 2))

    async def _record(self) -> None:
        async for frame in self.room.frames():
            if self.records:
                self.send(pb.VoiceAssistantAudio(data=encoded(frame)))
