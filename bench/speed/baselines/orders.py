"""Turns what a baseline wants done into the payload that a hub would publish."""

import re
from collections.abc import Callable
from dataclasses import dataclass

import webcolors

from mqtt_bridge.devices import Kind
from mqtt_bridge.dialect.reports import Report
from mqtt_bridge.simulated_device import SimulatedDevice

_ON_AND_OFF: dict[Kind, tuple[Report, Report]] = {
    Kind.COVER: ({"state": "OPEN"}, {"state": "CLOSE"}),
    Kind.LOCK: ({"state": "LOCK"}, {"state": "UNLOCK"}),
    Kind.VACUUM: ({"operation": "START"}, {"operation": "STOP"}),
    Kind.CLIMATE: ({"system_mode": "heat"}, {"system_mode": "off"}),
}
_FIXED: dict[str, Report] = {
    "open": {"state": "OPEN"},
    "close": {"state": "CLOSE"},
    "lock": {"state": "LOCK"},
    "unlock": {"state": "UNLOCK"},
    "mute": {"mute": "ON"},
    "unmute": {"mute": "OFF"},
    **{
        name: {"operation": name.upper()} for name in ("start", "pause", "next", "previous", "dock")
    },
}
_LEVELS: dict[str, Callable[[float], Report]] = {
    "set_brightness": lambda percent: {"brightness": round(percent * 2.54)},
    "set_position": lambda percent: {"position": round(percent)},
    "set_volume": lambda percent: {"volume": round(percent)},
    "set_temperature": lambda degrees: {"occupied_heating_setpoint": degrees},
}
_STEPS = {
    "brighten": ("brightness", 50, 254),
    "dim": ("brightness", -50, 254),
    "volume_up": ("volume", 10, 100),
    "volume_down": ("volume", -10, 100),
}
ACTIONS = ("turn_on", "turn_off", *_FIXED, *_LEVELS, "set_color", *_STEPS)


@dataclass(frozen=True)
class Order:
    device: SimulatedDevice
    action: str
    value: str = ""

    def payload(self) -> Report | None:
        """None if the action lacks the value that it needs."""
        switched_on = self.action == "start" and "status" not in self.device.state
        if switched_on or self.action in ("turn_on", "turn_off"):
            kind = self.device.gangs()[0].kind
            on, off = _ON_AND_OFF.get(kind, ({"state": "ON"}, {"state": "OFF"}))
            return off if self.action == "turn_off" else on
        if self.action in _LEVELS:
            number = re.search(r"\d+(\.\d+)?", self.value)
            return _LEVELS[self.action](float(number[0])) if number else None
        if self.action in _STEPS:
            key, step, most = _STEPS[self.action]
            return {key: min(max(self.device.state.get(key, 0) + step, 1), most)}
        if self.action == "set_color":
            name = self.value.casefold().replace(" ", "")
            known = name in webcolors.names()
            return {"state": "ON", "color": {"hex": webcolors.name_to_hex(name)}} if known else None
        return _FIXED[self.action]
