"""A models folder of links to the real models, in which a test may damage or remove any."""

import os
import shutil

from edged.config import Config
from edged.weights import checksums
from edged.weights.models import obtain, place_of

MAIN_FILES = {"language": "", "speech": "model.bin", "voice": "", "meaning": "tokenizer.json"}


class ModelFolder:
    def __init__(self, folder):
        self.config = Config(models={"dir": folder, "threads": 1})
        for role in MAIN_FILES:
            self.restore(role)

    def root(self, role):
        return place_of(role, self.config.models).root

    def file(self, role):
        return place_of(role, self.config.models).path / MAIN_FILES[role]

    def restore(self, role):
        real = Config().models
        obtain(role, real)
        original, root = place_of(role, real).root, self.root(role)
        for file in checksums.files_of(original):
            link = root / file.relative_to(original)
            link.parent.mkdir(parents=True, exist_ok=True)
            link.unlink(missing_ok=True)
            os.symlink(file, link)
        if checksums.recorded(original):
            shutil.copy(checksums.record_of(original), checksums.record_of(root))
        else:
            checksums.record(root)

    def forget_checksums(self, role):
        """As the first release left it."""
        checksums.record_of(self.root(role)).unlink()

    def truncate(self, role):
        with self.file(role).open("rb") as whole:
            self._replace(role, whole.read(min(self.file(role).stat().st_size // 2, 5_000_000)))

    def flip_a_bit(self, role):
        content = bytearray(self.file(role).read_bytes())
        content[len(content) // 2] ^= 1
        self._replace(role, content)

    def _replace(self, role, content):
        self.file(role).unlink()  # Or the write would go through the link, to the real model.
        self.file(role).write_bytes(content)


def with_llama_that(statement, folder):
    """An environment in which importing llama.cpp runs this instead, as a bad build might."""
    (folder / "llama_cpp").mkdir(parents=True)
    (folder / "llama_cpp" / "__init__.py").write_text(f"import os, signal, time\n{statement}")
    return {"PYTHONPATH": os.pathsep.join(filter(None, (str(folder), os.getenv("PYTHONPATH"))))}


ILLEGAL_INSTRUCTION = "signal.raise_signal(signal.SIGILL)"
