"""Talks to a running box over MQTT, as any other automation would."""

import asyncio
import uuid
from typing import Any

from edged.config.broker import topic_of
from edged.runtime.errors import EdgedError
from mqtt_bridge.client import Client, Message
from mqtt_bridge.devices import Value
from mqtt_bridge.mqtt.payloads import decode, list_at, text_at, value_at

REPLY_SECONDS = 60


class Remote:
    def __init__(self, client: Client, box: str) -> None:
        self.state = ""
        """What the box's `status` topic last said, if anything."""
        self.faults: list[str] = []
        self.satellites: Value = None
        """How each of its satellites is, by name."""
        self._client = client
        self._box = box
        self._waiting: dict[str, asyncio.Future[dict[str, Any]]] = {}

    async def start(self) -> None:
        self._client.subscribe(topic_of(self._box, "reply"), self._on_reply)
        self._client.subscribe(topic_of(self._box, "status"), self._on_status)
        await self._client.sync()

    async def ask(self, text: str, **fields: Any) -> dict[str, Any]:
        """Send text with any of the `command` topic's other fields, and return the reply."""
        request_id = uuid.uuid4().hex
        self._waiting[request_id] = asyncio.get_running_loop().create_future()
        self._client.publish(
            topic_of(self._box, "command"), {"text": text, "id": request_id, **fields}
        )
        try:
            return await asyncio.wait_for(self._waiting[request_id], REPLY_SECONDS)
        except TimeoutError:
            raise EdgedError(
                f"The box {self._box!r} did not reply. `journalctl -u edged` may say why."
            ) from None
        finally:
            del self._waiting[request_id]

    def _on_reply(self, message: Message) -> None:
        reply = decode(message.payload)
        waiting = self._waiting.get(text_at(reply, "id"))
        if waiting and not waiting.done():
            waiting.set_result(reply)

    def _on_status(self, message: Message) -> None:
        status = decode(message.payload)
        self.state, self.faults = text_at(status, "state"), list_at(status, "faults")
        self.satellites = value_at(status, "satellites")
