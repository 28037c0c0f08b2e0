"""Asks every device that Zigbee2MQTT knows for each thing that the box says it can do.

npm install --prefix /tmp/converters zigbee-herdsman-converters
python -m bench.abilities /tmp/converters
"""

from collections import Counter
from collections.abc import Iterator
from datetime import UTC, datetime
from pathlib import Path

import click

from bench.definitions import load_entries
from edged.english import say
from edged.english.words import plain
from edged.grounding.abilities import settings_of
from edged.grounding.actions import plan
from edged.grounding.directory import Directory
from edged.grounding.results import Plan
from edged.grounding.situation import Situation
from edged.language.calls import Call, Verb
from mqtt_bridge.devices import Device, Kind, Property, Value
from mqtt_bridge.dialect import units
from mqtt_bridge.dialect.commands import wire_value
from mqtt_bridge.dialect.entries import parse_devices
from mqtt_bridge.dialect.units import OPENING_KINDS
from mqtt_bridge.errors import BridgeError


def requests(device: Device) -> Iterator[tuple[Call, Property, Value]]:
    """Each with the property that it must set, and the value, or None for any that is valid."""
    if (state := device.properties.get("state")) and state.settable and state.type == "binary":
        verbs = (Verb.OPEN, Verb.CLOSE) if device.kind in OPENING_KINDS else (Verb.ON, Verb.OFF)
        on, off = (Verb.LOCK, Verb.UNLOCK) if device.kind is Kind.LOCK else verbs
        yield Call(on, "device"), state, state.on
        yield Call(off, "device"), state, state.off
    for prop in settings_of(device):
        name = plain(str(say.values.name(prop.name, device)))
        for said, value in _values(prop):
            yield Call(Verb.SET, "device", prop=name, to=said), prop, value


def _values(prop: Property) -> list[tuple[str, Value]]:
    if prop.type == "binary":
        return [("on", prop.on), ("off", prop.off)]
    if prop.type == "enum":
        return [(plain(str(value)), value) for value in prop.values if plain(str(value))]
    if prop.name == "color":
        return [("blue", {"hex": "#0000ff"})]
    if prop.name == "color_temp":
        return [("3000 kelvin", None)]
    if units.is_share(prop):
        return [("50 percent", None)]
    ends = [end for end in (prop.minimum, prop.maximum) if end is not None] or [20]
    middle = units.snapped(prop, sum(ends) / len(ends)) if len(ends) > 1 else ends[0]
    scale = {"°C": " celsius", "°F": " fahrenheit"}.get(prop.unit, "")
    return [(f"{middle}{scale}", middle)]


def fault_of(call: Call, device: Device, prop: Property, value: Value) -> str:
    """Empty if the request comes to that command."""
    now = datetime.now(UTC)
    situation = Situation(Directory([], {}), lambda *_: None, now, chosen={call: (device,)})
    result = plan(call, situation)
    if not isinstance(result, Plan):
        return str(result.text)
    last = result.commands[-1]
    goes_off = last.prop.name == "state" and last.value == last.prop.off and call.to in ("off", "0")
    if not (goes_off and prop.name in ("speed", "mode")) and (
        last.prop != prop or value not in (None, last.value)
    ):
        return f"sets {last.prop.key} to {last.value!r}"
    try:
        wire_value(last.prop, last.value)
    except BridgeError as error:
        return str(error)
    return ""


@click.command(help=__doc__)
@click.argument("folder", type=click.Path(exists=True, file_okay=False, path_type=Path))
def main(folder: Path) -> None:
    entries = load_entries(folder)
    asked = 0
    faults: Counter[str] = Counter()
    for entry in entries:
        for device in parse_devices("zigbee2mqtt", [entry]):
            for call, prop, value in requests(device):
                asked += 1
                if fault := fault_of(call, device, prop, value):
                    model = entry["definition"]["model"]
                    faults[f"{model}: {call.verb} {prop.key} {call.to}: {fault[:100]}"] += 1
    for fault in faults:
        click.echo(fault)
    click.echo(f"{asked - faults.total()} of {asked} requests to {len(entries)} definitions work")


if __name__ == "__main__":
    main()
