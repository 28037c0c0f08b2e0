"""Changes settings in a configuration file, or in the sample, and keeps its comments."""

import os
import re
import tomllib
from pathlib import Path
from typing import Any

import tomlkit
from pydantic import ValidationError

from edged.config import Config, load_config
from edged.runtime import assets
from edged.runtime.errors import EdgedError, explained
from edged.runtime.files import read_text
from mqtt_bridge.files import write_whole

SAMPLE = assets.SYSTEMD / "edged.toml"
PASSWORD_FILE = "mqtt-password"


class ConfigFile:
    """Always a valid configuration. Nothing is written before `save`."""

    def __init__(self, path: Path) -> None:
        self.path = path.absolute()
        source = path if os.path.exists(path) else SAMPLE
        self.config = load_config(source)
        self._text = read_text(source)
        self._password = ""
        folder = next(parent for parent in self.path.parents if os.path.exists(parent))
        if not os.access(folder, os.W_OK):
            raise EdgedError(f"Cannot write in {folder}. Use sudo, or name a file with --config.")

    def set(self, *keys: str, value: Any) -> None:
        document = tomlkit.parse(_uncommented(self._text, keys[0], keys[-1]))
        _assign(document, keys, value)
        text = document.as_string()
        try:
            self.config = Config.model_validate(tomllib.loads(text))
        except ValidationError as error:
            reason = error.errors()[0]["msg"].removeprefix("Value error, ").replace("Input", "it")
            raise EdgedError(f"{'.'.join(keys)} cannot be {value!r}: {reason}.") from error
        self._text = text

    def set_password(self, password: str) -> None:
        """It goes in a file of its own, beside the configuration."""
        self._password = password
        self.set("mqtt", "password_file", value=str(self.path.with_name(PASSWORD_FILE)))
        # The variable outranks the file, so the new password can be tried before it is saved.
        os.environ["EDGED_MQTT_PASSWORD"] = password

    def write_key(self, name: str, key: str) -> Path:
        """Beside the configuration, and like it readable by the folder's group: the service."""
        path = self.path.with_name(name)
        with explained(f"Cannot write {path}", "Check its folder's space and owner."):
            path.parent.mkdir(parents=True, exist_ok=True)
            write_whole(path, f"{key}\n".encode(), 0o640)
        return path

    def save(self) -> None:
        with explained(f"Cannot write {self.path}", "Check its folder's space and owner."):
            self.path.parent.mkdir(parents=True, exist_ok=True)
            if self._password:
                password = f"{self._password}\n".encode()
                write_whole(self.path.with_name(PASSWORD_FILE), password, 0o600)
            write_whole(self.path, self._text.encode(), 0o640)


def _assign(table: Any, keys: tuple[str, ...], value: Any) -> None:
    """A new table goes in whole: tomlkit can lose what is added to it afterwards."""
    key, rest = keys[0], keys[1:]
    if rest and key in table:
        _assign(table[key], rest, value)
        return
    for inner in reversed(rest):
        value = {inner: value}
    table[key] = value


def _uncommented(text: str, table: str, key: str) -> str:
    """Uncomment the sample's line for a key, so that its value lands beside its note."""
    if key in tomllib.loads(text).get(table, {}):
        return text
    within_table = r"(?:(?!#? ?\[).*\n)*?"
    return re.sub(rf"(?m)^(\[{table}\]\n{within_table})# ({key} = )", r"\1\2", text, count=1)
