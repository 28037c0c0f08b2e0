from contextlib import closing

import pytest

from edged.config import Config
from edged.judgement import Judge
from edged.judgement.likelihood import Likelihoods
from edged.weights import language_model
from mqtt_bridge import exposes
from mqtt_bridge.devices import Kind
from mqtt_bridge.simulated import appliance, fan, light, lock, maker, speaker, switch, tv

ON, OFF = {"state": "ON"}, {"state": "OFF"}

freezer = maker([exposes.numeric("target", -24, -14, unit="°C")], Kind.APPLIANCE, target=-20)


def dishwasher_for(reason):
    return f'{reason} pick a dishwasher mode => choose=dishwasher prop=mode text="{reason}"'


async def test_a_call_lowers_what_is_playing_here(house):
    await house.start(
        tv("TV", "Den", state="ON", volume=40),
        speaker("Radio", "Den"),
        speaker("Attic speaker", "Attic", status="playing"),
        room="Den",
    )

    await house.say("i'm getting a call => need=call")

    assert house.published == [("TV", {"volume": 20})]


async def test_leaving_spares_locks_plain_switches_and_essentials(house):
    await house.start(
        *(light(name, state="ON") for name in ("Lamp", "Terrarium")),
        *(switch(name, state="ON") for name in ("Freezer plug", "Iron")),
        fan("Fan", state="ON"),
        lock("Front door", state="UNLOCK"),
        appliance("Dishwasher", state="ON"),
        devices={"Terrarium": {"essential": True}, "Iron": {"essential": False}},
    )

    await house.say("i'm off to work => need=leaving")
    await house.say("yes => talk=yes")

    assert dict(house.published) == {"Lamp": OFF, "Iron": OFF, "Fan": OFF}


@pytest.mark.parametrize(
    "lines",
    [
        ["everything off => off=everything"],
        ["i'm off to work => need=leaving", "yes => talk=yes"],
        pytest.param(["good night => need=bedtime", "yes => talk=yes"], marks=pytest.mark.models),
    ],
)
async def test_leaving_and_bedtime_sweep_just_what_everything_off_does(house, lines):
    opted = {"Terrarium": True, "Iron": False, "Dryer": False}
    await house.start(
        *(light(name, state="ON") for name in ("Lamp", "Terrarium")),
        *(switch(name, state="ON") for name in ("Freezer plug", "Iron")),
        *(appliance(name, state="ON") for name in ("Dishwasher", "Dryer")),
        fan("Fan", state="ON"),
        tv("TV", state="ON"),
        devices={name: {"essential": essential} for name, essential in opted.items()},
    )

    for line in lines:
        await house.say(line)

    assert dict(house.published) == dict.fromkeys(("Lamp", "Iron", "Dryer", "Fan", "TV"), OFF)


async def test_a_farewell_switches_nothing_off_without_a_yes_each_time(house):
    await house.start(light("Lamp", state="ON"))
    farewell = "peace out! => need=leaving"

    for answer, sent in (("no", []), ("yes", [("Lamp", OFF)]), ("no", [("Lamp", OFF)])):
        assert await house.say(farewell, user="ada") == "Goodbye. Shall I turn off the lamp?"
        await house.say(f"{answer} => talk={answer}", user="ada")
        assert house.published == sent


async def test_boredom_is_met_with_an_offer(house):
    await house.start(tv("TV", "Den"))

    assert await house.say("i'm bored => need=bored") == "Shall I turn on the TV?"
    assert house.published == []
    await house.say("yes => talk=yes")
    assert house.published == [("TV", ON)]


@pytest.mark.models
async def test_good_night_asks_each_person_once(house):
    await house.start(light("Lamp", state="ON"))
    night = "good night => need=bedtime"

    assert await house.say(night, user="ada") == "Good night. Shall I turn off the lamp?"
    await house.say("yes => talk=yes", user="ada")
    assert (await house.ask(night, user="ada"))["outcome"] == "done"
    assert (await house.ask(night, user="bob"))["outcome"] == "question"
    assert (await house.ask("i'm shattered => need=bedtime", user="ada"))["outcome"] == "question"
    assert house.published == [("Lamp", OFF)] * 2


@pytest.mark.models
async def test_picks_a_mode_or_asks_once(house):
    await house.start(appliance("Dishwasher"), freezer("Freezer"))

    await house.say(dishwasher_for("the pans are greasy"))
    await house.say('the food has freezer burn => choose=freezer text="the food has freezer burn"')
    assert await house.say(dishwasher_for("it's tuesday")) == "Normal, eco, quick or intensive?"
    await house.say("eco mode => answer=eco")
    await house.say(dishwasher_for("it's tuesday"))

    assert house.published == [
        ("Dishwasher", {"mode": "intensive"}),
        ("Freezer", {"target": -19}),
        *[("Dishwasher", {"mode": "eco"})] * 2,
    ]


@pytest.mark.models
async def test_finds_a_landmark_by_meaning_and_asks_if_unsure(house):
    near = {"One": {"near": "fern"}, "Two": {"near": "piano"}}
    await house.start(light("One"), light("Two"), light("Nightstand lamp"), devices=near)

    for landmark in ("plant", "bed", "treadmill"):
        await house.say(f"light on by the {landmark} => on=light near={landmark}")
    guitar = "light on by the guitar => on=light near=guitar"
    assert await house.say(guitar, user="ada") == "Do you mean by the piano?"
    await house.say("yes => talk=yes", user="ada")
    await house.say(guitar, user="ada")

    assert [name for name, _ in house.published] == ["One", "Nightstand lamp", "Two", "Two"]


@pytest.mark.parametrize(
    "line",
    [
        "put this channel on the other tv => move=tv scope=other prop=channel",
        "move this to the tv in the attic => move=tv room=attic",
    ],
)
async def test_moves_a_channel_and_leaves_the_first_tv_alone(house, line):
    await house.start(
        tv("Big TV", "Den", state="ON", channel=7), tv("Small TV", "Attic"), room="Den"
    )

    await house.say(line)

    assert {name for name, _ in house.published} == {"Small TV"}
    assert house.home["Small TV"].state.items() >= {"state": "ON", "channel": 7}.items()


async def test_moves_nothing_when_no_tv_is_on(house):
    await house.start(tv("Big TV", "Den"), tv("Small TV", "Attic"), room="Den")

    reply = await house.ask("put this on the other tv => move=tv scope=other")

    assert (reply["outcome"], house.published) == ("refused", [])


@pytest.mark.models
async def test_a_larger_model_that_misses_its_deadline_is_passed_over(caplog):
    gguf = language_model(Config().models).path
    options = ["Evening news", "Pip the Penguin, animation"]
    config = Config(judgement={"model": gguf, "deadline_seconds": 1e-9})
    with closing(Likelihoods(config)) as larger:
        judge = Judge(config, lambda: larger.pick)
        assert await judge.pick("something for the kids", options) == 1
        assert await judge.pick("a tax audit", options) is None

    assert "missed its deadline" in caplog.text
