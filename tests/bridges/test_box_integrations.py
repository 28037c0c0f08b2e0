"""The box as others see it: MQTT discovery, Wyoming, and the examples in the manual."""

import asyncio
import re
import shutil
import socket
import subprocess
from pathlib import Path

import pytest
from wyoming.asr import Transcript
from wyoming.client import AsyncTcpClient
from wyoming.info import Describe, Info

from bench.rig.house import House
from bench.rig.mosquitto import Mosquitto
from edged.api import discovery, wyoming
from edged.config.settings import WyomingConfig
from edged.runtime.errors import EdgedError
from mqtt_bridge.mqtt.broker import Broker
from mqtt_bridge.mqtt.embedded import LOOPBACK, free_port
from mqtt_bridge.mqtt.payloads import decode
from mqtt_bridge.simulated import light
from tests.support.waiting import until

MANUAL = (Path(__file__).parents[2] / "docs/integrations.md").read_text()
LAMP_ON = "turn on the lamp => on=lamp"


@pytest.fixture
async def house(mosquitto, tmp_path):
    house = House(mosquitto.broker, tmp_path)
    yield house
    await house.close()


@pytest.fixture
async def agent(house):
    """Sends one event on a connection of its own, as Home Assistant does, and returns the reply."""
    service = {"enabled": True, "port": free_port(), "rooms": {"assist_satellite.den": "Den"}}
    await house.start(light("Desk lamp", "Study"), light("Floor lamp", "Den"), wyoming=service)

    async def send(message):
        async with AsyncTcpClient(LOOPBACK, service["port"]) as client:
            await client.write_event(message.event())
            return await client.read_event()

    return send


def said(house, line, **context):
    return Transcript(house.interpreter.expect(line), context=context)


async def test_discovery_is_retained_and_repeated_when_home_assistant_starts(house):
    await house.start()
    heard = []
    house.client.subscribe("homeassistant/device/+/config", heard.append)
    await until(lambda: heard)

    house.client.publish("homeassistant/status", "online")

    await until(lambda: len(heard) == 2)
    assert heard[0].topic == "homeassistant/device/edged_box/config"
    components = decode(heard[0].payload)["components"]
    assert list(components) == ["status", "last_heard", "last_reply", "mute", "command", "speak"]
    disabled = [key for key, each in components.items() if each.get("enabled_by_default") is False]
    assert disabled == ["last_heard", "last_reply"]


async def test_any_box_names_make_distinct_valid_ids(seen):
    topics = set()
    seen.client.subscribe("homeassistant/device/#", lambda message: topics.add(message.topic))
    await seen.client.sync()

    for name in ("pi.local", "pi local", "pi_local", "küche"):
        discovery.advertise(seen.client, name)

    await until(lambda: len(topics) == 4)
    assert all(re.fullmatch(r"homeassistant/device/[\w-]+/config", t, re.ASCII) for t in topics)


async def test_discovery_can_be_turned_off(house):
    await house.start(homeassistant={"discovery": False})
    heard = []
    house.client.subscribe("homeassistant/#", heard.append)
    await house.daemon.client.sync()
    await house.client.sync()

    assert heard == []


async def test_it_describes_itself_as_an_agent_that_controls_the_home(agent):
    info = Info.from_event(await agent(Describe()))

    [program] = info.handle
    assert program.installed and program.supports_home_control and info.satellite is None
    assert program.models[0].languages == ["en"]


async def test_a_satellite_speaks_from_its_own_room(agent, house):
    reply = await agent(said(house, LAMP_ON, satellite_id="assist_satellite.den"))

    assert (reply.type, reply.data["text"]) == ("handled", "Turned on the floor lamp.")
    assert house.published == [("Floor lamp", {"state": "ON"})]


async def test_a_question_is_answered_only_by_the_satellite_that_was_asked(agent, house):
    question = await agent(said(house, LAMP_ON, device_id="a", conversation_id="1"))
    assert question.data["continue_conversation"] is True

    answer = "the desk lamp => answer='desk lamp'"
    await agent(said(house, answer, device_id="b", conversation_id="2"))
    assert house.published == []

    await agent(said(house, answer, device_id="a", conversation_id="1"))
    assert house.published == [("Desk lamp", {"state": "ON"})]


@pytest.mark.parametrize(
    "text",
    ["", "on " * 1000, None, "turn on the sauna => on=sauna"],
    ids=["empty", "long", "null", "unknown"],
)
async def test_what_cannot_be_done_is_not_handled(agent, house, text):
    reply = await agent(Transcript(text and house.interpreter.expect(text)))

    assert (reply.type, house.published) == ("not-handled", [])
    assert reply.data["text"]


async def test_a_bad_frame_ends_only_its_own_connection(agent, house):
    too_big = b'{"type": "transcript", "data_length": 1000000000}'
    for frame in (b"hello", b"[]", b"{}", b'{"type": "x", "data_length": "9"}', too_big):
        reader, writer = await asyncio.open_connection(LOOPBACK, house.config.wyoming.port)
        writer.write(frame + b"\n")
        assert await asyncio.wait_for(reader.read(), 30) == b""
        writer.close()

    assert (await agent(Describe())).type == "info"


async def test_a_port_in_use_is_named():
    with socket.create_server((LOOPBACK, 0)) as taken, pytest.raises(EdgedError, match="port"):
        async with wyoming.serve(WyomingConfig(port=taken.getsockname()[1]), None):
            pass


@pytest.mark.skipif(not shutil.which("mosquitto_pub"), reason="needs mosquitto-clients")
async def test_the_manuals_mosquitto_pub_examples_work(house, mosquitto):
    await house.start(light("Floor lamp", "Den"), box={"name": "hall"})
    house.interpreter.expect("turn on the floor lamp => on='floor lamp'")
    house.interpreter.expect("dim the lights => lower=lights prop=brightness")
    replies = []
    house.client.subscribe("edged/hall/reply", lambda m: replies.append(decode(m.payload)))
    await house.client.sync()
    examples = re.findall(
        r"^mosquitto_pub (-t edged/hall/(?:command|call|announce) .*)", MANUAL, re.M
    )

    for example in examples:
        count = len(replies)
        shell = await asyncio.create_subprocess_shell(
            f"mosquitto_pub -h {LOOPBACK} -p {mosquitto.port} {example}"
        )
        assert await shell.wait() == 0
        await until(lambda count=count: len(replies) > count)

    assert [reply["outcome"] for reply in replies] == ["done"] * 4


async def test_the_manuals_certificates_secure_a_box(tmp_path):
    [commands] = re.findall(r"```sh\n(names=.*?)```", MANUAL, re.S)
    [listener] = re.findall(r"listener 8883\n(.*?)```", MANUAL, re.S)
    subprocess.run(["sh", "-ec", commands], cwd=tmp_path, check=True, capture_output=True)
    files = {"ca_file": "ca.pem", "cert_file": "client.pem", "key_file": "client.key"}
    tls = {"tls": True} | {key: tmp_path / name for key, name in files.items()}

    with Mosquitto(listener.replace("/etc/mosquitto/certs", str(tmp_path)).splitlines()) as server:
        house = House(Broker(LOOPBACK, server.port, **tls), tmp_path)
        try:
            await asyncio.wait_for(house.start(light("Lamp"), mqtt=tls), 60)
            assert await house.say(LAMP_ON) == "Turned on the lamp."
        finally:
            await house.close()
