import json
import sqlite3
from contextlib import closing

import pytest

from edged.config import Config
from edged.storage.store import FILE_NAME, Store
from mqtt_bridge import simulated
from tests.support.virtual_audio import DEVICE, virtual_audio

NO_SOUND = '[audio]\ninput = "none"\noutput = "none"\n'


@pytest.fixture
def doctor(edged, mosquitto, tmp_path):
    """Examines a box with these settings, which start within [mqtt]."""

    async def doctor(settings, **options):
        file = tmp_path / "edged.toml"
        file.write_text(
            f'[storage]\ndir = "{tmp_path}"\n[mqtt]\nport = {mosquitto.port}\n{settings}'
        )
        status, output = await edged("doctor", "--json", "--config", file, **options)
        findings = json.loads(output)
        assert status == any(finding["state"] == "fault" for finding in findings)
        return {each["part"]: f"{each['state']}: {each['text']}" for each in findings}

    return doctor


@pytest.mark.models
async def test_a_sound_box_has_no_fault(doctor, simulate, tmp_path):
    await simulate(simulated.light("Kitchen light"), simulated.light("Hue 1"))
    Store(tmp_path, "box").close()

    found = await doctor(f'{NO_SOUND}[models]\ndir = "{Config().models.dir}"\n[devices.Gone]')

    assert {part for part, text in found.items() if not text.startswith("ok")} == {
        "devices",
        "daemon",
    }
    assert found["devices"].startswith("warning: No device is called gone.")
    assert found["devices"].endswith("1 with no room (Hue 1). Run: edged init")
    assert "systemctl start edged" in found["daemon"]


async def test_every_fault_is_named_with_its_fix_and_no_secret(doctor, mosquitto, tmp_path):
    mosquitto.stop()
    (tmp_path / "secret").write_text("sesame")
    (tmp_path / FILE_NAME).write_text("not a database" * 100)
    (tmp_path / "rules").mkdir()
    (tmp_path / "rules" / "bad.yaml").write_text("name: [")

    found = await doctor(
        f'username = "box"\npassword_file = "{tmp_path}/secret"\n{NO_SOUND}'
        f'[wake]\nword = "alexis"\n[guard]\npin_file = "{tmp_path}/secret"'
    )

    for part, fix in {
        "secrets": "digits only",
        "models": "edged models pull",
        "storage": "sets it aside",
        "rules": "bad.yaml",
        "broker": "Check that it is running",
        "wake word": 'Did you mean "alexa"',
    }.items():
        assert found[part].startswith("fault") and fix in found[part]
    assert "sesame" not in str(found)
    assert (tmp_path / FILE_NAME).read_text() == "not a database" * 100


async def test_an_empty_broker_a_newer_database_and_a_muted_microphone(doctor, tmp_path):
    with closing(sqlite3.connect(tmp_path / FILE_NAME)) as db:
        db.execute("PRAGMA user_version = 999")
    with virtual_audio() as audio:
        found = await doctor(f'[audio]\ninput = "{DEVICE}"\noutput = "{DEVICE}"', env=audio.env)

    assert found["devices"].startswith("fault: No device list on zigbee2mqtt/bridge/devices")
    assert "newer edged" in found["storage"]
    assert "Unmute it" in found["microphone"]
    assert found["speaker"].startswith("ok")


async def test_a_faulty_configuration_is_the_only_finding(doctor):
    found = await doctor('hots = "nas"')
    assert list(found) == ["configuration"]
    assert "line 5: unknown key mqtt.hots. Did you mean host?" in found["configuration"]
