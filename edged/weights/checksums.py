"""The SHA-256 that each of a model's files should have, and which files do not."""

import base64
import hashlib
import importlib.metadata
import os
import re
from pathlib import Path

from mqtt_bridge.files import write_whole

Checksums = dict[Path, str]


def first_mismatch(expected: Checksums) -> Path | None:
    """A file that is absent does not match."""
    return next((path for path, sha256 in expected.items() if not matches(path, sha256)), None)


def matches(path: Path, sha256: str) -> bool:
    return path.is_file() and _sha256(path) == sha256


def flaw_of(mismatch: Path) -> str:
    return f"{mismatch} {'does not match its checksum' if mismatch.exists() else 'is gone'}."


def record_of(model: Path) -> Path:
    """It lies beside the model, in the format that `sha256sum --check` reads."""
    return model.with_name(f"{model.name}.sha256")


def record(model: Path) -> None:
    """Write down the checksum of a file, or of each file in a folder."""
    names = [file.relative_to(model.parent) for file in files_of(model)]
    lines = "".join(f"{_sha256(model.parent / name)}  {name}\n" for name in names)
    write_whole(record_of(model), lines.encode(), 0o644)


def recorded(model: Path) -> Checksums:
    """Empty for a model that was built before checksums were recorded."""
    try:
        text = record_of(model).read_text(encoding="utf-8", errors="replace")
    except FileNotFoundError:
        return {}
    lines = re.findall(r"(?m)^([0-9a-f]{64})  ([^\0\n]+)\n", text)
    return {model.parent / name: sha256 for sha256, name in lines}


def installed(package: str, pattern: str) -> Checksums:
    """What pip recorded for those of a package's files that match a glob."""
    return {
        Path(str(file.locate())): base64.urlsafe_b64decode(f"{file.hash.value}=").hex()
        for file in importlib.metadata.files(package) or ()
        if file.match(pattern) and file.hash and file.hash.mode == "sha256"
    }


def files_of(model: Path) -> list[Path]:
    """Without the notes that the hub's client keeps in `.cache`."""
    inside = (path for path in model.rglob("*") if ".cache" not in path.relative_to(model).parts)
    return sorted(filter(os.path.isfile, (model, *inside)))


def _sha256(path: Path) -> str:
    with path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()
