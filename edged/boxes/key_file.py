"""Keeps the household key in a file that only its owner can read, and names it in the settings."""

import os
from pathlib import Path

from edged.boxes.keys import household_key
from edged.config.editing import ConfigFile
from edged.config.loading import SYSTEM_FILE
from edged.runtime.errors import EdgedError, explained
from edged.runtime.files import read_text
from mqtt_bridge.files import write_whole

FILE_NAME = "sharing-key"


class KeyFile:
    def __init__(self, settings: Path) -> None:
        self._settings = loaded = ConfigFile(settings)
        # The service is handed this file as a credential. It could read no other one of root's.
        chosen = None if loaded.path == SYSTEM_FILE else loaded.config.sharing.key_file
        self.path = (chosen or loaded.path.with_name(FILE_NAME)).absolute()
        self.config = loaded.config

    def read(self) -> str:
        """The key that the box would use, or else the one in this file. Empty if there is none."""
        files = [each for each in (self.config.sharing.key_file, self.path) if each]
        file = next((f for f in files if os.path.exists(f) and read_text(f).strip()), None)
        return household_key(self.config.sharing.model_copy(update={"key_file": file}))

    @property
    def outranked(self) -> bool:
        """Whether the variable holds a key that is not this file's, and would go on winning."""
        given = os.environ.get("EDGED_SHARING_KEY", "").strip()
        return bool(given) and not (self.path.exists() and read_text(self.path).strip() == given)

    def check_writable(self) -> None:
        if self.outranked:
            raise EdgedError("EDGED_SHARING_KEY outranks any key file. Unset it, and try again.")

    def write(self, key: str, household: str) -> None:
        self._settings.set("sharing", "key_file", value=str(self.path))
        if not self.config.sharing.enabled:
            self._settings.set("sharing", "enabled", value=True)
        if household != self.config.sharing.household:
            self._settings.set("sharing", "household", value=household)
        with explained(f"Cannot write {self.path}", "Use sudo, or change sharing.key_file."):
            self.path.parent.mkdir(parents=True, exist_ok=True)
            if self.path.is_file():
                self.path.chmod(0o600)
            write_whole(self.path, f"{key}\n".encode(), 0o600)
        self._settings.save()

    def delete(self) -> None:
        self._settings.set("sharing", "enabled", value=False)
        self._settings.save()
        try:
            for file in filter(None, (self.path, self.config.sharing.key_file)):
                file.unlink(missing_ok=True)
        except OSError as error:
            raise EdgedError(
                f"Sharing is off, but {error.filename} remains: {error.strerror}. Delete it."
            ) from error
