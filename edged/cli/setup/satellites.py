"""Offers the satellites on the network in `edged init`, and checks each for `edged doctor`."""

import asyncio
import base64
import re
import secrets
import sys

import click

from edged.config.editing import ConfigFile
from edged.config.settings import SatelliteConfig
from edged.runtime.errors import EdgedError
from edged.satellites.connections import protocol_of
from edged.satellites.discovery import Found, discover
from edged.voice.link import SatelliteError
from mqtt_bridge.devices import Value
from mqtt_bridge.mqtt.payloads import text_at


def describe(config: SatelliteConfig, state: Value = None) -> str:
    """`state` is the running box's word on it. Some satellites go deaf at a second connection."""
    try:
        if text_at(state, "address") == config.address:
            if text_at(state, "state") != "online":
                raise SatelliteError(
                    text_at(state, "fault") or "is being connected to. Check again."
                )
            return f"It is connected, at {config.address}."
        return f"It is {asyncio.run(protocol_of(config).describe(config))}, at {config.address}."
    except SatelliteError as error:
        raise EdgedError(f"It {error}") from error


def ask(file: ConfigFile) -> None:
    """Whoever has piped in just the answers to the other questions is taken to say no."""
    try:
        if not click.confirm("\nLook for voice satellites (ESPHome or Wyoming)?", default=True):
            return
    except click.Abort:
        if sys.stdin.isatty():
            raise
        return
    try:
        known = {each.address for each in file.config.satellites.values()}
        found = [each for each in asyncio.run(discover()) if each.address not in known]
    except EdgedError as error:
        click.echo(str(error))
        return
    if not found:
        click.echo(f"Found no new ones. {file.path.name} shows how to add one by its address.")
        return
    click.echo("Whoever speaks to a satellite can command the home, so add only your own.")
    numbered = {str(number): each for number, each in enumerate(found, 1)}
    while numbered:
        for number, each in numbered.items():
            click.echo(
                f"  {number}. {', '.join(filter(None, (each.name, each.product, each.address)))}"
            )
        number = str(click.prompt("One to add, if any", "", show_default=False)).strip()
        if not number:
            return
        if number not in numbered:
            click.echo("Give one of those numbers, or press Enter.")
        elif _add(file, numbered[number]):
            del numbered[number]


def _give_key(config: SatelliteConfig) -> None:
    from edged.satellites.esphome import give_key  # Its library is large.

    while True:
        try:
            return asyncio.run(give_key(config))
        except SatelliteError as error:
            click.echo(f"  It {error}")
        if not click.confirm("  Try again?", default=True):
            return None


def _add(file: ConfigFile, found: Found) -> bool:
    """False if it does not work, and the user would rather do without it."""
    room = str(click.prompt("  Its room")).strip()
    name = stem = re.sub(r"[\W_]+", "-", room.lower()).strip("-")[:50] or "satellite"
    for number in range(2, len(file.config.satellites) + 2):
        name = f"{stem}-{number}" if name in file.config.satellites else name
    table = {"address": found.address, "room": room[:255]}
    if found.takes_key and click.confirm("  It has no encryption key. Give it one?", default=True):
        key = base64.b64encode(secrets.token_bytes(32)).decode()
        # Stored first and never removed: only a reset frees a device from a key that is lost.
        table["key_file"] = str(file.write_key(f"{name}-key", key))
        _give_key(SatelliteConfig.model_validate(table))
    while True:
        if found.encrypted:
            key = click.prompt("  Its encryption key", hide_input=True).strip()
            table["key_file"] = str(key_file := file.write_key(f"{name}-key", key))
        try:
            click.echo(f"  {describe(SatelliteConfig.model_validate(table))}")
            break
        except EdgedError as error:
            click.echo(f"  {error}")
        if not click.confirm("  Try again?", default=True):
            if found.encrypted:
                key_file.unlink()
            return False
    file.set("satellites", name, value=table)
    file.save()
    return True
