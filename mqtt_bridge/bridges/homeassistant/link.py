"""Holds one WebSocket connection to Home Assistant, for requests and events."""

import asyncio
import itertools
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager

import aiohttp
from yarl import URL

from mqtt_bridge.devices import Value
from mqtt_bridge.errors import BridgeError
from mqtt_bridge.mqtt.payloads import decode, text_at, value_at

REPLY_SECONDS = 30
HEARTBEAT_SECONDS = 15


class LinkError(BridgeError):
    """There is no working connection, which a later try may mend."""


class RefusedError(BridgeError):
    """Home Assistant said no to one request."""


class Link:
    def __init__(self, socket: aiohttp.ClientWebSocketResponse) -> None:
        self._socket = socket
        self._ids = itertools.count(1)
        self._sending = asyncio.Lock()
        self._waiting: dict[int, asyncio.Future[Value]] = {}

    async def ask(self, type: str, **fields: Value) -> Value:
        reply: asyncio.Future[Value] = asyncio.Future()
        id = 0
        try:
            async with asyncio.timeout(REPLY_SECONDS):
                async with self._sending:  # Ids must arrive in rising order.
                    self._waiting[id := next(self._ids)] = reply
                    await self._socket.send_json({"id": id, "type": type, **fields})
                answer = await reply
        except (TimeoutError, OSError, aiohttp.ClientError) as error:
            raise LinkError("Home Assistant did not answer") from error
        finally:
            self._waiting.pop(id, None)
        if answer is None:
            raise LinkError("the connection to Home Assistant was lost")
        if not answer.get("success"):
            raise RefusedError(text_at(answer, "error", "message") or "Home Assistant refused")
        return answer.get("result")

    async def read(self, on_event: Callable[[Value], None]) -> None:
        """Deliver results and events until the connection ends."""
        try:
            async for frame in self._socket:
                message = _message_in(frame)
                if text_at(message, "type") == "event":
                    on_event(value_at(message, "event"))
                elif (reply := self._waiting.get(value_at(message, "id"))) and not reply.done():
                    reply.set_result(message)
        finally:
            for reply in self._waiting.values():
                if not reply.done():
                    reply.set_result(None)
        raise LinkError("the connection was lost")


@asynccontextmanager
async def connect(url: str, token: str) -> AsyncIterator[Link]:
    """A wrong token is a plain BridgeError, since trying it again could get this host banned."""
    address = URL(url.rstrip("/").removesuffix("/api/websocket")) / "api/websocket"
    async with aiohttp.ClientSession(middlewares=[_without_redirects]) as session:
        try:
            async with asyncio.timeout(REPLY_SECONDS):
                socket = await session.ws_connect(
                    address, max_msg_size=0, heartbeat=HEARTBEAT_SECONDS
                )
                verdict = await _log_in(socket, token)
        except aiohttp.ClientSSLError as error:
            raise LinkError("its TLS certificate is not trusted; see SSL_CERT_FILE") from error
        except (TimeoutError, OSError, aiohttp.ClientError) as error:
            raise LinkError("check that it is running, and homeassistant.url") from error
        async with socket:
            if verdict == "auth_invalid":
                raise BridgeError(
                    "Home Assistant refused the token. Create a long-lived access token on "
                    "your profile's Security tab, and give that to the bridge."
                )
            if verdict != "auth_ok":
                raise LinkError("what answered is not Home Assistant; check homeassistant.url")
            yield Link(socket)


async def _without_redirects(
    request: aiohttp.ClientRequest, send: aiohttp.ClientHandlerType
) -> aiohttp.ClientResponse:
    """The token is for the configured host alone."""
    response = await send(request)
    if 300 <= response.status < 400:
        response.release()
        raise LinkError("it redirects elsewhere; put its final address in homeassistant.url")
    return response


async def _log_in(socket: aiohttp.ClientWebSocketResponse, token: str) -> str:
    if text_at(_message_in(await socket.receive()), "type") != "auth_required":
        return ""
    await socket.send_json({"type": "auth", "access_token": token})
    return text_at(_message_in(await socket.receive()), "type")


def _message_in(frame: aiohttp.WSMessage) -> Value:
    return decode(frame.data.encode()) if frame.type is aiohttp.WSMsgType.TEXT else None
