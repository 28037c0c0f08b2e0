"""Finds the Home Assistant devices that another bridge already has on the broker."""

from collections.abc import Callable, Iterable, Set
from functools import partial

from mqtt_bridge.client import Client, Message
from mqtt_bridge.mqtt.payloads import decode, text_at, value_at

BOX_PREFIX = "edged_"
"""Of the id under which a box shows itself. By voice, its mute switch could only go one way."""


class Duplicates:
    """Zigbee2MQTT and SmartThings devices are left out only if this broker has them already."""

    def __init__(
        self, client: Client, base_topics: Iterable[str], on_change: Callable[[], None]
    ) -> None:
        self._on_change = on_change
        self._by_topic: dict[str, set[tuple[str, str]]] = {}
        for base in base_topics:
            client.subscribe(f"{base}/bridge/devices", self._on_devices)
            client.subscribe(f"{base}/bridge/groups", partial(self._on_groups, base))

    def repeats(self, identifiers: Set[tuple[str, str]]) -> bool:
        is_a_box = any(by == "mqtt" and id.startswith(BOX_PREFIX) for by, id in identifiers)
        return is_a_box or any(identifiers & known for known in self._by_topic.values())

    def _on_devices(self, message: Message) -> None:
        if isinstance(entries := decode(message.payload), list):
            ids = [text_at(entry, "ieee_address") for entry in entries]
            zigbee = {("mqtt", f"zigbee2mqtt_{id}") for id in ids}
            self._note(message.topic, zigbee | {("smartthings", id) for id in ids})

    def _on_groups(self, base: str, message: Message) -> None:
        if isinstance(groups := decode(message.payload), list):
            # Zigbee2MQTT spells its base topic in character codes here.
            prefix = "zigbee2mqtt_" + "".join(str(ord(character)) for character in base)
            self._note(message.topic, {("mqtt", f"{prefix}_{value_at(g, 'id')}") for g in groups})

    def _note(self, topic: str, identifiers: set[tuple[str, str]]) -> None:
        if identifiers != self._by_topic.get(topic, set()):
            self._by_topic[topic] = identifiers
            self._on_change()
