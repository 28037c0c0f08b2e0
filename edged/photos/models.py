"""Where the two photo models come from, and where they are kept."""

from pathlib import Path

from edged.runtime.errors import EdgedError, explained
from edged.weights import checksums
from edged.weights.catalogue import Source

DOWNLOAD_MB = 270
_FILE = "model.safetensors"

DETECTOR = Source(
    name="detr-resnet-50",
    repo="facebook/detr-resnet-50",
    revision="1d5f47bd3bdd2c4bbfa585418ffe6da5028b4c0b",
    licence="Apache-2.0",
    files={_FILE: "830f5e2eeaada8c8c8281779dcc8ab12833972eb8514ed0a35be6c1d4420ad81"},
)
CLASSIFIER = Source(
    name="resnet50-a1",
    repo="timm/resnet50.a1_in1k",
    revision="767268603ca0cb0bfe326fa87277f19c419566ef",
    licence="Apache-2.0",
    files={_FILE: "773525d5821de224f8f30c33377b7a795d7863e08522698200d3217d3f2a41bb"},
)
SOURCES = (DETECTOR, CLASSIFIER)


def path_of(source: Source, models_dir: Path) -> Path:
    return models_dir / "photos" / source.name / _FILE


def are_present(models_dir: Path) -> bool:
    return all(path_of(source, models_dir).is_file() for source in SOURCES)


def download(models_dir: Path) -> None:
    from edged.weights import hub  # Slow to import, and a child that reads a photo can do without.

    for source in SOURCES:
        try:
            hub.download_source(source, path_of(source, models_dir).parent)
        except EdgedError as error:
            # Its advice is `edged models pull`, which leaves these alone.
            reason = str(error).partition(". ")[0]
            raise EdgedError(
                f"{reason}. Check the box's network, and that {models_dir} is writable with "
                f"{DOWNLOAD_MB} MB free, then try again."
            ) from error


def checked(source: Source, models_dir: Path) -> Path:
    """A damaged file is removed, so that the page offers the download again."""
    path = path_of(source, models_dir)
    with explained(f"Cannot use {path}", "Let the box's user read and write that folder."):
        if checksums.matches(path, source.files[_FILE]):
            return path
        path.unlink(missing_ok=True)
    raise EdgedError("A photo model is missing or damaged. Download the models again.")
