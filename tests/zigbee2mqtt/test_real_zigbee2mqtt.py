"""The box against Zigbee2MQTT's own code. Run: make test-zigbee2mqtt

A dead device takes the radio's real 10 s to fail, so each test tries several things at once.
"""

import asyncio
from contextlib import asynccontextmanager, closing

import pytest

from bench.rig.house import House
from edged import weights
from edged.config import Config
from edged.speaking import Voice
from mqtt_bridge.client import Client
from mqtt_bridge.mqtt.payloads import decode
from tests.support.virtual_audio import virtual_audio
from tests.support.waiting import until
from tests.test_end_to_end import running
from tests.zigbee2mqtt.rig import needs_zigbee2mqtt, paired, zigbee2mqtt

pytestmark = needs_zigbee2mqtt

UNLOCKED = {"lockState": 2}
SHUT = {"currentPositionLiftPercentage": 100}


class Box(House):
    def value(self, name, prop="state"):
        [device] = self.daemon.home.find(name)
        return self.daemon.home.value(device, prop)

    @property
    def spoken(self):
        return [event["text"] for event in self.events if event["type"] == "announcement"]


@asynccontextmanager
async def box_on(broker, folder):
    """It has no simulated home, as Zigbee2MQTT is the home."""
    async with Box(broker, folder) as box:
        box.configure(mqtt={"confirm_seconds": 3}, rules={"dir": folder}, web={"enabled": False})
        await box.visit()
        await box.boot()
        await until(lambda: box.daemon.home.devices)
        yield box


def tuya_points(frames):
    return [(point["dp"], *point["data"]["data"]) for f in frames for point in f["dpValues"]]


async def test_slow_and_dead_devices_are_told_apart(mosquitto, tmp_path):
    devices = [
        paired("Front door", "YRD226HA2619", "dead"),
        paired("Back door", "YRD226HA2619", "slow", closuresDoorLock=UNLOCKED),
        paired("Den blind", "E1757", "slow", closuresWindowCovering=SHUT),
        paired("Loft blind", "E1757", "dead"),
        paired("Hall blind", "ZC-LS02", "slow"),
        paired("Garden valve", "FK_V02", "slow"),
    ]
    async with zigbee2mqtt(mosquitto.broker, devices), box_on(mosquitto.broker, tmp_path) as box:
        await until(lambda: box.value("Back door") and box.value("Den blind"))
        replies = {
            "lock the front door => lock='front door'": "The front door hasn't answered yet.",
            "open the loft blind => open='loft blind'": "The loft blind hasn't answered yet.",
            "lock the back door => lock='back door'": "The back door hasn't answered yet.",
            "open the den blind => open='den blind'": "The den blind is opening.",
            "close the hall blind => close='hall blind'": "The hall blind is closing.",
            "open the garden valve => open='garden valve'": "The garden valve is opening.",
        }

        assert {line: await box.say(line) for line in replies} == replies
        await until(lambda: len(box.spoken) == 3 and box.value("Den blind") == "OPEN")
        assert sorted(box.spoken) == [
            "The back door is now locked.",
            "The front door failed to lock: it could not be reached.",
            "The loft blind failed to open: it could not be reached.",
        ]


async def test_a_fan_gets_its_speed_and_a_group_names_its_offline_member(mosquitto, tmp_path):
    devices = [
        paired("Den fan", "99432"),
        paired("Left spot", "LED1836G9"),
        paired("Right spot", "LED1836G9", "dead", long_gone=True),
    ]
    groups = {"Gallery": ["Left spot", "Right spot"]}
    async with (
        zigbee2mqtt(mosquitto.broker, devices, groups, availability={"enabled": True}) as radio,
        box_on(mosquitto.broker, tmp_path) as box,
    ):
        await until(lambda: box.value("Left spot"))

        await box.say("set the den fan to low => set='den fan' to=low")
        assert (await radio.ask("frames", "Den fan"))[-1]["records"][0]["attrData"] == 1

        reply = await box.say("gallery on => on=gallery")
        assert reply == "The right spot couldn't be reached. The rest did as asked."
        assert await box.say("left spot off => off='left spot'") == "Turned off the left spot."
        # The bulb's own report of the group's ON can arrive after Zigbee2MQTT's echo of the OFF.
        await until(lambda: box.value("Left spot") == "OFF")
        assert box.value("Right spot") is None


async def test_a_door_is_remembered_through_a_restart_and_then_fires_its_rule(mosquitto, tmp_path):
    (tmp_path / "shed.yaml").write_text(
        "name: Shed\nwhen: {device: Shed door, is: open}\nthen: [{say: Open}]\n"
    )
    async with zigbee2mqtt(mosquitto.broker, [paired("Shed door", "MCCGQ11LM")]) as radio:
        async with box_on(mosquitto.broker, tmp_path) as box:
            await radio.ask("report", "Shed door", "genOnOff", {"onOff": 0})
            await until(lambda: box.value("Shed door", "contact"))

        async with box_on(mosquitto.broker, tmp_path) as box:
            assert box.value("Shed door", "contact") is True
            await radio.ask("report", "Shed door", "genOnOff", {"onOff": 1})
            assert await until(lambda: box.spoken) == ["Open"]


@pytest.mark.models
async def test_speech_into_the_microphone_switches_all_four_gangs(mosquitto, tmp_path):
    config = tmp_path / "edged.toml"
    config.write_text(
        f'box.name = "hall"\nmqtt.port = {mosquitto.port}\nstorage.dir = "{tmp_path}"\n'
        'audio = { input = "pulse", output = "pulse" }\nweb.enabled = false\n'
    )
    with closing(Voice(weights.voice_model(Config().models), steady=True)) as voice:
        speech = await voice.synthesize("Hey Jarvis, turn on all the kitchen switches.")

    async with (
        zigbee2mqtt(mosquitto.broker, [paired("Kitchen switch", "TS0601_switch")]) as radio,
        Client(mosquitto.broker, "visitor") as client,
    ):
        heard = {}
        client.subscribe("edged/hall/+", lambda m: heard.update({m.topic: decode(m.payload)}))
        with virtual_audio() as audio:
            async with running(config, audio.env):
                await until(lambda: "edged/hall/status" in heard, 120)
                await asyncio.to_thread(audio.wait_for_listener)
                await asyncio.to_thread(audio.play, speech)
                await until(lambda: "edged/hall/reply" in heard, 120)

        assert heard["edged/hall/reply"]["outcome"] == "done", heard
        frames = await radio.ask("frames", "Kitchen switch")
        assert tuya_points(frames) == [(1, 1), (2, 1), (3, 1), (4, 1)]
