import pytest

from tests.scenes.test_saved_scenes import sent
from tests.support.automation import UNDO

DEN = {"Floor lamp", "Ceiling light"}


@pytest.mark.parametrize(
    "label",
    [
        "rename=den to=snug",
        "rename room=here to='the snug'",
        "rename='this room' to=snug",
        "rename=room room=here to=snug",
        "rename room=den to=snug",
    ],
)
async def test_a_room_gets_another_name_until_that_is_undone(house, label):
    assert await house.say(label) == "The den now answers to snug."
    assert house.daemon.memory.labels.records == {}
    assert "on" in await house.say("ask=lamp room=snug")
    assert await house.say(UNDO) == "I've dropped that name."
    assert await house.outcome("off=snug") == "refused"


async def test_the_name_works_wherever_the_rooms_does(house):
    await house.ask("rename=den to=snug")
    await house.restart()
    for label, names in {
        "off=snug": DEN,
        "off=den": DEN,
        "on='snug lights'": DEN,
        "on=lights room=snug": DEN,
        "close='snug blind'": {"Den blind"},
        "off=lights scope=all but=snug": {"Hall light", "Bedside lamp"},
    }.items():
        await house.ask(label)
        assert set(await sent(house)) == names, label
    await house.ask("on=lights room=snug after='a minute'")
    await house.wait(minutes=1)
    assert set(await sent(house)) == DEN


async def test_a_clash_is_refused(house):
    await house.ask("rename=hall to=gallery")
    await house.ask("save=evening")
    for label, reply in {
        "rename=den to=bedroom": "already means a place",
        "rename=den to=gallery": "already means a place",
        "rename=den to=upstairs": "already means a place",
        "rename=den to=house": "already means a place",
        "rename=den to='floor lamp'": "already means a device",
        "rename=den to=fan": "already means a device",
        "rename=den to=evening": "already means a scene",
        "rename=tv to=evening": "already means a scene",
        "rename=tv to=gallery": "is a room",
        "rename=hall to=gallery": "The hall already answers to gallery.",
        "rename=downstairs to=below": "only one room at a time",
        "rename room=attic to=loft": "I don't know a room called attic.",
        "rename=den": "What shall I call it?",
    }.items():
        assert reply in await house.say(label), label
    assert len(house.daemon.memory.room_names.records) == 1


async def test_a_box_with_no_room_asks_which(house):
    house.settings["box"]["room"] = ""
    await house.restart()
    assert await house.say("rename='this room' to=snug") == "Which room?"
    assert await house.say("the den => answer=den") == "The den now answers to snug."


@pytest.mark.models
async def test_the_name_can_be_forgotten(house):
    await house.ask("rename=den to=snug")
    assert await house.say("forget='room name snug'") == 'I\'ve forgotten "snug".'
    assert await house.outcome("off=snug") == "refused"
    await house.ask(UNDO)
    assert await house.outcome("off=snug") == "done"
