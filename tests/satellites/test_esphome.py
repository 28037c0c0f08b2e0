"""The whole box with an ESPHome device: real ears, voice and encryption, and a scripted model."""

import asyncio
import io

import aiohttp
import numpy as np
import pytest

from bench.rig.esphome_peer import BARE_SPEAKER, pb
from edged.audio.sound import Audio, decode_recording, silence
from edged.satellites.pcm import FILE_TYPES, as_file, encoded
from edged.satellites.reply_server import serve_replies
from edged.speaking.tones import DONE
from mqtt_bridge.simulated import fan, lock
from tests.support.cards import Cards
from tests.support.waiting import until

models = pytest.mark.models
LIGHTS_OFF = "turn off the lights => off=lights"
TIME = "what time is it => talk=time"


async def status_of(url):
    async with aiohttp.request("GET", url) as response:
        return response.status


@models
async def test_the_lights_are_its_rooms_and_its_ring_follows_the_turn(start, house, esphome, tell):
    await start(bedroom=(peer := await esphome()))

    assert await tell(peer, LIGHTS_OFF) == "Turned off the bedroom light."

    assert house.published == [("Bedroom light", {"state": "OFF"})]
    assert peer.events == (
        "RUN_START STT_START STT_VAD_START STT_VAD_END STT_END INTENT_START INTENT_END TTS_START "
        "TTS_END RUN_END".split()
    )
    assert peer.urls[0].endswith(".flac")
    assert peer.played[0].seconds == pytest.approx(DONE.seconds, abs=0.02)
    assert {"type": "wake", "satellite": "bedroom"} in house.emitted


@models
async def test_the_box_listens_for_one_that_streams(start, house, esphome, speak, transcriber):
    await start(bedroom=(peer := await esphome(streams=True, features=BARE_SPEAKER)))
    await until(lambda: peer.microphone_open)
    unaddressed, addressed = await speak(LIGHTS_OFF), await speak(TIME, "Hey Jarvis, ")

    peer.room.say(np.concatenate([unaddressed, silence(1), addressed]), hurried=True)

    [reply] = await until(lambda: peer.played, 60)
    assert "12" in await transcriber.transcribe(reply.samples)
    assert peer.events[:4] == ["RUN_START", "WAKE_WORD_START", "WAKE_WORD_END", "STT_START"]
    assert house.published == []
    await until(lambda: peer.events.count("WAKE_WORD_START") == 2)


@models
async def test_a_question_is_answered_where_it_was_asked(start, house, esphome, tell):
    bedroom, study = await esphome(), await esphome()
    door = lock("Front door", "Hall")
    await start(devices=[door], guard={"unlock": True}, bedroom=bedroom, study=study)
    bedroom.finishes = False

    assert (await tell(bedroom, "unlock the front door => unlock='front door'")).endswith("?")
    await tell(study, "go ahead => talk=yes")
    assert house.published == []

    await tell(bedroom, "yes please => talk=yes")
    assert house.published == [("Front door", {"state": "UNLOCK"})]


@models
async def test_its_microphone_reopens_for_an_answer_and_closes_without_one(
    start, esphome, tell, speak
):
    await start(bedroom=(peer := await esphome()))

    assert await tell(peer, "set a timer => timer=set") == "For how long?"
    peer.room.say(await speak('20 minutes => answer="20 minutes"'), hurried=True)
    assert "20 minute" in (await until(lambda: peer.said[1:], 60))[0]
    assert peer.timers == [("STARTED", "", 1200)]

    await until(lambda: len(peer.played) == 2)
    await tell(peer, "set a timer => timer=set")
    peer.room.say(silence(6), hurried=True)
    await until(lambda: peer.events[-3:] == ["STT_START", "INTENT_END", "RUN_END"], 60)
    assert not peer.microphone_open


@models
async def test_its_microphone_stays_open_for_a_sentence_that_goes_on(
    start, house, esphome, speak, monkeypatch
):
    monkeypatch.setattr("edged.voice.satellite.STALL_SECONDS", 60)
    monkeypatch.setattr("edged.hearing.going_on._STALLED_SECONDS", 60)
    fans = [fan(f"{room} fan", room) for room in ("Hall", "Study")]
    await start(devices=fans, bedroom=(peer := await esphome()))
    first = await speak("turn on the fan => on=fan")
    rest = await speak("in the study => answer=study")
    house.interpreter.expect("turn on the fan in the study => on=fan room=study")

    def say(speech, pause_s):
        begin, *_, end = np.flatnonzero(np.abs(speech) > 0.01)
        for part in (speech[begin:end], silence(pause_s)):
            peer.send(pb.VoiceAssistantAudio(data=encoded(part)))

    peer.records = False
    peer.wake(silence(0))
    await until(lambda: peer.microphone_open)
    say(first, 1.1)
    await until(lambda: any(each["type"] == "transcript" for each in house.emitted), 60)
    say(rest, 1)

    await until(lambda: peer.played, 60)
    assert house.published == [("Study fan", {"state": "ON"})]
    assert (len(peer.said), len(peer.transcripts), peer.microphone_open) == (1, 1, False)


