"""A guide with no categories: only titles and sentences."""

import pytest

from edged.language import topics
from mqtt_bridge.simulated import tv

pytestmark = pytest.mark.models

SHOWING = {
    1: ("The Day in Full", "Reports from home and abroad, and the weather."),
    2: ("Upstairs Neighbours", "Gary's plan to impress his in-laws ends in comic chaos."),
    3: ("Secrets of the Aztecs", "Archaeologists piece together how an empire fell."),
    4: ("Leeds v Burnley", "Live from Elland Road, with kick-off at noon."),
    5: ("Raptors at Celtics", "Live NBA coverage from Boston."),
    6: ("Little Otter", "Otter and his animal pals sing songs for preschoolers."),
    7: ("One Pot Wonders", "A chef makes three easy stews."),
    8: ("Game of Thrones", "Rival houses and their dragons fight for the crown."),
}


def xmltv(showing):
    times = 'start="20260311000000" stop="20260312000000"'
    entries = (
        f'<channel id="c{number}"><display-name>Station {chr(96 + number) * 3}</display-name>'
        f'<lcn>{number}</lcn></channel><programme channel="c{number}" {times}>'
        f"<title>{title}</title><desc>{about}</desc></programme>"
        for number, (title, about) in showing.items()
    )
    later = '<programme channel="c1" start="20260312200000 -0400"><title>Vera</title></programme>'
    return f"<tv>{''.join(entries)}{later}</tv>"


@pytest.fixture
def watching(start, tmp_path):
    async def started(showing=SHOWING, **settings):
        (tmp_path / "guide.xml").write_text(xmltv(showing))
        return await start(tv("TV"), guide={"xmltv": str(tmp_path / "guide.xml")}, **settings)

    return started


async def put_on(house, wish, verb="watch", user="ada"):
    """The channel, or else what the box said."""
    reply = await house.ask(f'{wish} => {verb}="{wish}"', user=user)
    return reply["commands"][-1]["value"] if reply["commands"] else reply["text"]


async def test_a_wish_is_met_from_title_and_description(watching):
    house = await watching()
    expected = {
        "something funny": 2,
        "something i'd learn from": 3,
        "the news": 1,
        "something for my grandson": 6,
        "a cookery programme": 7,
        "the football": 4,
        "basketball": 5,
        "the leeds match": 4,
        "the raptors game": 5,
        "game of thrones": 8,
        "something about ancient mexico": 3,
        "some sport but not football": 5,
        "the arsenal match": "I can't find anything like that on now.",
        "the golf": "I can't find anything like that on now.",
        "the match": "Leeds v Burnley or Raptors at Celtics?",
    }

    assert {wish: await put_on(house, wish) for wish in expected} == expected


@pytest.mark.parametrize(
    ("told", "wish", "result"),
    [
        ('likes=team to="leeds united"', "the match", 4),
        ('likes=team to="toronto raptors"', "my team", 5),
        ("likes=team to=arsenal", "my team", "I can't find your team on now."),
        ("asks=sport to=basketball", "some sport", 5),
        ("dislikes=sport to=basketball", "the game", 4),
        ("dislikes=team to=leeds", "some sport", 5),
        ("dislikes=sport to=basketball", "the basketball", 5),
        ("dislikes=genre to=sport", "the football", 4),
        ("likes=genre to=documentaries", "something i'd like", 3),
        ('likes=show to="one pot wonders"', "my show", 7),
        (
            "likes=show to=vera",
            "my show",
            "That isn't on now. Vera is on Station aaa tomorrow at 8 pm.",
        ),
        (
            "dislikes=genre to=history",
            "something educational",
            "I can find only what you've told me you don't like. What shall I put on?",
        ),
    ],
)
async def test_follows_the_profile(watching, told, wish, result):
    house = await watching()
    await house.remember("ada", f"{told.partition('to=')[2].strip(chr(34))} => {told}")

    assert await put_on(house, wish) == result


@pytest.mark.parametrize(
    ("wish", "answer", "channel"),
    [
        ("the match", "raptors", 5),
        ("my team", "burnley", 4),
        ("my show", "one pot wonders", 7),
        ("something i'd like", "a comedy", 2),
        ("something for a hangover", "little otter", 6),
    ],
)
async def test_asks_once_and_remembers_for_that_person(watching, wish, answer, channel):
    house = await watching()

    assert (await put_on(house, wish)).endswith("?")
    assert house.published == []
    assert await put_on(house, answer, "answer") == channel
    assert await put_on(house, wish) == channel
    assert (await put_on(house, wish, user="ben")).endswith("?")


async def test_what_did_for_one_wish_is_not_their_show(watching):
    house = await watching()
    await put_on(house, "something for a hangover")
    await put_on(house, "little otter", "answer")

    assert (await put_on(house, "my show")).endswith("?")


async def test_lists_by_meaning(watching):
    house = await watching()

    assert await put_on(house, "something funny", "guide") == (
        "Upstairs Neighbours is on Station bbb now."
    )
    assert (await put_on(house, "sport", "guide")).count(" now.") == 2
    assert house.published == []


async def test_the_households_glossary_comes_first(watching, tmp_path):
    (tmp_path / "own.toml").write_text('[glossary]\n"little otter" = ["something funny"]')
    house = await watching(judgement={"file": tmp_path / "own.toml"})

    assert await put_on(house, "something funny") == 6


async def test_a_larger_model_picks_among_those_that_fit(watching, monkeypatch):
    house = await watching(SHOWING | {9: ("Gag Reel", "Stand-up comedians tell jokes.")})
    offered = []

    async def last(goal, options):
        offered.extend(options)
        return options.index("Upstairs Neighbours")

    monkeypatch.setattr(house.daemon.judge, "_larger_model", lambda: last)

    assert await put_on(house, "something funny") == 2
    assert sorted(offered) == ["Gag Reel", "Upstairs Neighbours"]


@pytest.mark.parametrize(
    "label",
    ["watch=5", "set=tv prop=channel to=5", "set prop=channel to=5", 'set=tv to="channel 5"'],
)
async def test_a_channel_puts_the_tv_on(house, label):
    await house.start(tv("TV", state="OFF"))

    await house.say(f"tv to channel 5 => {label}")

    assert house.home["TV"].state.items() >= {"state": "ON", "channel": 5}.items()


@pytest.mark.parametrize(
    ("text", "team", "is_named"),
    [
        ("Leeds v Burnley", "leeds united", True),
        ("Manchester City v Leeds United", "manchester united", False),
        ("Toronto Maple Leafs at Bruins", "the toronto raptors", False),
    ],
)
def test_a_team_is_not_its_neighbour(text, team, is_named):
    assert topics.names_team(text, team) == is_named
