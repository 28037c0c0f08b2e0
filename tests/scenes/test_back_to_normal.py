import pytest

from tests.scenes.test_saved_scenes import WHOLE, sent
from tests.support.automation import UNDO

WHITE = {"color_temp": 370, "brightness": 254}


async def test_lit_lights_go_white_and_the_rest_stay_off(house):
    assert await house.say("normal=lights") == "Put the floor lamp back to warm white at 100%."
    assert await sent(house) == {"Floor lamp": WHITE}
    await house.ask(UNDO)
    assert (await sent(house))["Floor lamp"]["brightness"] == 51


@pytest.mark.parametrize(
    ("said", "names"),
    [
        (["back to normal => normal"], ["Floor lamp"]),
        (["normal=everything"], ["Floor lamp"]),
        (["normal=hall"], ["Hall light"]),
        (["normal=lights room=hall"], ["Hall light"]),
        (["normal=lights scope=all"], ["Floor lamp", "Hall light"]),
        (["set='hall light' to=max", "normal=it"], ["Hall light"]),
        (["set='hall light' to=max", "back to normal => normal"], ["Hall light"]),
        (["mute=tv", "normal=it"], []),
        (["normal=tv"], []),
        (["normal=chandelier"], []),
        (["normal room=attic"], []),
    ],
)
async def test_which_lights(house, said, names):
    for each in said:
        await sent(house)
        await house.ask(each)
    assert await sent(house) == dict.fromkeys(names, WHITE)


async def test_with_all_off_it_says_so(house):
    assert await house.say("normal room=bedroom") == "I left the bedside lamp off."


async def test_the_usual_level_is_no_dimming_and_no_scenes(house):
    await house.ask("save=evening room=hall")
    for label in ["set='hall light' to='10 percent'", "start=evening"] * 3:
        await house.ask(label)
    assert "at 100%" in await house.say("normal=hall")
    for _ in range(2):
        await house.ask("set='hall light' to='80 percent'")
    assert "at 80%" in await house.say("normal=hall")


async def test_each_room_may_have_a_saved_normal(house):
    await house.ask("save=normal")
    assert await house.say("normal=lights scope=all") == (
        "Put the floor lamp and the ceiling light back to your saved normal. "
        "Put the hall light back to warm white at 100%."
    )
    await house.ask("save='the default' room=bedroom")
    await sent(house)
    await house.ask("normal=den")
    assert await sent(house) == WHOLE
    await house.ask("normal=bedroom")
    assert await sent(house) == {"Bedside lamp": {"state": "OFF"}}
