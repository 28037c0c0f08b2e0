import numpy as np
import pytest

from edged.audio.sound import CHUNK
from edged.hearing.pause import Pause
from edged.language.endings import Ending
from mqtt_bridge.simulated import light, thermostat


def pause_after(*stretches):
    """Each is a number of 32 ms chunks, their level, and whether Silero calls them speech."""
    pause, noise = Pause(), np.random.default_rng(0).normal(size=CHUNK)
    for count, level, speech in stretches:
        for _ in range(count):
            pause.add(noise * level, speech)
    return pause


TALK = (20, 0.1, True)


def test_counts_from_the_last_sound_and_not_from_when_silero_lets_go():
    assert pause_after(TALK, (2, 1e-4, True), (10, 1e-4, False)).ms == 12 * 32
    assert pause_after(TALK, (2, 0.01, True), (10, 0.01, False)).ms == 10 * 32


def test_a_sound_that_has_just_begun_holds_the_end_off_briefly():
    assert pause_after(TALK, (20, 1e-4, False)).has_lasted(640)
    assert not pause_after(TALK, (19, 1e-4, False), (1, 0.005, False)).has_lasted(640)
    assert pause_after(TALK, (19, 1e-4, False), (7, 0.005, False)).has_lasted(640)


def test_a_noisy_room_is_given_a_little_longer():
    assert not pause_after(TALK, (20, 0.02, False)).has_lasted(640)
    assert pause_after(TALK, (23, 0.02, False)).has_lasted(640)


def test_a_loud_phrase_that_silero_misses_is_no_pause_but_a_machine_starting_soon_is():
    assert pause_after(TALK, (18, 0, False), (6, 0.05, False)).ms == 0
    assert pause_after(TALK, (18, 0, False), (70, 0.05, False)).has_lasted(640)


@pytest.mark.parametrize(
    ("line", "ending"),
    [
        ('turn off the kitchen light => off="kitchen light"', Ending.WHOLE),
        ("turn off the lights in the hall => off=lights room=hall", Ending.WHOLE),
        ("thermostat to 20 => set=thermostat to=20", Ending.WHOLE),
        ("stop => stop", Ending.WHOLE),
        ("turn off the lights => off=lights", Ending.NO_ROOM),
        ("turn off all the lights => off=lights scope=all", Ending.NO_ROOM),
        ("everything off => off=everything", Ending.NO_ROOM),
        ("turn off the => none=unclear", Ending.UNFINISHED),
        ("set the thermostat => set=thermostat", Ending.UNFINISHED),
        ("set a timer => timer=set", Ending.UNFINISHED),
    ],
)
async def test_how_a_sentence_ends(house, line, ending):
    await house.start(light("Kitchen light"), light("Hall light"), thermostat("Thermostat"))

    assert await house.daemon.assistant.read_ahead(house.interpreter.expect(line), "") == ending
