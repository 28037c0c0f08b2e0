"""Checks each part of the box for `edged doctor`, and changes or downloads nothing."""

import asyncio
import os
import shutil
import subprocess
import sys
from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Literal, TypeVarTuple

from edged.audio.sound import RATE, Audio, silence
from edged.boxes.keys import household_key
from edged.cli.setup import music, satellites, soundcheck
from edged.cli.setup.survey import Survey, survey
from edged.config import Config, load_config
from edged.config.loading import SYSTEM_FILE, find_config
from edged.config.settings import SatelliteConfig
from edged.model_checks.inventory import Model, models_of
from edged.model_checks.proof import prove
from edged.runtime.errors import EdgedError
from edged.runtime.files import read_secret
from edged.skills.rules.files import read_rules
from edged.storage.recovery import SET_ASIDE, damage_of
from edged.storage.rule_files import files_in, folder_of
from edged.storage.store import FILE_NAME
from edged.turns.guard import Guard
from edged.voice.models import is_none
from edged.weights.faults import ModelError
from mqtt_bridge.devices import Value
from mqtt_bridge.errors import BridgeError
from mqtt_bridge.mqtt.payloads import value_at

Args = TypeVarTuple("Args")

LOW_SPACE_MB = 200


@dataclass(frozen=True)
class Finding:
    part: str
    state: Literal["ok", "warning", "fault"]
    text: str
    """For a warning or a fault, the cause and the fix."""


class MinorError(EdgedError):
    """The box can work in spite of it."""


def examine(path: Path | None) -> Iterator[Finding]:
    path = path or find_config()
    try:
        config = load_config(path)
    except EdgedError as error:
        yield Finding("configuration", "fault", str(error))
        return
    yield Finding("configuration", "ok", str(path or "The defaults. `edged init` writes a file."))
    yield _check("secrets", _secrets, config)
    models = models_of(config)
    yield _check("models", _proven, config, [each for each in models if not each.word])
    if config.models.gpu_layers:
        yield _check("gpu", _gpu)
    yield _check("storage", _storage, config.storage.dir)
    yield _check("rules", _rules, config)

    running, found = False, None
    try:
        found = asyncio.run(survey(config))
    except (EdgedError, BridgeError) as error:
        yield Finding("broker", "fault", str(error))
    else:
        running = found.box_online
        yield Finding("broker", "ok", f"{config.mqtt.host}:{config.mqtt.port}")
        yield _check("devices", _devices, found)
        yield _check("daemon", _daemon, config.box.name, running)
    if music.is_wanted(config):
        yield _check("music", _music, config, found)
    for name, satellite in config.satellites.items():
        state = value_at(found.satellites, name) if found else None
        finding = _check("satellite", _satellite, satellite, state)
        yield replace(finding, text=f"{name}: {finding.text}")
    if path == SYSTEM_FILE and Path("/run/systemd/system").is_dir():
        yield _check("service", _service)

    yield _check("wake word", _proven, config, [each for each in models if each.word])
    yield _check("microphone", _card, _microphone, config.audio.input, running)
    yield _check("speaker", _card, _speaker, config.audio.output, running)


def _check(part: str, check: Callable[[*Args], str], *args: *Args) -> Finding:
    try:
        return Finding(part, "ok", check(*args))
    except EdgedError as error:
        return Finding(part, "warning" if isinstance(error, MinorError) else "fault", str(error))
    except OSError as error:
        return Finding(part, "fault", f"{error}. Check its owner and its permissions.")


def _secrets(config: Config) -> str:
    Guard(config.guard)  # Raises if the PIN is not one.
    files = {
        "EDGED_CALENDAR_ICS": config.calendar.private_ics_file,
        "EDGED_CALENDAR_PASSWORD": config.calendar.password_file,
        "EDGED_HOMEASSISTANT_TOKEN": config.homeassistant.token_file,
        "EDGED_MAIL_PASSWORD": config.mail.password_file,
        "EDGED_MPD_PASSWORD": config.mpd.password_file,
        "EDGED_MQTT_PASSWORD": config.mqtt.password_file,
        "EDGED_NTFY_TOKEN": config.ntfy.token_file,
        "EDGED_PIN": config.guard.pin_file,
        "EDGED_WEB_TOKEN": config.web.token_file,
    }
    if config.sharing.enabled:
        household_key(config.sharing)  # Raises if it is too short.
        files["EDGED_SHARING_KEY"] = config.sharing.key_file
    count = sum(bool(read_secret(variable, file)) for variable, file in files.items())
    for file in filter(None, files.values()):
        if os.path.exists(file) and _anyone_can_read(file):
            raise MinorError(f"Every user can read {file}. Run: chmod o-r {file}")
    return f"{count} in use"


def _anyone_can_read(file: Path) -> bool:
    way_is_open = all(folder.stat().st_mode & 0o001 for folder in file.resolve().parents)
    return way_is_open and bool(file.stat().st_mode & 0o004)


