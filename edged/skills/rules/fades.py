"""Splits commands that are to take some time into a start, a ramp and an end."""

import math
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from datetime import datetime

from edged.language import PLAYERS
from edged.scheduling.schedule import after
from edged.skills.rules import model
from edged.skills.rules.stored import Known, Ramp, StoredRule
from mqtt_bridge.devices import Command, Device, Kind, Property, Value
from mqtt_bridge.dialect import units

_LEVELS = ("brightness", "color_temp", "volume")
_TOO_DIM = 0.1
"""A light that was left below this share fades in to full, since it would not be seen to."""

Reading = Callable[[Device, str], Value]


@dataclass
class Fade:
    first: list[Command] = field(default_factory=list)
    ramps: list[Ramp] = field(default_factory=list)
    last: list[Command] = field(default_factory=list)
    abrupt: list[Device] = field(default_factory=list)
    """Those that have no level to fade."""

    def entry(self, name: str, seconds: int, now: datetime, box: str) -> StoredRule:
        """As a one-off rule that sends the last commands. Only an "off" is owed however late."""
        steps = [
            model.Set(device=c.device.id, property=c.prop.key, value=c.value) for c in self.last
        ]
        ending = {c.device.id for c in self.last if _ends(c)}
        when = model.DelayTrigger(after=seconds)
        rule = model.Rule.of(name=name, when=when, then=steps, once=True)
        return StoredRule(
            rule,
            after(now, 0),
            after(now, 0),
            known={c.device.id: Known(c.device.id, c.device.name) for c in self.last},
            box=box,
            puts_back=tuple(step for step in steps if step.device in ending),
            ramps=tuple(self.ramps),
        )


def fade_of(commands: Sequence[Command], value: Reading, devices: Mapping[str, Device]) -> Fade:
    by_device: dict[Device, list[Command]] = {}
    for command in _ungrouped(commands, devices):
        by_device.setdefault(command.device, []).append(command)
    fade = Fade()
    for device, own in by_device.items():
        ending = next(filter(_ends, own), None)
        goals = [command for command in own if can_ramp(command.prop)]
        level = level_of(device)
        if ending and level:
            _out(fade, ending, level, value)
        elif goals or (level and any(map(_starts, own))):
            _towards(fade, own, goals, level, value)
        else:
            fade.abrupt.append(device)
            (fade.last if ending else fade.first).extend(own)
    return fade


def can_fade(command: Command) -> bool:
    switches = _starts(command) or _ends(command)
    return can_ramp(command.prop) or (switches and level_of(command.device) is not None)


def can_ramp(prop: Property) -> bool:
    return prop.name in _LEVELS and prop.type == "numeric" and prop.settable


def level_of(device: Device) -> Property | None:
    name = "brightness" if device.kind is Kind.LIGHT else "volume" * (device.kind in PLAYERS)
    prop = device.properties.get(name)
    return prop if prop and can_ramp(prop) else None


def level_at(ramp: Ramp, prop: Property, share: float) -> float:
    """The eye sees the square root of a brightness as even steps."""
    if prop.name == "brightness":
        root = math.sqrt(ramp.start) * (1 - share) + math.sqrt(ramp.end) * share
        return units.snapped(prop, root**2)
    return units.snapped(prop, ramp.start * (1 - share) + ramp.end * share)


def is_off(device: Device, value: Reading) -> bool:
    state = device.properties.get("state")
    return state is not None and value(device, "state") == state.off


def least(prop: Property) -> float:
    """Any lower would switch it off."""
    return units.snapped(prop, max(prop.minimum or 0, units.full_scale(prop) / 100))


def _out(fade: Fade, ending: Command, level: Property, value: Reading) -> None:
    device = ending.device
    if is_off(device, value):
        fade.first.append(ending)
        return
    fade.last.append(ending)
    if (now := value(device, level.name)) is None:
        fade.abrupt.append(device)  # A guess could light a lamp that is off, or be deafening.
        return
    start = max(now, least(level))
    fade.first.append(Command(device, level, start))
    fade.ramps.append(Ramp(device.id, level.name, start, least(level), out=True))
    if ending.prop.name == "operation":  # What is switched off takes no level until it is on.
        fade.last.append(Command(device, level, start))


def _towards(
    fade: Fade, own: list[Command], goals: list[Command], level: Property | None, value: Reading
) -> None:
    device = own[0].device
    from_nothing = is_off(device, value) or any(c.prop.name == "operation" for c in own)
    others = [command for command in own if command not in goals]
    if level and (from_nothing or not goals) and all(goal.prop != level for goal in goals):
        was, full = value(device, level.name), units.full_scale(level)
        if device.kind is Kind.LIGHT:
            was = was if from_nothing and was and was > full * _TOO_DIM else full
        goals = [*goals, *([Command(device, level, was)] if was else [])]
    for goal in goals:
        now = value(device, goal.prop.name)
        if goal.prop == level and (from_nothing or now is None):
            now = least(goal.prop)
        start = goal.value if now is None else now
        fade.first.append(Command(device, goal.prop, start))
        fade.ramps.append(Ramp(device.id, goal.prop.name, start, goal.value))
    fade.first += others
    fade.last += goals
    fade.abrupt += [] if goals else [device]


def _starts(command: Command) -> bool:
    on = {"state": command.prop.on, "operation": "START"}
    return command.prop.name in on and command.value == on[command.prop.name]


def _ends(command: Command) -> bool:
    if command.prop.name == "operation":
        return command.value in ("STOP", "PAUSE")
    return command.prop.name == "state" and command.value == command.prop.off


def _ungrouped(commands: Sequence[Command], devices: Mapping[str, Device]) -> Iterable[Command]:
    """Each member of a group starts from its own level."""
    for command in commands:
        members = [devices[each] for each in command.device.members if each in devices]
        for device in members or [command.device]:
            if prop := device.properties.get(command.prop.name):
                yield Command(device, prop, command.value)
