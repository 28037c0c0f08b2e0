"""Follows one base topic's `bridge/...` messages, for its devices and whether it is online."""

import logging
import time
from collections.abc import Callable
from enum import Enum, auto

from mqtt_bridge.devices import Device, Value
from mqtt_bridge.dialect.entries import is_entry, parse_devices
from mqtt_bridge.dialect.groups import is_group, parse_groups
from mqtt_bridge.mqtt.payloads import decode, text_at, value_at

log = logging.getLogger(__name__)

# Nothing marks a replayed state. It is the first on its topic, in a burst that follows the start.
REPLAY_STARTS_WITHIN_SECONDS = 5.0
REPLAY_GAP_SECONDS = 1.0


class Freshness(Enum):
    """How much of a state message is news."""

    LIVE = auto()
    CATCHING_UP = auto()  # An answer to /get: a changed value is news, but a first one is not.
    REPLAYED = auto()


class Source:
    """Zigbee2MQTT, or a bridge that speaks like it."""

    def __init__(self, base_topic: str) -> None:
        self.base_topic = base_topic
        self.online: bool | None = None
        self.devices: list[Device] = []
        self.answering: set[str] = set()
        """The topics of bridged devices, whose commands are answered on `NAME/result`."""
        self.attributes_only = False
        self._singles: list[Device] = []
        self._lists: dict[str, list[Value]] = {}
        self._fingerprints: dict[str, int] = {}
        self._replays_cache = True
        self._replay = Freshness.REPLAYED
        self._replay_ends = 0.0
        self._replayed: set[str] = set()

    @property
    def has_list(self) -> bool:
        return "devices" in self._lists

    def read_list(self, which: str, payload: bytes) -> bool:
        """Take `bridge/devices` or `bridge/groups`, and say whether anything changed."""
        changed = hash(payload) != self._fingerprints.get(which) and self._parse(which, payload)
        if time.monotonic() < self._replay_ends:  # Still starting: the cache follows the lists.
            self._replay_ends = time.monotonic() + REPLAY_STARTS_WITHIN_SECONDS
        return changed

    def read_info(self, payload: bytes) -> None:
        advanced = value_at(decode(payload), "config", "advanced")
        if isinstance(advanced, dict):
            self.attributes_only = text_at(advanced, "output") == "attribute"
            self._replays_cache = all(
                advanced.get(key) is not False
                for key in ("cache_state", "cache_state_send_on_startup")
            )

    def set_online(self, online: bool, retained: bool) -> None:
        if online and not retained:
            # One that never went offline has only found a restarted broker again.
            self._replay = Freshness.CATCHING_UP if self.online else Freshness.REPLAYED
            self._replay_ends = time.monotonic() + REPLAY_STARTS_WITHIN_SECONDS
            self._replayed.clear()
        self.online = online

    def freshness(self, topic: str) -> Freshness:
        """Judge a message that has just arrived on `topic`. Ask once for each."""
        now = time.monotonic()
        if not self._replays_cache or now >= self._replay_ends or topic in self._replayed:
            return Freshness.LIVE
        self._replayed.add(topic)
        self._replay_ends = max(self._replay_ends, now + REPLAY_GAP_SECONDS)
        return self._replay

    def expect_news(self, topic: str) -> None:
        """The next message on `topic` answers a command, however soon after the start."""
        self._replayed.add(topic)

    def _parse(self, which: str, payload: bytes) -> bool:
        is_valid: Callable[[Value], bool] = is_entry if which == "devices" else is_group
        items = decode(payload)
        if not isinstance(items, list) or (items and not any(map(is_valid, items))):
            if payload:
                log.warning(
                    "Ignored %s/bridge/%s, which is not a list of %s. The last good one stays.",
                    *(self.base_topic, which, which),
                )
            return False
        self._fingerprints[which] = hash(payload)
        if which == "devices":
            self._singles = parse_devices(self.base_topic, items)
            entries = list(filter(is_entry, items))
            self.answering = {
                f"{self.base_topic}/{entry['friendly_name']}"
                for entry in entries
                if "kind" in entry
            }
            # Definitions are most of a list's size, and groups have no need of them.
            items = [{**entry, "definition": None} for entry in entries]
        self._lists[which] = items
        groups, entries = self._lists.get("groups", []), self._lists.get("devices", [])
        self.devices = self._singles + parse_groups(self.base_topic, groups, entries, self._singles)
        return True
