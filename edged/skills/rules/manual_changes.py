"""Tells a person's commands and changes from automation's own. In doubt, it was not a person."""

from collections.abc import Sequence
from dataclasses import dataclass

from edged.runtime.clock import Clock
from mqtt_bridge.devices import Change, Command, Value
from mqtt_bridge.home.deliveries import SLOW_KINDS

_SENT_WITHIN_S = 120
"""The rest of a sentence may be served before its "on" goes out."""
_SAME_BREATH_S = 0.25
_SETTLES_S = 10
_SLOW_SETTLES_S = 120
_MOST_EXPECTED = 20

_Key = tuple[str, str]


@dataclass
class _Expected:
    value: Value
    until: float


class ManualChanges:
    def __init__(self, clock: Clock) -> None:
        self._clock = clock
        self._own: dict[_Key, list[_Expected]] = {}
        self._asked: dict[_Key, _Expected] = {}
        self._commanded_at: dict[str, float] = {}
        self._trusted: set[_Key] = set()
        """Properties whose known value came from a live change, rather than a cache."""

    def expect(self, commands: Sequence[Command]) -> None:
        """Automation is about to send these."""
        now = self._clock.monotonic()
        for command in commands:
            key = (command.device.id, command.prop.name)
            own = [each for each in self._own.get(key, ()) if each.until > now]
            self._own[key] = [
                *own[-_MOST_EXPECTED:],
                _Expected(command.value, now + _SENT_WITHIN_S),
            ]

    def sent(self, commands: Sequence[Command]) -> bool:
        """Whether someone else sent this `/set` message. Ask once for each."""
        now, by_hand = self._clock.monotonic(), True
        for command in commands:
            for device in (command.device.id, *command.device.members):
                self._asked[device, command.prop.name] = _Expected(command.value, now + _SETTLES_S)
                self._commanded_at[device] = now
            own = self._own.get((command.device.id, command.prop.name), ())
            if fitting := [o for o in own if o.value == command.value and o.until > now]:
                # Not used up at once, as one sentence may send the same command twice.
                max(fitting, key=lambda each: each.until).until = now + _SAME_BREATH_S
                by_hand = False
        return by_hand

    def made(self, change: Change) -> bool:
        """Whether this change was made at the device itself. Ask once for each."""
        now, key = self._clock.monotonic(), (change.device.id, change.prop.name)
        by_hand = change.live and key in self._trusted
        (self._trusted.add if change.live else self._trusted.discard)(key)
        if key in self._own:
            self._own[key] = [o for o in self._own[key] if o.until > now + _SAME_BREATH_S]
        if asked := self._asked.get(key):
            if asked.value == change.new:
                del self._asked[key]
                return False
            by_hand = by_hand and now > asked.until
        since_s = now - self._commanded_at.get(change.device.id, float("-inf"))
        if change.device.kind in SLOW_KINDS:
            return by_hand and since_s > _SLOW_SETTLES_S
        # A level is reported on its way to where it was sent, and may bring a state with it.
        return by_hand and (change.prop.type != "numeric" or since_s > _SETTLES_S)
