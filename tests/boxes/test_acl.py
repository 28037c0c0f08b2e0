import re
from pathlib import Path

from bench.rig.mosquitto import Mosquitto
from mqtt_bridge.client import Client
from mqtt_bridge.mqtt.broker import Broker
from tests.support.waiting import until

PAGE = Path(__file__).parents[2] / "docs" / "boxes.md"
SHARED, REPLY = "edged/_shared/home/records/fact/0", "edged/hall/reply"


async def test_the_documented_acl_keeps_memories_from_other_clients(tmp_path):
    (tmp_path / "acl").write_text(re.search(r"```\n(user edged.*?)```", PAGE.read_text(), re.S)[1])
    heard = {"edged": [], "homeassistant": []}
    with Mosquitto([f"acl_file {tmp_path / 'acl'}"]) as server:
        box, hub = (Client(Broker("127.0.0.1", server.port, user), user) for user in heard)
        async with box, hub:
            for client, topics in zip((box, hub), heard.values(), strict=True):
                client.subscribe("edged/#", lambda m, topics=topics: topics.append(m.topic))
                await client.sync()
            for client in (hub, box):
                client.publish(SHARED, "x")
                await client.sync()
            box.publish(REPLY, "x")
            await until(lambda: all(REPLY in topics for topics in heard.values()))

    assert heard == {"edged": [SHARED, REPLY], "homeassistant": [REPLY]}
