import json

import pytest

from bench.boxes.household import Household
from edged.memory import transfer
from edged.turns.messages import Request
from tests.support.automation import UNDO, YES
from tests.support.waiting import until

SAVE, START = "save='film night'", "start='film night'"
LAMP = {"Floor lamp": {"state": "ON", "brightness": 51, "color": {"x": 0.7, "y": 0.3}}}
LIGHTS = LAMP | {"Ceiling light": {"state": "OFF"}}
WHOLE = LIGHTS | {"Den blind": {"position": 50}}


async def sent(house):
    await house.settle()
    merged = {}
    for name, payload in house.sent():
        merged[name] = merged.get(name, {}) | payload
    return merged


@pytest.fixture
async def saved(house):
    await house.ask(SAVE)
    await house.report("Floor lamp", state="OFF", brightness=254)
    await house.report("Ceiling light", state="ON")
    return house


async def test_it_is_read_back_and_outlasts_a_restart(house):
    assert await house.say("save='my film night scene'") == (
        "Saved film night: the floor lamp red at 20%; the den blind 50% open; "
        "the ceiling light off."
    )
    assert await sent(house) == {}
    await house.restart()
    assert await house.outcome(START) == "done"
    assert await sent(house) == WHOLE
    assert await house.say("recall=scenes") == "You have 1 scene: film night."


async def test_the_ways_to_play_it(saved):
    for label, commands in {
        START: WHOLE,
        "on='film night scene'": WHOLE,
        "on='film night lights'": WHOLE,
        "play='filmnight'": WHOLE,
        "set='film night mode'": WHOLE,
        "set=lights to='film night'": WHOLE,
        "set=den to='film night'": WHOLE,
        "set=scene to='film night'": WHOLE,
        "set=lights room=here prop=mode to='film night'": WHOLE,
        "mood='film night'": WHOLE,
        "mood='film night' room=den": WHOLE,
        "mood='film night' name='floor lamp'": LAMP,
        "set='den lights' to='film night'": LIGHTS,
        "start='film night' but=blind": LIGHTS,
        "start='film night' room=hall": {},
        "start='film day'": {},
        "off='film night'": {},
        "set=tv to='film night'": {},
        "ask='film night'": {},
    }.items():
        reply = await saved.say(label)
        assert await sent(saved) == commands, (label, reply)


async def test_playing_it_can_be_undone(saved):
    await saved.ask(START)
    await sent(saved)
    await saved.ask(UNDO)
    undone = await sent(saved)
    assert (undone["Floor lamp"], undone["Ceiling light"]) == ({"state": "OFF"}, {"state": "ON"})


async def test_a_mood_asked_for_in_another_room_needs_a_yes(saved):
    saved.settings["box"]["room"] = "Bedroom"
    await saved.restart()
    assert (await saved.say("mood='film night'")).endswith("Shall I start film night?")
    assert await sent(saved) == {}
    await saved.ask(YES)
    assert await sent(saved) == WHOLE


@pytest.mark.parametrize("step", [START, "mood='film night'"])
async def test_it_is_a_step_of_a_rule_or_a_phrase(saved, step):
    assert "start film night" in await saved.say(f"{step} day='every day' at='1 pm'")
    assert "start film night" in await saved.say(f"when=button state=pressed; {step}")
    assert "start film night" in await saved.say(f"phrase=popcorn; {step}")
    assert await sent(saved) == {}
    await saved.wait(hours=1)
    assert await sent(saved) == WHOLE
    await saved.report("Button", action="single")
    assert await sent(saved) == WHOLE
    await saved.ask("popcorn")
    assert await sent(saved) == WHOLE


async def test_for_a_while_it_leaves_an_off_light_off(house):
    await house.ask(SAVE)
    await house.report("Floor lamp", brightness=254)
    await house.ask(f"{START} length='an hour'")
    await sent(house)
    await house.wait(hours=1)
    assert await sent(house) == {"Floor lamp": {"brightness": 254}}


