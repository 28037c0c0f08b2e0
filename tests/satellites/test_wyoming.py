"""The whole box with the real wyoming-satellite package, which is fed recordings."""

import asyncio
import signal

import numpy as np
import pytest

from edged.audio.sound import silence
from tests.support.waiting import until

pytestmark = pytest.mark.models

LIGHTS_OFF = "turn off the lights => off=lights"
each_kind = pytest.mark.parametrize("wakes_itself", [True, False])


@pytest.fixture
def call(speak):
    """As people do, it waits after the wake word for the satellite to show that it has woken."""

    async def call(peer, line):
        command, before = await speak(line), peer.events.count("transcribe")
        peer.room.say(np.concatenate([silence(1), await speak("Hey Jarvis.")]), hurried=True)
        await until(lambda: peer.events.count("transcribe") > before, 60)
        peer.room.say(command, hurried=True)

    return call


@each_kind
async def test_a_command_a_question_and_its_answer(
    start, house, wyoming, call, speak, voice, wakes_itself
):
    await start(bedroom=(peer := await wyoming(wakes_itself)))

    await call(peer, LIGHTS_OFF)
    await until(lambda: peer.played and not house.daemon._outputs.busy, 60)
    assert house.published == [("Bedroom light", {"state": "OFF"})]
    assert "lights" in peer.transcripts[0]

    await call(peer, "set a timer => timer=set")
    await until(lambda: peer.events.count("transcribe") == 3, 60)
    question, played = (await voice.synthesize("For how long?")).resampled(), peer.played[1]
    assert played.seconds == pytest.approx(question.seconds, abs=0.06)
    assert np.corrcoef(played.samples[:8000], question.samples[:8000])[0, 1] > 0.9
    peer.room.say(await speak('20 minutes => answer="20 minutes"'), hurried=True)

    assert "20 minute" in (await until(lambda: peer.said[2:], 60))[0]
    assert len(peer.transcripts) == 2
    await until(lambda: "timer-started" in peer.events)


async def test_the_wake_word_and_command_in_one_breath(start, house, wyoming, speak):
    await start(bedroom=(peer := await wyoming(True)))

    peer.room.say(np.concatenate([silence(0.3), await speak(LIGHTS_OFF, "Hey Jarvis, ")]))

    assert await until(lambda: house.published, 60) == [("Bedroom light", {"state": "OFF"})]


async def test_an_alarm_rings_there_until_a_bare_stop(start, house, wyoming, speak, clock):
    await start(bedroom=(peer := await wyoming(False)))
    await house.say('alarm=set at="12:01 pm"', room="Bedroom")
    await clock.advance(60)
    await until(lambda: peer.said)

    peer.room.say(await speak("Stop!"))

    await until(lambda: not house.daemon.automation.alerts.ringing, 60)


@pytest.mark.parametrize("fault", ["killed", "frozen"])
async def test_it_is_picked_up_again(start, house, wyoming, call, state, monkeypatch, fault):
    await start(bedroom=(peer := await wyoming(True)))

    if fault == "killed":
        await peer.__aexit__()
        await until(lambda: state("bedroom").get("state") == "offline")
        await peer.__aenter__()
    else:
        with monkeypatch.context() as patch:
            patch.setattr("edged.satellites.wyoming.SILENT_SECONDS", 0.3)
            await house.say("tell=dinner")  # Its answer starts a wait with that limit.
            await until(lambda: peer.played)
            await asyncio.sleep(0.1)
            peer.process.send_signal(signal.SIGSTOP)
            await until(lambda: "does not answer" in state("bedroom").get("fault", ""))
        peer.events.clear()
        peer.process.send_signal(signal.SIGCONT)
    await until(lambda: peer.subscribed and state("bedroom").get("state") == "online")

    await call(peer, LIGHTS_OFF)
    assert await until(lambda: house.published, 60) == [("Bedroom light", {"state": "OFF"})]
