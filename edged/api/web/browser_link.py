"""A browser's loudspeaker and status line, at the far end of a WebSocket."""

import asyncio
from collections.abc import Callable
from typing import Any

from aiohttp import web

from edged.turns.messages import Reply
from edged.voice.link import SOUND_RATE, Link, SatelliteError, Sound

PATIENCE_SECONDS = 10
"""How long after a sound should have ended the page may take to say that it has."""
MAX_UNSENT = 200


class BrowserLink(Link):
    chimes = False  # Whoever holds a phone may not be looking at the light.

    def __init__(
        self, socket: web.WebSocketResponse, shown: Callable[[Reply], dict[str, Any]]
    ) -> None:
        self._socket = socket
        self._shown = shown
        self._unsent: asyncio.Queue[dict[str, Any] | bytes] = asyncio.Queue(MAX_UNSENT)
        self._sounds = 0
        self._played: dict[int, asyncio.Future[bool]] = {}

    async def send_for_ever(self) -> None:
        """Raises if the page has stopped reading."""
        while not self._unsent.full():
            message = await self._unsent.get()
            async with asyncio.timeout(PATIENCE_SECONDS):
                if isinstance(message, bytes):
                    await self._socket.send_bytes(message)
                else:
                    await self._socket.send_json(message)
        raise TimeoutError

    def tell(self, kind: str, **fields: Any) -> None:
        self._send({"type": kind, **fields})

    async def play(self, sound: Sound) -> None:
        number = self._sounds = self._sounds + 1
        played = self._played[number] = asyncio.get_running_loop().create_future()
        seconds = 0.0
        try:
            self.tell("sound", text=sound.text, rate=SOUND_RATE)
            async for part in sound.parts:
                self._send((part.clip(-1, 1) * 32767).astype("<i2").tobytes())
                seconds += len(part) / SOUND_RATE
            self.tell("sound ends", number=number)
            await asyncio.wait([played], timeout=seconds + PATIENCE_SECONDS)
            if not (played.done() and played.result()):
                raise SatelliteError("played no sound. Its page may be asleep.")
        except BaseException:
            self.tell("hush")
            raise
        finally:
            del self._played[number]

    def note_played(self, number: int, audibly: bool) -> None:
        if (played := self._played.get(number)) and not played.done():
            played.set_result(audibly)

    def listening(self) -> None:
        self.tell("listening")

    def heard(self, text: str) -> None:
        self.tell("heard", text=text)

    def replying(self, reply: Reply) -> None:
        self.tell("reply", **self._shown(reply))

    def idle(self) -> None:
        self.tell("idle")

    def _send(self, message: dict[str, Any] | bytes) -> None:
        if not self._unsent.full():  # Otherwise the connection is about to be dropped.
            self._unsent.put_nowait(message)
