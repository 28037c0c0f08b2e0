"""`edged init` and `edged doctor` with a real MPD."""

import asyncio

import pytest
from click.testing import CliRunner

from edged.cli.init import init
from edged.cli.setup import checks
from edged.cli.setup.survey import survey
from edged.config import Config, load_config


@pytest.fixture(autouse=True)
def password(mpd, monkeypatch):
    monkeypatch.setenv("EDGED_MPD_PASSWORD", mpd.server.password)


def test_init_offers_it_and_takes_stations(mpd, stations, tmp_path):
    file, address = tmp_path / "edged.toml", stations["BBC Radio 4"]
    answers = [*[""] * 6, "y", "", mpd.port, "Hifi", "Den", "Radio 4", "four", address, ""]
    flags = ["--offline", "--config", file, "--input", "none", "--output", "none"]

    result = CliRunner().invoke(init, flags, input="".join(f"{each}\n" for each in answers))

    assert result.exit_code == 0, result.output
    assert "edged bridge mpd" in result.output
    written = load_config(file).mpd
    assert (written.port, written.name, written.room) == (mpd.port, "Hifi", "Den")
    assert written.stations == {"Radio 4": address}


async def test_the_doctor_names_each_fault(mpd, mosquitto, bridge, monkeypatch):
    mqtt = {"port": mosquitto.port, "base_topics": ["mpd"]}
    config = Config.model_validate({"mqtt": mqtt, "mpd": {"port": mpd.port}})

    async def finding():
        return checks._check("music", checks._music, config, await survey(config))

    assert "Its bridge is not online" in (await finding()).text
    await bridge()
    async with asyncio.timeout(30):
        while (found := await finding()).state != "ok":
            await asyncio.sleep(0.01)
    assert "has 11 tracks" in found.text
    monkeypatch.setenv("EDGED_MPD_PASSWORD", "barley")
    assert "mpd.password_file" in (await finding()).text
    mpd.stop()
    found = await finding()
    assert (found.state, "MPD does not answer" in found.text) == ("fault", True)
