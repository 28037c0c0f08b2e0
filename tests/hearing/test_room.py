"""The whole box, with real ears and a scripted model. Only the sound cards are pretend."""

import asyncio
import socket
from datetime import UTC, datetime
from unittest.mock import AsyncMock, Mock

import numpy as np
import pytest

from bench.rig.clock import ManualClock
from edged.audio.sound import RATE, silence
from edged.config.settings import AudioConfig, WakeConfig
from edged.hearing import Listener
from edged.runtime.events import Announcement
from edged.turns.messages import Request
from edged.voice.loop import TOO_LONG, VoiceLoop
from edged.voice.models import VoiceModels
from mqtt_bridge.simulated import light, speaker
from tests.support.waiting import until

pytestmark = pytest.mark.models


class Cards:
    """A microphone that hears a quiet room, and a loudspeaker that can be kept talking."""

    def __init__(self):
        self.played = []
        self.gain = None
        self.long_winded = False
        self.talking = self.recording = False
        self._sound = asyncio.Queue()

    async def frames(self):
        self.recording = True
        try:
            while True:
                await asyncio.sleep(0.03)
                yield silence(0.032) if self._sound.empty() else self._sound.get_nowait()
        finally:
            self.recording = False

    def hear(self, *parts):
        self._sound.put_nowait(np.concatenate(parts))

    async def say(self, text, gain):
        self.played.append(text)
        self.gain, self.talking = gain, True
        try:
            await until(lambda: not self.long_winded, 300)
        finally:
            self.talking = False

    async def chime(self, gain):
        pass

    async def confirm(self, gain):
        self.played.append("(chime)")

    async def ring(self, gain):
        self.played.append("(ring)")


@pytest.fixture
def cards():
    return Cards()


@pytest.fixture
def clock():
    return ManualClock(datetime(2027, 1, 4, 12, tzinfo=UTC))


@pytest.fixture
def start(house, cards, clock, transcriber):
    async def start(radio=True, **sections):
        listener = Listener(WakeConfig(), transcriber, AudioConfig())
        voice_models = VoiceModels(listener=listener, speaker=cards)
        lights = light("Kitchen light", state="ON"), light("Hall light", state="ON")
        players = [speaker("Radio", "Hall")] if radio else []
        await house.start(
            *lights, *players, room="Hall", clock=clock, voice_models=voice_models, **sections
        )
        house.daemon.listen(cards)

    return start


@pytest.fixture
def tell(house, cards, speak):
    """Say a line aloud, and return what the loudspeaker plays next."""

    async def tell(line, wake="Hey Jarvis, "):
        before = len(cards.played)
        cards.hear(await speak(wake + house.interpreter.expect(line)), silence(1))
        return (await until(lambda: cards.played[before:], 60))[0]

    return tell


def trimmed(samples):
    loud = np.flatnonzero(np.abs(samples) > 0.01)
    return samples[loud[0] : loud[-1]]


@pytest.mark.parametrize(
    ("first", "pause", "second"),
    [
        ("turn off the lights => off=lights", 0.85, "in the kitchen"),
        ("turn off the lights in => none=unclear", 1.3, "the kitchen"),
    ],
)
async def test_a_long_pause_before_the_room_does_not_act_here(
    start, house, cards, speak, first, pause, second
):
    await start()
    house.interpreter.expect("turn off the lights in the kitchen => off=lights room=kitchen")
    opening = await speak(f"Hey Jarvis, {house.interpreter.expect(first)}")

    cards.hear(trimmed(opening), silence(pause), trimmed(await speak(second)))

    assert await until(lambda: cards.played, 60) == ["Turned off the kitchen light."]
    assert house.published == [("Kitchen light", {"state": "OFF"})]
    assert sum("kitchen" in text for text in house.interpreter.asked) == 1


async def test_chimes_for_a_plain_success_in_this_room(start, tell):
    await start()

    assert await tell("turn off the light => off=light") == "(chime)"