@models
async def test_a_slow_reply_does_not_keep_its_microphone_open(
    start, house, esphome, speak, monkeypatch
):
    await start(bedroom=(peer := await esphome()))

    async def never_reply(request, make_way):
        make_way()
        await asyncio.Event().wait()

    monkeypatch.setattr(house.daemon.assistant, "take_turn", never_reply)
    peer.wake(await speak(TIME))

    await until(lambda: "INTENT_START" in peer.events, 60)
    assert not peer.microphone_open


@models
async def test_stop_ends_a_reply_only_there(start, house, esphome, tell):
    bedroom, study = await esphome(), await esphome()
    await start(bedroom=bedroom, study=study)
    bedroom.finishes = False
    await house.say("tell=dinner room=bedroom")
    await until(lambda: bedroom.played)

    assert await tell(bedroom, "Stop. => stop") == "Okay."
    assert await tell(study, "Stop it. => stop=it") != "Okay."


@models
async def test_announcements_go_to_the_room_that_is_named_or_to_all(start, house, esphome, tell):
    bedroom, study, cards = await esphome(), await esphome(), Cards()
    await start(cards, bedroom=bedroom, study=study)

    assert await house.say("tell=bins room=study") == "Announced in the study."
    assert await house.say("tell=bins room=attic") == "No box is running in the attic."
    house.client.publish("edged/box/announce", "Post.")
    await until(lambda: cards.said)
    await house.say("tell=dinner")

    await until(lambda: all("Dinner." in each.said for each in (bedroom, study, cards)))
    assert (bedroom.said, study.said) == (["Dinner."], ["Bins.", "Dinner."])
    assert cards.said == ["Post.", "Dinner."]


@models
async def test_its_volume_is_its_own_and_mute_closes_it(start, house, esphome, tell, speak):
    await start(Cards(), bedroom=(peer := await esphome()))

    assert await tell(peer, "speak up => raise=box prop=volume") == "My volume is now 100%."
    assert await house.say("ask=box prop=volume") == "My volume is 80%."

    await house.say("mute=box prop=listening")
    peer.events.clear()
    peer.wake(await speak(LIGHTS_OFF))
    assert await until(lambda: peer.events[2:]) == ["RUN_END"]


@models
async def test_its_button_drops_a_command(start, house, esphome, tell, speak):
    await start(bedroom=(peer := await esphome()))
    await peer.wake(await speak(LIGHTS_OFF))
    peer.press_stop()
    await until(lambda: "RUN_END" in peer.events and not house.daemon._outputs.busy)

    assert await tell(peer, TIME) == "It's 12:00 PM."
    assert house.published == []


async def test_reply_addresses_cannot_be_guessed_and_lapse(monkeypatch):
    monkeypatch.setattr("edged.satellites.reply_server.LIFETIME_SECONDS", 3600)
    async with serve_replies("127.0.0.1") as server:
        one, other = server.offer(b"one", "wav"), server.offer(b"one", "wav")
        monkeypatch.setattr("edged.satellites.reply_server.LIFETIME_SECONDS", 0)
        lapsed = server.offer(b"old", "wav")
        await asyncio.sleep(0.01)

        assert one.url != other.url
        assert len(one.url.removeprefix(str(server.address))) > 32
        urls = one.url, lapsed.url, server.address, f"{one.url[:-5]}.wav"
        assert [await status_of(url) for url in urls] == [200, 404, 404, 404]


@pytest.mark.parametrize("channels", [1, 2])
@pytest.mark.parametrize("kind", FILE_TYPES)
def test_each_kind_of_file_holds_the_sound(kind, channels):
    tone = Audio(np.sin(np.arange(22_050, dtype=np.float32) / 8) / 2, 22_050)

    heard = decode_recording(io.BytesIO(as_file(tone, kind, 48_000, channels)), kind, 1)

    assert (heard.seconds, heard.samples.std()) == pytest.approx((1, 0.35), abs=0.05)
