import asyncio
import subprocess

import numpy as np
import pytest

from bench.rig.mosquitto import Mosquitto
from edged.audio.sound import RATE, Audio
from edged.config import load_config
from edged.config.editing import ConfigFile
from mqtt_bridge import simulated
from tests.support.virtual_audio import DEVICE, virtual_audio

NO_SOUND = ("--input", "none", "--output", "none")


@pytest.fixture
def file(tmp_path):
    return tmp_path / "new" / "edged.toml"


async def test_flags_alone_write_a_commented_file(edged, mosquitto, simulate, file):
    await simulate(simulated.light('Sam\'s "Big" Lamp'), simulated.light("Kitchen light"))

    status, output = await edged(
        *("init", "--yes", "--config", file, "--port", mosquitto.port, "--room", "Hall"),
        *("--base-topic", "zigbee2mqtt", "--place", 'sam\'s "big" lamp = Study', *NO_SOUND),
    )

    assert status == 0, output
    assert "Devices: 2, of which 1 with no room" in output
    config = load_config(file)
    assert (config.box.room, config.mqtt.port) == ("Hall", mosquitto.port)
    assert config.devices['Sam\'s "Big" Lamp'].room == "Study"
    assert '\nroom = "Hall"                 # Where "the lights" are' in file.read_text()


async def test_blinks_a_light_back_to_how_it_was_and_never_a_relay(
    edged, mosquitto, simulate, file
):
    home = await simulate(
        simulated.light("Hue 1", state="ON"),
        simulated.light("Shelly", dimmable=False, white=False),
        simulated.switch("Sonoff"),
        simulated.switch("Tuya"),
    )
    file.parent.mkdir()
    file.write_text('[devices.shelly] # Mine\nkind = "light"\n')
    broker, sound = ["", mosquitto.port, ""], ["", ""]
    places = [*("?", "Study", "Desk lamp"), *("?", "Porch", ""), *("?", "Den", "", "fan"), "."]

    status, output = await edged(
        "init", "--config", file, *NO_SOUND, answers=[*broker, "Hall", *places, *sound]
    )

    assert status == 0, output
    assert home.received == [("zigbee2mqtt/Hue 1/set", {"state": s}) for s in ("OFF", "ON") * 3]
    devices = {key: (d.room, d.name, d.kind) for key, d in load_config(file).devices.items()}
    assert devices == {
        "Hue 1": ("Study", "Desk lamp", None),
        "shelly": ("Porch", "", "light"),
        "Sonoff": ("Den", "", "fan"),
    }
    assert "# Mine" in file.read_text()


async def test_asks_again_after_a_refused_login(edged, file, tmp_path):
    passwords = tmp_path / "passwords"
    subprocess.run(["mosquitto_passwd", "-c", "-b", passwords, "box", "sesame"], check=True)
    with Mosquitto(["allow_anonymous false", f"password_file {passwords}"]) as broker:
        tries = ["", 70000, broker.port, "box", "barley", "y", "", "", "", "sesame"]
        status, output = await edged(
            "init", "--config", file, *NO_SOUND, answers=[*tries, "", "", ""]
        )

    assert status == 0, output
    assert "mqtt.port cannot be 70000" in output
    assert "refused the login as 'box'" in output
    assert "sesame" not in output + file.read_text()
    stored = load_config(file).mqtt.password_file
    assert (stored.read_text(), stored.stat().st_mode & 0o777) == ("sesame\n", 0o600)


async def test_plays_back_what_the_microphone_heard(edged, file):
    tone = Audio((0.5 * np.sin(np.arange(RATE) * 0.2)).astype(np.float32), RATE)
    answers = ["", "", "", "", "No such card", "y", DEVICE, DEVICE, "y"]
    with virtual_audio() as audio, audio.recording() as played:
        init = asyncio.create_task(
            edged("init", "--offline", "--config", file, answers=answers, env=audio.env)
        )
        while not init.done():
            await asyncio.to_thread(audio.play, tone)
        status, output = init.result()
        assert status == 0, output
        assert 0.4 < played().samples.max() < 0.7

    assert 'There is no audio input "No such card"' in output
    assert load_config(file).audio.input == load_config(file).audio.output == DEVICE


@pytest.mark.parametrize(
    ("flags", "complaint"),
    [
        (["--name", "a/b"], "box.name cannot be 'a/b'"),
        (["--wake-word", "hey jervis"], 'Did you mean "hey_jarvis"'),
        (["--place", "Lamp"], "--place takes a device and a room"),
        (["--place", "Lamp=Hall"], "No device is called 'Lamp'"),
    ],
)
async def test_a_bad_flag_writes_nothing(edged, mosquitto, file, flags, complaint):
    status, output = await edged("init", "-y", "--config", file, "--port", mosquitto.port, *flags)
    assert status == 1
    assert complaint in output
    assert not file.exists()


@pytest.mark.parametrize(
    "text",
    [
        '# Mine\r\n[mqtt]\r\nport = 1\r\n[box]\r\nroom = "Den"\r\n',
        '# Mine\nbox.room = "Den"\nmqtt.port = 1',
        '# Mine\nbox = { room = "Den" }\nmqtt = { port = 1 }\ndevices = { Fan = { room = "Den" } }',
        '# Mine\n[devices.Fan]\n[box]\nroom = "Den"\n# port = 5\n[devices.Tv]\n',
    ],
)
def test_a_file_in_any_style_keeps_its_comments_settings_and_mode(tmp_path, text):
    file = tmp_path / "edged.toml"
    file.write_bytes(text.encode("utf-8-sig"))
    file.chmod(0o604)

    draft = ConfigFile(file)
    draft.set("mqtt", "port", value=2)
    draft.set("mqtt", "host", value="nas")
    draft.set("devices", "a.b", "room", value="Küche")
    draft.save()

    config = load_config(file)
    assert (config.box.room, config.mqtt.port, config.mqtt.host) == ("Den", 2, "nas")
    assert config.devices["a.b"].room == "Küche"
    assert file.read_text().startswith("# Mine\n")
    assert file.stat().st_mode & 0o777 == 0o604


async def test_offers_the_name_that_a_person_would_say(edged, mosquitto, simulate, file):
    await simulate(simulated.light("Hue Bulb: Corner"))
    answers = ["", mosquitto.port, "", "Hall", "Den", "", "", ""]

    status, output = await edged("init", "--config", file, *NO_SOUND, answers=answers)

    assert status == 0, output
    assert "Call it [corner light]" in output
