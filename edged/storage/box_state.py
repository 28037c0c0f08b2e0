"""What people set on this one box, such as its volume, kept through a restart.

They are not records in the database, since those are shared between boxes.
"""

import json
import logging
from collections.abc import Mapping
from pathlib import Path

from mqtt_bridge.files import write_whole

log = logging.getLogger(__name__)

FILE_NAME = "knobs.json"


class BoxState:
    def __init__(self, folder: Path) -> None:
        self._path = folder / FILE_NAME
        self._values: dict[str, int] = {}
        try:
            self._values = {k: int(v) for k, v in json.loads(self._path.read_bytes()).items()}
        except FileNotFoundError:
            pass
        except (OSError, ValueError, TypeError, AttributeError, OverflowError) as error:
            log.warning("Cannot read %s (%s), so volume and mute start afresh.", self._path, error)

    def get(self, name: str, default: int) -> int:
        return self._values.get(name, default)

    def set(self, name: str, value: int) -> None:
        """It takes effect even if the disk fails: a mute must never be refused."""
        self.update({name: value})

    def update(self, values: Mapping[str, int]) -> bool:
        """Set several in one write, and say whether they reached the disk."""
        self._values.update(values)
        try:
            write_whole(self._path, json.dumps(self._values).encode(), 0o600)
        except OSError as error:
            log.error("Cannot write %s: %s. A restart will undo this.", self._path, error.strerror)
            return False
        return True
