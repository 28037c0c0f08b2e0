"""Connects to a Wyoming satellite, and passes its sound to the voice loop."""

import asyncio
import os
import re
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from wyoming.audio import AudioChunk, AudioStop
from wyoming.event import Event, async_read_event, async_write_event
from wyoming.info import Describe, Info
from wyoming.ping import Ping, Pong
from wyoming.pipeline import PipelineStage, RunPipeline
from wyoming.satellite import RunSatellite
from wyoming.wake import Detection

from edged.api.wyoming import BoundedReader
from edged.config.settings import SatelliteConfig
from edged.satellites.connections import Join
from edged.satellites.pcm import Decoder
from edged.satellites.wyoming_link import WyomingLink
from edged.voice.link import SatelliteError, unreachable
from edged.voice.satellite import Satellite
from mqtt_bridge.mqtt.payloads import text_at

CONNECT_SECONDS = 5
CHECK_EVERY_SECONDS = 4
SILENT_SECONDS = 12
MAX_FRAME_BYTES = 2_000_000
"""A minute of sound. One that listens for speech sends its whole buffer as a frame."""
_AFTER_EVENT_SECONDS = 0.005

_JUNK = "sends something other than Wyoming. Check its address and port."


async def describe(config: SatelliteConfig) -> str:
    async with _connected(config) as (reader, writer):
        await _write(Describe().event(), writer)
        event = await _read(reader, CONNECT_SECONDS)
    return f'the Wyoming satellite "{_name_in(event)}"'


async def serve(config: SatelliteConfig, join: Join) -> None:
    async with _connected(config) as (reader, writer):
        for event in (Describe().event(), RunSatellite().event(), Ping().event()):
            await _write(event, writer)
        first, link = await _read(reader, CONNECT_SECONDS), WyomingLink()
        if Info.is_type(first.type):
            _name_in(first)
        async with join(link) as satellite:
            session = _Session(link, satellite)
            try:
                async with asyncio.TaskGroup() as tasks:
                    tasks.create_task(_keep_writing(link, writer))
                    tasks.create_task(_keep_checking(link))
                    session.take(first)
                    while True:
                        session.take(event := await _read(reader, SILENT_SECONDS))
                        # What is already buffered must not keep the event loop to itself.
                        is_sound = AudioChunk.is_type(event.type)
                        await asyncio.sleep(0 if is_sound else _AFTER_EVENT_SECONDS)
            except* SatelliteError as errors:
                raise errors.exceptions[0] from None


class _Session:
    def __init__(self, link: WyomingLink, satellite: Satellite) -> None:
        self._link = link
        self._satellite = satellite
        self._decoder = Decoder()
        self._phrase = ""
        link.on_stream_end = satellite.pause

    def take(self, event: Event) -> None:
        self._link.note(event)
        if AudioChunk.is_type(event.type):
            self._hear(event)
        elif AudioStop.is_type(event.type):
            self._satellite.finish()
        elif Ping.is_type(event.type):
            self._link.send(Pong(text_at(event.data, "text")[:100] or None))
        elif Detection.is_type(event.type):
            # It is the model's file name, such as hey_jarvis_v0.1.
            self._phrase = re.sub(r"[_-]v\d.*", "", text_at(event.data, "name")[:100])
        elif RunPipeline.is_type(event.type):
            self._begin(text_at(event.data, "start_stage"), text_at(event.data, "end_stage"))

    def _begin(self, start: str, end: str) -> None:
        if start not in (PipelineStage.WAKE, PipelineStage.ASR):
            raise SatelliteError("asks for something other than hearing. Check its address.")
        woke = start == PipelineStage.ASR
        self._link.begin(woke, has_speaker=end == PipelineStage.TTS)
        if woke:
            self._satellite.wake(self._phrase)
        else:
            self._satellite.listen_for_wake_word()

    def _hear(self, event: Event) -> None:
        rate, width, channels = form = [event.data.get(k) for k in ("rate", "width", "channels")]
        if not (isinstance(rate, int) and isinstance(width, int) and isinstance(channels, int)):
            raise SatelliteError(_JUNK)
        if tuple(form) != self._decoder.format:
            self._decoder = Decoder(rate, width, channels)
        samples = self._decoder.decode(event.payload or b"")
        # What is not wanted still counts towards a flood.
        self._satellite.hear(samples if self._link.streaming else samples[:0])


@asynccontextmanager
async def _connected(
    config: SatelliteConfig,
) -> AsyncIterator[tuple[asyncio.StreamReader, asyncio.StreamWriter]]:
    loop, reader = asyncio.get_running_loop(), BoundedReader(MAX_FRAME_BYTES)
    try:
        async with asyncio.timeout(CONNECT_SECONDS):
            transport, protocol = await loop.create_connection(
                lambda: asyncio.StreamReaderProtocol(reader), config.host, config.port
            )
    except OSError as error:
        why = os.strerror(error.errno) if error.errno and error.errno > 0 else error.strerror
        raise unreachable(config.address, why or "no answer") from error
    try:
        yield reader, asyncio.StreamWriter(transport, protocol, reader, loop)
    finally:
        transport.abort()


async def _read(reader: asyncio.StreamReader, seconds: float) -> Event:
    try:
        async with asyncio.timeout(seconds):
            event = await async_read_event(reader)
    except TimeoutError as error:
        raise SatelliteError("does not answer. Check its power and its network.") from error
    except (OSError, EOFError) as error:
        raise _closed() from error
    except (AttributeError, KeyError, TypeError, RecursionError) as error:
        raise SatelliteError(_JUNK) from error
    if event is None and reader.at_eof():
        raise _closed()
    if not (event and isinstance(event.type, str) and isinstance(event.data, dict)):
        raise SatelliteError(_JUNK)
    return event


async def _write(event: Event, writer: asyncio.StreamWriter) -> None:
    try:
        async with asyncio.timeout(SILENT_SECONDS):
            await async_write_event(event, writer)
    except OSError as error:
        raise _closed() from error


async def _keep_writing(link: WyomingLink, writer: asyncio.StreamWriter) -> None:
    while True:
        await _write(await link.outbox.get(), writer)


async def _keep_checking(link: WyomingLink) -> None:
    while True:
        await asyncio.sleep(CHECK_EVERY_SECONDS)
        link.ask_for_sign_of_life()


def _closed() -> SatelliteError:
    return SatelliteError(
        "closed the connection. It serves one master, so remove it from any Home Assistant or "
        "other box."
    )


def _name_in(info: Event) -> str:
    if not (Info.is_type(info.type) and isinstance(info.data.get("satellite"), dict)):
        raise SatelliteError("is a Wyoming service, but not a satellite. Check its port.")
    return "".join(filter(str.isprintable, text_at(info.data, "satellite", "name")[:100]))
