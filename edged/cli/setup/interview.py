"""Asks the questions of `edged init`, and puts the answers in the configuration."""

import asyncio
import sys
from typing import Any

import click

from edged.audio.sound import Audio
from edged.audio.sound_cards import Direction, cards
from edged.cli.setup import music, soundcheck
from edged.cli.setup.survey import Survey, blink, can_blink, survey
from edged.config.editing import ConfigFile
from edged.english.names.spoken_names import spoken_name
from edged.runtime.errors import EdgedError
from edged.speaking.tones import ALARM
from edged.voice.models import is_none
from mqtt_bridge.bridges.mpd.bridge import is_address
from mqtt_bridge.devices import Device, Kind
from mqtt_bridge.errors import BridgeError

RECORDING_SECONDS = 3


def ask_broker(file: ConfigFile, offline: bool) -> Survey | None:
    """Ask until the broker answers, or the user would rather go on without it."""
    while True:
        _ask(file, "The MQTT broker's host", "mqtt", "host")
        _ask(file, "Its port", "mqtt", "port")
        if _ask(file, "Its user name, if it wants one", "mqtt", "username"):
            question = "Its password (Enter keeps any that is stored)"
            if password := click.prompt(question, "", hide_input=True, show_default=False).strip():
                file.set_password(password)
        if offline:
            return None
        try:
            return find_devices(file)
        except (EdgedError, BridgeError) as error:
            if not _try_again(str(error)):
                return None


def find_devices(file: ConfigFile) -> Survey:
    found = asyncio.run(survey(file.config))
    for warning in found.warnings:
        click.echo(warning)
    rooms = sorted({device.room for device in found.devices} - {""})
    click.echo(f"Devices: {len(found.devices)}, of which {len(found.unplaced)} with no room.")
    click.echo(f"Rooms: {', '.join(rooms) or 'none yet'}.")
    return found


def ask_room(file: ConfigFile) -> None:
    _ask(file, "The room that this box is in", "box", "room")


def ask_places(file: ConfigFile, found: Survey) -> None:
    if found.unplaced:
        click.echo("\nGive each device a room. Enter skips one, and a full stop skips the rest.")
    for device in found.unplaced:
        click.echo(f"\n{device.name} ({', '.join(filter(None, (device.kind, device.product)))})")
        room = _ask_device_room(file, device)
        if room == ".":
            return
        if not room:
            continue
        key = key_of(device, file, found)
        file.set("devices", key, "room", value=room)
        usual = spoken_name(device)
        if (name := click.prompt("  Call it", usual).strip()) not in (usual, device.name):
            file.set("devices", key, "name", value=name)
        if device.kind is Kind.SWITCH:
            choice = click.Choice(["light", "fan", "other"], case_sensitive=False)
            if (kind := click.prompt("  It powers a", "other", type=choice)) != "other":
                file.set("devices", key, "kind", value=kind)


def key_of(device: Device, file: ConfigFile, found: Survey) -> str:
    """Its table under [devices]: the one that it has, else a name that is unique, else its id."""
    existing = {key.casefold(): key for key in file.config.devices}
    sharing = [d for d in found.devices if device.name.casefold() in map(str.casefold, names_of(d))]
    own = (device.id, *(names_of(device) if len(sharing) == 1 else ()))
    fresh = device.name if len(sharing) == 1 else device.id
    return next((existing[key.casefold()] for key in own if key.casefold() in existing), fresh)


def names_of(device: Device) -> tuple[str, ...]:
    """One that the configuration has renamed has its bridge's name among its aliases."""
    return (device.name, *device.aliases)


def _ask_device_room(file: ConfigFile, device: Device) -> str:
    question = "  Room, or ? to blink it" if can_blink(device) else "  Room"
    while (room := str(click.prompt(question, "", show_default=False)).strip()) == "?":
        try:
            asyncio.run(blink(file.config, device.id))
        except EdgedError as error:
            click.echo(f"  {error}")
    return room


def ask_music(file: ConfigFile, offline: bool) -> None:
    """Whoever has piped in just the answers to the other questions is taken to say no."""
    question = "\nPlay music and radio from a Music Player Daemon (MPD)?"
    try:
        if not click.confirm(question, default=music.is_wanted(file.config)):
            return
    except click.Abort:
        if sys.stdin.isatty():
            raise
        return
    while True:
        file.set("mpd", "host", value=_ask(file, "MPD's host", "mpd", "host"))
        _ask(file, "Its port", "mpd", "port")
        if offline or not (fault := report_music(file)) or not _try_again(fault):
            break
    _ask(file, "What to call the player", "mpd", "name")
    _ask(file, "Its room, if not this box's", "mpd", "room")
    while name := click.prompt("A radio station to add, if any", "", show_default=False).strip():
        while not is_address(address := click.prompt("  Its stream's address").strip()):
            click.echo("  That should be like https://example.org/live.mp3")
        file.set("mpd", "stations", value={**file.config.mpd.stations, name: address})


def report_music(file: ConfigFile) -> str:
    """Say what MPD has, or else return why it cannot be used."""
    try:
        click.echo(" ".join(music.describe(file.config)).strip())
    except EdgedError as error:
        return str(error)
    return ""


def ask_sound(file: ConfigFile) -> None:
    """Record from the microphone, and play that back on the speaker."""
    heard = ALARM
    while not is_none(name := _ask_card(file, "input", "Microphone")):
        click.echo(f"Say something for {RECORDING_SECONDS} seconds.")
        try:
            heard = soundcheck.record(name, RECORDING_SECONDS)
            click.echo(f"It peaked at {soundcheck.peak_percent(heard)}% of full scale.")
            break
        except EdgedError as error:
            if not _try_again(str(error)):
                break
    while not is_none(name := _ask_card(file, "output", "Speaker")):
        if not (fault := _fault_in_playing(name, heard)) or not _try_again(fault):
            break


def report_sound(file: ConfigFile) -> None:
    """With nobody there to speak or listen, only say whether the cards are present."""
    direction: Direction
    for direction in ("input", "output"):
        if not is_none(name := getattr(file.config.audio, direction)):
            try:
                cards.check(name, direction)
            except EdgedError as error:
                click.echo(f"Warning: {error}")


def _fault_in_playing(name: str, audio: Audio) -> str:
    try:
        soundcheck.play(name, audio)
    except EdgedError as error:
        return str(error)
    if click.confirm(f"Did you hear {'beeps' if audio is ALARM else 'yourself'}?", default=True):
        return ""
    return "Check the cable, and the levels of both speaker and microphone in `alsamixer`."


def _try_again(fault: str) -> bool:
    click.echo(fault)
    return click.confirm("Try again?", default=True)


def _ask_card(file: ConfigFile, direction: Direction, what: str) -> str:
    names = [*soundcheck.card_names(direction), "none"]
    numbered = {str(number): name for number, name in enumerate(names, 1)}
    click.echo("".join(f"\n  {number}. {name}" for number, name in numbered.items()))
    answer = str(click.prompt(what, getattr(file.config.audio, direction))).strip()
    name = numbered.get(answer, answer)
    file.set("audio", direction, value=name)
    return name


def _ask(file: ConfigFile, question: str, table: str, key: str) -> Any:
    """Ask until the answer is valid. One that changes nothing is not written."""
    current = getattr(getattr(file.config, table), key)
    while True:
        answer = click.prompt(question, current, show_default=bool(current))
        try:
            if answer != current:
                file.set(table, key, value=answer.strip() if isinstance(answer, str) else answer)
            return getattr(getattr(file.config, table), key)
        except EdgedError as error:
            click.echo(str(error))
