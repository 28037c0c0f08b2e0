"""Speech after a pause, over the box's own reply, with real ears and a scripted model."""

from unittest.mock import AsyncMock, Mock

import numpy as np
import pytest

from bench.rig.paced_room import PacedRoom
from bench.rig.speech import speech_in
from edged.audio.sound import silence
from edged.config.settings import AudioConfig
from edged.hearing.going_on import is_an_echo
from edged.voice.models import VoiceModels
from mqtt_bridge.simulated import light

OFF, ON = {"state": "OFF"}, {"state": "ON"}


@pytest.fixture
def say(house, transcriber, speak):
    """Returns what the box played."""

    async def spoken(text):
        return speech_in(await speak(text))

    async def say(first, pause, rest, whole="", alone="none=unclear", **options):
        arbiter, gain = options.pop("arbiter", None), options.pop("gain", 1)
        room = PacedRoom(transcriber, AudioConfig(), spoken, **options)
        lights = light("Fan light", "Hall", state="ON"), light("Desk lamp", "Study", state="ON")
        models = VoiceModels(listener=room.listener, speaker=room)
        await house.start(*lights, room="Hall", voice_models=models)
        text = house.interpreter.expect(first)
        house.interpreter.expect(f"{rest} => {alone}")
        house.interpreter.expect(f"{text} {rest} => {whole or 'none=unclear'}")
        parts = await spoken(text), silence(pause), await spoken(rest) * gain
        loop = house.daemon.voice_loop()
        loop.arbiter = arbiter
        await loop.listen(room.frames(np.concatenate(parts)))
        return room.played

    return say


@pytest.mark.models
@pytest.mark.parametrize(
    ("device", "begun"),
    [("fan light", "(chime)"), ("desk lamp", "Turned off the desk lamp.")],
)
async def test_its_own_sound_does_not_hide_the_rest(house, say, device, begun):
    first = f"turn off the {device} => off='{device}'"

    played = await say(first, 1.0, "in an hour", f"off='{device}' after='an hour'")

    assert [payload for _, payload in house.published] == [OFF, ON]
    assert played[0] == begun
    assert played[1].startswith(f"Sorry, I was too quick. Put the {device} back.")


@pytest.mark.models
async def test_a_refusal_of_the_first_half_is_never_said(house, say):
    played = await say("turn off the red => off=red", 1.1, "desk lamp", "off='desk lamp'")

    assert played == ["Turned off the desk lamp."]


@pytest.mark.models
async def test_a_refusal_is_still_said_after_other_talk(house, say):
    played = await say("turn off the red => off=red", 0.9, "where were we", alone="none=remark")

    assert played == ["I don't know a red."]


@pytest.mark.models
@pytest.mark.parametrize(
    ("pause", "options"),
    [(2.2, {}), (1.0, {"gain": 0.05}), (3.5, {"cancels": False})],
    ids=["late", "far off", "only its own echo"],
)
async def test_nothing_else_is_read(house, say, pause, options):
    await say("turn off the desk lamp => off='desk lamp'", pause, "in an hour", **options)

    assert house.published == [("Desk lamp", OFF)]
    assert len(set(house.interpreter.asked)) == 1


@pytest.mark.models
async def test_a_box_that_left_the_first_half_to_another_leaves_the_rest(house, say):
    lost = Mock(may_chime=AsyncMock(return_value=False), may_answer=AsyncMock(return_value=False))
    first, whole = "turn off the desk lamp => off='desk lamp'", "off='desk lamp' after='an hour'"

    assert await say(first, 1.0, "in an hour", whole, arbiter=lost) == []
    assert len(set(house.interpreter.asked)) == 1


@pytest.mark.parametrize(
    ("heard", "is_own"),
    [
        ("Turned off the hall light.", True),
        ("turn off the whole night", True),
        ("the hall light", True),
        ("in ten, turned off the hall", True),
        ("and turn off the fan", False),
        ("except the hall light", False),
    ],
)
def test_tells_its_own_words_from_a_persons(heard, is_own):
    assert is_an_echo(heard, "Turned off the hall light.") == is_own
