"""Fetching the voiceprint model with pip, from a folder that stands for the index."""

import hashlib
import io
import os
import pickle
import zipfile

import pytest
from click.testing import CliRunner

from edged.cli.main import main
from edged.config import Config
from edged.config.settings import ModelsConfig
from edged.model_checks.inventory import VOICEPRINT
from edged.model_checks.proof import prove
from edged.runtime.errors import EdgedError
from edged.weights import checksums, voiceprint_model
from edged.weights.catalogue import Source
from edged.weights.faults import ModelError, ModelState
from edged.weights.models import place_of
from edged.weights.resemblyzer import read_checkpoint
from edged.weights.wheels import download_wheel


@pytest.fixture
def index(tmp_path, monkeypatch):
    monkeypatch.setenv("PIP_CONFIG_FILE", os.devnull)
    monkeypatch.setenv("PIP_NO_INDEX", "1")
    monkeypatch.setenv("PIP_FIND_LINKS", str(tmp_path))
    return tmp_path


def test_a_wheel_comes_from_pips_index_and_must_match_its_checksum(index):
    wheel = index / "ears-1.0-py3-none-any.whl"
    with zipfile.ZipFile(wheel, "w") as archive:
        archive.writestr(
            "ears-1.0.dist-info/METADATA", "Metadata-Version: 2.1\nName: ears\nVersion: 1.0\n"
        )
        archive.writestr("ears-1.0.dist-info/WHEEL", "Wheel-Version: 1.0\n")

    def fetch(sha256):
        return download_wheel(Source("ears", "ears", "1.0", "MIT", {"w": sha256}), index / "out")

    with pytest.raises(EdgedError, match="SHA-256"):
        fetch("0" * 64)
    assert list((index / "out").iterdir()) == []
    assert fetch(hashlib.sha256(wheel.read_bytes()).hexdigest()).read_bytes() == wheel.read_bytes()


def test_a_pull_that_cannot_fetch_it_warns_and_succeeds(index, monkeypatch):
    monkeypatch.setenv("XDG_CACHE_HOME", str(index / "cache"))
    monkeypatch.setattr("edged.cli.models.models_of", lambda _: [])

    result = CliRunner().invoke(main, ["models", "pull"])

    assert result.exit_code == 0
    assert "Voices will not be told apart. Could not download Resemblyzer" in result.stderr


def test_a_checkpoint_cannot_call_anything(tmp_path):
    class Maker:
        def __reduce__(self):
            return os.mkdir, (str(tmp_path / "made"),)

    with pytest.raises(pickle.UnpicklingError):
        read_checkpoint(io.BytesIO(pickle.dumps(Maker())))
    assert not (tmp_path / "made").exists()


def test_a_damaged_one_is_not_loaded(tmp_path):
    config = ModelsConfig(dir=tmp_path)
    path = place_of("voiceprint", config).path
    path.parent.mkdir(parents=True)
    path.write_text("whole")
    checksums.record(path)
    assert voiceprint_model(config) == path

    path.write_text("hole")

    with pytest.raises(ModelError) as fault:
        voiceprint_model(config)
    assert fault.value.condition is ModelState.DAMAGED


@pytest.mark.models
async def test_the_real_one_passes_its_trial():
    assert await prove(VOICEPRINT, Config()) == "tells voices apart, and matches its checksum"