async def test_anything_more_than_that_needs_words(start, house):
    await start()
    line = "lights off and what time is it => off=lights; talk=time"

    async def evident(line, room=""):
        request = Request(house.interpreter.expect(line), "voice", room=room)
        return (await house.daemon.assistant.take_turn(request)).evident

    assert await evident("lights off => off=lights", room="Kitchen")
    assert not await evident("kitchen off => off=kitchen")
    assert not await evident(line)


async def test_takes_the_answer_to_its_question_without_the_wake_word(start, tell, cards):
    await start()

    assert await tell("set a timer => timer=set") == "For how long?"
    await until(lambda: not cards.talking)

    assert "20 minute" in await tell('20 minutes => answer="20 minutes"', wake="")


async def test_the_wake_word_cuts_a_reply_off_and_its_stop_goes_no_further(
    start, house, cards, tell, speak
):
    await start()
    cards.long_winded = True
    await tell("what time is it => talk=time")

    cards.hear(await speak("Hey Jarvis."))
    await until(lambda: not cards.talking, 60)

    assert await tell("Stop. => stop", wake="") == "Okay."
    assert house.published == []


async def test_stop_alone_cuts_a_reply_off(start, house, cards, tell, speak):
    await start()
    cards.long_winded = True
    await tell("what time is it => talk=time")

    cards.hear(await speak("Stop!"))

    await until(lambda: not cards.talking, 60)
    assert (len(cards.played), house.published) == (1, [])


@pytest.mark.parametrize("words", ["Stop!", "Hey Jarvis.", "Hey Jarvis, what time is it"])
async def test_a_ringing_timer_is_stopped_by(start, house, cards, clock, speak, words):
    await start()
    house.interpreter.expect("what time is it => talk=time")
    await house.say('time a minute => timer=set length="a minute"')
    await clock.advance(60)
    await until(lambda: len(cards.played) == 2 and not cards.talking)
    assert house.daemon.automation.alerts.ringing

    cards.hear(await speak(words), silence(0.5 if "Stop" in words else 6))

    await until(lambda: not house.daemon.automation.alerts.ringing, 60)


async def test_a_timer_that_comes_due_after_a_false_wake_rings_on(
    start, house, cards, clock, speak
):
    await start()
    await house.say('time a minute => timer=set length="a minute"')
    cards.hear(await speak("Hey Jarvis."))
    await until(lambda: {"type": "wake"} in house.events, 60)

    await clock.advance(60)
    cards.hear(silence(6))

    await until(lambda: len(cards.played) == 2, 60)
    await clock.advance(10)
    await until(lambda: len(cards.played) == 4, 60)
    assert house.daemon.automation.alerts.ringing


async def test_an_announcement_waits_for_the_command(start, house, cards, speak, tell):
    await start()
    cards.hear(await speak("Hey Jarvis."))
    await until(lambda: {"type": "wake"} in house.events, 60)
    house.daemon._announce(Announcement("Dinner is ready."))

    await tell("what time is it => talk=time", wake="")

    await until(lambda: len(cards.played) == 2)
    assert cards.played == ["It's 12:00 PM.", "Dinner is ready."]


@pytest.mark.parametrize(
    ("line", "reply"),
    [
        ("speak up => raise=box prop=volume", "My volume is now 100%."),
        ("a bit softer => lower=box prop=volume by=little", "My volume is now 70%."),
        ("volume five => set=box prop=volume to=five", "My volume is now 50%."),
        ('volume 0 percent => set=box prop=volume to="0 percent"', "My volume is now 10%."),
        ("volume 140 => set=box prop=volume to=140", "My volume goes from 10% to 100%."),
        ("what's your volume => ask=box prop=volume", "My volume is 80%."),
    ],
)
async def test_sets_its_own_volume_and_not_the_radios(start, house, line, reply):
    await start()

    assert (await house.say(line), house.published) == (reply, [])


