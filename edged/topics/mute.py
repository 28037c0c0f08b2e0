"""The mute switch: while it is on, no sound from the microphone goes any further."""

from collections.abc import AsyncIterable, AsyncIterator

from edged.connection import topic_of
from edged.hearing.microphone import GAP
from edged.sound import Samples
from mqtt_bridge.client import Client, Message


class MuteSwitch:
    """Its state is the retained `mute` topic, so a box that restarts stays muted."""

    def __init__(self, client: Client, box: str) -> None:
        self._client = client
        self._topic = topic_of(box, "mute")
        self._on = False
        client.subscribe(self._topic, self._on_state)
        client.subscribe(f"{self._topic}/set", self._on_request)

    def publish(self) -> None:
        self._client.publish(self._topic, "ON" if self._on else "OFF", retain=True)

    async def gate(self, frames: AsyncIterable[Samples]) -> AsyncIterator[Samples]:
        passing = True
        async for frame in frames:
            if not self._on:
                yield frame
            elif passing:
                yield GAP
            passing = not self._on

    def _on_state(self, message: Message) -> None:
        if message.retained:
            self._on = self._on or message.payload == b"ON"

    def _on_request(self, message: Message) -> None:
        wanted = message.payload.strip().upper()
        if not message.retained and wanted in (b"ON", b"OFF"):
            self._on = wanted == b"ON"
            self.publish()
