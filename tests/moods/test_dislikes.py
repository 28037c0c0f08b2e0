"""The sentences are model-written."""

from contextlib import closing

import pytest

from edged.config import Config
from edged.language.interpreter import load_interpreter
from mqtt_bridge.simulated import appliance, light, thermostat, tv

pytestmark = pytest.mark.models

HEAT = "thermostat how i like it => set=thermostat to='how i like it'"
LIGHTS = "lights how i like them => mood='how i like them'"
MIGRAINE = "lights for my migraine => mood=migraine"


@pytest.fixture(scope="module")
def model():
    with closing(load_interpreter(Config().models)) as interpreter:
        yield interpreter


@pytest.fixture(autouse=True)
def memories_are_read_by_the_real_model(house, model):
    house.interpreter.model = model


async def outcomes(house, line, cases):
    """What is sent for each person, who has said the sentences of one case."""
    sent = {}
    for number, case in enumerate(cases):
        await house.daemon.memory.remember(f"person {number}", *case.split(" / "))
        house.home.received.clear()
        await house.say(line, user=f"person {number}", conversation=None)
        sent[case] = {key: value for _, each in house.published for key, value in each.items()}
    return sent


async def test_only_a_plain_liking_sets_a_thermostat(house):
    await house.start(thermostat("Thermostat"))
    cases = {
        "I never like the thermostat at 25": None,
        "I don\u2019t like the thermostat at 25": None,
        "I used to like the thermostat at 25": None,
        "my least favourite thermostat setting is 25": None,
        "I like the thermostat at anything but 25": None,
        "I like the thermostat below 25": None,
        "I always sweat with the thermostat at 25": None,
        "the thermostat at 25 is like a sauna": None,
        "I like the thermostat at 25 about as much as toothache": None,
        "only lizards like the thermostat at 25": None,
        "I like the thermostat at 25 / I've gone off the thermostat at 25": None,
        "I like the thermostat at 25 / 25 is too hot for me": None,
        "I like the thermostat at 21 / I never like the thermostat at 25": 21,
        "I hate the thermostat at 25 / these days I love the thermostat at 25": 25,
        "I usually keep the heating at nineteen degrees": 19,
        "I'd like the thermostat set to 20.5": 20.5,
    }

    sent = await outcomes(house, HEAT, cases)

    assert {case: each.get("occupied_heating_setpoint") for case, each in sent.items()} == cases


async def test_only_a_plain_liking_sets_the_lights(house):
    await house.start(light("Lamp", color=True))
    cases = {
        "bright lights give me migraines": None,
        "bright lights make my eyes water": None,
        "I find bright light unbearable": None,
        "I like the lights less bright": None,
        "I like the bright lights turned down": None,
        "I like the bright lights low": None,
        "the porch light is bright": None,
        "I like the lights bright / I've had enough of bright lights": None,
        "I like the lights bright": 254,
        "I like the lights at 50 percent / bright lights give me migraines": 127,
        "I prefer dim light to bright light": 64,
    }

    sent = await outcomes(house, LIGHTS, cases)

    assert {case: each.get("brightness") for case, each in sent.items()} == cases


async def test_an_occasion_takes_a_liking_or_the_table_and_never_its_cause(house):
    await house.start(light("Lamp", color=True))
    cases = {
        "bright lights give me migraines": 13,
        "I always get a migraine when the lights are bright": 13,
        "migraine: bright lights": 13,
        "when I have a migraine I like the lights at 50 percent": 127,
    }

    sent = await outcomes(house, MIGRAINE, cases)

    assert {case: each.get("brightness") for case, each in sent.items()} == cases


@pytest.mark.parametrize(
    ("sentence", "line"),
    [
        ("bright lights give me migraines", "lights for cooking => mood=cooking"),
        ("I hate red light", "make it romantic => mood=romantic"),
        ("I used to support Arsenal", "my team's colours => mood=\"my team's colours\""),
        ("my team lost to Chelsea", "my team's colours => mood=\"my team's colours\""),
        ("my least favourite colour is red", "favourite colour => mood='favourite colour'"),
        ("I like tea", "anything but red => mood='anything but red'"),
        (
            "I never run the dishwasher on eco",
            "usual mode => set=dishwasher prop=mode to='usual mode'",
        ),
        (
            "intensive ruins greasy pans",
            "a mode for greasy pans => choose=dishwasher prop=mode text='greasy pans'",
        ),
    ],
)
async def test_it_asks_rather_than_go_against_what_was_said(house, sentence, line):
    await house.start(light("Lamp", color=True), appliance("Dishwasher"))
    await house.daemon.memory.remember("", sentence)

    assert ((await house.ask(line))["outcome"], house.published) == ("question", [])


async def test_a_habit_that_was_since_spoken_against_is_not_repeated(house):
    await house.start(tv("TV", state="ON"))
    for _ in range(2):
        await house.say("tv volume 40 => set=tv prop=volume to=40")
    await house.daemon.memory.remember("", "I can't stand the TV volume at 40")

    reply = await house.ask("usual tv volume => set=tv prop=volume to=usual")

    assert reply["outcome"] == "question"
