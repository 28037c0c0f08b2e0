"""Several microphones hear the same room, or different ones."""

import numpy as np
import pytest

from edged.audio.sound import silence
from tests.support.cards import Cards
from tests.support.waiting import until

pytestmark = pytest.mark.models

LIGHTS_OFF = "turn off the lights => off=lights"


def far_off(speech):
    noise = np.random.default_rng(0).normal(0, 0.004, len(speech)).astype(np.float32)
    return speech / 6 + noise


@pytest.fixture
def all_over(house):
    async def all_over(wakes):
        await until(lambda: sum(each["type"] == "wake" for each in house.emitted) == wakes, 60)
        await until(lambda: not house.daemon._outputs.busy, 60)

    return all_over


@pytest.fixture(autouse=True)
def patient(monkeypatch):
    """However slow this machine is, the wakings count as one and each waits for the better."""
    monkeypatch.setattr("edged.boxes.wake_arbiter.TOGETHER_S", 30)
    monkeypatch.setattr("edged.boxes.wake_arbiter.PATIENCE_S", 30)


async def test_the_nearer_satellite_answers_though_it_woke_second(
    start, house, esphome, speak, all_over
):
    bedroom, study = await esphome(), await esphome()
    await start(bedroom=bedroom, study=study)
    speech = await speak(LIGHTS_OFF)

    study.wake(far_off(speech))
    bedroom.wake(speech)

    await all_over(2)
    assert house.published == [("Bedroom light", {"state": "OFF"})]
    await until(lambda: "RUN_END" in study.events)
    assert (len(bedroom.said), study.said, study.microphone_open) == (1, [], False)


@pytest.mark.parametrize("nearer", ["Hall", "Bedroom"])
async def test_the_boxs_own_microphone_takes_part(start, house, esphome, speak, all_over, nearer):
    await start(cards := Cards(), bedroom=(bedroom := await esphome()))
    whole, command = await speak(LIGHTS_OFF, "Hey Jarvis, "), await speak(LIGHTS_OFF)
    whole = np.concatenate([silence(0.5), whole])

    cards.room.say(whole if nearer == "Hall" else far_off(whole), hurried=True)
    await until(lambda: {"type": "wake"} in house.emitted, 60)
    bedroom.wake(command if nearer == "Bedroom" else far_off(command))

    await all_over(2)
    assert house.published == [(f"{nearer} light", {"state": "OFF"})]
    assert len(cards.said + bedroom.said) == 1


async def test_two_people_in_different_rooms_are_both_served(
    start, house, esphome, speak, all_over
):
    bedroom, study = await esphome(), await esphome()
    await start(bedroom=bedroom, study=study)
    lights, time = await speak(LIGHTS_OFF), await speak("what time is it => talk=time")

    bedroom.wake(lights)
    study.wake(time)

    await all_over(2)
    assert (bedroom.said, study.said) == (["Turned off the bedroom light."], ["It's 12:00 PM."])
