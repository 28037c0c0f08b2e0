"""The mute switch: while it is on, the microphone is closed."""

import asyncio
from collections.abc import AsyncGenerator, Callable
from contextlib import aclosing

from edged.audio.sound import Samples
from edged.config.broker import topic_of
from edged.hearing.microphone import GAP
from edged.storage.box_state import BoxState
from mqtt_bridge.client import Client, Message


class MuteSwitch:
    """A box that restarts stays muted, whether or not its broker is there to say so."""

    def __init__(self, client: Client, box: str, box_state: BoxState) -> None:
        self._client = client
        self._topic = topic_of(box, "mute")
        self._box_state = box_state
        self._listening = asyncio.Event()
        if not box_state.get("mute", False):
            self._listening.set()
        client.subscribe(self._topic, self._on_state)
        client.subscribe(f"{self._topic}/set", self._on_request)

    @property
    def on(self) -> bool:
        return not self._listening.is_set()

    def set(self, on: bool) -> None:
        if on != self.on:
            (self._listening.clear if on else self._listening.set)()
            self._box_state.set("mute", on)
        self.publish()

    def publish(self) -> None:
        self._client.publish(self._topic, "ON" if self.on else "OFF", retain=True)

    async def gate(
        self, record: Callable[[], AsyncGenerator[Samples, None]]
    ) -> AsyncGenerator[Samples, None]:
        """The frames of `record`, which is closed at each mute and called again after it."""
        while await self._listening.wait():
            async with aclosing(record()) as frames:
                async for frame in frames:
                    if self.on:
                        break
                    yield frame
                else:
                    return
            yield GAP

    def _on_state(self, message: Message) -> None:
        if message.retained and message.payload == b"ON" and not self.on:
            self.set(True)

    def _on_request(self, message: Message) -> None:
        wanted = message.payload.strip().upper()
        if not message.retained and wanted in (b"ON", b"OFF"):
            self.set(wanted == b"ON")
