"""Asks devices for their state with `/get`, slowly enough for a Zigbee radio."""

import asyncio
import time
from collections.abc import Callable, Iterable

from mqtt_bridge.client import Client
from mqtt_bridge.devices import Device

PAUSE_SECONDS = 0.05
ANSWERS_WITHIN_SECONDS = 5.0
# Each key costs a radio exchange, so settings and diagnostics are not asked for.
_WANTED = frozenset(
    {"state", "brightness", "color_temp", "color", "position", "tilt", "speed", "mode", "status"}
    | {"target", "cooling_target", "temperature", "humidity", "volume", "mute", "channel", "input"}
    | {"contact", "occupancy", "presence", "water_leak", "smoke", "illuminance", "power", "co2"}
)


def keys_to_get(device: Device) -> list[str]:
    return [p.key for p in device.properties.values() if p.gettable and p.name in _WANTED]


class Poller:
    def __init__(self, client: Client, devices_at: Callable[[str], Iterable[Device]]) -> None:
        self._client = client
        self._devices_at = devices_at
        self._queue: dict[str, None] = {}
        self._asked_at: dict[str, float] = {}
        self._answered: dict[str, set[str]] = {}
        self._timer: asyncio.TimerHandle | None = None

    def ask(self, devices: Iterable[Device]) -> None:
        self._queue |= dict.fromkeys(device.topic for device in devices if keys_to_get(device))
        if self._timer is None:
            self._ask_next()

    def ask_now(self, topic: str) -> bool:
        """Ask out of turn, and take whatever comes back as news. False if it cannot be asked."""
        keys = [key for device in self._devices_at(topic) for key in keys_to_get(device)]
        return bool(keys) and self._client.publish(f"{topic}/get", dict.fromkeys(keys, ""))

    def is_answer(self, topic: str, message_topic: str) -> bool:
        """Whether a device's message is the first on its topic since a recent request."""
        asked_at = self._asked_at.get(topic)
        if asked_at is None or time.monotonic() - asked_at > ANSWERS_WITHIN_SECONDS:
            return False
        is_first = message_topic not in self._answered[topic]
        self._answered[topic].add(message_topic)
        return is_first

    def expect_news(self, topic: str) -> None:
        self._asked_at.pop(topic, None)

    def _ask_next(self) -> None:
        self._timer = None
        while self._queue:
            topic = next(iter(self._queue))
            del self._queue[topic]
            if self.ask_now(topic):
                self._asked_at[topic], self._answered[topic] = time.monotonic(), set()
                self._timer = asyncio.get_running_loop().call_later(PAUSE_SECONDS, self._ask_next)
                return
