from datetime import UTC, datetime

import pytest

from bench.rig.clock import ManualClock
from mqtt_bridge.simulated import climate_sensor, cover, fan, light, switch


def two_lamps():
    return light("Desk lamp", "Study"), light("Floor lamp", "Study")


async def test_asks_which_lamp_and_takes_the_answer(house):
    await house.start(*two_lamps())

    question = await house.ask("turn on the lamp => on=lamp")
    assert (question["outcome"], question["text"]) == (
        "question",
        "The desk lamp or the floor lamp?",
    )
    assert house.published == []

    assert await house.say("the floor one => answer=floor") == "Turned on the floor lamp."
    assert house.published == [("Floor lamp", {"state": "ON"})]


async def test_both_is_an_answer(house):
    await house.start(*two_lamps())

    await house.say("turn on the lamp => on=lamp")
    await house.say("both => answer scope=all")

    assert [name for name, _ in house.published] == ["Desk lamp", "Floor lamp"]


async def test_a_box_with_no_room_asks_for_one(house):
    rooms = ("Den", "Den", "Hall", "Loft", "Shed")
    await house.start(*(light(f"Bulb {n}", room) for n, room in enumerate(rooms)))

    assert await house.say("lights on => on=lights") == "In which room?"
    await house.say("in the den => answer room=den")

    assert [name for name, _ in house.published] == ["Bulb 0", "Bulb 1"]


async def test_another_conversation_cannot_answer(house):
    await house.start(*two_lamps())
    await house.say("turn on the lamp => on=lamp", conversation="one")

    for other in ("two", None):
        reply = await house.ask("the floor one => answer=floor", conversation=other)
        assert reply["outcome"] == "refused"
    assert house.published == []


async def test_a_question_lapses(house):
    clock = ManualClock(datetime(2026, 3, 2, 9, tzinfo=UTC))
    await house.start(*two_lamps(), clock=clock)
    await house.say("turn on the lamp => on=lamp")

    await clock.advance(120)
    await house.say("the floor one => answer=floor")

    assert house.published == []


async def test_asks_for_a_missing_value(house):
    await house.start(light("Lamp", color=True, state="ON"))

    assert await house.say("recolour the lamp => set=lamp prop=color") == "To what?"
    assert await house.say("blue => answer=blue") == "Set the lamp to blue."


async def test_a_bit_more_and_undo(house):
    await house.start(light("Lamp", state="ON"))

    await house.say("dim the lamp => lower=lamp prop=brightness")
    await house.say("a bit more => talk=more")
    await house.say("undo that => talk=undo")

    assert [payload["brightness"] for _, payload in house.published] == [203, 178, 203]
    assert await house.say("undo that") == "There is nothing to undo."


async def test_a_correction_takes_back_the_mistake(house):
    await house.start(*two_lamps())

    await house.say("desk lamp on => on='desk lamp'")
    await house.say("no the other one => instead=it scope=other")

    assert house.home["Desk lamp"].state["state"] == "OFF"
    assert house.home["Floor lamp"].state["state"] == "ON"


async def test_the_same_for_another_device(house):
    await house.start(light("Lamp", state="ON"), fan("Fan", state="ON"))

    await house.say("lamp off => off=lamp")

    assert await house.say("and the fan => same=fan") == "Turned off the fan."


async def test_an_impossible_part_is_named_and_stops_nothing(house):
    await house.start(light("Lamp"), cover("Blind"))

    reply = await house.ask("lamp on, jacuzzi on, blind up => on=lamp; on=jacuzzi; raise=blind")

    assert reply["outcome"] == "done"
    assert reply["text"] == "Turned on the lamp. Opened the blind. I don't know a jacuzzi."


async def test_later_parts_see_what_earlier_ones_do(house):
    await house.start(light("Lamp"))

    await house.say("turn on the lamp and dim it => on=lamp; lower=it prop=brightness")

    assert house.published == [("Lamp", {"state": "ON", "brightness": 203})]


async def test_a_condition_is_checked_now(house):
    await house.start(climate_sensor("Shed sensor", temperature=8), switch("Heater"))
    line = (
        "heater on if the shed is under five => if room=shed prop=temperature below=five; on=heater"
    )

    assert (await house.ask(line))["outcome"] == "answered"
    assert house.published == []

    house.home.report("Shed sensor", temperature=3)
    await house.client.sync()
    await house.daemon.client.sync()
    assert await house.say(line) == "Turned on the heater."


async def test_an_unsure_reading_is_asked_about_first(house):
    await house.start(light("Lamp"))

    reply = await house.say("lamp gone => on=lamp", confidence=0.1)
    assert reply == "Did you want me to turn on the lamp?"
    assert house.published == []

    assert await house.say("yes => talk=yes") == "Turned on the lamp."


async def test_what_it_cannot_do_is_passed_on_as_an_event(house):
    await house.start(light("Lamp"))

    assert await house.say("how tall is everest => none=request") == (
        "I can't do that. I can help with devices, timers, lists, sums and the like."
    )
    assert await house.say("uh the => none=unclear") == "I didn't catch that."

    assert [e["text"] for e in house.events if e["type"] == "unhandled"] == ["how tall is everest"]


async def test_tells_the_time_and_date(house):
    await house.start(clock=ManualClock(datetime(2026, 3, 2, 21, 5, tzinfo=UTC)))

    assert await house.say("time please => talk=time") == "It's 9:05 PM."
    assert await house.say("time in tokyo => talk=time room=tokyo") == "It's 6:05 AM in Tokyo."
    assert await house.say("date please => talk=date") == "Today is Monday, March 2, 2026."


@pytest.mark.parametrize(
    ("day", "reply"),
    [
        ("on sunday", "That is Sunday, March 8, 2026."),
        ("tomorrow", "Tomorrow is Tuesday, March 3, 2026."),
        ("yesterday", "Yesterday was Sunday, March 1, 2026."),
        ("next week", "I can only tell you that today is Monday, March 2, 2026."),
    ],
)
async def test_tells_the_date_of_any_one_day(house, day, reply):
    await house.start(clock=ManualClock(datetime(2026, 3, 2, 21, 5, tzinfo=UTC)))
    label = f"talk=date day='{day.removeprefix('on ')}'"

    assert await house.say(f"what's the date {day} => {label}") == reply


async def test_correcting_a_question_undoes_nothing(house):
    await house.start(*two_lamps(), fan("Fan"))
    await house.say("fan on => on=fan")
    await house.say("is the desk lamp on => ask='desk lamp' state=on")

    reply = await house.say("no the floor lamp => instead='floor lamp'")

    assert reply == "No, the floor lamp is off."
    assert house.published == [("Fan", {"state": "ON"})]


async def test_it_never_falls_from_an_unknown_device_onto_another(house):
    await house.start(light("Lamp", "Den"), room="Den")

    await house.say("jacuzzi on and set it to 40 => on=jacuzzi; set=it to=40")

    assert house.published == []


async def test_an_undo_lists_its_commands(house):
    await house.start(light("Lamp"))
    await house.say("lamp on => on=lamp")

    reply = await house.ask("undo that => talk=undo")

    assert reply["commands"] == [{"device": "Lamp", "property": "state", "value": "OFF"}]


async def test_an_unsure_spell_of_time_waits_for_a_yes_too(house):
    await house.start(switch("Heater"))

    await house.say("heater for an hour => on=heater length='an hour'", confidence=0.1)
    await house.say("no => talk=no")

    assert house.published == []
    assert "no rules" in await house.say("what rules are there => rule=ask")
