import pytest

from edged.skills.past.energy import counted
from mqtt_bridge import simulated as sim
from tests.past.conftest import counting_plug, meter, plug

USED = "past prop=energy wants=total since='9 am'"


@pytest.mark.parametrize(
    ("readings", "used"),
    [
        ([10, 11, 12.5], 2.5),
        ([10, 12, 0, 1], 3),
        ([10, 12, 0.5, 1], 3),
        ([10, 12, 0, 12, 13], 3),
        ([10, 12, 11.9, 12, 13], 3),
        ([7], 0),
    ],
    ids=["rising", "reset", "reset unseen", "a glitch", "noise", "still"],
)
def test_a_counter_may_reset(readings, used):
    assert counted(readings) == pytest.approx(used)


async def use(day, *others):
    await day.at("10:00", "Kettle", power=2000)
    await day.at("10:15", "Kettle", power=0)
    await day.at("11:00", "Heater", energy=12.5)
    for name in others:
        await day.at("11:00", name, energy=1007)
    await day.at("12:00")


async def test_counters_and_power_are_added_up(house, start, day):
    await start(plug("Kettle", "Kitchen"), counting_plug("Heater", "Study"), sim.light("Lamp"))
    await use(day)

    assert await house.say(USED) == (
        "The 2 devices that I can measure used 3 kilowatt hours since 9 am. "
        "The biggest user that I can see was the heater, with 2.5 kilowatt hours."
    )
    assert await house.say(f"{USED} room=kitchen") == (
        "The kettle used 0.5 kilowatt hours since 9 am."
    )
    assert await house.say("past prop=energy wants=least since='9 am'") == (
        "The kettle used the least since 9 am: 0.5 kilowatt hours."
    )
    assert await house.say("past=lamp prop=energy") == "The lamp doesn't measure energy or power."


@pytest.mark.parametrize(
    ("name", "words"),
    [
        ("Smart meter", "The smart meter measured 7 kilowatt hours since 9 am. The biggest"),
        ("Whole house energy", "measured 7 kilowatt hours"),
        ("Solar inverter", "The 2 devices that I can measure used 3 kilowatt hours"),
        (
            "Cupboard clamp",
            "includes the cupboard clamp, so what else is on its circuit is counted",
        ),
    ],
)
async def test_nothing_is_counted_twice_in_silence(house, start, day, name, words):
    await start(plug("Kettle"), counting_plug("Heater"), meter(name))
    await use(day, name)

    assert words in await house.say(USED)


async def test_a_counter_bridges_a_gap_but_power_does_not(house, start, day, clock):
    await start(plug("Kettle", power=100), counting_plug("Heater"))
    await day.at("10:00")
    await house.shut_down()
    house.home.report("Heater", energy=11)
    await clock.advance(3600)
    await house.boot()
    await day.at("12:00")

    assert await house.say("past=heater prop=energy wants=total since='9 am'") == (
        "The heater used 1 kilowatt hour since 9 am."
    )
    assert await house.say("past=kettle prop=energy wants=total since='9 am'") == (
        "The kettle used 0.2 kilowatt hours since 9 am. I wasn't running from 10 am to 11 am."
    )


async def test_a_home_without_meters_says_so(house, start):
    await start(sim.light("Lamp"))

    assert await house.say(USED) == "Nothing here measures energy or power."


async def test_a_long_period_of_many_meters_comes_to_the_same(house, start, day, clock):
    await start(plug("Kettle"), counting_plug("Heater"), plug("Iron"), plug("Toaster"))
    for minute in range(12):
        await day.at(f"9:{minute * 5}", "Kettle", power=1000 + minute % 2 * 2000)
        await day.at(f"9:{minute * 5}", "Heater", energy=10 + (minute + 1) / 4)
    await day.at("10:00", "Kettle", power=0)
    await clock.advance(27 * 86400)

    reply = await house.say("past prop=energy wants=total day='the last 28 days'")

    assert "used 5 kilowatt hours in the last 28 days" in reply
