"""Sentences whose deciding word the model leaves out, or that only a device's power can answer."""

from datetime import UTC, datetime

import pytest

from bench.rig.clock import ManualClock
from mqtt_bridge.simulated import climate_sensor, light
from tests.support.products import heat_pump, metering_plug, tuya_valve, venetian_blind
from tests.support.waiting import until


@pytest.mark.parametrize(
    ("line", "sent"),
    [
        ("make the blind 70 percent closed => set=blind to='70 percent'", [{"position": 30}]),
        ("open the slats on the blind => open=blind", [{"tilt": 100}]),
        ("close the blind by a quarter => close=blind to='a quarter'", [{"position": 35}]),
        (
            "keep the hall between 18 and 22 => set room=hall to=18 until=22",
            [{"occupied_heating_setpoint": 18}, {"occupied_cooling_setpoint": 22}],
        ),
    ],
)
async def test_nothing_moves_until_the_other_meaning_is_agreed(house, line, sent):
    await house.start(venetian_blind("Blind"), heat_pump("Hall thermostat"))

    assert (await house.ask(line))["outcome"] == "question"
    assert house.published == []

    await house.say("yes => talk=yes")
    assert [payload for _, payload in house.published] == sent


@pytest.mark.parametrize("words", ["one of the", "two of the", "some"])
async def test_some_of_the_lights_are_asked_about(house, words):
    await house.start(light("Desk lamp", "Den"), light("Floor lamp", "Den"), room="Den")

    assert (await house.ask(f"turn on {words} lights => on=lights"))["outcome"] == "question"
    assert house.published == []


async def test_the_temperature_is_the_rooms(house):
    await house.start(climate_sensor("Den sensor", temperature=19), room="Den")

    reply = await house.say("what's the temperature => weather=temperature")

    assert reply.startswith("It's 19 degrees in the den.")


async def test_a_valve_returns_to_the_mode_in_which_it_last_regulated(house):
    await house.start(tuya_valve("Radiator", mode="auto"))
    for line in (
        "set the radiator to heat => set=radiator to=heat",
        "radiator off => off=radiator",
    ):
        await house.say(line)

    await house.say("radiator on => on=radiator")

    assert [payload["system_mode"] for _, payload in house.published] == ["heat", "off", "auto"]


async def test_a_washer_is_judged_by_its_power_and_may_pause(house):
    clock = ManualClock(datetime(2027, 1, 4, 12, tzinfo=UTC))
    await house.start(metering_plug("Washer"), clock=clock)
    home, running = house.daemon.home, "is the washer running => ask=washer state=running"

    async def draws(watts, seconds):
        house.home.report("Washer", power=watts)
        await until(lambda: home.value(home.find("Washer")[0], "power") == watts)
        await clock.advance(seconds)
        await house.daemon.automation.settled()
        await house.daemon.client.sync()
        await house.client.sync()
        return [event["text"] for event in house.events if event["type"] == "announcement"]

    assert (await house.say(running)).startswith("No")
    await house.say("tell me when the washer is done => once=washer state=done; tell")
    assert await draws(500, 600) == []
    assert await draws(1, 240) == []
    assert "may be pausing" in await house.say(running)
    assert await draws(400, 600) == []
    assert await draws(0, 301) == ["The washer is done."]
