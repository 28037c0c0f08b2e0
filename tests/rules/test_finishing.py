"""What the box starts, it finishes."""

import pytest

from mqtt_bridge import simulated as sim
from tests.support.automation import UNDO
from tests.support.waiting import until

ON, OFF = {"state": "ON"}, {"state": "OFF"}
WARM = """\
name: Warm
when: {device: Back door, is: open}
then: [{device: Heater, value: on}, {wait: 5 minutes}, %s{device: Heater, value: off}]
"""
BY_HAND = "Heater was set by hand, so I'll leave it as it is."


@pytest.fixture
async def house(house):
    house.settings["mqtt"]["confirm_seconds"] = 0.3
    await house.restart()
    return house


async def start(house, label="on=heater length='half an hour'"):
    await house.ask(label)
    await house.settle()
    assert house.sent()


def is_on(house, name="Heater"):
    return house.home[name].state["state"] == "ON"


def owes_nothing(house):
    return not any(not e.file or e.unfinished for e in house.automation.rules.records.values())


async def set_by_hand(house, name, **payload):
    await house.wait(seconds=1)
    house.home_client.publish(f"zigbee2mqtt/{name}/set", payload)
    await house.settle()


@pytest.mark.parametrize("off_for", [1801, 3 * 3600, 30 * 86400])
@pytest.mark.parametrize("end", ["length='half an hour'", "until='12:30 pm'"])
async def test_an_off_that_came_due_while_the_box_was_down_is_sent(house, end, off_for):
    await start(house, f"on=heater {end}")
    await house.restart(off_for)
    await house.tick_until(lambda: owes_nothing(house))
    assert not is_on(house)
    assert not any("missed" in text for text in house.spoken())


@pytest.mark.parametrize(
    "between", ["", "{say: Soon}, {wait: 5 minutes}, ", "{device: TV, value: on}, "]
)
async def test_so_is_a_rules_but_nothing_else_of_it(house, between):
    await house.write(WARM % between)
    await house.report("Back door", contact=False)
    assert house.sent() == [("Heater", ON)]
    await house.restart(3 * 3600)
    await house.tick_until(lambda: owes_nothing(house))
    assert {name for name, _ in house.sent()} == {"Heater"}
    assert not is_on(house) and "Soon" not in house.spoken()


async def test_so_is_an_off_that_was_only_promised(house):
    await house.report("Heater", state="ON")
    await house.ask("off=heater after='ten minutes'")
    await house.ask("close='main valve' after='ten minutes'")
    await house.ask("close=blind after='ten minutes'")
    await house.restart(3 * 3600)
    await house.tick_until(lambda: len(house.home.received) >= 2 and house.announced)
    assert dict(house.sent()) == {"Heater": OFF, "Main valve": {"state": "CLOSE"}}
    assert [text for text in house.spoken() if "missed" in text and "blind" in text]


async def test_a_lost_off_is_sent_again(house):
    await start(house)
    house.home["Heater"].silent = True
    await house.wait(30)
    house.home["Heater"].silent = False
    await house.tick_until(lambda: owes_nothing(house))
    assert (house.sent(), house.spoken()) == ([("Heater", OFF)] * 2, [])


async def test_in_an_outage_it_says_so_and_goes_on_trying(house, mosquitto):
    await start(house)
    mosquitto.stop()
    await until(lambda: not house.daemon.client.connected)
    await house.wait(30)
    await house.tick_until(lambda: house.announced)
    assert house.announced[0].urgent
    assert house.spoken() == [
        "I couldn't turn off the heater: the broker is not connected. I'll keep trying."
    ]
    assert "still being tried" in await house.say("rule=ask")

    mosquitto.start()
    await house.tick_until(lambda: house.announced)
    assert house.spoken() == ["I have now managed to turn off the heater."]
    assert not is_on(house) and owes_nothing(house)
    assert [event["outcome"] for event in house.reported] == ["failed", "fired"]


async def test_each_member_of_a_group_is_made_sure_of(house):
    plugs = [sim.switch("Left plug"), sim.switch("Right plug")]
    house.home.replace(plugs, [sim.group(1, "Warmers", plugs)])
    await house.settle()
    await start(house, "on=warmers length='a minute'")
    plugs[1].silent = True
    await house.wait(1)
    await house.settle()
    assert is_on(house, "Right plug")
    plugs[1].silent = False
    await house.tick_until(lambda: owes_nothing(house))
    assert not is_on(house, "Right plug")


