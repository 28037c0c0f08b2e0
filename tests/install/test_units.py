import re
import shutil
import subprocess
import tomllib

import pytest

from edged.cli.setup.launcher import CREDENTIALS, secrets_in
from edged.config import Config
from edged.config.editing import SAMPLE
from edged.runtime import assets

UNITS = sorted(assets.SYSTEMD.glob("*.service"))
each_unit = pytest.mark.parametrize("unit", UNITS, ids=lambda unit: unit.name)


def analyze(*arguments):
    if not shutil.which("systemd-analyze"):
        pytest.skip("needs: apt install systemd")
    run = subprocess.run(["systemd-analyze", *arguments], capture_output=True, text=True)
    if "unrecognized option" in run.stderr:
        pytest.skip("needs systemd 250 or later")
    return run


@each_unit
def test_systemd_finds_no_fault(unit):
    run = analyze("verify", "--recursive-errors=no", unit)
    assert (run.returncode, run.stderr) == (0, "")


@each_unit
def test_exposure_is_at_most_three(unit):
    run = analyze("security", "--offline=true", "--threshold=30", unit)
    assert run.returncode == 0, run.stdout


def test_the_sandbox_leaves_sound_the_gpu_and_onnxruntime_alone():
    keys = re.findall(r"(?m)^(\w+)=", (assets.SYSTEMD / "edged.service").read_text())
    harmful = "PrivateDevices DeviceAllow ProtectClock MemoryDenyWriteExecute ProcSubset".split()
    assert not set(keys) & set(harmful)


@each_unit
def test_each_credential_is_optional_and_is_passed_on(unit):
    text = unit.read_text().replace("%i", "smartthings")
    loaded = re.findall(r"(?m)^LoadCredential=([\w-]+):/etc/edged/\1$", text)
    assert loaded == re.findall(r"(?m)^SetCredential=([\w-]+):", text)
    assert "mqtt-password" in loaded
    assert set(loaded) <= set(CREDENTIALS)


def test_every_secret_can_be_a_credential():
    source = "".join(path.read_text() for path in (assets.ROOT / "edged").rglob("*.py"))
    secrets = re.findall(r'read_secret\(\s*"EDGED_(\w+)"', source)
    assert {name.lower().replace("_", "-") for name in secrets} == set(CREDENTIALS)


def test_credentials_are_read_however_they_were_saved(tmp_path):
    (tmp_path / "mqtt-password").write_bytes(b"\xef\xbb\xbfopen sesame\r\n")
    (tmp_path / "pin").write_text("\n")
    assert secrets_in(tmp_path) == {"EDGED_MQTT_PASSWORD": "open sesame"}


def test_the_sample_sets_nothing():
    assert Config.model_validate(tomllib.loads(SAMPLE.read_text())) == Config()


def test_the_sample_shows_every_key_with_a_valid_value():
    shown = tomllib.loads(re.sub(r"(?m)^# (?=\[|\w+ = )", "", SAMPLE.read_text()))
    Config.model_validate(shown)
    missing = [
        f"{table}.{key}"
        for table, field in Config.model_fields.items()
        for key in getattr(field.annotation, "model_fields", ())
        if key not in shown.get(table, ())
    ]
    assert not missing, "add these to systemd/edged.toml"
