"""Answers Home Assistant's voice satellites, as a Wyoming `handle` service."""

import asyncio
import logging
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager
from importlib.metadata import version

from wyoming.asr import Transcript
from wyoming.event import Event, async_read_event, async_write_event
from wyoming.handle import Handled, NotHandled
from wyoming.info import Attribution, Describe, HandleModel, HandleProgram, Info

from edged.config.settings import WyomingConfig
from edged.runtime.errors import EdgedError
from edged.turns.messages import MAX_TEXT_CHARACTERS, Reply, Request
from mqtt_bridge.mqtt.payloads import text_at
from mqtt_bridge.waiting import cancel_all

log = logging.getLogger(__name__)

MAX_FRAME_BYTES = 65_536
MAX_CONNECTIONS = 16
IDLE_SECONDS = 60

TakeTurn = Callable[[Request], Awaitable[Reply]]


@asynccontextmanager
async def serve(config: WyomingConfig, take_turn: TakeTurn) -> AsyncIterator[None]:
    service = _Service(config, take_turn)
    try:
        server = await asyncio.get_running_loop().create_server(
            lambda: asyncio.StreamReaderProtocol(BoundedReader(MAX_FRAME_BYTES), service.accept),
            config.host,
            config.port,
        )
    except OSError as error:
        raise EdgedError(
            f"Cannot listen on {config.host}:{config.port} ({error.strerror}). "
            "Change wyoming.host or wyoming.port."
        ) from error
    try:
        yield
    finally:
        server.close()
        await cancel_all(*service.connections)


class BoundedReader(asyncio.StreamReader):
    """The library reads as many bytes as a frame's header claims."""

    def __init__(self, max_bytes: int) -> None:
        super().__init__()
        self._max_bytes = max_bytes

    async def readexactly(self, n: int) -> bytes:
        if n > self._max_bytes:
            raise ValueError(f"a frame of {n} bytes")
        return await super().readexactly(n)


class _Service:
    def __init__(self, config: WyomingConfig, take_turn: TakeTurn) -> None:
        self._rooms = config.rooms
        self._take_turn = take_turn
        self.connections: set[asyncio.Task[None]] = set()

    def accept(self, reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
        if len(self.connections) >= MAX_CONNECTIONS:
            writer.close()
            return
        task = asyncio.create_task(self._converse(reader, writer))
        self.connections.add(task)
        task.add_done_callback(self.connections.discard)
        task.add_done_callback(lambda _: writer.close())

    async def _converse(self, reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
        try:
            while event := await _next_event(reader):
                if Describe.is_type(event.type):
                    await async_write_event(_info().event(), writer)
                elif Transcript.is_type(event.type):
                    await async_write_event((await self._handle(event)).event(), writer)
        except OSError:
            log.debug("A Wyoming client left before its reply")

    async def _handle(self, event: Event) -> Handled | NotHandled:
        text = text_at(event.data, "text").strip()
        if not 0 < len(text) <= MAX_TEXT_CHARACTERS:
            return NotHandled("That is too long for me." if text else "I didn't catch that.")
        satellite, device, chat = (
            text_at(event.data, "context", key)[:200]
            for key in ("satellite_id", "device_id", "conversation_id")
        )
        room = self._rooms.get(satellite) or self._rooms.get(device, "")
        # Home Assistant may start a new conversation at each wake word; the satellite stays.
        speaker = satellite or device or chat
        request = Request(text, "wyoming", room=room, conversation=speaker and f"wyoming {speaker}")
        reply = await self._take_turn(request)
        if reply.outcome in ("refused", "failed"):
            return NotHandled(reply.text)
        return Handled(reply.text, continue_conversation=reply.outcome == "question")


async def _next_event(reader: asyncio.StreamReader) -> Event | None:
    """None once the client has gone, fallen silent or sent something that is not a frame."""
    try:
        async with asyncio.timeout(IDLE_SECONDS):
            return await async_read_event(reader)
    except (TimeoutError, EOFError, AttributeError, KeyError, TypeError, RecursionError):
        return None


def _info() -> Info:
    # Home Assistant makes its unique id from the name, so that must never change.
    name, description, credit = "edged", "A local voice assistant", Attribution("edged", "")
    about = (name, credit, True, description, version("edged"))
    model = HandleModel(*about, languages=["en"])
    return Info(handle=[HandleProgram(*about, models=[model], supports_home_control=True)])