async def test_a_hand_ends_the_retries(house):
    await start(house)
    house.home["Heater"].silent = True
    await house.wait(30)
    await set_by_hand(house, "Heater", state="ON")
    assert owes_nothing(house) and house.spoken() == [BY_HAND]


async def test_switching_it_off_and_on_at_the_plug_takes_it_over(house):
    await start(house)
    await house.report("Heater", state="OFF")
    await house.report("Heater", state="ON")
    await house.wait(30)
    assert (house.sent(), house.spoken()) == ([], [BY_HAND])


@pytest.mark.parametrize("payload", [{"brightness": 9}, ON | {"brightness": 9}, OFF])
async def test_dimming_it_or_an_off_that_may_be_lost_does_not(house, payload):
    await start(house, "on='floor lamp' length='half an hour'")
    await set_by_hand(house, "Floor lamp", **payload)
    await house.wait(30)
    assert house.sent()[-1] == ("Floor lamp", OFF)
    assert house.reported[-1]["outcome"] == "fired"


async def test_nor_does_the_late_echo_of_an_earlier_off(house):
    await house.report("Heater", state="ON")
    house.home["Heater"].silent = True
    await start(house)
    await house.report("Heater", state="OFF")
    await house.report("Heater", state="ON")
    assert not owes_nothing(house)


async def test_nor_does_a_saved_state_that_was_out_of_date(house):
    house.home["Heater"].silent = True
    await start(house)
    await house.restart()
    await house.report("Heater", state="ON")
    assert not owes_nothing(house)


async def test_a_level_is_not_put_back_on_a_lamp_that_was_switched_off(house):
    await house.report("Floor lamp", state="ON", brightness=200)
    await start(house, "set='floor lamp' prop=brightness to='10 percent' length='an hour'")
    await set_by_hand(house, "Floor lamp", state="OFF")
    await house.wait(60)
    assert not is_on(house, "Floor lamp")


async def test_asked_for_twice_a_level_goes_back_to_the_first(house):
    await house.report("Floor lamp", state="ON", brightness=200)
    for level in (10, 20):
        await start(house, f"set='floor lamp' prop=brightness to={level} length='an hour'")
    await house.wait(60)
    assert house.sent() == [("Floor lamp", {"brightness": 200})]


async def test_undoing_a_longer_time_brings_back_the_first_end(house):
    await start(house)
    await start(house, "on=heater length='an hour'")
    await house.wait(seconds=5)
    await house.ask(UNDO)
    await house.settle()
    assert is_on(house)
    await house.wait(30)
    assert not is_on(house)


async def test_firing_again_restarts_every_wait(house):
    await house.write(WARM % "{say: Soon}, {wait: 5 minutes}, ")
    for minutes in (7, 9):
        await house.report("Back door", contact=True)
        await house.report("Back door", contact=False)
        await house.wait(minutes)
    assert is_on(house)
    await house.wait(1)
    assert not is_on(house)


async def test_a_one_off_still_runs_after_a_reboot(house):
    await house.ask("on=heater after='a minute'")
    await house.restart(150)
    await house.tick_until(lambda: owes_nothing(house))
    assert (house.sent(), house.spoken()) == ([("Heater", ON)], [])


async def test_but_not_an_on_whose_off_is_also_overdue(house):
    await house.ask("on=heater after='a minute' length='a minute'")
    await house.restart(150)
    await house.tick_until(lambda: owes_nothing(house))
    assert ("Heater", ON) not in house.sent()


async def test_nor_does_a_door_open_late(house):
    step = "{device: Front door lock, value: off}"
    await house.write(f"{{name: In, confirm: true, when: {{after: 1 minute}}, then: {step}}}")
    await house.restart(90)
    await house.tick_until(lambda: owes_nothing(house))
    assert house.sent() == [] and "I couldn't" in house.spoken()[0]


async def test_a_late_failure_is_recorded_as_one(house):
    house.home["Front door lock"].silent = True
    step = "{device: Front door lock, value: lock}"
    await house.write(f"{{name: Lock, when: {{device: TV, is: off}}, then: {step}}}")
    await house.report("TV", state="OFF")
    assert house.reported == []

    line = "Publish 'set' 'state' to 'Front door lock' failed: 'timed out'"
    house.home_client.publish("zigbee2mqtt/bridge/logging", {"level": "error", "message": line})
    await until(lambda: house.reported)
    assert [event["outcome"] for event in house.reported] == ["failed"]
