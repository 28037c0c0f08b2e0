"""Finds the commands that would never reach the radio, on every definition there is."""

from collections import defaultdict
from dataclasses import dataclass, field, replace

from mqtt_bridge.devices import Command, Kind
from mqtt_bridge.dialect.quirks import value_to_send
from mqtt_bridge.home.deliveries import Pending
from mqtt_bridge.home.polling import keys_to_get
from mqtt_bridge.home.sending import into_messages

CONTROLS = (
    *("state", "brightness", "color_temp", "color", "position", "tilt", "speed"),
    *("mode", "target", "cooling_target", "preset", "fan_mode"),
)
COLORS = ({"hex": "#ff8800"}, {"hex": "#0044ff"})


@dataclass
class Findings:
    definitions: int = 0
    keys: int = 0
    lost: dict[str, set[str]] = field(default_factory=lambda: defaultdict(set))
    """The properties that make no frame, by model."""


def values_of(prop):
    if prop.type == "numeric":
        low = prop.minimum or 0
        high = 100 if prop.maximum is None else prop.maximum
        return [round(low + (high - low) * 0.7), round(low + (high - low) * 0.3)]
    if prop.name == "color":
        return list(COLORS)
    return [value for value in (prop.on, prop.off, *prop.values) if value is not None]


def requests_for(gangs):
    """Each value of each control alone; each beside "on"; and everything on every gang at once."""
    everything = []
    for gang in (gang for gang in gangs if gang.kind is not Kind.SENSOR):
        props = [p for p in gang.properties.values() if p.settable and p.name in CONTROLS]
        firsts = [Command(gang, p, values_of(p)[0]) for p in props if values_of(p)]
        on = [command for command in firsts if command.prop.name == "state"]
        yield from ([Command(gang, prop, value)] for prop in props for value in values_of(prop))
        yield from ([*on, command] for command in firsts if on and command not in on)
        everything += firsts
    yield everything


def trials_for(gangs):
    """Each distinct message that edged would publish, as its commands."""
    trials = {}
    for request in requests_for(gangs):
        for message in into_messages(Pending(each, each.device.topic) for each in request):
            commands = [pending.command for pending in message]
            trials[repr(payload_of(commands))] = commands
    return list(trials.values())


def payload_of(commands):
    return {command.prop.key: value_to_send(command) for command in commands}


def variants_of(commands):
    """The message, then for each key of several, the message with another value for that key."""
    yield payload_of(commands)
    for command in commands if len(commands) > 1 else ():
        other = replace(command, value=values_of(command.prop)[1])
        yield payload_of([other if each is command else each for each in commands])


async def sweep(home, radio, models):
    """A key alone must make a frame. One of several must make a difference to the frames."""
    gangs_at = defaultdict(list)
    for device in home.devices.values():
        gangs_at[device.topic.removeprefix("zigbee2mqtt/")].append(device)
    trials = {name: found for name, gangs in gangs_at.items() if (found := trials_for(gangs))}
    payloads = {
        name: {
            "get": {key: "" for gang in gangs_at[name] for key in keys_to_get(gang)},
            "set": [payload for commands in found for payload in variants_of(commands)],
        }
        for name, found in trials.items()
    }
    findings = Findings(definitions=len(trials))
    for name, outcomes in zip(trials, await radio.ask("try_out", payloads), strict=True):
        for commands in trials[name]:
            frames = outcomes.pop(0)
            for command in commands:
                findings.keys += 1
                otherwise = outcomes.pop(0) if len(commands) > 1 else []
                is_fixed = command.prop.type == "numeric" and len(set(values_of(command.prop))) == 1
                if not frames or (frames == otherwise and not is_fixed):
                    findings.lost[models[name]].add(command.prop.name)
    return findings
