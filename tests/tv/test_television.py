import gzip

import pytest

from edged.feeds.errors import ServiceError
from edged.skills.tv.xmltv import read_guide
from mqtt_bridge import exposes as ex
from mqtt_bridge.devices import Kind
from mqtt_bridge.simulated import maker

tv = maker([ex.media_player(channel=True, inputs=["HDMI 2", "Netflix"])], Kind.TV, state="OFF")


def programme(channel, start, title, category, stop="20260311160000 +0000"):
    ends = f'stop="{stop}"' if stop else ""
    return (
        f'<programme channel="{channel}" start="{start}" {ends}>'
        f"<title>{title}</title><category>{category}</category></programme>"
    )


GUIDE = f"""<?xml version="1.0" encoding="ISO-8859-1"?><!DOCTYPE tv SYSTEM "xmltv.dtd"><tv>
<channel id="a"><display-name>5 Rink</display-name></channel>
<channel id="b"><display-name>Courtside</display-name><lcn>7</lcn></channel>
<channel id="c"><display-name>Télé One</display-name><display-name>9</display-name></channel>
<channel id="d"><display-name>Drama</display-name></channel>
{programme("a", "20260311080000 -0400", "Canadiens at Bruins", "Ice hockey")}
{programme("b", "202603111200", "Raptors at Celtics", "Basketball")}
{programme("c", "20260311130000 BST", "Paw Patrol", "Children", stop="")}
{programme("c", "20260312003000 +0000", "Jaws", "Movie", stop="")}
{programme("d", "2026031112", "Game of Thrones", "Drama")}
</tv>""".encode("latin-1")


@pytest.fixture
def guide(tmp_path):
    (tmp_path / "guide.xml.gz").write_bytes(gzip.compress(GUIDE))
    return {"xmltv": str(tmp_path / "guide.xml.gz")}


async def tuned(house, line, **fields):
    reply = await house.ask(line, **fields)
    return [command["value"] for command in reply["commands"]] or reply["text"]


@pytest.mark.models
async def test_tunes_by_channel_title_or_kind(start, guide):
    house = await start(tv("TV"), guide=guide)
    expected = {
        'tele one => watch="tele one"': ["ON", 9],
        'channel twelve => watch="channel twelve"': ["ON", 12],
        "raptors => watch=raptors": ["ON", 7],
        "hockey => watch=hockey": ["ON", 5],
        'something for the kids => watch="something for the kids"': ["ON", 9],
        "tv to courtside => set=tv prop=channel to=courtside": ["ON", 7],
        "tv to rink => set=tv to=rink": ["ON", 5],
        'tv to hdmi 2 => set=tv to="hdmi 2"': ["HDMI 2"],
        "netflix => watch=netflix": ["ON", "Netflix"],
        "jaws => watch=jaws": "That isn't on now. Jaws is on Télé One today at 8:30 pm.",
        "drama => watch=drama": "I don't know the number of Drama. It can be added in my settings.",
    }

    assert {line: await tuned(house, line) for line in expected} == expected


@pytest.mark.models
async def test_asks_which_game_and_which_tv(start, guide):
    house = await start(tv("den TV", "Den"), tv("attic TV", "Attic"), guide=guide)

    assert await house.say("the game => watch=game") == "Raptors at Celtics or Canadiens at Bruins?"
    assert await house.say("raptors => answer=raptors") == "The den TV or the attic TV?"
    assert await house.say("attic => answer=attic") == "Put Raptors at Celtics on the attic TV."
    assert {name for name, _ in house.published} == {"attic TV"}


@pytest.mark.models
async def test_the_game_is_each_persons_own(start, guide):
    house = await start(tv("TV"), guide=guide | {"channels": {"Courtside": 107}})
    await house.remember("ada", "My team is the Canadiens => likes=team to=canadiens")
    await house.remember(
        "ben",
        "I watch a lot of basketball => likes=sport to=basketball",
        "I hate hockey => dislikes=sport to=hockey",
    )

    assert await tuned(house, "the game => watch=game", user="ada") == ["ON", 5]
    assert await tuned(house, "the game => watch=game", user="ben") == ["ON", 107]
    assert "Bruins?" in await tuned(house, "the game => watch=game", user="cy")
    assert await tuned(house, "hockey => answer=hockey", user="cy") == ["ON", 5]
    assert await tuned(house, "the game => watch=game", user="cy") == ["ON", 5]
    assert "can't find" in await tuned(house, "knitting => watch=knitting")


@pytest.mark.models
async def test_says_what_is_on(start, guide):
    house = await start(guide=guide)

    assert await house.say("rink => guide=rink") == "Canadiens at Bruins is on Rink now."
    assert await house.say("films tonight => guide=films day=tonight") == (
        "Jaws is on Télé One today at 8:30 pm."
    )
    assert (await house.say("what's on => guide")).count(" now.") == 4


@pytest.mark.parametrize("data", [b"", b"<html/>", GUIDE[:300], gzip.compress(GUIDE)[:99]], ids=len)
def test_a_broken_guide_is_reported(clock, data):
    with pytest.raises(ServiceError):
        read_guide(data, clock.now())
