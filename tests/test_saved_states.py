import asyncio
import json
import time

import pytest

from edged.storage import saved_states
from mqtt_bridge.simulated import climate_sensor, contact_sensor
from tests.support.waiting import until
from tests.test_end_to_end import edged


def contact_in(path):
    return path.exists() and json.loads(path.read_text()).get("door", {}).get("values")


async def test_an_opening_is_saved_at_once_but_a_busy_home_rarely(house, tmp_path, monkeypatch):
    writes, write = [], saved_states.write_whole
    monkeypatch.setattr(saved_states, "write_whole", lambda *given: writes.append(write(*given)))
    monkeypatch.setattr(saved_states, "BATCH_SECONDS", 0)
    path = tmp_path / "states.json"
    await house.start(contact_sensor("Door", id="door"))
    house.home.report("Door", contact=False)
    await until(lambda: contact_in(path) == {"contact": False, "battery": 100})

    for count in range(100):
        house.home.report("Door", contact=count % 2 == 1, battery=count)
        await asyncio.sleep(0.005)
    await until(lambda: house.daemon.home.snapshot()["door"]["values"]["battery"] == 99)
    assert len(writes) <= saved_states.BURST_WRITES + 1

    await house.close()
    assert contact_in(path) == {"contact": True, "battery": 99}
    assert path.stat().st_mode & 0o077 == 0


@pytest.mark.parametrize("content", [b"", b'{"door": {"val', b"[]", b"\xff\x00"])
async def test_a_damaged_file_is_named_and_replaced(house, tmp_path, caplog, content):
    (tmp_path / "states.json").write_bytes(content)
    await house.start(contact_sensor("Door", id="door"))
    await house.close()

    assert "states.json is damaged" in caplog.text
    assert contact_in(tmp_path / "states.json")["contact"] is True


async def test_the_devices_command_shows_what_the_box_knows(house, tmp_path):
    old = {"heard_at": time.time() - 3 * 3600, "values": {"contact": False}}
    (tmp_path / "states.json").write_text(json.dumps({"door": old}))
    door = contact_sensor("Door", id="door")
    door.state.clear()
    await house.start(door, climate_sensor("Thermometer"))
    house.home.report("Thermometer", temperature=17.5)
    config = tmp_path / "edged.toml"
    config.write_text(
        f'box.name = "box"\nmqtt.port = {house.config.mqtt.port}\nstorage.dir = "{tmp_path}"\n'
    )

    _, first, second = (await edged("devices", "--config", config)).splitlines()

    assert "(as of 3 hours ago) contact=False" in first
    assert "temperature=17.5" in second
    assert "as of" not in second
