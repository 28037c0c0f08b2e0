import asyncio
import threading

import pytest

from edged import daemon
from edged.api import inbox
from edged.language import say
from edged.runtime import watchdog
from edged.runtime.worker import Worker
from edged.turns import assistant
from edged.turns.messages import Request
from mqtt_bridge import client
from mqtt_bridge.simulated import light
from tests.support.waiting import until

LAMP_ON = "lamp on => on=lamp"


async def test_a_box_that_boots_before_its_broker_keeps_time_and_then_joins(rig):
    rig.mosquitto.stop()
    box = await rig.start_box()

    assert "can't reach the MQTT broker" in await box.hear('on="hall light"')
    assert "5 minutes" in await box.hear('timer=set length="5 minutes"')
    rig.mosquitto.start()
    await until(lambda: rig.remote.state == "online" and rig.home_client.connected)
    await rig.home_client.sync()

    assert (await rig.remote.ask('on="kitchen light"'))["outcome"] == "done"
    assert [topic for topic, _ in rig.home.received] == ["zigbee2mqtt/Kitchen light/set"]


async def test_a_command_given_while_the_broker_stalls_never_runs(rig):
    box = await rig.start_box()

    with rig.mosquitto.stalled():
        await asyncio.sleep(4 * client.FRESH_SECONDS)
        reply = await box.hear('on="coffee machine"')
    await rig.remote.ask('on="kitchen light"')

    assert "the broker is not answering" in reply
    assert [topic for topic, _ in rig.home.received] == ["zigbee2mqtt/Kitchen light/set"]


@pytest.fixture
def hang(house):
    """Puts the scripted model on a worker. Calling this blocks the worker until `hang.end()`."""
    worker, ended, read = Worker("interpreter"), threading.Event(), house.interpreter.read

    async def read_on_worker(text, awaiting):
        await worker.ping()
        return await read(text, awaiting)

    def hang():
        return asyncio.ensure_future(worker.run(ended.wait))

    house.interpreter.read, house.interpreter.ping, hang.end = (
        read_on_worker,
        worker.ping,
        ended.set,
    )
    yield hang
    ended.set()
    worker.close()


async def test_a_hung_worker_starves_the_watchdog(house, hang, monkeypatch):
    await house.start()
    fed = []
    monkeypatch.setenv("WATCHDOG_USEC", "40000")
    monkeypatch.setattr(watchdog, "_notify", fed.append)
    feeding = asyncio.create_task(watchdog.feed(house.daemon.pings))
    await until(lambda: fed)

    hang()
    fed.clear()
    await asyncio.sleep(0.3)
    starved = len(fed) <= 1  # One round of pings may have been past that worker already.
    hang.end()
    await until(lambda: len(fed) > 2)
    feeding.cancel()

    assert starved


async def test_what_waited_on_a_hung_model_never_runs(house, hang, monkeypatch):
    await house.start(light("Lamp"))
    with monkeypatch.context() as impatient:
        impatient.setattr(assistant, "READ_SECONDS", 0.5)
        impatient.setattr(inbox, "STALE_SECONDS", 0.4)
        hang()
        replies = await asyncio.gather(*(house.ask(LAMP_ON) for _ in range(3)))
    hang.end()

    assert {each["text"] for each in replies} == {str(say.turns.TOO_LATE), inbox.BUSY}
    assert await house.say("lamp off => off=lamp") == "Turned off the lamp."
    assert house.published == [("Lamp", {"state": "OFF"})]


async def test_a_model_that_raises_costs_one_turn(house):
    await house.start(light("Lamp"))

    reply = await house.daemon.assistant.take_turn(Request("nothing scripted", "voice"))

    assert (reply.outcome, house.published) == ("failed", [])
    assert (await house.ask(LAMP_ON))["outcome"] == "done"


async def test_a_part_that_dies_ends_the_daemon_so_that_it_is_restarted(house, monkeypatch):
    async def die(*_):
        raise RuntimeError("the voice is gone")

    monkeypatch.setattr(daemon.SpeechOutput, "say", die)
    await house.start()
    house.client.publish("edged/box/announce", "Hello")

    with pytest.raises(RuntimeError, match="the voice is gone"):
        await asyncio.wait_for(house.daemon.wait_for_fault(), 30)
