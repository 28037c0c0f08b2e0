"""`edged init` writes a commented configuration file from answers or flags."""

from pathlib import Path
from typing import Any

import click

from edged.cli.setup import interview, music, satellites
from edged.cli.setup.survey import Survey
from edged.config.editing import ConfigFile
from edged.config.loading import SYSTEM_FILE, find_config, user_file
from edged.hearing.wake import WakeWord
from edged.runtime.errors import EdgedError
from edged.runtime.files import read_text

_FILE = click.Path(path_type=Path, dir_okay=False)


@click.command()
@click.option("--config", "path", type=_FILE, help="The file to write, or to update.")
@click.option("-y", "--yes", "unattended", is_flag=True, help="Ask nothing; use the flags.")
@click.option("--offline", is_flag=True, help="Do not try the broker, or look for satellites.")
@click.option("--name", "box_name", help="This box's name in its MQTT topics.")
@click.option("--room", "box_room", help="The room that this box is in.")
@click.option("--host", "mqtt_host", help="The broker's host.")
@click.option("--port", "mqtt_port", type=int, help="The broker's port.")
@click.option("--username", "mqtt_username", help="The broker's user name.")
@click.option("--password-file", type=_FILE, help="A file to copy the broker's password from.")
@click.option("--base-topic", "mqtt_base_topics", multiple=True, help="Zigbee2MQTT's; repeatable.")
@click.option("--input", "audio_input", help='Part of the microphone\'s name, or "none".')
@click.option("--output", "audio_output", help='Part of the speaker\'s name, or "none".')
@click.option("--wake-word", "wake_word", help="hey_jarvis, alexa, hey_mycroft or okay_nabu.")
@click.option("--mpd-host", help="The host of a Music Player Daemon to play from.")
@click.option("--mpd-port", type=int, help="Its port.")
@click.option("--place", multiple=True, metavar="DEVICE=ROOM", help="A device's room; repeatable.")
def init(
    path: Path | None,
    unattended: bool,
    offline: bool,
    password_file: Path | None,
    place: tuple[str, ...],
    **settings: Any,
) -> None:
    """Find the broker, devices, sound cards and satellites, and write the configuration.

    A file that exists keeps its comments and its other settings.
    """
    file = ConfigFile(path or find_config() or user_file())
    _apply(file, settings, password_file)
    if unattended:
        found = None if offline else interview.find_devices(file)
    else:
        found = interview.ask_broker(file, offline)
    for pair in place:
        _place(file, pair, found)

    if unattended:
        interview.report_sound(file)
        if music.is_wanted(file.config) and not offline and (fault := interview.report_music(file)):
            click.echo(f"Warning: {fault}")
    else:
        interview.ask_room(file)
        if found:
            interview.ask_places(file, interview.find_devices(file) if place else found)
        file.save()  # Placing devices is work, which a sound card that hangs must not lose.
        if found and found.box_online:
            click.echo("\nedged is running, and may be holding the microphone and the speaker.")
        interview.ask_sound(file)
        file.save()
        interview.ask_music(file, offline)
        if not offline:
            file.save()
            satellites.ask(file)
    file.save()
    start = f"edged run --config {file.path}"
    if file.path == SYSTEM_FILE:
        start = "sudo systemctl restart edged"
    click.echo(f"\nWrote {file.path}. Next: {start}")
    if music.is_wanted(file.config):
        by_hand = f"edged bridge mpd --config {file.path}"
        click.echo(f"For music: {music.START if file.path == SYSTEM_FILE else by_hand}")


def _apply(file: ConfigFile, settings: dict[str, Any], password_file: Path | None) -> None:
    """Each flag's variable is named after its table and its key."""
    for name, value in settings.items():
        if value not in (None, ()):
            file.set(*name.split("_", 1), value=value)
    if settings["wake_word"] is not None:
        WakeWord(file.config.wake.word)  # Raises if there is no such word.
    if password_file:
        if not (password := read_text(password_file).strip()):
            raise EdgedError(f"{password_file} is empty. Put the broker's password in it.")
        file.set_password(password)


def _place(file: ConfigFile, pair: str, found: Survey | None) -> None:
    name, _, room = (part.strip() for part in pair.rpartition("="))
    if not name or not room:
        raise EdgedError(f'--place takes a device and a room, as "Lamp=Hall", not {pair!r}.')
    if found:
        matches = [
            device
            for device in found.devices
            if name.casefold() in map(str.casefold, (device.id, *interview.names_of(device)))
        ]
        if len(matches) != 1:
            fault = "More than one device is" if matches else "No device is"
            raise EdgedError(f"{fault} called {name!r}. Give an id from `edged devices --json`.")
        name = interview.key_of(matches[0], file, found)
    file.set("devices", name, "room", value=room)
