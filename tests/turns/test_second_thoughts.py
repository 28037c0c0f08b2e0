"""What the box does with the runners-up of a reading that is unsure, or does not fit the home."""

import pytest

from edged.english.words import plain
from edged.language.interpreter import Reading
from models.recipe.labels import read_label
from mqtt_bridge.simulated import light, switch

LAMP_ON, LAMP_OFF = ("Lamp", {"state": "ON"}), ("Lamp", {"state": "OFF"})


@pytest.fixture
async def home(house):
    return await house.start(light("Lamp", "Den"), switch("Pump", "Shed"), room="Den")


async def read_as(house, text, readings):
    """`readings` gives each label its probability, with the first reading first."""
    (first, confidence), *others = readings.items()
    house.interpreter.others[plain(text)] = tuple(
        Reading(read_label(label, plain(text)), p) for label, p in others
    )
    return await house.ask(f"{text} => {first}", confidence)


async def test_a_likely_runner_up_that_fits_is_taken(home):
    readings = {"list=remove items=lamp": 0.5, "off=lamp": 0.45}

    reply = await read_as(home, "take the lamp off", readings)

    assert (reply["calls"], home.published) == ([{"off": "lamp"}], [LAMP_OFF])


async def test_a_less_likely_one_is_offered(home):
    readings = {"list=remove items=lamp": 0.8, "off=lamp": 0.12}

    reply = await read_as(home, "take the lamp off", readings)

    assert (reply["text"], home.published) == ("Did you want me to turn off the lamp?", [])


@pytest.mark.parametrize(
    "first", ["on='pantry lamp'", "on=lamp room=pantry", "on=lamp near=pantry"]
)
async def test_a_runner_up_never_wins_by_dropping_an_unknown_name(home, first):
    reply = await read_as(home, "pantry lamp on", {first: 0.5, "on=lamp": 0.49})

    assert (reply["outcome"], home.published) == ("refused", [])


@pytest.mark.parametrize(("sure", "outcome"), [(0.7, "refused"), (0.5, "question")])
async def test_what_was_not_for_the_box_never_becomes_an_action(home, sure, outcome):
    reply = await read_as(home, "the lamp is on", {"none=remark": sure, "on=lamp": 1 - sure})

    assert (reply["outcome"], home.published) == (outcome, [])


async def test_two_close_readings_are_offered_in_turn(home):
    reply = await read_as(home, "lamp", {"off=lamp": 0.48, "on=lamp": 0.45})
    assert reply["text"] == "Did you want me to turn off the lamp?"

    assert await home.say("no => talk=no") == "Did you want me to turn on the lamp?"
    assert home.published == []
    await home.say("yes => talk=yes")
    assert home.published == [LAMP_ON]


async def test_readings_that_do_the_same_thing_count_together(home):
    await read_as(home, "den lamp on", {"on='den lamp'": 0.3, "on=lamp room=den": 0.3})

    assert home.published == [LAMP_ON]


async def test_an_undo_is_never_taken_from_a_runner_up(home):
    await home.say("lamp on => on=lamp")

    await read_as(home, "sauna back", {"off=sauna": 0.5, "talk=undo": 0.5})

    assert home.published == [LAMP_ON]


@pytest.mark.parametrize(
    ("line", "outcome"),
    [
        ("on=lamp", "done"),
        ("timer=set length='two minutes'", "done"),
        ("on=pump", "question"),
        ("list=clear name=shopping", "question"),
    ],
)
async def test_it_asks_sooner_for_what_is_costly_to_undo(home, line, outcome):
    await home.say("list=add name=shopping items=tea")

    assert (await home.ask(line, 0.6))["outcome"] == outcome


async def test_a_doubtful_change_to_something_stored_waits_for_its_yes(home):
    await home.say("list=add name=shopping items=tea")

    await home.ask("list=clear name=shopping", 0.4)
    assert home.daemon.automation.lists.open_items("shopping") == ["tea"]

    await home.say("yes => talk=yes")
    assert home.daemon.automation.lists.open_items("shopping") == []


async def test_a_doubtful_chain_is_read_out_whole(home):
    reply = await home.ask("on=lamp; on=pump", 0.2)

    assert reply["text"] == "Did you want me to turn on the lamp and turn on the pump?"
    await home.say("oh go on then => talk=yes")
    assert [name for name, _ in home.published] == ["Lamp", "Pump"]
