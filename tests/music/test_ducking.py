"""A real MPD's volume while the box listens."""

import json
from types import SimpleNamespace

import pytest

from edged.hearing import Heard, Woke
from edged.voice.loop import VoiceLoop
from mqtt_bridge.bridges import ducking
from mqtt_bridge.devices import Command
from tests.support.waiting import until


@pytest.fixture
async def box(den, mpd):
    """With music at 60. `box.at(15)` waits for MPD's real volume."""
    await den.say("music=blue")
    den.at = lambda volume: until(lambda: mpd.ask("status")["volume"] == str(volume))
    den.speech = den.daemon._speech
    return den


async def test_a_duck_is_no_change_and_no_command(box, tmp_path):
    news = []
    box.daemon.home.on_change(news.append)
    box.daemon.home.on_set(news.append)

    box.speech.give_way()
    await box.at(15)
    box.speech.resume()
    await box.at(60)
    await until(lambda: not (tmp_path / "ducked.json").exists())
    await box.settle()

    assert news == []


@pytest.mark.parametrize(
    ("label", "ducked", "level"),
    [("louder => raise prop=volume", 18, 70), ("set prop=volume to='50 percent'", 12, 50)],
)
async def test_a_volume_asked_for_meanwhile_is_where_it_ends(box, label, ducked, level):
    box.speech.give_way()
    await box.at(15)

    assert await box.say(label) == f"Set the volume of the hifi to {level}%."
    await box.at(ducked)
    box.speech.resume()
    await box.at(level)

    await box.say("talk=undo")
    await box.at(60)


async def test_a_volume_set_by_hand_meanwhile_is_kept(box, mpd):
    box.speech.give_way()
    await box.at(15)
    mpd.ask("setvol", 40)
    await until(lambda: box.hifi("volume") == 40)

    box.speech.resume()
    await box.at(40)


@pytest.mark.parametrize(("words", "chimes"), [("", []), ("music=adele", [False])])
async def test_a_wake_word_ducks_it_until_the_turn_is_over(box, monkeypatch, words, chimes):
    async def listen(*_):
        yield Woke()
        await box.at(15)
        yield Heard(box.interpreter.expect(words), {})

    async def reply(text, evident):
        chimed.append(evident)
        return True

    chimed, daemon = [], box.daemon
    monkeypatch.setattr(box.speech, "reply", reply)
    parts = (box.speech, daemon.assistant, daemon.automation.alerts, id, id)

    await VoiceLoop(SimpleNamespace(listen=listen), *parts).listen(None)

    await box.at(60)
    assert chimed == chimes  # What was found is said, even in the player's own room.


async def test_comes_back_when_stopped_while_ducked(box):
    box.speech.give_way()
    await box.at(15)
    await box.say("stop=music")
    await box.at(60)


async def test_comes_back_when_the_box_says_no_more(box, monkeypatch):
    monkeypatch.setattr(ducking, "LAPSE_SECONDS", 0.5)
    player = box.daemon.home.devices["mpd"]

    await box.daemon.home.send([Command(player, player.properties["duck"], 25)])

    await box.at(15)
    await box.at(60)


async def test_comes_back_when_the_bridge_stops_or_was_cut_off(box, bridge, mpd, tmp_path):
    box.speech.give_way()
    await box.at(15)
    left_by_a_power_cut = (tmp_path / "ducked.json").read_text()
    assert json.loads(left_by_a_power_cut) == {"mpd": 60}
    await bridge.stop()
    assert mpd.ask("status")["volume"] == "60"

    await box.shut_down()
    mpd.ask("setvol", 15)
    (tmp_path / "ducked.json").write_text(left_by_a_power_cut)
    await bridge()
    await box.at(60)


async def test_music_in_another_room_is_left_alone(box):
    await box.shut_down()
    box.configure(room="Hall", mqtt={"base_topics": ["mpd"]})
    await box.boot()
    await until(lambda: box.hifi("status") == "playing")
    sent = []
    box.client.subscribe("mpd/+/set", lambda message: sent.append(json.loads(message.payload)))
    await box.client.sync()

    box.daemon._speech.give_way()
    await box.say("pause=music")

    assert await until(lambda: sent) == [{"operation": "PAUSE"}]
