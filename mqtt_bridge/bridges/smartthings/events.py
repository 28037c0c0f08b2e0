"""Subscribes to the stream of device events from SmartThings."""

import asyncio
import contextlib
from collections.abc import AsyncIterable, AsyncIterator, Sequence

from mqtt_bridge.bridges.smartthings.api import Api
from mqtt_bridge.bridges.smartthings.errors import ApiError
from mqtt_bridge.devices import Value
from mqtt_bridge.mqtt.payloads import decode, text_at

EVENT_TYPES = ("DEVICE_EVENT", "DEVICE_HEALTH_EVENT", "DEVICE_LIFECYCLE_EVENT")
UNSUBSCRIBE_SECONDS = 5
_FAREWELLS = (b"goodbye", b"goobye")  # The service sends both.


class EventStream:
    def __init__(self, api: Api) -> None:
        self._api = api
        self._subscriptions: list[str] = []
        """Those not yet deleted. An account may hold only a few."""

    @contextlib.asynccontextmanager
    async def open(self, locations: Sequence[str]) -> AsyncIterator[AsyncIterator[Value]]:
        await self._unsubscribe()
        wanted = {"type": "LOCATIONIDS", "value": list(locations), "eventType": EVENT_TYPES}
        body = {"name": "edged", "subscriptionFilters": [wanted]}
        reply = await self._api.call("POST", self._api.url("sse", "subscriptions"), body)
        self._subscriptions += filter(None, [text_at(reply, "subscriptionId")])
        try:
            async with self._api.lines(
                self._api.checked_url(text_at(reply, "registrationUrl"))
            ) as lines:
                yield read_events(lines)
        finally:
            await self._unsubscribe()

    async def _unsubscribe(self) -> None:
        """What cannot be deleted now, during an outage, is tried again before the next is made."""
        with contextlib.suppress(TimeoutError):
            async with asyncio.timeout(UNSUBSCRIBE_SECONDS):
                for each in list(self._subscriptions):
                    try:
                        await self._api.call("DELETE", self._api.url("sse", "subscriptions", each))
                    except ApiError as error:
                        if error.status not in (400, 403, 404):
                            return
                    self._subscriptions.remove(each)


async def read_events(lines: AsyncIterable[bytes]) -> AsyncIterator[Value]:
    """Server-sent events as JSON objects, until the service says goodbye."""
    name, data = b"", b""
    async for line in lines:
        field, _, value = line.rstrip(b"\r\n").partition(b":")
        if field == b"event":
            name = value.strip()
        elif field == b"data":
            data += value + b"\n"
        elif not line.strip():
            event = decode(data)
            if name == b"CONTROL_EVENT" or text_at(event, "eventType") == "CONTROL_EVENT":
                if any(farewell in data for farewell in _FAREWELLS):
                    return
            elif isinstance(event, dict):
                yield event
            name, data = b"", b""
