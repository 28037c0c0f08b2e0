"""Matches a change to the command that brought it about."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from edged.runtime.clock import Clock
from edged.storage.points import Cause, Origin
from mqtt_bridge.devices import Change, Command
from mqtt_bridge.home.deliveries import SLOW_KINDS
from mqtt_bridge.home.home import Home
from mqtt_bridge.home.sending import LAST_CALL_SECONDS, TRAVEL_SECONDS, WATCH_SECONDS
from mqtt_bridge.mqtt.payloads import is_number

_ECHO_SECONDS = 5.0
_MOST_AWAITED = 16
_SWITCHING_ON = ("brightness", "color", "color_temp", "speed", "position", "operation", "mode")
_FOLLOWERS = {
    "state": ("status", "cycle", "position", "lock_state", "garage_door_contact"),
    "operation": ("status",),
    **dict.fromkeys(("target", "cooling_target", "mode"), ("running_state",)),
    "preset": ("running_state", "target"),
}


@dataclass
class _Awaited:
    command: Command
    cause: Cause
    until: float
    settled: set[str] = field(default_factory=set)
    """The properties that have changed since, and whose next change is someone else's doing."""


class Blame:
    def __init__(self, home: Home, clock: Clock) -> None:
        self._home = home
        self._clock = clock
        self._awaited: dict[str, list[_Awaited]] = {}
        self._echoes: dict[tuple[str, str], list[float]] = {}

    def sent(self, commands: Sequence[Command], cause: Cause) -> None:
        """The box is sending these."""
        for command in commands:
            self._echoes_of(command).append(self._clock.monotonic() + _ECHO_SECONDS)
            self._await(command, cause)

    def overheard(self, commands: Sequence[Command]) -> None:
        """The broker passes on the box's own commands too."""
        for command in commands:
            if echoes := self._echoes_of(command):
                echoes.pop(0)
            else:
                self._await(command, Cause(Origin.PROGRAM))

    def cause_of(self, change: Change) -> Cause:
        """Ask once for each change."""
        now, name = self._clock.monotonic(), change.prop.name
        awaited = self._awaited.get(change.device.id, ())
        waiting = [each for each in awaited if each.until >= now and name not in each.settled]
        found = next((each for each in reversed(waiting) if _explains(each.command, change)), None)
        for each in waiting:
            if change.prop.type != "numeric" or _has_arrived(each.command, change):
                each.settled.add(name)
        return found.cause if found else Cause(Origin.OUTSIDE)

    def _echoes_of(self, command: Command) -> list[float]:
        key, now = (command.device.id, command.prop.name), self._clock.monotonic()
        self._echoes[key] = [until for until in self._echoes.get(key, ()) if until >= now]
        return self._echoes[key]

    def _await(self, command: Command, cause: Cause) -> None:
        for device in {*self._home.moved_by(command.device), *command.device.moves}:
            seconds = TRAVEL_SECONDS if device.kind in SLOW_KINDS else WATCH_SECONDS
            until = self._clock.monotonic() + seconds + LAST_CALL_SECONDS
            earlier = self._awaited.get(device.id, [])[-_MOST_AWAITED:]
            self._awaited[device.id] = [*earlier, _Awaited(command, cause, until)]


def _explains(command: Command, change: Change) -> bool:
    asked, changed = command.prop.name, change.prop.name
    if asked == "activate":
        return change.prop.settable or changed == "status"
    if asked == changed and is_number(command.value) and is_number(change.new):
        # A level is reported on its way, and may stop short.
        return bool(abs(command.value - change.new) <= abs(command.value - change.old))
    if asked == changed:
        return command.value in (change.new, "TOGGLE", "toggle") or change.prop.type == "numeric"
    if changed == "state" and asked in _SWITCHING_ON:
        return bool(change.new == change.prop.off) == (command.value in (0, "off", "STOP"))
    return changed in _FOLLOWERS.get(asked, ())


def _has_arrived(command: Command, change: Change) -> bool:
    return command.prop.name == change.prop.name and command.value == change.new
