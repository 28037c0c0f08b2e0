import asyncio
import subprocess
import time
from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from paho.mqtt.client import topic_matches_sub

from bench.rig.mosquitto import Mosquitto
from mqtt_bridge.client import Client
from mqtt_bridge.errors import BridgeError
from mqtt_bridge.mqtt.connection import Message
from mqtt_bridge.mqtt.embedded import embedded_broker
from mqtt_bridge.mqtt.filters import with_filter
from tests.support.waiting import until


@pytest.fixture(params=["mosquitto", "amqtt"])
async def broker(request):
    if request.param == "amqtt":
        async with embedded_broker() as embedded:
            yield embedded
    else:
        with Mosquitto() as server:
            yield server.broker


async def test_a_handler_gets_each_message_once_through_overlapping_filters(broker):
    async with Client(broker, "box") as client:
        heard = []
        await client.wait_connected()
        for topic_filter in ("a/+/c", "a/b/#", "a/b/c"):
            client.subscribe(topic_filter, heard.append)
        await client.sync()

        for topic, payload in [("a/b/c", "1"), ("a/b/c", b"1"), ("a/x/y", "2"), ("a/b", {"é": 3})]:
            client.publish(topic, payload)
        await until(lambda: heard and heard[-1].topic == "a/b")

    assert [message.payload.decode() for message in heard] == ["1", "1", '{"é":3}']


async def test_a_new_client_is_not_sent_what_others_subscribed_to(broker):
    connect = b"\x10\x0f\x00\x04MQTT\x04\x02\x00\x3c\x00\x03box"
    subscribe = b"\x82\x09\x00\x01\x00\x04lamp\x00"
    accepted, subscribed = b"\x20\x02\x00\x00", b"\x90\x03\x00\x01\x00"
    async with Client(broker, "house") as house:
        await house.wait_connected()
        house.publish("devices", "[]", retain=True)
        house.subscribe("devices", lambda _: None)
        await house.sync()

        reader, writer = await asyncio.open_connection(broker.host, broker.port)
        writer.write(connect + subscribe)
        received = await reader.readexactly(len(accepted + subscribed))
        writer.close()

    assert received == accepted + subscribed


async def test_each_handler_has_what_is_retained_once_by_the_end_of_sync(broker):
    async with Client(broker, "other") as other:
        echo, first, second = [], [], []
        other.subscribe("a/#", echo.append)
        await other.sync()
        other.publish("a/b", "kept", retain=True)
        await until(lambda: echo)

        async with Client(broker, "box") as client:
            client.subscribe("a/#", first.append)
            await client.sync()
            client.subscribe("a/b", second.append)
            await client.sync()

            assert first == second == [Message("a/b", b"kept", retained=True)]


async def test_a_clean_exit_leaves_the_will_retained(broker):
    async with Client(broker, "watcher") as watcher:
        heard, later = [], []
        watcher.subscribe("status", heard.append)
        await watcher.sync()
        async with Client(broker, "box", will=("status", {"state": "offline"})) as client:
            await client.wait_connected()
        await until(lambda: heard)
        watcher.subscribe("status", later.append)
        await watcher.sync()

    assert later == [Message("status", b'{"state":"offline"}', retained=True)]


async def test_a_failing_handler_is_logged_and_the_others_run(mosquitto, connect, caplog):
    client, heard = await connect(mosquitto.broker, "box"), []
    client.subscribe("a", lambda message: 1 / 0)
    client.subscribe("a", heard.append)
    client.publish("a", "x")

    await until(lambda: heard)
    assert "ZeroDivisionError" in caplog.text


async def test_after_an_outage_it_listens_again_and_sends_nothing_stale(mosquitto, connect):
    client, heard, connections = await connect(mosquitto.broker, "box"), [], []
    client.subscribe("#", heard.append)
    client.on_connect(lambda: connections.append(client.publish("fresh", "x", retain=True)))

    mosquitto.stop()
    client.publish("heater/set", "sent before the loss was noticed", retain=True)
    await until(lambda: not client.connected)
    assert client.publish("heater/set", "ON", retain=True) is False
    await until(lambda: "cannot be reached" in client.problem)
    mosquitto.start()
    await client.sync()
    await client.sync()

    assert [message.topic for message in heard] == ["fresh"]
    assert (connections, client.problem) == ([True], "")


