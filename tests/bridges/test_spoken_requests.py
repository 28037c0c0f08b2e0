"""Requests through the real daemon, broker and SmartThings bridge, with a Zigbee light beside."""

from contextlib import closing

import numpy as np
import pytest

from bench.rig.house import House
from edged import weights
from edged.config.settings import ModelsConfig
from edged.english.phrasing import spoken
from edged.hearing import Transcriber
from edged.language.interpreter import load_interpreter
from edged.speaking import Voice
from mqtt_bridge.simulated import light
from tests.bridges.cloud import recorded_devices
from tests.support.waiting import until

FREEZER = "What's the freezer temperature? => ask=freezer prop=temperature"
DISHWASHER = "Start the dishwasher. => start=dishwasher"
CHANNEL = "Put the TV on channel five. => set=tv prop=channel to=five"
RULE = (
    "When the fridge opens, turn on the dining light. => when=fridge state=open; on='dining light'"
)


@pytest.fixture
async def house(mosquitto, tmp_path):
    house = House(mosquitto.broker, tmp_path)
    yield house
    await house.close()


async def start(house, smartthings, cloud):
    await smartthings()
    await house.start(light("Dining light"), box={"units": "celsius"})
    await until(lambda: cloud.streams and available(house, "Refrigerator"))


def available(house, name):
    home = house.daemon.home
    return next(map(home.available, home.find(name)), None)


async def check_four_requests(house, cloud, ask):
    [fridge] = house.daemon.home.find("Refrigerator")

    assert "-17.8 degrees" in (await ask(FREEZER))["text"]
    assert (await ask(DISHWASHER))["text"] == "Started the dishwasher."
    assert (await ask(CHANNEL))["outcome"] == "done"
    assert [each[2:] for each in cloud.commands] == [
        ("setMachineState", "run"),
        ("setTvChannel", "5"),
    ]

    reply = await ask(RULE)
    assert (reply["outcome"], house.published) == ("done", []), reply["text"]
    cloud.change(fridge.id, "contactSensor", "contact", "open", "cooler")
    cloud.change(fridge.id, "contactSensor", "contact", "open")
    assert await until(lambda: house.published) == [("Dining light", {"state": "ON"})]


async def test_four_requests(house, smartthings, cloud):
    await start(house, smartthings, cloud)

    await check_four_requests(house, cloud, house.ask)


async def test_four_requests_with_recorded_devices(house, smartthings, cloud, shared_data):
    recorded = recorded_devices(shared_data)
    del recorded["vd_frame_2024"]  # With two, the box would ask which.
    remote = recorded["da_wm_dw_00001"][1]["main"]["remoteControlStatus"]
    remote["remoteControlEnabled"]["value"] = "true"
    cloud.listings.clear()
    for listing, status in recorded.values():
        cloud.add(listing, status)
    await start(house, smartthings, cloud)

    await check_four_requests(house, cloud, house.ask)

    for line, command in [
        (
            "switch the tv to hdmi four => set=tv prop=input to='hdmi four'",
            ("setInputSource", "HDMI4"),
        ),
        ("switch the tv to playstation => set=tv to=playstation", ("setInputSource", "HDMI1")),
        (
            "set the freezer to minus twenty => set=freezer to='minus twenty'",
            ("setCoolingSetpoint", -4),
        ),
    ]:
        reply = await house.ask(line)
        assert (reply["outcome"], cloud.commands[-1][2:]) == ("done", command), reply["text"]
    assert "2.8 degrees" in await house.say("how cold is the fridge => ask=fridge prop=temperature")
    assert "Yes" in await house.say("is the fridge door open => ask='fridge door' state=open")


@pytest.mark.models
async def test_four_spoken_requests_through_the_real_models(house, smartthings, cloud):
    models = ModelsConfig()
    with (
        closing(Voice(weights.voice_model(models), steady=True)) as voice,
        closing(Transcriber(weights.speech_model(models), models.threads)) as transcriber,
        closing(load_interpreter(models)) as interpreter,
    ):
        house.interpreter.read = interpreter.read
        await start(house, smartthings, cloud)
        transcriber.set_hint(spoken(device.name) for device in house.daemon.home.devices.values())

        async def speak(line):
            sound = await voice.synthesize(line.partition(" => ")[0])
            # As a microphone gives it: below full scale, with some quiet on each side.
            heard = await transcriber.transcribe(np.pad(sound.resampled().samples / 2, 4000))
            print(heard)
            return await house.ask(heard)

        await check_four_requests(house, cloud, speak)


@pytest.mark.parametrize("dies", ["cloud", "bridge"])
async def test_the_box_tells_of_an_outage_and_recovers(house, smartthings, cloud, dies):
    await smartthings()
    await house.start(mqtt={"confirm_seconds": 2})
    await until(lambda: cloud.streams and available(house, "Dishwasher"))

    await (cloud.stop() if dies == "cloud" else smartthings.stop())
    await until(lambda: available(house, "Dishwasher") is False)
    assert (await house.ask(DISHWASHER))["outcome"] == "failed"
    assert "17" not in await house.say(FREEZER)

    await (cloud.start() if dies == "cloud" else smartthings())
    await until(lambda: available(house, "Refrigerator freezer"))
    assert "-17.8" in await house.say(FREEZER)
    assert cloud.commands == []
