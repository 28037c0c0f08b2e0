"""Reads the pinned source of each default model from models/catalogue.toml."""

import hashlib
import tomllib
from dataclasses import dataclass
from typing import Literal

from edged.runtime import assets

Role = Literal["language", "speech", "voice", "meaning", "voiceprint"]

TUNED_MARK = "hears-clips-alone"
"""A file of this name in a Whisper's folder says that it was taught to need no fixed window."""


@dataclass(frozen=True)
class Source:
    name: str
    repo: str
    revision: str
    licence: str
    files: dict[str, str]
    """Each file's SHA-256, by its name within `folder`."""
    folder: str = ""
    quantization: str = ""
    is_package: bool = False
    """Whether `repo` and `revision` name a Python package, whose wheel is the one file."""

    @property
    def origin(self) -> str:
        return f"the Python package {self.repo}" if self.is_package else self.repo

    def build_name(self, adapter: bytes = b"") -> str:
        """A name that changes whenever anything that goes into the build does."""
        ingredients = repr((sorted(self.files.items()), self.quantization)).encode() + adapter
        digest = hashlib.sha256(ingredients).hexdigest()[:12]
        return "-".join(filter(None, (self.name, self.quantization, digest)))


def source_of(role: Role) -> Source:
    return Source(**tomllib.loads(assets.CATALOGUE.read_text(encoding="utf-8"))[role])
