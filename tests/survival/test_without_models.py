"""`edged run` as its own process, on a real broker, with models that are missing or damaged."""

import asyncio
import os
import re
import shutil
import socket
import sys
from collections import defaultdict
from contextlib import asynccontextmanager

import aiohttp
import pytest

from edged.api.remote import Remote
from edged.audio.sound import read_recording
from edged.model_checks.trials import RECORDING
from edged.weights.catalogue import source_of
from mqtt_bridge.client import Client
from mqtt_bridge.mqtt.payloads import decode
from mqtt_bridge.simulated import light
from mqtt_bridge.simulator import Simulator
from tests.support.model_folder import ILLEGAL_INSTRUCTION, ModelFolder, with_llama_that
from tests.support.virtual_audio import DEVICE, virtual_audio
from tests.support.waiting import until

pytestmark = pytest.mark.models

RULE = """
name: Porch follows kitchen
when: {device: Kitchen light, is: "on"}
then: {device: Porch light, value: "on"}
"""


class Box:
    def __init__(self, client, port, folder):
        self.models = ModelFolder(folder / "models")
        self.home = Simulator(client, [light("Kitchen light"), light("Porch light")])
        self.remote = Remote(client, "hall")
        self.heard = defaultdict(list)
        self._client, self._port, self._folder = client, port, folder
        client.subscribe("edged/hall/+", self._note)
        with socket.create_server(("127.0.0.1", 0)) as free:
            self._page = free.getsockname()[1]

    def _note(self, message):
        self.heard[message.topic.rpartition("/")[2]].append(decode(message.payload))

    @asynccontextmanager
    async def running(self, settings="", card="none", env=()):
        """Yields the faults on its status topic."""
        (self._folder / "rules").mkdir(exist_ok=True)
        (self._folder / "rules" / "porch.yaml").write_text(RULE)
        (config := self._folder / "edged.toml").write_text(
            f'box.name = "hall"\nmqtt.port = {self._port}\nweb.port = {self._page}\n'
            f'storage.dir = "{self._folder}"\naudio = {{ input = "{card}", output = "{card}" }}\n'
            f'models.dir = "{self.models.config.models.dir}"\nmodels.threads = 1\n{settings}'
        )
        env = os.environ | dict(env) | {"HF_HUB_OFFLINE": "1"}
        command = (sys.executable, "-m", "edged", "run", "--config", config)
        daemon = await asyncio.create_subprocess_exec(*command, env=env)
        try:
            await until(lambda: self.heard["status"] or daemon.returncode is not None, 180)
            yield self.heard["status"][-1].get("faults", [])
        finally:
            daemon.terminate()
            assert await daemon.wait() == 0

    async def call_and_rule_and_page_work(self):
        command = {"device": "Kitchen light", "property": "state", "value": "ON"}
        self._client.publish("edged/hall/call", {"commands": [command]})
        await until(lambda: ("zigbee2mqtt/Porch light/set", {"state": "ON"}) in self.home.received)
        async with aiohttp.request("GET", f"http://127.0.0.1:{self._page}/") as page:
            return page.status == 200


@pytest.fixture
async def box(mosquitto, tmp_path):
    async with Client(mosquitto.broker, "home") as client:
        box = Box(client, mosquitto.port, tmp_path)
        await box.home.start()
        await box.remote.start()
        yield box


async def test_a_truncated_language_model_is_named_and_is_used_once_mended(box):
    box.models.truncate("language")

    async with box.running() as [fault]:
        assert "language model is damaged" in fault and "edged models pull" in fault
        assert await box.call_and_rule_and_page_work()
        reply = await box.remote.ask("turn off the kitchen light")
        assert reply["outcome"] == "failed" and "language model is damaged" in reply["text"]

        box.models.restore("language")

        await until(lambda: box.heard["status"][-1] == {"state": "online"}, 180)
        assert (await box.remote.ask("turn off the kitchen light"))["outcome"] == "done"


async def test_a_timer_rings_though_llama_was_built_for_another_processor(box, tmp_path):
    async with box.running() as faults:
        assert faults == []
        assert (await box.remote.ask("set a timer for ten seconds"))["outcome"] == "done"
    await until(lambda: box.remote.state == "offline")
    box.heard.clear()

    async with box.running(env=with_llama_that(ILLEGAL_INSTRUCTION, tmp_path / "pi5")) as [fault]:
        assert "built for another processor" in fault and "sudo make install" in fault
        await until(lambda: re.search(r"\btimer\b", str(box.heard["event"]), re.I), 60)
        assert await box.call_and_rule_and_page_work()


async def test_a_box_with_no_models_and_no_network_starts(box):
    shutil.rmtree(box.models.config.models.dir)
    settings = 'wake.word = ["alexa", "/no/such.onnx"]\njudgement.model = "/no/such.gguf"'

    with virtual_audio() as audio:
        async with box.running(settings, DEVICE, audio.env) as faults:
            parts = [fault.removeprefix("The ").partition(" model")[0] for fault in faults]
            assert parts == ["voice", "meaning", "wake word", "speech", "language", "judgement"]
            assert await box.call_and_rule_and_page_work()
            assert "not been downloaded" in (await box.remote.ask("lights off"))["text"]


async def test_a_model_that_was_never_pulled_is_fetched_while_the_box_runs(box):
    models = box.models.config.models
    source = source_of("meaning")
    shutil.copytree(box.models.root("meaning"), models.dir / "downloads" / source.name)
    shutil.rmtree(box.models.root("meaning"))

    async with box.running() as [fault]:
        assert "meaning model has not been downloaded yet" in fault
        await until(lambda: box.heard["status"][-1] == {"state": "online"}, 180)
        assert await box.call_and_rule_and_page_work()


async def test_a_box_that_cannot_transcribe_says_so_when_it_is_woken(box):
    box.models.truncate("speech")
    box.models.truncate("meaning")

    with virtual_audio() as audio, audio.recording() as played:
        async with box.running(card=DEVICE, env=audio.env) as faults:
            assert len(faults) == 2
            await until(lambda: abs(played().samples).max() > 0.05, 120)
            await asyncio.to_thread(audio.wait_for_listener)
            await asyncio.to_thread(audio.play, read_recording(RECORDING))
            [reply] = await until(lambda: box.heard["reply"], 120)
            assert "speech model is damaged" in reply["text"]

            assert (await box.remote.ask("turn on the kitchen light"))["outcome"] == "done"
            reply = await box.remote.ask("remember that the spare key is in the shed")
            assert "meaning model is damaged" in reply["text"]
