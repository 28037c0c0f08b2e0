"""`edged devices`: the home as the box understands it."""

import asyncio
import json
from typing import Any

import click

from edged.cli.options import config_option, json_option
from edged.config import Config
from edged.config.broker import visit
from edged.english import say
from edged.grounding.ages import is_old
from edged.memory.labels import as_taught
from edged.storage.saved_states import known_to_the_box
from mqtt_bridge.home.home import Home

STATE_SECONDS = 1.0
"""How long devices are given to report their state."""
OLD_SECONDS = 600


@click.command()
@config_option
@json_option
def devices(config: Config, as_json: bool) -> None:
    """List the devices on the broker, with their rooms, kinds, other names and properties."""
    found = asyncio.run(_survey(config))
    if as_json:
        click.echo(json.dumps(found))
        return
    rows = [("ROOM", "NAME", "KIND", "ALSO KNOWN AS", "PROPERTIES"), *map(_row, found)]
    widths = [max(len(row[column]) for row in rows) for column in range(4)]
    for row in rows:
        click.echo("  ".join([*map(str.ljust, row, widths), row[-1]]))


async def _survey(config: Config) -> list[dict[str, Any]]:
    arrange = await as_taught(config)
    async with visit(config) as client:
        home = Home(client, config.mqtt.base_topics, arrange=arrange)
        states, heard = await known_to_the_box(config, client)
        home.restore(states)
        await home.start()
        await asyncio.sleep(STATE_SECONDS)
        return [
            {
                "id": device.id,
                "name": device.name,
                "kind": "group" if device.members else device.kind,
                "room": device.room,
                "floor": device.floor,
                "aliases": device.aliases,
                "near": device.near,
                "hidden": device.hidden,
                "available": home.available(device),
                "age_seconds": None if (age := home.age(device)) is None else round(age),
                "restored": home.is_restored(device) and device.id not in heard,
                "state": {
                    prop.key: home.value(device, prop.name)
                    for prop in device.properties.values()
                    if not prop.inferred or prop.name == "cycle"
                },
            }
            for device in sorted(home.devices.values(), key=lambda d: (not d.room, d.room, d.name))
        ]


def _row(device: dict[str, Any]) -> tuple[str, ...]:
    facts = [key if value is None else f"{key}={value}" for key, value in device["state"].items()]
    notes = ["(hidden)"] * device["hidden"] + ["(offline)"] * (device["available"] is False)
    if is_old(device["age_seconds"], device["restored"], OLD_SECONDS):
        age = say.values.ago(device["age_seconds"])
        notes.append(f"(as of {age})")
    shown = notes + facts[:6] + ["..."] * (len(facts) > 6)
    known_by = [*(f'"{name}"' for name in device["aliases"]), *(f"by {x}" for x in device["near"])]
    names = ", ".join(known_by) or "-"
    return device["room"] or "-", device["name"], device["kind"], names, " ".join(shown)