async def test_a_refused_login_is_logged_once_without_the_password(tmp_path, connect, caplog):
    passwords, log = tmp_path / "passwords", tmp_path / "log"
    subprocess.run(["mosquitto_passwd", "-c", "-b", passwords, "edged", "sesame"], check=True)
    config = ["allow_anonymous false", f"password_file {passwords}", f"log_dest file {log}"]
    with Mosquitto(config) as server:
        right = replace(server.broker, username="edged", password="sesame")
        wrong = await connect(replace(right, password="barley"), "wrong", wait=False)
        await connect(right, "right")
        await until(lambda: log.read_text().count("not authorised") >= 3)

        assert "refused the login as 'edged'" in wrong.problem
        assert not wrong.connected
        assert caplog.text.count("refused the login") == 1
        assert "barley" not in caplog.text + repr(wrong.broker)


@pytest.fixture
def secure(tmp_path):
    """A broker that wants TLS and a client certificate, and the settings that satisfy it."""
    for name in ("server", "client"):
        command = (
            "openssl req -x509 -newkey ec -pkeyopt ec_paramgen_curve:prime256v1 -nodes "
            f"-subj /CN={name} -addext subjectAltName=IP:127.0.0.1 "
            f"-keyout {name}.key -out {name}.pem"
        )
        subprocess.run(command.split(), cwd=tmp_path, check=True, capture_output=True)
    files = {"cafile": "client.pem", "certfile": "server.pem", "keyfile": "server.key"}
    config = [f"{key} {tmp_path / name}" for key, name in files.items()]
    with Mosquitto([*config, "require_certificate true"]) as server:
        yield replace(
            server.broker,
            tls=True,
            ca_file=tmp_path / "server.pem",
            cert_file=tmp_path / "client.pem",
            key_file=tmp_path / "client.key",
        )


async def test_tls_with_a_client_certificate_carries_large_and_many_messages(secure, connect):
    client, heard = await connect(secure, "box"), []
    client.subscribe("a", heard.append)
    payloads = [bytes(8_000_000), *(b"%d" % number for number in range(300))]
    for payload in payloads:
        assert client.publish("a", payload)

    await until(lambda: len(heard) == len(payloads))
    assert [message.payload for message in heard] == payloads


@pytest.mark.parametrize(
    ("fault", "advice"),
    [
        ({"ca_file": None}, "Set ca_file"),
        ({"ca_file": "missing.pem"}, "ca_file missing.pem cannot be used"),
        ({"key_file": None}, "or its key_file cannot be used"),
        ({"cert_file": None, "key_file": None}, "client certificate"),
        ({"tls": False}, "tls"),
    ],
)
async def test_a_tls_fault_names_its_fix(secure, connect, fault, advice):
    client = await connect(replace(secure, **fault), "box", wait=False)

    await until(lambda: not client.problem.startswith("Not yet"))
    assert advice in client.problem


@pytest.mark.parametrize("topic_filter", ["", "a/#/b", "a+", "a#"])
def test_a_malformed_filter_is_refused(mosquitto, topic_filter):
    with pytest.raises(BridgeError, match="not a topic filter"):
        Client(mosquitto.broker, "box").subscribe(topic_filter, print)


def paths(levels):
    return st.lists(st.sampled_from(levels), min_size=1, max_size=3).map("/".join)


@settings(derandomize=True, deadline=None, max_examples=200)
@given(st.lists(paths("ab+") | paths("ab+").map("{}/#".format), max_size=4), paths("ab"))
def test_the_brokers_filters_match_every_wanted_topic_exactly_once(wanted, topic):
    filters = set()
    for each in wanted:
        covering, needless = with_filter(filters, each)
        filters = (filters - needless) | {covering}

    matches = sum(topic_matches_sub(each, topic) for each in filters)
    assert any(topic_matches_sub(each, topic) for each in wanted) <= matches <= 1


async def test_a_sync_ends_though_the_broker_drops_its_answer(monkeypatch):
    """Mosquitto drops any packet, even an acknowledgement, once a client's queue is full."""
    monkeypatch.setattr("mqtt_bridge.mqtt.connection.ASK_AGAIN_SECONDS", 0.2)
    with Mosquitto(["max_queued_messages 3"]) as server:
        async with Client(server.broker, "far") as far, Client(server.broker, "near") as near:
            await far.wait_connected()
            for number in range(10):
                far.publish(f"big/{number}", "x" * 5_000_000, True)
            await far.sync()

            await near.wait_connected()
            near.subscribe("big/#", lambda _: None)
            near._connection.unsubscribe(["other"])
            time.sleep(0.5)  # As a busy box would, it reads nothing meanwhile.
            async with asyncio.timeout(20):
                await near.sync()

            assert near.connected
