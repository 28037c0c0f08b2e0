"""Offers a Music Player Daemon in `edged init`, and checks it for `edged doctor`."""

from typing import Any

from edged.audio.echo.mpd_fifo import NAME, mpd_output
from edged.config import Config
from edged.runtime.errors import EdgedError
from edged.runtime.files import read_secret
from mqtt_bridge.bridges.mpd.bridge import BASE_TOPIC, MODEL, Settings
from mqtt_bridge.bridges.mpd.server import Server
from mqtt_bridge.devices import Device
from mqtt_bridge.errors import BridgeError

START = "sudo systemctl enable --now edged-bridge@mpd"


def is_wanted(config: Config) -> bool:
    """Whether any key of [mpd] is set."""
    return bool(config.mpd.model_fields_set)


def is_mpd(device: Device) -> bool:
    return device.product == MODEL


def bridge_settings(config: Config, base_topic: str = BASE_TOPIC) -> Settings:
    mpd = config.mpd
    return Settings(
        Server(mpd.host, mpd.port, read_secret("EDGED_MPD_PASSWORD", mpd.password_file)),
        mpd.name,
        mpd.room or config.box.room,
        mpd.stations,
        duck_file=config.storage.dir / f"{base_topic}-ducked.json",
        base_topic=base_topic,
    )


def describe(config: Config) -> tuple[str, str]:
    """What MPD has, and what is amiss with it if anything."""
    where = f"{config.mpd.host}:{config.mpd.port}"
    mpd_is_here = config.mpd.host in ("127.0.0.1", "::1", "localhost")
    try:
        with bridge_settings(config).server.session() as mpd:
            songs, stations = int(mpd.stats().get("songs", 0)), len(config.mpd.stations)
            found = f"MPD at {where} has {songs:,} tracks; stations listed: {stations}."
            if mpd_is_here and not any(each["plugin"] == "fifo" for each in _enabled(mpd)):
                found += (
                    " For the box to hear over the music, add this to mpd.conf, beside an "
                    "audio_output for the sound card, and restart MPD:\n"
                    + mpd_output(config.mpd.fifo).rstrip()
                )
            return found, _amiss(mpd, bool(songs or stations))
    except BridgeError as error:
        raise EdgedError(
            f"Cannot use MPD at {where}: {str(error).rstrip('.')}. Check [mpd], and that it runs "
            "(sudo apt install mpd; sudo systemctl enable --now mpd)."
        ) from error


def _enabled(mpd: Any) -> list[dict[str, str]]:
    return [output for output in mpd.outputs() if output["outputenabled"] == "1"]


def _amiss(mpd: Any, has_music: bool) -> str:
    status = mpd.status()
    if not has_music:
        return "Put music in its music_directory and run `mpc update`, or list mpd.stations."
    if not any(output["outputname"] != NAME for output in _enabled(mpd)):
        return "None of its outputs is enabled. Run: mpc enable 1"
    if status["state"] == "play" and int(status.get("volume", -1)) < 0:
        return 'It has no volume, so it cannot duck. Set mixer_type "software" in mpd.conf.'
    return ""
