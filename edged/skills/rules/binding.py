"""Binds a stored rule to the home's devices, as checks and commands that are ready to run.

A part that cannot be bound becomes a fault, and the rest still runs: a leak must be announced
even if the valve that should close has gone.
"""

import difflib
from collections.abc import Callable
from dataclasses import dataclass
from typing import TypeVar

from edged.config import Config
from edged.grounding.checks import Check
from edged.grounding.guards import doors_behind, doors_opened
from edged.skills.rules import fades, model, ntfy
from edged.skills.rules.stored import Known, StoredRule
from edged.skills.rules.values import in_units_of, on_the_wire
from mqtt_bridge.devices import Command, Device, Property, Value
from mqtt_bridge.dialect.commands import command_for, wire_value
from mqtt_bridge.errors import BridgeError
from mqtt_bridge.home.home import Home

T = TypeVar("T")
R = TypeVar("R")

TOGGLE = "toggle"
HAZARDS = ("water_leak", "smoke", "gas", "carbon_monoxide")
_MAIN = ("state", "contact", *HAZARDS, "occupancy", "presence", "action", "status")
_ALSO_CALLED = {"motion": "occupancy", "leak": "water_leak"}
_SENSED = {"detected": "on", "clear": "off"}


@dataclass(frozen=True)
class Toggle:
    on: Command
    off: Command


@dataclass(frozen=True)
class Slowly:
    command: Command
    seconds: int


Action = Command | Toggle | Slowly | model.Say | model.Notify | model.Report | model.Publish
Requirement = tuple[Check, ...] | model.Window | model.Outside
"""Any one of the checks must hold."""


class Bound:
    def __init__(self, entry: StoredRule, home: Home, config: Config) -> None:
        self.entry = entry
        self.known = dict(entry.known)
        self._home = home
        self._config = config
        self._faults: list[str] = []
        rule = entry.rule
        self.watched: tuple[tuple[Check, ...], ...] = tuple(map(self._checks, _states(rule.when)))
        """The trigger's checks, grouped by the state that they came from."""
        self.requirements = tuple(map(self._requirement, rule.if_))
        self.steps = tuple(self._attempt(self._step, step) for step in rule.then)
        """In step with `rule.then`: an action, the fault that stops it, or None for a wait."""
        self._note_sun(rule.when, *rule.if_, *rule.then)
        self.faults = tuple(dict.fromkeys(self._faults))

    def _attempt(self, bind: Callable[[T], R], part: T) -> R | str:
        try:
            return bind(part)
        except BridgeError as error:
            self._faults.append(str(error).rstrip("."))
            return self._faults[-1]

    def _devices(self, name: str) -> list[Device]:
        """The device that the name stood for before, under whatever name it has now."""
        before = self.known.get(name)
        if before and before.id in self._home.devices:
            return [self._home.devices[before.id]]
        if found := self._home.find(name):
            return found
        if before:
            raise BridgeError(f"{before.name} is gone")
        names = [device.name for device in self._home.devices.values()]
        close = difflib.get_close_matches(name, names, n=1)
        fix = f"did you mean {close[0]}?" if close else "`edged devices` lists them"
        raise BridgeError(f"there is no device called {name} ({fix})")

    def _note(self, name: str, device: Device) -> None:
        before = self.known.get(name)
        first = (before.first_name or before.name) if before else device.name
        self.known[name] = Known(device.id, device.name, "" if first == device.name else first)

    def _checks(self, state: model.State) -> tuple[Check, ...]:
        found = self._attempt(self._bind_state, state)
        return () if isinstance(found, str) else found

    def _bind_state(self, state: model.State) -> tuple[Check, ...]:
        singles = (device for device in self._home.devices.values() if not device.members)
        devices = self._devices(state.device) if state.device else list(singles)
        found = [(device, prop) for device in devices if (prop := _property(device, state))]
        if not state.device:
            if not found:
                raise BridgeError(f"no device reports {state.property}")
            return tuple(_check(device, prop, state) for device, prop in found)
        if not found:
            keys = ", ".join(prop.key for prop in devices[0].properties.values() if prop.reported)
            raise BridgeError(f"{devices[0].name} reports {keys}; give one as the property")
        if len(found) > 1:
            ids = " or ".join(device.id for device, _ in found)
            raise BridgeError(f"several devices are called {state.device}; write {ids}")
        device, prop = found[0]
        self._note(state.device, device)
        return (_check(device, prop, state),)

    def _requirement(self, part: model.Requirement) -> Requirement:
        if isinstance(part, model.Window | model.Outside):
            return part
        return tuple(check for state in _states(part) for check in self._checks(state))

    def _step(self, step: model.Step) -> Action | None:
        match step:
            case model.Wait() | model.WaitUntil():
                return None
            case model.Set():
                return self._set(step)
            case model.Notify() if not self._config.ntfy.url:
                raise BridgeError(ntfy.NOT_SET_UP)
            case model.Publish():
                for device in self._home.reached_by(step.publish):
                    for door in doors_behind(device):
                        self._need_confirm(f"publish to {door.name}")
        return step

    def _set(self, step: model.Set) -> Command | Toggle | Slowly:
        devices = self._devices(step.device)
        toggles = str(step.value).casefold() == TOGGLE
        commands = [
            command_for(devices, step.property, on_the_wire(devices, step.property, value))
            for value in (("on", "off") if toggles else (step.value,))
        ]
        device = commands[0].device
        self._note(step.device, device)
        for door in doors_opened(commands):
            self._need_confirm(f"unlock or open {door.name}")
        if step.over and (toggles or not fades.can_fade(commands[0])):
            raise BridgeError(f"{device.name} has no brightness or volume to fade; leave out over")
        if step.over:
            return Slowly(commands[0], step.over)
        return Toggle(*commands) if toggles else commands[0]

    def _need_confirm(self, action: str) -> None:
        if not self.entry.rule.confirm:
            raise BridgeError(f"to {action}, a rule must be in a file and say confirm: true")

    def _note_sun(self, *parts: model.Part) -> None:
        box = self._config.box
        by_sun = any(getattr(value, "sun", None) for part in parts for _, value in part)
        if by_sun and None in (box.latitude, box.longitude):
            self._faults.append("sunrise and sunset need [box] latitude and longitude")


def _states(part: model.Part) -> tuple[model.State, ...]:
    match part:
        case model.State():
            return (part,)
        case model.AnyOf():
            return part.any
        case model.AllOf():
            return part.all
    return ()


def _property(device: Device, state: model.State) -> Property | None:
    named = state.property.casefold().replace(" ", "_")
    props = [prop for prop in device.properties.values() if prop.reported]
    for wanted in (named, _ALSO_CALLED.get(named)) if named else _MAIN:
        for prop in sorted(props, key=lambda prop: prop.key.casefold() != wanted):
            if wanted in (prop.key.casefold(), prop.name.casefold()):
                return prop
    return None


def _check(device: Device, prop: Property, state: model.State) -> Check:
    if not state.is_ and prop.type != "numeric":
        raise BridgeError(f"{device.name}: {prop.key} is not a number; name a property that is")
    try:
        among = tuple(_reported(prop, in_units_of(prop, value)) for value in state.is_)
    except BridgeError as error:
        raise BridgeError(f"{device.name}: {error}") from error
    return Check(device, prop, among, state.above, state.below)


def _reported(prop: Property, value: Value) -> Value:
    if prop.type == "binary":
        value = _SENSED.get(str(value).casefold(), value)
    return wire_value(prop, value)
