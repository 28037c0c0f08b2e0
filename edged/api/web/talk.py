"""Joins a browser's microphone to the voice loop as a satellite, over a WebSocket.

The page sends 16-bit sound in binary messages, and each `Control` as JSON.
"""

import asyncio
import json
from contextlib import suppress
from functools import partial
from typing import Literal

import numpy as np
import soxr
from aiohttp import WSMsgType, web
from pydantic import BaseModel, ConfigDict, Field

from edged.api.web import forms
from edged.api.web.access import PROTOCOL, protocols_of
from edged.api.web.box import Box
from edged.api.web.browser_link import BrowserLink
from edged.api.web.replies import conversation_of, shown_reply
from edged.audio.sound import RATE, silence
from edged.runtime.errors import EdgedError
from edged.storage.records import id_of
from edged.voice.link import SatelliteError
from edged.voice.satellite import Satellite
from mqtt_bridge.waiting import cancel_all

MAX_BROWSERS = 8
MAX_MESSAGE_BYTES = 65_536
HEARTBEAT_SECONDS = 20

_DEAF = 'This box has loaded no speech model, as audio.input is "none". Change that, or type.'
_MUTED = "The box is muted, so it takes no microphone. Type “start listening” to change that."


class Joining(BaseModel):
    model_config = ConfigDict(extra="forbid", str_strip_whitespace=True)

    conversation: str = Field(min_length=1, max_length=200)
    room: str = Field(default="", max_length=255)
    rate: int = Field(ge=8_000, le=192_000)
    """Samples a second. Not every browser can record at the rate that the box hears at."""
    wake_word: bool = False


class Control(BaseModel):
    model_config = ConfigDict(extra="forbid")

    type: Literal["wake", "finish", "cancel", "played", "unplayed"]
    number: int = 0
    """Of the sound that was or was not played."""


class Talk:
    def __init__(self, box: Box) -> None:
        self._box = box
        self._joined: dict[str, asyncio.Task[None]] = {}
        self._closed = False

    def routes(self) -> list[web.RouteDef]:
        return [web.get("/api/talk", self._connect, allow_head=False)]

    async def close(self) -> None:
        self._closed = True
        await cancel_all(*self._joined.values())

    async def _connect(self, request: web.Request) -> web.WebSocketResponse:
        # aiohttp would log the protocols that it was offered instead, and one holds the token.
        if PROTOCOL not in protocols_of(request):
            raise web.HTTPBadRequest(text=f"Open a WebSocket with the protocol {PROTOCOL}.")
        socket = web.WebSocketResponse(
            protocols=[PROTOCOL],
            max_msg_size=MAX_MESSAGE_BYTES,
            heartbeat=HEARTBEAT_SECONDS,
            compress=False,
        )
        await socket.prepare(request)
        # A browser hides the body of a refused handshake from its page, so faults are sent here.
        with suppress(ConnectionError, TimeoutError):
            try:
                await self._admit(forms.parse(Joining, json.dumps(dict(request.query))), socket)
            except EdgedError as error:
                text = f"This browser {error}" if isinstance(error, SatelliteError) else str(error)
                await socket.send_json({"type": "refused", "text": text})
        return socket

    async def _admit(self, joining: Joining, socket: web.WebSocketResponse) -> None:
        if not self._box.satellites.can_hear:
            raise EdgedError(_DEAF)
        # The name is published, and the tab's own id would let others answer its questions.
        name = f"browser {id_of(joining.conversation)[:8]}"
        while earlier := self._joined.get(name):  # A phone may be back before it was missed.
            await cancel_all(earlier)
        if len(self._joined) >= MAX_BROWSERS:
            raise EdgedError(f"{MAX_BROWSERS} browsers have the microphone already. Close one.")
        serving = self._joined[name] = asyncio.create_task(self._serve(name, joining, socket))
        serving.add_done_callback(lambda _: self._joined.pop(name))
        try:
            await asyncio.wait([serving])
        finally:
            serving.cancel()
        if not serving.cancelled():
            serving.result()
        elif not self._closed:
            raise EdgedError("A copy of this tab has taken over the microphone.")

    async def _serve(self, name: str, joining: Joining, socket: web.WebSocketResponse) -> None:
        box, conversation = self._box, conversation_of(joining.conversation)
        link = BrowserLink(socket, partial(shown_reply, conversation=conversation, box=box))
        async with box.satellites.join(name, joining.room, link, conversation, "browser") as joined:
            if joining.wake_word:
                joined.listen_for_wake_word()
            link.tell("joined")
            both = [
                asyncio.create_task(link.send_for_ever()),
                asyncio.create_task(self._receive(socket, joining.rate, joined, link)),
            ]
            try:
                ended, _ = await asyncio.wait(both, return_when=asyncio.FIRST_COMPLETED)
                ended.pop().result()
            finally:
                await cancel_all(*both)

    async def _receive(
        self, socket: web.WebSocketResponse, rate: int, satellite: Satellite, link: BrowserLink
    ) -> None:
        resampler = soxr.ResampleStream(rate, RATE, 1)
        async for message in socket:
            if message.type is WSMsgType.BINARY:
                if len(message.data) % 2:
                    raise EdgedError("Send the sound as whole 16-bit samples.")
                samples = np.frombuffer(message.data, "<i2").astype(np.float32) / 32768
                satellite.hear(resampler.resample_chunk(samples))
            elif message.type is WSMsgType.TEXT:
                satellite.hear(silence(0))  # So that these too count towards a flood.
                self._obey(forms.parse(Control, message.data), satellite, link)
            await asyncio.sleep(0)  # A backlog must not keep the event loop to itself.

    def _obey(self, control: Control, satellite: Satellite, link: BrowserLink) -> None:
        match control.type:
            case "wake":
                if self._box.satellites.mute.on:
                    link.tell("notice", text=_MUTED)
                satellite.wake(pressed=True)
            case "finish":
                satellite.finish()
            case "cancel":
                satellite.cancel()
            case "played" | "unplayed":
                link.note_played(control.number, control.type == "played")
