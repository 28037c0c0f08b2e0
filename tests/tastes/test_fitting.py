"""A taste applies to its own devices, occasion and conditions. The sentences are model-written."""

import pytest

from bench.scoring.household import Forecast
from bench.scoring.services import open_meteo
from mqtt_bridge.simulated import light, thermostat, tv

pytestmark = pytest.mark.models

LAMP = "lamp how i like it => mood='how i like it' name=lamp"
HEAT = "heating how i like it => set=heating to='how i like it'"
AT_80 = "i like the lights at 80 percent => likes=light to='80 percent'"


async def sent(house, line, key, user="ada"):
    house.home.received.clear()
    await house.say(line, user=user, conversation=None)
    return next((payload.get(key) for _, payload in house.published), None)


async def test_when_the_tv_is_on(house):
    await house.start(light("Lamp"), tv("TV"))
    await house.remember(
        "ada",
        "with the tv on i like 10 percent => if=tv state=on; likes=light to='10 percent'",
        AT_80,
    )

    assert await sent(house, LAMP, "brightness") == 203
    await house.say("on=tv")
    assert await sent(house, LAMP, "brightness") == 25


@pytest.mark.parametrize(("sky", "expected"), [("overcast", {"hex": "#ffff00"}), ("clear", None)])
async def test_when_it_is_cloudy(start, clock, sky, expected):
    async with open_meteo({"home": Forecast(temperature=3, sky=sky)}, clock.now()) as weather:
        house = await start(light("Lamp", color=True), weather=weather)
        await house.remember(
            "ada", "yellow if it's cloudy => if=weather state=cloudy; likes=light to=yellow"
        )

        assert await sent(house, LAMP, "color") == expected


async def test_in_the_mornings(start):
    house = await start(thermostat("Thermostat"))
    await house.remember(
        "ada",
        "mornings, heating at 22 => if=time day=mornings; likes=setting name=heating to=22",
        "i keep the heating at 18 => likes=setting name=heating to=18",
    )

    assert await sent(house, HEAT, "occupied_heating_setpoint") == 22
    await house.clock.advance(6 * 3600)
    assert await sent(house, HEAT, "occupied_heating_setpoint") == 18


async def test_a_taste_for_one_room_is_not_used_in_another(house):
    await house.start(light("Lamp", "Den"), light("Porch light", "Porch"))
    await house.remember("ada", AT_80, "i keep the porch dim => likes=light room=porch to=dim")

    assert await sent(house, LAMP, "brightness") == 203
    assert await sent(house, "mood='how i like it' room=porch", "brightness") == 64


@pytest.mark.parametrize(
    ("later", "expected"),
    [
        ("now 19 for the heating => likes=setting name=heating to=19", 19),
        ("25 degrees is too hot => dislikes=setting prop=temperature to='25 degrees'", None),
        ("17 is too cold => dislikes=setting to=17", 25),
        ("heating to 19 please => asks=setting name=heating to=19", 25),
        ("sam likes the heating at 19 => likes=setting name=heating to=19 who=sam", 25),
        ("i like the volume at 19 => likes=setting prop=volume to=19", 25),
    ],
)
async def test_a_change_of_mind_replaces_the_old_taste(house, later, expected):
    await house.start(thermostat("Thermostat"))
    await house.remember(
        "ada", "i like the heating at 25 => likes=setting name=heating to=25", later
    )

    assert await sent(house, HEAT, "occupied_heating_setpoint") == expected


async def test_a_past_request_serves_for_the_same_occasion_only(house):
    await house.start(light("Lamp", color=True))
    await house.remember("ada", "go teal, i'm painting => asks=light to=teal text=painting")

    assert await sent(house, "mood=painting", "color") == {"hex": "#008080"}
    assert await sent(house, LAMP, "color") is None
    assert await sent(house, "mood=painting", "color", user="sam") != {"hex": "#008080"}


async def test_a_liking_that_the_model_was_unsure_of_is_not_acted_on(house):
    await house.start(light("Lamp"))
    await house.daemon.memory.remember("ada", house.interpreter.expect(f"note? {AT_80}", 0.2))

    assert await sent(house, LAMP, "brightness") is None


async def test_my_colour_is_the_one_that_i_keep_asking_for(house):
    await house.start(light("Lamp", color=True))
    await house.remember(
        "ada", "lamp green => asks=light to=green", "go teal => asks=light to=teal"
    )
    assert await sent(house, "mood='my colour'", "color") is None

    await house.remember("ada", "teal again please => asks=light to=teal")

    assert await sent(house, "mood='my colour'", "color") == {"hex": "#008080"}
