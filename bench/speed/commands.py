"""Reads commands.yaml, and tells whether a home ended up as a command asked."""

import colorsys
from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path

import yaml

from bench.scoring.entities.lights import rgb_of
from mqtt_bridge.devices import Value
from mqtt_bridge.dialect.reports import Report

States = Mapping[str, Report]
"""By the device's name."""

# What a device changes by itself when the key is set.
_FOLLOWS = {"position": {"state"}, "state": {"lock_state"}, "hue": {"color", "color_mode"}}


@dataclass(frozen=True)
class Command:
    say: str
    expect: States
    given: States = field(default_factory=dict)

    def obeyed(self, before: States, after: States) -> bool:
        """All that was asked for is so, and nothing else has changed."""
        for name, state in after.items():
            wanted = self.expect.get(name, {})
            free = set(wanted).union(*(_FOLLOWS.get(key, ()) for key in wanted))
            if any(state[key] != before[name].get(key) for key in state.keys() - free):
                return False
            if not all(_fits(_read(state, key), value) for key, value in wanted.items()):
                return False
        return True


def read_commands() -> list[Command]:
    text = Path(__file__).with_name("commands.yaml").read_text(encoding="utf-8")
    return [Command(**entry) for entry in yaml.safe_load(text)]


def _read(state: Report, key: str) -> Value:
    if key == "hue" and "color" in state:
        red, green, blue = rgb_of(state["color"])
        return colorsys.rgb_to_hsv(red, green, blue)[0] * 360
    return state.get(key)


def _fits(value: Value, wanted: Value) -> bool:
    if isinstance(wanted, list):
        return value is not None and wanted[0] <= value <= wanted[1]
    return bool(value == wanted)
