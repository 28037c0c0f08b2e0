"""Which player is asked, and for what."""

import pytest

from edged.english.names.recordings import searches_for
from edged.english.words import plain
from edged.grounding.reversing import reverse
from edged.language import say
from edged.language.calls import Call, Verb
from edged.skills.music.skill import answer, asks_what_is_playing, plan_music
from edged.turns.messages import Request
from mqtt_bridge.dialect.searches import Search
from mqtt_bridge.simulated import light, music_player, speaker


def players():
    return (
        music_player("Kitchen speaker", "Kitchen"),
        music_player("Hifi", "Den"),
        speaker("Old stereo", "Study"),
        light("Lamp", "Hall"),
    )


@pytest.mark.parametrize(
    ("room", "label", "asked"),
    [
        ("Kitchen", "music=jazz", ["Kitchen speaker"]),
        ("Kitchen", "music=jazz room=den", ["Hifi"]),
        ("Kitchen", "music=jazz name=den", ["Hifi"]),
        ("Den", "music=jazz name='kitchen speaker'", ["Kitchen speaker"]),
        ("Den", "music=jazz room=here", ["Hifi"]),
        ("Hall", "music=jazz scope=all", ["Hifi", "Kitchen speaker"]),
    ],
)
async def test_chooses_the_player(house, room, label, asked):
    await house.start(*players(), room=room)

    assert (await house.say(label)).startswith("Playing jazz on the ")
    assert sorted(house.published) == [
        (name, {"search": {"name": "jazz", "kind": "any"}}) for name in asked
    ]


async def test_asks_which_player_from_a_room_with_none(house):
    await house.start(*players(), room="Hall")

    assert await house.say("music=jazz") == "The kitchen speaker or the hifi?"
    assert await house.say("the den one => answer room=den") == "Playing jazz on the hifi."


@pytest.mark.parametrize(
    ("label", "reply"),
    [
        ("music=jazz room=study", "I know no player in the study that can search for music."),
        ("music=jazz name='old stereo'", "The old stereo can't search for music. It can turn on"),
        ("music=jazz name=gramophone", "I don't know a gramophone."),
        ("music=jazz room=ballroom", "I don't know a ballroom."),
        ("music='a playlist'", "Which playlist?"),
    ],
)
async def test_never_plays_somewhere_else_or_something_else(house, label, reply):
    await house.start(*players(), room="Kitchen")

    assert (await house.say(label)).startswith(reply)
    assert house.published == []


@pytest.mark.parametrize(
    ("device", "instead"),
    [(speaker("Stereo"), "I can pause, resume or skip"), (light("Lamp"), "Music Player Daemon")],
)
async def test_declines_with_what_it_can_do(house, device, instead):
    await house.start(device)

    assert instead in await house.say("music=jazz")


async def test_music_for_a_while_ends_by_stopping(house):
    await house.start(*players(), room="Den")
    situation = house.daemon._situations.situation(Request("", "mqtt"))

    plan = plan_music(Call(Verb.MUSIC, "radio four"), situation)

    assert str(plan.intent) == "play radio four on the hifi"
    assert [end.value for end in reverse(plan.commands, situation)] == ["STOP"]
    assert house.published == []


@pytest.mark.parametrize(
    ("what", "meant"),
    [
        ("some music", Search()),
        ("something else", Search()),
        ("the radio", Search(kind="station")),
        ("some jazz music", Search("jazz")),
        ("a bit of Bowie", Search("bowie")),
        ("my running playlist", Search("running", "playlist")),
        ("the album Blue", Search("blue", "album")),
        ("songs by ABBA", Search("abba", "artist")),
        ("the album Blue by Joni Mitchell", Search("blue", "album", "joni mitchell")),
        ("Adele's Hello", Search("hello", artist="adele")),
        ("My Way", Search("my way")),
        ("Stand by Me", Search("stand by me")),
        ("The Sound of Music", Search("the sound of music")),
    ],
)
def test_reads_the_words_that_name_music(what, meant):
    assert meant in searches_for(plain(what), "", "")


async def test_says_what_is_playing(house):
    await house.start(*players(), room="Hall")

    async def told(**slots):
        await house.settle()
        situation = house.daemon._situations.situation(Request("", "mqtt"))
        call = Call(Verb.ASK, "music", prop="track", **slots)
        assert asks_what_is_playing(call)
        return say.text_of((await answer([call], situation)).text)

    assert await told() == "Nothing is playing."
    house.home.report("Hifi", status="paused", track="River", artist="Joni Mitchell", album="Blue")
    assert await told() == "The hifi is paused on River by Joni Mitchell, from the album Blue."
    house.home.report("Kitchen speaker", status="playing", station="Radio 4")
    assert await told() == "The kitchen speaker is playing Radio 4."
    assert await told(room="study") == "The old stereo isn't playing anything."
    house.home.report("Old stereo", status="playing")
    assert await told(room="study") == "The old stereo doesn't say what it is playing."
