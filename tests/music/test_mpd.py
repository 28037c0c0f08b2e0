"""Spoken requests, through the box and the bridge, to a real MPD."""

import pytest

from mqtt_bridge.bridges.mpd.bridge import Settings
from mqtt_bridge.errors import BridgeError
from tests.bridges.onlooker import looking_on
from tests.music.records import TRACKS, titles
from tests.support.waiting import until

BLUE = "music=blue kind=album"
REQUESTS = [
    ("music=beyonce", "Beyoncé", {"Halo", "Crazy in Love"}),
    ("music='a c d c'", "AC/DC", {"Back in Black"}),
    ("music='deaf leopard' kind=artist", "Def Leppard", {"Animal"}),
    ("music=something who='the beetles'", "The Beatles", {"Yesterday (Remastered 2009)"}),
    ("music=hello who='lionel richie'", "Hello by Lionel Richie", {"Hello"}),
    ("music='hello by adele'", "Hello by Adele", {"Hello"}),
    ("music=stand who=me", "Stand by Me by Ben E. King", {"Stand by Me"}),
    ("music=blue", "the album Blue by Joni Mitchell", {"Blue", "River"}),
    ("music=blue who=mitchell", "Blue by Joni Mitchell", {"Blue"}),
    ("music='some rock'", "Rock", {"Back in Black", "Animal", "Yesterday (Remastered 2009)"}),
    ("music='80s music'", "the 80s", {"Back in Black", "Animal", "Hello"}),
    ("music='my sunday morning playlist'", "the playlist Sunday Morning", {"Blue", "River"}),
    ("music='weird al yankovic'", '"Weird Al" Yankovic', {"Eat It"}),
    ("music='a b' kind=album", 'the album A \\ "B" by "Weird Al" Yankovic', {"Eat It"}),
    ("music='radio four'", "BBC Radio 4", {None}),
    ("music", "some music", {track["title"] for track in TRACKS}),
    ("music=radio", "BBC Radio 4", {None}),
]


async def test_plays_what_is_asked_for_and_says_what_that_is(den, mpd):
    for label, named, queued in REQUESTS:
        line = "play some music => music" if label == "music" else label
        assert await den.say(line) == f"Playing {named} on the hifi."
        assert (set(titles(mpd)), mpd.ask("status")["state"]) == (queued, "play"), label


async def test_an_album_plays_in_order_and_takes_the_usual_commands(den, mpd):
    mpd.ask("random", 1)
    await den.say(BLUE)
    assert (den.hifi("track"), den.hifi("artist")) == ("Blue", "Joni Mitchell")

    for label, prop, value in [
        ("next=music", "track", "River"),
        ("previous=music", "track", "Blue"),
        ("pause=music", "status", "paused"),
        ("play=music", "status", "playing"),
        ("set=hifi prop=volume to='35 percent'", "volume", 35),
        ("off=music", "status", "idle"),
    ]:
        assert ((await den.ask(label))["outcome"], den.hifi(prop)) == ("done", value)
    assert await den.say("pause=music") == "The hifi failed: it isn't playing anything."


async def test_what_is_not_there_leaves_the_queue_playing(den, mpd):
    await den.say(BLUE)

    for label, reason in [
        ("music=metallica", "it has nothing called metallica"),
        ("music=halo who=adele", "it has nothing called halo by adele"),
        ("music=adele kind=playlist", "it has no playlist called adele"),
        ("music='radio three'", "it has nothing called radio three"),
        ("music='radio caroline'", "Radio Caroline would not play"),
    ]:
        assert await den.say(label) == f"The hifi failed: {reason}."
        assert (titles(mpd), mpd.ask("status")["state"]) == (["Blue", "River"], "play")


async def test_undo_brings_back_the_queue_and_the_place_in_it(den, mpd):
    await den.say(BLUE)
    mpd.ask("seek", 1, 45)
    mpd.ask("pause", 1)
    await den.say("music=heart")
    assert den.hifi("station") == "Heart FM"

    assert await den.say("talk=undo") == "Put the hifi back."

    status = mpd.ask("status")
    assert (titles(mpd), status["song"], status["state"]) == (["Blue", "River"], "1", "pause")
    assert float(status["elapsed"]) >= 45


async def test_quotes_and_line_breaks_stay_text(den, mpd, mosquitto):
    await den.say(BLUE)
    async with looking_on(mosquitto.broker) as seen:
        seen.home = den.daemon.home
        for search in ['x"\nclear\nstop\n"', {"name": "halo", "artist": "')\nclear x"}]:
            assert "has nothing called" in (await seen.set("Hifi", search=search))["reason"]
        for search in ["x" * 301, {"name": ["a"]}, {"kind": "film"}, {"bookmark": "\nclear"}]:
            assert (await seen.set("Hifi", search=search))["status"] == "error"
    assert (titles(mpd), mpd.ask("status")["state"]) == (["Blue", "River"], "play")

    with pytest.raises(BridgeError, match=r"Correct mpd\.stations"):
        Settings(mpd.server, stations={"Odd": "http://127.0.0.1/\nclear"})


async def test_follows_mpd_through_a_restart_and_new_music(den, mpd):
    home = den.daemon.home
    mpd.stop()
    await until(lambda: home.available(home.devices["mpd"]) is False)
    assert await den.say(BLUE) == "The hifi failed: MPD does not answer."

    mpd.start()
    await until(lambda: home.available(home.devices["mpd"]))
    mpd.add([{"artist": "Nina Simone", "title": "Sinnerman"}])
    for _ in range(1000):
        if (reply := await den.ask("music=sinnerman"))["outcome"] == "done":
            break
    assert reply["text"] == "Playing Sinnerman by Nina Simone on the hifi."
