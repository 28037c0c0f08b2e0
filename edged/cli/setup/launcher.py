"""An installed box's `edged` command: the command line, with the service's files, secrets and user.

The units and `sudo edged` both come through here, so they see one box and root owns no data.
"""

import faulthandler
import os
import pwd
import sys
from pathlib import Path

from edged.runtime.errors import EdgedError
from edged.runtime.files import read_text

USER = "edged"
SETTINGS = Path("/etc/edged")
CREDENTIALS = (
    "calendar-ics",
    "calendar-password",
    "homeassistant-token",
    "mail-password",
    "mpd-password",
    "mqtt-password",
    "ntfy-token",
    "pin",
    "sharing-key",
    "smartthings-token",
    "web-token",
)
"""Files in SETTINGS, which the units load. `mqtt-password` becomes EDGED_MQTT_PASSWORD."""

_FOLDERS = {
    "XDG_STATE_HOME": "/var/lib",
    "XDG_CACHE_HOME": "/var/cache",
    "HF_HOME": "/var/cache/edged/huggingface",
}


def secrets_in(folder: Path) -> dict[str, str]:
    """The `EDGED_*` variables for whichever credentials are there and not blank."""
    files = [folder / name for name in CREDENTIALS if os.path.isfile(folder / name)]
    secrets = {file.name.upper().replace("-", "_"): read_text(file).strip() for file in files}
    return {f"EDGED_{name}": secret for name, secret in secrets.items() if secret}


def as_service_user(arguments: list[str]) -> list[str]:
    """The command by which root runs edged as its user."""
    command = ["setpriv", f"--reuid={USER}", f"--regid={USER}", "--init-groups"]
    if arguments[:1] in (["rules"], ["hear"], ["memory"], ["restore"]):
        # These are given files, which are likely to be in a home that is closed to the service.
        reading = "+dac_read_search"
        command += [f"--inh-caps={reading}", f"--ambient-caps={reading}"]
        command += ["--securebits=+no_setuid_fixup"]  # Or access(2) would ignore the capability.
    return [*command, sys.executable, "-I", "-m", "edged", *arguments]


def launch(arguments: list[str]) -> None:
    service = pwd.getpwnam(USER)
    if os.getuid() in (0, service.pw_uid):
        secrets = secrets_in(Path(os.environ.get("CREDENTIALS_DIRECTORY", SETTINGS)))
        os.environ.update(_FOLDERS)
        for variable, value in {"EDGED_CONFIG": f"{SETTINGS}/edged.toml", **secrets}.items():
            os.environ.setdefault(variable, value)
    else:
        print("Using your own settings and data. For the service's, use sudo.", file=sys.stderr)

    # These stay root: they write the settings, which the service can only read, and nothing else.
    if os.getuid() == 0 and arguments[:1] not in (["init"], ["pair"]):
        os.environ.update(HOME=service.pw_dir, USER=USER, LOGNAME=USER)
        os.umask(0o077)
        os.execvp("setpriv", as_service_user(arguments))

    from edged.cli.main import main

    faulthandler.enable()  # The watchdog's SIGABRT then shows where each thread was stuck.
    main(arguments, prog_name="edged")


if __name__ == "__main__":
    try:
        launch(sys.argv[1:])
    except EdgedError as error:
        sys.exit(f"Error: {error}")
