"""Notices boxes that are running but do not hold this box's key.

Boxes that once shared keep copies of each other's rules and timers. Each must leave those to a
maker that is still running, or they would all fire them.
"""

from collections.abc import Callable

from edged.config.broker import topic_of
from mqtt_bridge.client import Client, Message
from mqtt_bridge.mqtt.payloads import decode, text_at

MAX_WATCHED = 1024


class Outsiders:
    def __init__(self, client: Client, changed: Callable[[], object]) -> None:
        self.insiders: set[str] = set()
        """The boxes that have shown the key, and have not since left."""
        self._client = client
        self._changed = changed
        self._online: set[str] = set()

    def start(self) -> None:
        self._client.subscribe(topic_of("+", "status"), self._on_status)

    @property
    def running(self) -> set[str]:
        return self._online - self.insiders

    def _on_status(self, message: Message) -> None:
        name = message.topic.split("/")[1]
        if text_at(decode(message.payload), "state") != "online":
            self._online.discard(name)
        elif len(self._online) < MAX_WATCHED:
            self._online.add(name)
        self._changed()
