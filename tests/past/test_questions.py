import pytest

from mqtt_bridge import exposes as ex
from mqtt_bridge import simulated as sim
from tests.past.conftest import plug

ANSWERS = {
    "past='back door' state=open wants=when": "The back door opened at 11:40 am.",
    "past='back door' state=open day=today": (
        "Yes, the back door opened twice today, at 7 am and at 11:40 am."
    ),
    "past='back door' state=open since=noon": "No, the back door hasn't opened since noon.",
    "past='back door' state=open day='last night'": "No, the back door didn't open last night.",
    "past='back door' wants=count": "The back door opened twice today, at 7 am and at 11:40 am.",
    "past='back door' state=open wants=duration day=today": (
        "The back door was open for 7 minutes today."
    ),
    "past='back door' state=open wants=duration": (
        "The back door was last open for 2 minutes, until 11:42 am."
    ),
    "past='back door' state=open at=7:02": "Yes, the back door was open at 7:02 am.",
    "past='back door' state=open at='3 am'": "No, the back door was closed at 3 am.",
    "past='back door' state=open at='half past eleven'": (
        "No, the back door was closed at 11:30 am. The back door opened at 11:40 am."
    ),
    "past=everything scope=any state=open day='this morning'": (
        "Yes, the back door opened twice this morning, at 7 am and at 11:40 am."
    ),
    "past='front door' state=locked day=overnight": (
        "The front door was already locked at 10 pm yesterday, and stayed so."
    ),
    "past=tv state=on wants=duration": (
        "The TV has been on for 3 hours and 50 minutes, since 9:10 am."
    ),
    "past=tv wants=total since=noon": "The TV was on for 1 hour since noon.",
    "past=tv wants=when": "The TV came on at 9:10 am.",
    "past room=hall prop=motion state=detected since=8": (
        "Yes, the hall sensor detected motion once since 8 am, at 10 am."
    ),
    "past prop=motion wants=when": "The hall sensor detected motion at 10 am.",
    "past prop=temperature wants=least day='last night'": (
        "The lowest temperature last night was -2 degrees at 3 am, from the shed sensor."
    ),
    "past room=shed prop=temperature wants=most day=today": (
        "The highest temperature today was 8 degrees at midnight, from the shed sensor."
    ),
    "past room=shed prop=temperature wants=average day=today": (
        "The temperature of the shed sensor averaged 3.7 degrees today."
    ),
    "past room=shed prop=temperature at='4 am'": (
        "The temperature of the shed sensor was -2 degrees at 4 am."
    ),
    "past room=shed prop=temperature day=today": (
        "The temperature of the shed sensor was between -2 and 8 degrees today."
    ),
    "past room=shed prop=temperature below=zero wants=duration day=today": (
        "The shed sensor was below zero for 4 hours and 30 minutes today."
    ),
    "past=freezer above='minus ten' day=today": "No, the freezer didn't go above minus ten today.",
    "past=washer state=done wants=when": "The washing machine finished at 9:05 am.",
    "past=washer state=on wants=count": "The washing machine started once today, at 8 am.",
    "past=doorbell state=pressed day=today": (
        "Yes, the doorbell registered a press twice today, at 10:30 am and at 10:31 am."
    ),
    "past=unicorn state=on wants=when": "I don't know a unicorn.",
    "past=tv prop=humidity wants=most": "The TV doesn't report that.",
    "past=tv state=on day=tomorrow": "That is still to come. I can only look back.",
    "past=tv state=on wants=average": (
        "I can tell you when that was so, how often, for how long or why, but not that."
    ),
}


@pytest.mark.parametrize("stored", [False, True], ids=["unwritten", "from the file"])
async def test_a_day_is_asked_about(house, start, day, stored):
    await start(
        sim.contact_sensor("Back door", "Kitchen"),
        sim.lock("Front door", "Hall"),
        sim.tv("TV", "Den"),
        sim.climate_sensor("Shed sensor", "Shed", temperature=8),
        sim.climate_sensor("Freezer", "Kitchen", temperature=-18),
        sim.motion_sensor("Hall sensor", "Hall"),
        sim.button("Doorbell", "Hall"),
        plug("Washing machine", "Kitchen"),
    )
    for time, name, state in (
        ("3:00", "Shed sensor", {"temperature": -2}),
        ("7:00", "Back door", {"contact": False}),
        ("7:05", "Back door", {"contact": True}),
        ("7:30", "Shed sensor", {"temperature": 6}),
        ("8:00", "Washing machine", {"power": 500}),
        ("9:00", "Washing machine", {"power": 0}),
        ("9:10", "TV", {"state": "ON"}),
        ("10:00", "Hall sensor", {"occupancy": True}),
        ("10:01", "Hall sensor", {"occupancy": False}),
        ("10:30", "Doorbell", {"action": "single"}),
        ("10:31", "Doorbell", {"action": "single"}),
        ("11:40", "Back door", {"contact": False}),
        ("11:42", "Back door", {"contact": True}),
        ("13:00", None, {}),
    ):
        await day.at(time, name, **state)
        if stored:
            await house.daemon.recorder.flush()

    assert {label: await house.say(label, conversation=label) for label in ANSWERS} == ANSWERS
    assert house.published == []


async def test_an_unknown_time_is_asked_for_and_it_is_the_device(house, start, day):
    await start(sim.light("Lamp"), sim.light("Torch"))
    await day.at("9:00", "Lamp", state="ON")
    await day.at("10:00")

    assert await house.say("past=lamp state=on since='i left'") == "Since when?"
    reply = await house.say("half eight => answer='half eight'")
    await house.say("off=it")

    assert reply == "Yes, the lamp came on once since 8:30 am, at 9 am."
    assert house.published == [("Lamp", {"state": "OFF"})]


async def test_a_group_is_answered_for_by_its_members(house, start, day):
    lamps = sim.light("Left lamp", "Den"), sim.light("Right lamp", "Den")
    await start(*lamps, groups=[sim.group(1, "Sconces", lamps)])
    await day.at("9:00", "Left lamp", state="ON")
    await day.at("9:30", "Right lamp", state="ON")

    reply = await house.say("past=sconces state=on wants=when")

    assert reply == "The right lamp came on at 9:30 am."


async def test_the_heating_is_on_only_while_it_heats(house, start, day):
    burner = ex.enum("running_state", ("idle", "heat"), access=ex.EVENT)
    await start(sim.maker([ex.climate(), burner], mode="heat", running_state="idle")("Thermostat"))
    await day.at("9:00", "Thermostat", running_state="heat")
    await day.at("9:40", "Thermostat", running_state="idle")

    reply = await house.say("past=heating state=on wants=duration day='the last hour'")

    assert reply == "The thermostat was on for 40 minutes in the last hour."


async def test_the_same_is_asked_of_another_device(house, start, day):
    await start(sim.light("Lamp"), sim.fan("Fan"))
    await day.at("9:00", "Fan", state="ON")

    await house.say("past=lamp state=on wants=when")

    assert await house.say("and the fan => same=fan") == "The fan came on at 9 am."
