"""Every part of a request is honoured or named."""

import pytest

from mqtt_bridge.simulated import contact_sensor, fan, light, thermostat

DISCO = "lamp on like a disco => on=lamp extra='like a disco'"


@pytest.mark.parametrize(("answer", "sent"), [("yes", ["Lamp"]), ("no", [])])
async def test_a_part_with_no_slot_is_named_before_anything_moves(house, answer, sent):
    await house.start(light("Lamp"))

    reply = await house.say(DISCO)

    assert reply == 'I can\'t do the part "like a disco". Shall I do the rest without it?'
    assert house.published == []
    await house.say(f"{answer} => talk={answer}")
    assert [name for name, _ in house.published] == sent


async def test_a_rule_is_not_stored_without_its_limit(house):
    await house.start(light("Lamp"), contact_sensor("Gate"))

    reply = await house.ask("when=gate state=open; on=lamp extra='unless it is the cat'")

    assert reply["outcome"] == "question"
    assert await house.say("rule=ask") == "You have no rules."


async def test_an_answer_says_which_part_it_leaves_out(house):
    await house.start(light("Lamp"))

    reply = await house.say("ask=lamp extra='in lumens'")

    assert reply == 'I can\'t do the part "in lumens". The lamp is off.'


async def test_an_impossible_clause_is_named_and_the_rest_is_done(house):
    await house.start(light("Lamp"))

    reply = await house.say("none=request text='order a pizza'; on=lamp")

    assert reply == 'Turned on the lamp. I can\'t do the part "order a pizza".'


@pytest.mark.parametrize("label", ["on=lights", "on=lights day=study", "on=lights scope=all"])
async def test_a_room_that_was_said_and_not_used_stops_the_command(house, label):
    await house.start(light("Desk lamp", "Study"), light("Floor lamp", "Den"), room="Den")

    reply = await house.ask(f"lights on in the study => {label}")

    assert (reply["outcome"], house.published) == ("question", [])


async def test_a_yes_then_uses_the_room(house):
    await house.start(light("Desk lamp", "Study"), light("Floor lamp", "Den"), room="Den")

    await house.say("lights on in the study => on=lights")
    await house.say("yes => talk=yes")

    assert house.published == [("Desk lamp", {"state": "ON"})]


async def test_so_does_a_room_that_has_no_such_device(house):
    await house.start(light("Desk lamp", "Study"), fan("Fan", "Den"))

    reply = await house.say("fan on in the study => on=fan")

    assert reply == "You mentioned the study. Shall I turn on the fan?"


@pytest.mark.parametrize(
    "line",
    [
        "i'm off to the study so put the floor lamp on => on='floor lamp'",
        "i'm in the den, lights on => on=lights",
        "it's dark outside, lights on => on=lights",
    ],
)
async def test_a_room_that_changes_nothing_is_no_reason_to_ask(house, line):
    lamps = light("Desk lamp", "Study"), light("Floor lamp", "Den"), light("Lantern", "Garden")
    await house.start(*lamps, room="Den")

    await house.say(line)

    assert house.published == [("Floor lamp", {"state": "ON"})]


@pytest.mark.parametrize(("name", "moves"), [("Thermostat", True), ("Hall radiator", False)])
async def test_in_here_is_heated_by_the_thermostat_of_the_whole_house(house, name, moves):
    await house.start(thermostat(name, "Hall"), light("Lamp", "Den"), room="Den")

    await house.say("it's cold in here => raise room=here prop=temperature")

    assert bool(house.published) is moves


async def test_a_rule_is_ended_by_describing_it(house):
    await house.start(light("Desk lamp"), contact_sensor("Shed door"))
    await house.say("when='shed door' state=open; on='desk lamp'")
    described = "desk lamp on whenever the shed door opens"

    await house.say(f"stop switching the {described} => rule=cancel name='{described}'")

    assert await house.say("rule=ask") == "You have no rules."


async def test_in_here_is_a_room_too(house):
    await house.start(light("Desk lamp", "Study"), light("Floor lamp", "Den"), room="Den")

    reply = await house.say("all lamps on in here => on=lamps scope=all")

    assert (reply, house.published) == ("Shall I turn on the floor lamp?", [])
