"""Every model that a configuration uses: where it is, what it should hold, and how to mend it."""

import importlib.metadata
import sys
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path
from typing import get_args

from edged.config import Config
from edged.hearing.wake_models import locate
from edged.weights import checksums
from edged.weights.catalogue import Role
from edged.weights.faults import Part
from edged.weights.models import PULL, checksums_of, is_pulled, place_of


@dataclass(frozen=True)
class Model:
    part: Part
    word: str = ""
    """Which wake word, as there may be several."""

    @property
    def role(self) -> Role | None:
        """Set for the models that `edged.weights` finds."""
        return next((role for role in get_args(Role) if role == self.part), None)

    @property
    def runs_on_llama(self) -> bool:
        return self.part in ("language", "judgement")


VOICEPRINT = Model("voiceprint")
"""It is not among `models_of`: it is loaded only when needed, and the box works without it."""


@dataclass(frozen=True)
class Files:
    path: Path
    fix: str
    expected: checksums.Checksums = field(default_factory=dict)
    pulled: bool = False
    """Whether edged fetches it, and so can fetch it again."""


def models_of(config: Config, hearing: bool = True, speaking: bool = True) -> list[Model]:
    """The quickest to fetch come first."""
    return [
        *([Model("voice")] if speaking else []),
        Model("meaning"),
        *(hearing_models(config) if hearing else []),
        Model("language"),
        *([Model("judgement")] if config.judgement.model else []),
    ]


def hearing_models(config: Config) -> list[Model]:
    words = dict.fromkeys(config.wake.word)
    return [*(Model("wake word", word) for word in words), Model("voice activity"), Model("speech")]


def files_of(model: Model, config: Config) -> Files:
    """Raises EdgedError if the configuration names no such model."""
    if role := model.role:
        place = place_of(role, config.models)
        if is_pulled(role, config.models):
            return Files(place.root, PULL, checksums_of(role, config.models), pulled=True)
        return Files(place.root, f"Replace it, or correct models.{role}.")
    if model.part == "voice activity":
        return _in_package("faster-whisper", "assets/silero_vad*.onnx")
    if model.part == "judgement":
        return Files(Path(config.judgement.model or ""), "Replace it, or correct judgement.model.")
    found = locate(model.word)
    if isinstance(found, Path):
        return Files(found, "Replace it, or correct wake.word.")
    return _in_package("pymicro-wakeword", f"models/{found.value}.*")


def reinstalling(package: str) -> str:
    """The command, which passes over pip's cache as that may hold the same bad build."""
    pinned = package
    with suppress(importlib.metadata.PackageNotFoundError):
        pinned += f"=={importlib.metadata.version(package)}"
    return f"{sys.executable} -m pip install --force-reinstall --no-cache-dir --no-deps {pinned}"


def _in_package(package: str, pattern: str) -> Files:
    root = importlib.metadata.distribution(package).locate_file(package.replace("-", "_"))
    fix = f"Run `{reinstalling(package)}`, with sudo on an installed box."
    return Files(Path(str(root), pattern).parent, fix, checksums.installed(package, pattern))