@pytest.mark.parametrize("radio", [True, False])
async def test_louder_is_for_the_box_only_if_nothing_else_has_a_volume(start, house, radio):
    await start(radio)

    reply = await house.say("louder => raise prop=volume")

    assert (reply == "My volume is now 100%.", bool(house.published)) == (not radio, radio)


async def test_volume_and_mute_outlast_a_restart(start, house, cards):
    await start()
    await until(lambda: cards.recording)
    await house.say("volume five => set=box prop=volume to=five")
    await house.say("stop listening => mute=box prop=listening")
    await until(lambda: not cards.recording)
    house.client.publish("edged/box/mute", "", retain=True)  # As if the broker had forgotten.
    await house.client.sync()
    await house.close()

    await start()
    house.client.publish("edged/box/announce", "Hello")

    await until(lambda: cards.played)
    assert (cards.gain, cards.recording) == (0.25, False)
    house.client.publish("edged/box/mute/set", "OFF")
    await until(lambda: cards.recording)


async def test_quiet_hours_soften_replies_and_hold_back_all_but_the_urgent(
    start, house, cards, clock, tell
):
    await start(audio={"quiet_hours": "22:00-07:00"})
    await clock.advance(11 * 3600)

    await house.say("announce bins => tell=bins")
    await tell("what time is it => talk=time")
    assert (cards.played, cards.gain) == (["It's 11:00 PM."], pytest.approx(0.09))

    await house.say('time a minute => timer=set length="a minute"')
    await clock.advance(60)
    await until(lambda: len(cards.played) == 3)
    assert cards.gain == pytest.approx(0.64)


async def test_a_box_that_loses_the_floor_stays_silent(start, house, cards, speak, monkeypatch):
    floor = Mock(may_chime=AsyncMock(return_value=False), may_answer=AsyncMock(return_value=False))
    monkeypatch.setattr(
        "edged.daemon.VoiceLoop", lambda *parts, **_: VoiceLoop(*parts[:6], arbiter=floor)
    )
    await start()

    cards.hear(await speak("Hey Jarvis, " + house.interpreter.expect("lights off => off=lights")))

    await until(lambda: floor.may_answer.await_count, 60)
    assert await house.say("what time is it => talk=time")
    assert 0.5 < len(floor.woke.call_args.args[0]) / RATE < 1.4
    assert (cards.played, house.published) == ([], [])


async def test_talk_past_the_limit_is_refused_aloud(start, house, tell, monkeypatch):
    monkeypatch.setattr("edged.hearing.utterance.LONGEST_MS", 800)
    await start()

    said = await tell("turn off all of the lights in the whole of the house => off=lights")

    assert (said, house.published) == (TOO_LONG, [])


async def test_a_typed_stop_does_not_hold_announcements_back(
    start, house, cards, tell, monkeypatch
):
    monkeypatch.setattr("edged.speaking.output.PATIENCE_SECONDS", 3600)
    await start()
    cards.long_winded = True
    await tell("what time is it => talk=time")

    await house.say("stop => stop")
    house.client.publish("edged/box/announce", "Dinner is ready.")

    await until(lambda: cards.played[-1] == "Dinner is ready.")


async def test_a_light_does_not_wait_for_a_service_that_hangs(start, house, cards, speak, tell):
    with socket.create_server(("127.0.0.1", 0)) as silent:
        url = f"http://127.0.0.1:{silent.getsockname()[1]}/"
        await start(calendar={"ics": [url], "timeout_seconds": 50})
        asking = house.interpreter.expect("what is on my calendar => calendar=read")
        cards.hear(await speak(f"Hey Jarvis, {asking}"), silence(1))
        await until(lambda: {"type": "transcript", "text": "(private)"} in house.events, 60)

        said = await tell("turn off the kitchen light => off='kitchen light'")

    assert said == "Turned off the kitchen light."
    assert "calendar" in (await until(lambda: cards.played[1:], 60))[0]
