import pytest

from edged.judgement.tables import Mood, load_tables
from edged.runtime.errors import EdgedError
from edged.skills.tastes.lights import setting_in
from mqtt_bridge.simulated import light, scene

pytestmark = pytest.mark.models

RED, GREEN, BLUE, TEAL = "#ff0000", "#00ff00", "#0000ff", "#008080"


async def den(house, *others, **sections):
    lamps = [light(name, "Den", color=True) for name in ("Left", "Right")]
    await house.start(*lamps, light("Hall light", "Hall"), *others, room="Den", **sections)


def shown(house, key="color"):
    """What each light was last sent."""
    sent = {name: payload[key] for name, payload in house.published if key in payload}
    house.home.received.clear()
    return [value["hex"] if key == "color" else value for value in sent.values()]


def mood(words):
    return f'make it {words} => mood="{words}"'


@pytest.mark.parametrize(
    ("words", "colors"),
    [
        ("christmas colours", [RED, GREEN]),
        ("eerie", ["#ffa500", "#800080"]),
        ("montreal canadiens colors", [RED, BLUE]),
    ],
)
async def test_deals_a_moods_colours_out_to_this_rooms_lights(house, words, colors):
    await den(house)

    await house.say(mood(words))

    assert {name for name, _ in house.published} == {"Left", "Right"}
    assert shown(house) == colors


async def test_a_white_bulb_gets_what_it_can_do(house):
    await den(house)

    reply = await house.say("make the hall cosy => mood=cosy room=hall")

    assert reply == "Set the hall light to warm white at 35%."
    assert house.published == [("Hall light", {"state": "ON", "color_temp": 370, "brightness": 89})]


@pytest.mark.parametrize("words", ["tax audit", "zorks colours", "my favourite colour", "my team"])
async def test_asks_once_when_it_has_no_good_match(house, words):
    await den(house)

    assert (await house.ask(mood(words), user="ada"))["outcome"] == "question"
    assert house.published == []
    await house.say("teal => answer=teal", user="ada")
    assert shown(house) == [TEAL, TEAL]
    await house.say(mood(words), user="ada")
    assert shown(house) == [TEAL, TEAL]
    assert (await house.ask(mood(words), user="bob"))["outcome"] == "question"


async def test_a_persons_own_taste_comes_first_and_is_theirs_alone(house):
    await den(house)
    await house.remember(
        "ada",
        "red light helps me sleep => likes=light to=red text=sleep",
        "i can't sleep with blue light => dislikes=light to=blue text=sleep",
        "my favourite color is green => likes=color to=green",
        "my favourite colour is teal => likes=color to=teal",
        "my sister's favourite colour is pink => likes=color to=pink who=\"sister's\"",
        "my team is the lakers => likes=team to=lakers",
        "i'm a huge canucks fan => likes=team to=canucks",
    )

    for words, colors in {
        "bedtime": [RED, RED],
        "my favorite color": [TEAL, TEAL],
        "my team's colours": [BLUE, GREEN],
        "sister's favourite colour": ["#ffc0cb"] * 2,
    }.items():
        await house.say(mood(words), user="ada")
        assert shown(house) == colors
    await house.say(mood("bedtime"), user="bob")
    assert shown(house) == []
    await house.say(mood("ada's favourite colour"), user="bob")
    assert shown(house) == [TEAL, TEAL]


async def test_a_corrected_mood_stays_corrected(house):
    await den(house)
    await house.say(mood("romantic"), user="ada")
    await house.say("no teal => instead to=teal", user="ada")
    shown(house)

    await house.say(mood("romantic"), user="ada")

    assert shown(house) == [TEAL, TEAL]


async def test_history_fills_in_only_what_is_left_open(house):
    await den(house)
    for level in (40, 40, 90):
        await house.say(f"left to {level} => set=left to={level}", user="Ada")
    shown(house)

    await house.say("left on => on=left", user="Ada")
    assert shown(house, "brightness") == []
    await house.say('left as usual => mood="as usual" name=left', user="Ada")
    assert shown(house, "brightness") == [102]


async def test_a_mood_for_later_is_a_rule(house):
    await den(house)

    reply = await house.ask('make it festive in an hour => mood=festive after="an hour"')

    assert (reply["outcome"], house.published) == ("done", [])
    assert "red" in reply["text"]


async def test_the_households_own_scene_and_table_come_first(house, tmp_path):
    own = tmp_path / "moods.toml"
    own.write_text('[moods]\nchristmas = { colors = "Teal" }\n')
    await den(house, scene("Dinner", "Den"), judgement={"file": own})

    await house.say(mood("christmas"))
    assert shown(house) == [TEAL, TEAL]
    await house.say(mood("dinner"))
    assert [name for name, _ in house.published] == ["Dinner"]


def test_a_faulty_table_is_named(tmp_path):
    (tmp_path / "own.toml").write_text('[moods]\nspooky = { colors = "blurple" }\n')

    with pytest.raises(EdgedError, match=r"own\.toml: moods\.spooky\.colors.*blurple"):
        load_tables(tmp_path / "own.toml")


@pytest.mark.parametrize(
    ("text", "setting"),
    [
        ("sky blue at thirty percent", Mood(colors="sky blue", brightness=30)),
        ("warm light", Mood(colors="warm")),
        ("bright or dim", None),
        ("dim lights, red and white", Mood(colors=("red", "white"), brightness=25)),
        ("the light is broken", None),
    ],
)
def test_reads_a_setting_from_a_value(text, setting):
    assert setting_in(text) == setting


async def test_setting_a_light_to_something_described_is_a_mood(house):
    await den(house)
    await house.remember("ada", "My favourite colour is teal => likes=color to=teal")

    await house.say("left to my favourite colour => set=left to='favourite colour'", user="ada")

    assert shown(house) == [TEAL]
