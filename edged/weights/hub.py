"""Downloads files from the Hugging Face hub."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path, PurePosixPath

import huggingface_hub
from huggingface_hub import constants, errors

from edged.runtime.errors import EdgedError
from edged.weights import checksums
from edged.weights.catalogue import Source

# Plain HTTP writes straight to disk, where Xet buffers in memory that a Pi cannot spare.
constants.HF_HUB_DISABLE_XET = True
constants.HF_HUB_DISABLE_TELEMETRY = True


def download_source(source: Source, folder: Path) -> Path:
    """Fetch and check what is not yet under `folder`. Returns the folder that holds the files."""
    for name, sha256 in source.files.items():
        remote = str(PurePosixPath(source.folder, name))
        if checksums.matches(folder / remote, sha256):
            continue
        (folder / remote).unlink(missing_ok=True)
        path = download_file(source.repo, remote, folder, source.revision)
        if not checksums.matches(path, sha256):
            path.unlink()
            raise EdgedError(
                f"{source.repo}/{remote} does not match its SHA-256, so it was thrown away. "
                "Run `edged models pull` again; if it recurs, a proxy may be altering downloads."
            )
    return folder / source.folder


def download_file(repo: str, name: str, folder: Path, revision: str | None = None) -> Path:
    with _explained(f"{repo}/{name}"):
        return Path(
            huggingface_hub.hf_hub_download(repo, name, revision=revision, local_dir=folder)
        )


def download_matching(repo: str, patterns: list[str], folder: Path) -> None:
    with _explained(repo):
        huggingface_hub.snapshot_download(repo, allow_patterns=patterns, local_dir=folder)


@contextmanager
def _explained(what: str) -> Iterator[None]:
    try:
        yield
    except (errors.RepositoryNotFoundError, errors.RemoteEntryNotFoundError) as error:
        raise EdgedError(
            f"{what} is neither a path here nor on offer at the Hugging Face hub. Check its "
            "spelling under [models]; a gated model needs HF_TOKEN to be set."
        ) from error
    except Exception as error:  # The hub lets its HTTP client's errors through, and changes client.
        reason = str(error.__cause__ or error).strip().partition("\n")[0]
        raise EdgedError(
            f"Could not download {what}: {reason}. Check the network and the free space, "
            "then run `edged models pull`."
        ) from error
