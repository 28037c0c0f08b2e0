"""Real models, damaged in a folder of the test's own, and tried in real child processes."""

import shutil

import pytest

from edged.config import Config
from edged.model_checks import proof
from edged.model_checks.inventory import Model, files_of
from edged.model_checks.proof import fault_of, prove
from edged.model_checks.repair import mend
from edged.weights import checksums, meaning_model, models
from edged.weights.catalogue import source_of
from edged.weights.faults import ModelError, ModelState
from tests.support.model_folder import ILLEGAL_INSTRUCTION, ModelFolder, with_llama_that

pytestmark = pytest.mark.models

LANGUAGE, SPEECH = Model("language"), Model("speech")


@pytest.fixture
def folder(tmp_path):
    return ModelFolder(tmp_path / "models")


@pytest.fixture
def builds(monkeypatch):
    """Each build is a copy of the real model, which saves converting it again."""
    built = []

    def build(role, source, config, adapter, out):
        built.append(role)
        shutil.copytree(models.place_of(role, Config().models).root, out)

    monkeypatch.setattr(models, "build", build)
    return built


@pytest.mark.parametrize("role", ["language", "speech", "voice", "meaning"])
async def test_one_wrong_bit_is_found(folder, role):
    assert checksums.first_mismatch(files_of(Model(role), folder.config).expected) is None
    folder.flip_a_bit(role)

    fault = await fault_of(Model(role), folder.config, trust_checksums=True)

    assert fault.condition is ModelState.DAMAGED
    assert f"{folder.file(role)} does not match" in str(fault) and "models pull" in str(fault)


@pytest.mark.parametrize("role", ["language", "speech"])
async def test_with_no_checksum_on_record_the_trial_finds_a_truncated_file(folder, role):
    folder.forget_checksums(role)
    folder.truncate(role)

    fault = await fault_of(Model(role), folder.config, trust_checksums=True)

    assert fault.condition is ModelState.DAMAGED and "edged models pull" in str(fault)


@pytest.mark.parametrize("model", [Model("voice activity"), Model("wake word", "Okay Nabu")])
async def test_a_model_that_comes_in_a_package_is_checked_against_pips_record(model, monkeypatch):
    assert (await prove(model, Config())).endswith("and matches its checksum")

    monkeypatch.setattr(checksums, "matches", lambda *_: False)

    with pytest.raises(ModelError, match=r"is damaged.*pip install --force-reinstall"):
        await prove(model, Config())


@pytest.mark.parametrize(
    ("statement", "cause"),
    [
        (ILLEGAL_INSTRUCTION, "built for another processor"),
        ("signal.raise_signal(signal.SIGSEGV)", "it crashed (Segmentation fault)"),
        ("raise RuntimeError('Failed to load shared library')", "Failed to load shared library"),
    ],
)
def test_a_bad_build_of_llama_is_named_and_costs_no_file(
    folder, builds, tmp_path, monkeypatch, statement, cause
):
    folder.forget_checksums("language")
    monkeypatch.setenv("PYTHONPATH", with_llama_that(statement, tmp_path)["PYTHONPATH"])

    with pytest.raises(ModelError) as caught:
        mend(LANGUAGE, folder.config)

    assert cause in str(caught.value) and "sudo make install" in str(caught.value)
    assert builds == [] and folder.file("language").exists()


async def test_a_trial_that_hangs_is_ended(folder, tmp_path, monkeypatch):
    monkeypatch.setenv("PYTHONPATH", with_llama_that("time.sleep(600)", tmp_path)["PYTHONPATH"])
    monkeypatch.setattr(proof, "PATIENCE_SECONDS", 1)
    monkeypatch.setattr(proof, "BYTES_A_SECOND", float("inf"))

    assert "it hung" in str(await fault_of(LANGUAGE, folder.config))


def test_pulling_replaces_a_damaged_model(folder, builds):
    folder.flip_a_bit("speech")

    mend(SPEECH, folder.config)

    assert builds == ["speech"]
    recorded = checksums.recorded(folder.root("speech"))
    assert folder.file("speech") in recorded and checksums.first_mismatch(recorded) is None


def test_pulling_keeps_a_sound_model_of_the_first_release_and_records_it(folder, builds):
    folder.forget_checksums("speech")

    mend(SPEECH, folder.config)

    assert builds == []
    assert folder.file("speech") in checksums.recorded(folder.root("speech"))


def test_slight_damage_in_such_a_model_is_not_recorded_if_it_can_be_built_again(folder, builds):
    folder.forget_checksums("speech")
    folder.flip_a_bit("speech")
    source = source_of("speech")
    (downloads := folder.config.models.dir / "downloads" / source.name).mkdir(parents=True)
    for name in source.files:
        (downloads / name).touch()

    mend(SPEECH, folder.config)

    assert builds == ["speech"]


def test_a_file_of_the_users_is_reported_and_never_replaced(tmp_path, builds):
    (own := tmp_path / "own.gguf").write_bytes(b"GGUF and no more")

    with pytest.raises(ModelError, match=r"is damaged.*own\.gguf.*correct models\.language"):
        mend(LANGUAGE, Config(models={"language": str(own)}))

    assert builds == [] and own.read_bytes() == b"GGUF and no more"


def test_a_damaged_meaning_model_makes_no_vector(folder):
    folder.flip_a_bit("meaning")

    with pytest.raises(ModelError, match="meaning model is damaged"):
        meaning_model(folder.config.models)