def _proven(config: Config, models: list[Model]) -> str:
    """A line on each model, or only on those that have a fault."""
    proofs, faults = [], []
    for model in models:
        try:
            proofs.append(f"The {model.part} model {asyncio.run(prove(model, config))}.")
        except ModelError as fault:
            faults.append(str(fault))
    if faults:
        raise EdgedError("\n".join(faults))
    return "\n".join(proofs)


def _gpu() -> str:
    # In a child, as loading a bad build may kill the process.
    asking = "import llama_cpp; raise SystemExit(not llama_cpp.llama_supports_gpu_offload())"
    command = [sys.executable, "-P", "-c", asking]
    if subprocess.run(command, capture_output=True, check=False).returncode:
        raise MinorError(
            "models.gpu_layers is set, but llama.cpp finds no GPU and will use the CPU. On a "
            "Jetson, install nvidia-jetpack and run `sudo make install`; elsewhere, set it to 0."
        )
    return "llama.cpp can use it, for the language model"


def _storage(folder: Path) -> str:
    nearest = next(each for each in (folder, *folder.absolute().parents) if os.path.exists(each))
    if not nearest.is_dir():
        raise EdgedError(f"{nearest} is not a folder. Set storage.dir to one.")
    for path in (nearest, *folder.glob(f"{FILE_NAME}*")):
        if not os.access(path, os.R_OK | os.W_OK):
            raise EdgedError(
                f"{path} cannot be written. Run `sudo chown -R {os.getuid()} {folder}`, "
                "or set storage.dir to another folder."
            )
    if damage := damage_of(folder / FILE_NAME):
        raise EdgedError(
            f"{folder / FILE_NAME} is damaged ({damage}). Restart edged, which sets it aside."
        )
    free_mb = shutil.disk_usage(nearest).free // 1_000_000
    if free_mb < LOW_SPACE_MB:
        raise MinorError(f"Only {free_mb} MB are free for {folder}. Make room on that disk.")
    if aside := min(folder.glob(f"{SET_ASIDE}*"), default=None):
        raise MinorError(
            f"A damaged database was set aside as {aside}. If anything is missing, run `edged "
            f"restore FILE` with a backup. Then delete {folder / SET_ASIDE}*"
        )
    return f"{folder}, with {free_mb:,} MB free"


def _rules(config: Config) -> str:
    folder = folder_of(config)
    return f"{sum(len(read_rules(path)) for path in files_in(folder))} in {folder}"


def _devices(found: Survey) -> str:
    if not found.devices:
        raise EdgedError(" ".join(found.warnings) or "There are none. Pair one in Zigbee2MQTT.")
    notes = list(found.warnings)
    if unplaced := [device.name for device in found.unplaced]:
        names = ", ".join(unplaced[:5] + ["..."] * (len(unplaced) > 5))
        notes.append(f"{len(unplaced)} with no room ({names}). Run: edged init")
    if notes:
        raise MinorError(" ".join(notes))
    return f"{len(found.devices)} found"


def _music(config: Config, found: Survey | None) -> str:
    summary, amiss = music.describe(config)
    if found and not amiss and not any(map(music.is_mpd, found.reachable)):
        amiss = f"Its bridge is not online. Run `{music.START}`, or `edged bridge mpd`."
    if amiss:
        raise MinorError(f"{summary} {amiss}")
    return summary


def _satellite(config: SatelliteConfig, state: Value) -> str:
    summary, file = satellites.describe(config, state), config.key_file
    if file and _anyone_can_read(file):
        raise MinorError(f"{summary} Every user can read {file}. Run: chmod o-r {file}")
    if config.protocol == "esphome" and not file:
        raise MinorError(f"{summary} Its sound crosses the network unencrypted. Give it a key.")
    return summary


def _daemon(box: str, running: bool) -> str:
    if not running:
        raise MinorError(f"{box} is not online. Run `sudo systemctl start edged`, or `edged run`.")
    return f"{box} is online"


def _service() -> str:
    command = ["systemctl", "show", "edged", "--property=ActiveState,SubState,UnitFileState"]
    shown = subprocess.run(command, capture_output=True, text=True, check=False).stdout.split()
    if {"ActiveState=failed", "SubState=auto-restart"} & set(shown):
        raise EdgedError("It has failed. To see why, run: journalctl -u edged -n 30")
    if not {"ActiveState=active", "UnitFileState=enabled"} <= set(shown):
        raise MinorError(
            "It is not running, or will not start at boot. Run: sudo systemctl enable --now edged"
        )
    return "running, and starts at boot"


def _card(test: Callable[[str], str], name: str, running: bool) -> str:
    if is_none(name):
        return "not used"
    try:
        return test(name)
    except EdgedError as error:
        if running:
            raise MinorError(
                f"{error} The running box may be holding it: stop edged and check again."
            ) from error
        raise


def _microphone(name: str) -> str:
    return f'"{name}" peaks at {soundcheck.peak_percent(soundcheck.record(name, 1))}% of full scale'


def _speaker(name: str) -> str:
    soundcheck.play(name, Audio(silence(0.1), RATE))
    return f'"{name}" opens'
