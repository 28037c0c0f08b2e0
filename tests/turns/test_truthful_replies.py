import json
import time

from edged.turns.messages import Request
from mqtt_bridge.simulated import contact_sensor, cover, group, light, lock
from tests.support.waiting import until

QUICK = {"confirm_seconds": 1.5}


async def test_names_the_bulb_that_stays_silent_but_only_once(house):
    bulbs = [light(name, "Den") for name in ("Left lamp", "Right lamp", "Top lamp")]
    bulbs[1].silent = True
    await house.start(*bulbs, mqtt=QUICK)

    first = await house.ask("den lights on => on='den lights'")
    second = await house.ask("den lights off => off='den lights'")

    assert first["outcome"] == "failed"
    assert first["text"] == "The right lamp didn't answer. The rest did as asked."
    assert (second["outcome"], second["text"]) == (
        "done",
        "Turned off the left lamp and the top lamp.",
    )
    assert ("Right lamp", {"state": "OFF"}) in house.published
    assert await house.say("right lamp on => on='right lamp'") == "The right lamp didn't answer."


async def test_a_slow_device_is_under_way(house):
    blind = cover("Blind")
    blind.delay = 60
    await house.start(blind, mqtt=QUICK)

    assert await house.say("open the blind => open=blind") == "The blind is opening."


async def test_a_dead_lock_is_never_locking_and_its_failure_is_announced(house):
    door = lock("Front door", state="UNLOCK")
    await house.start(door, mqtt={"confirm_seconds": 0.1})
    door.silent, door.error_delay = True, 1

    reply = await house.say("lock the front door => lock='front door'")

    assert reply == "The front door hasn't answered yet."
    [said] = await until(lambda: [e["text"] for e in house.events if e["type"] == "announcement"])
    assert said == "The front door failed to lock: it could not be reached."


async def test_a_group_names_its_offline_member_every_time(house):
    bulbs = [light("Left spot"), light("Right spot")]
    await house.start(*bulbs, groups=[group(1, "Gallery", bulbs)])
    house.home.set_available("Right spot", False)
    home = house.daemon.home
    await until(lambda: home.available(home.find("Right spot")[0]) is False)

    for verb in ("on", "off"):
        reply = await house.say(f"gallery {verb} => {verb}=gallery")
        assert reply == "The right spot couldn't be reached. The rest did as asked."


async def test_a_group_gets_one_message(house):
    bulbs = [light("Spot 1"), light("Spot 2")]
    await house.start(*bulbs, groups=[group(1, "Gallery", bulbs)])

    assert await house.say("gallery on => on=gallery") == "Turned on the gallery."
    assert house.published == [("Gallery", {"state": "ON"})]


async def test_an_offline_device_s_last_state_is_not_trusted(house):
    await house.start(light("Lamp"))

    house.home.set_available("Lamp", False)
    await until(lambda: house.daemon.home.available(house.daemon.home.find("Lamp")[0]) is False)

    assert await house.say("is the lamp off => ask=lamp state=off") == "The lamp is unreachable."


async def test_says_that_the_broker_is_away_and_runs_nothing_later(house, mosquitto):
    await house.start(light("Lamp"))
    mosquitto.stop()
    await until(lambda: not house.daemon.client.connected)

    text = house.interpreter.expect("lamp on => on=lamp")
    reply = await house.daemon.assistant.take_turn(Request(text, "voice"))
    assert (reply.outcome, "broker" in reply.text) == ("failed", True)

    mosquitto.start()
    await house.daemon.client.sync()
    await house.client.sync()
    assert await house.say("time please => talk=time")
    assert house.published == []


async def test_a_state_from_before_a_restart_is_given_with_its_age(house, tmp_path):
    old = {"heard_at": time.time() - 3 * 3600, "values": {"contact": False}}
    (tmp_path / "states.json").write_text(json.dumps({"door": old}))
    await house.start(contact_sensor("Shed door", id="door"), retain=False)
    question = "is the shed door open => ask='shed door' state=open"

    assert (await house.say(question)).endswith("open. I last heard from it 3 hours ago.")

    house.home.report("Shed door", contact=True)
    door = house.daemon.home.devices["door"]
    await until(lambda: house.daemon.home.value(door, "contact"))
    assert await house.say(question) == "No, the shed door is closed."