async def test_what_is_saved(house):
    den = {"Floor lamp", "Ceiling light", "Den blind"}
    for slots, names in {
        "": den,
        "room=here": den,
        "name=lights": den - {"Den blind"},
        "name='floor lamp'": {"Floor lamp"},
        "room=hall": {"Hall light"},
        "name=hall": {"Hall light"},
        "room=downstairs": den | {"Hall light"},
        "scope=all": den | {"Hall light", "Bedside lamp"},
        "room='whole house'": den | {"Hall light", "Bedside lamp"},
    }.items():
        await house.ask(f"save=evening {slots}")
        await house.ask("start=evening")
        assert set(await sent(house)) == names, slots


async def test_what_is_refused(house):
    for label, reply in {
        "save=den": "already means a place",
        "save='floor lamp'": "already means a device",
        "save=lights": "already means a device",
        "save=red": "a colour or a level",
        "save='forty percent'": "a colour or a level",
        "save=off": "a colour or a level",
        "save=stop": "for myself",
        "save=evening room=attic": "I don't know a room called attic",
        "save=evening name=chandelier": "I don't know a chandelier",
        "save=evening name=tv": "only save how lights and blinds are",
        "save=evening name='side gate'": "only save how lights and blinds are",
    }.items():
        assert reply in await house.say(label), label
    await house.daemon.assistant.dry_run(
        Request(house.interpreter.expect(SAVE), "mqtt"), lambda: None
    )
    assert house.daemon.memory.scenes.records == {}


async def test_it_asks_for_the_name_and_for_a_room_that_it_lacks(house):
    house.settings["box"]["room"] = ""
    await house.restart()
    assert await house.say("save this scene => save") == "Which room?"
    assert await house.say("the hall => answer room=hall") == "What shall I call it?"
    reply = await house.say("dinner for two => answer='dinner for two'")
    assert reply == "Saved dinner for two: the hall light cool white at 50%."


async def test_saving_again_replaces_and_undo_brings_back(saved):
    assert (await saved.say(SAVE)).startswith("Replaced film night. It now has the ceiling light")
    assert await saved.say(UNDO) == "Film night is as it was before."
    await saved.ask(START)
    assert await sent(saved) == WHOLE


@pytest.mark.models
async def test_it_can_be_forgotten(saved):
    assert await saved.say("forget='film night scene'") == 'I\'ve forgotten "film night".'
    assert saved.daemon.memory.scenes.records == {}
    await saved.ask(UNDO)
    await saved.ask(START)
    assert await sent(saved) == WHOLE


async def test_a_blind_that_turns_out_to_be_a_gate_is_left_out(saved):
    saved.settings["devices"] = {"Den blind": {"kind": "garage"}}
    await saved.restart()
    assert "I left out 1 device" in await saved.say(START)
    assert await sent(saved) == LIGHTS


async def test_one_saved_as_bedtime_is_offered_at_bedtime(house):
    await house.ask("save=bedtime")
    assert await house.say("night night => need=bedtime") == "Good night. Shall I start bedtime?"
    await house.ask(YES)
    assert await sent(house) == WHOLE


@pytest.mark.models
async def test_scenes_and_room_names_are_exported_and_imported(saved, tmp_path):
    memory = saved.daemon.memory
    await saved.ask("rename=den to=snug")
    before, file = memory.communal(), tmp_path / "memory.json"
    file.write_text(transfer.exported(memory, None))
    assert json.loads(transfer.exported(memory, "ada")) == {}
    await memory.forget(list(before))
    for _ in range(2):
        await transfer.take_in(transfer.read(file, "")[0], memory)
    assert memory.communal() == before and len(before) == 2


async def test_scenes_and_room_names_are_shared_between_boxes(mosquitto, tmp_path):
    async with Household(mosquitto, tmp_path) as home:
        await home.start(home.hall, home.study)
        await home.study.hear("save this as homework => save=homework")
        await home.study.hear("call this room the library => rename room=here to=library")
        await until(lambda: home.hall.stored("scene") and home.hall.stored("room name"))
        reply = await home.hall.hear("homework in the library => start=homework room=library")
        assert reply == "Started homework."
