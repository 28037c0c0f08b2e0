"""The product as it is used: its own process, real models, a real broker and a microphone."""

import asyncio
import json
import os
import sys
from contextlib import asynccontextmanager, closing

import pytest

from edged import weights
from edged.config import Config
from edged.speaking import Voice
from mqtt_bridge.client import Client
from mqtt_bridge.simulated import light
from mqtt_bridge.simulator import Simulator
from tests.support.virtual_audio import virtual_audio
from tests.support.waiting import until

pytestmark = pytest.mark.models

EDGED = (sys.executable, "-m", "edged")


async def edged(*arguments):
    process = await asyncio.create_subprocess_exec(
        *EDGED, *arguments, stdin=asyncio.subprocess.DEVNULL, stdout=asyncio.subprocess.PIPE
    )
    output, _ = await process.communicate()
    assert process.returncode == 0
    return output.decode()


@asynccontextmanager
async def running(config, environment):
    daemon = await asyncio.create_subprocess_exec(
        *EDGED, "run", "--config", config, env=os.environ | environment
    )
    try:
        yield
    finally:
        daemon.terminate()
        assert await daemon.wait() == 0


async def test_speech_into_the_microphone_changes_the_light(mosquitto, tmp_path):
    config = tmp_path / "edged.toml"
    config.write_text(
        f'box.name = "hall"\nmqtt.port = {mosquitto.port}\nstorage.dir = "{tmp_path}"\n'
        'audio = { input = "pulse", output = "pulse" }\n'
    )
    with closing(Voice(weights.voice_model(Config().models), steady=True)) as voice:
        speech = await voice.synthesize("Hey Jarvis, turn on the kitchen light.")

    async with Client(mosquitto.broker, "home") as client:
        home = Simulator(client, [light("Kitchen light"), light("Porch light")])
        await home.start()
        heard = {}
        client.subscribe("edged/hall/+", lambda m: heard.update({m.topic: m.payload}))
        with virtual_audio() as audio:
            async with running(config, audio.env):
                await until(lambda: "edged/hall/status" in heard, 120)
                await asyncio.to_thread(audio.wait_for_listener)
                await asyncio.to_thread(audio.play, speech)
                await until(lambda: "edged/hall/reply" in heard, 120)

                assert home.received == [("zigbee2mqtt/Kitchen light/set", {"state": "ON"})]
                reply = await edged("say", "--config", config, "is the kitchen light on?")
                assert reply == "Yes, the kitchen light is on.\n"
                devices = json.loads(await edged("devices", "--config", config, "--json"))
                assert [device["room"] for device in devices] == ["Kitchen", "Porch"]

    spoken, typed = json.loads(await edged("history", "--config", config, "--json"))
    assert (spoken["source"], spoken["outcome"], typed["outcome"]) == ("voice", "done", "answered")
    assert {"silence", "transcribe", "interpret", "confirm"} <= spoken["timings_ms"].keys()
