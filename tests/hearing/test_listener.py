"""Speech made by Piper, through the real wake word, voice activity and Whisper models."""

import asyncio

import numpy as np
import pytest

from edged.audio.sound import RATE, silence
from edged.config.settings import AudioConfig, WakeConfig
from edged.english.words import plain
from edged.hearing import Heard, Listener, Woke
from edged.hearing.microphone import GAP
from edged.language.endings import Ending
from edged.speaking.tones import CHIME

pytestmark = pytest.mark.models


@pytest.fixture
def listener(transcriber):
    return Listener(WakeConfig(), transcriber, AudioConfig())


async def frames(*parts):
    for part in parts:
        if part is GAP:
            yield GAP
        for start in range(0, len(part), 320):
            yield part[start : start + 320]


async def hear(listener, *parts):
    return told([event async for event in listener.listen(frames(*parts))])


def told(events):
    return ["woke" if e == Woke() else plain(e.text) for e in events]


def trimmed(samples):
    loud = np.flatnonzero(np.abs(samples) > 0.01)
    return samples[loud[0] : loud[-1]]


def fan(seconds):
    time = np.arange(round(seconds * RATE)) / RATE
    hum = sum(np.sin(2 * np.pi * hertz * time) for hertz in (50, 100, 150, 300))
    return (0.01 * (hum + np.random.default_rng(0).normal(size=len(time)))).astype(np.float32)


def mixed(under, over, at=0):
    mix = under.copy()
    mix[at : at + len(over)] += over
    return mix


@pytest.mark.parametrize(
    "command",
    ["turn on the kitchen light", "set the thermostat to 19.5 degrees", "is the front door locked"],
)
async def test_hears_the_command_without_the_wake_word(listener, speak, command):
    assert await hear(listener, await speak(f"Hey Jarvis, {command}")) == ["woke", command]


@pytest.mark.parametrize("command", ["fan off", "stop"])
async def test_needs_no_pause_after_the_wake_word(listener, speak, command):
    assert await hear(listener, await speak(f"Hey Jarvis {command}")) == ["woke", command]


async def test_leaves_out_talk_from_before_the_wake_word(listener, speak):
    talk = trimmed(await speak("I never lock the door"))
    command = await speak("Hey Jarvis, turn off the lamp")

    assert await hear(listener, talk, command) == ["woke", "turn off the lamp"]


async def test_speech_without_the_wake_word_is_ignored(listener, speak):
    assert await hear(listener, await speak("Turn on the kitchen light"), silence(2)) == []


@pytest.mark.parametrize("then", [silence(6), fan(6)], ids=["silence", "fan"])
async def test_the_wake_word_alone_is_idle_again_in_seconds(listener, speak, then):
    wake, chime = await speak("Hey Jarvis."), CHIME.resampled().samples
    too_late = await speak("Unlock the door")

    assert await hear(listener, wake, mixed(then, chime), too_late) == ["woke", ""]


async def test_waits_for_someone_who_waits_for_the_chime(listener, speak):
    wake, command = await speak("Hey Jarvis."), await speak("Close the blind")

    heard = await hear(listener, wake, CHIME.resampled().samples * 3, silence(2.5), command)

    assert heard == ["woke", "close the blind"]


async def test_hears_a_command_spoken_over_the_chime(listener, speak):
    command = await speak("Hey Jarvis, turn on the kitchen light")

    heard = await hear(listener, mixed(command, CHIME.resampled().samples * 3, at=RATE))

    assert heard == ["woke", "turn on the kitchen light"]


@pytest.mark.parametrize(
    ("first", "second"),
    [("turn off the lights", "in the kitchen"), ("turn on the heater", "for the night")],
)
async def test_a_pause_mid_sentence_does_not_cut_it(listener, speak, first, second):
    halves = trimmed(await speak(f"Hey Jarvis, {first}")), trimmed(await speak(second))

    heard = await hear(listener, halves[0], silence(0.6), halves[1], silence(1))

    assert heard == ["woke", f"{first} {second}"]


@pytest.mark.parametrize(
    ("ending", "wait_ms"), [(Ending.WHOLE, 640), (Ending.NO_ROOM, 900), (Ending.UNFINISHED, 1500)]
)
async def test_the_wait_follows_the_reading(listener, speak, ending, wait_ms):
    async def read_ahead(_):
        return ending

    sound = frames(await speak("Hey Jarvis fan off"), silence(2))
    [_, heard] = [event async for event in listener.listen(sound, read_ahead)]

    assert wait_ms <= heard.timings_ms["silence"] < wait_ms + 32


async def test_ends_promptly_over_a_hum_and_reuses_the_draft(
    listener, speak, transcriber, monkeypatch
):
    command = await speak("Hey Jarvis turn on the kitchen light")
    given, transcribe = [], transcriber.transcribe
    monkeypatch.setattr(
        transcriber,
        "transcribe",
        lambda sound, after: given.append(sound) or transcribe(sound, after),
    )

    events = [e async for e in listener.listen(frames(mixed(fan(9), command, at=RATE)))]

    assert told(events) == ["woke", "turn on the kitchen light"]
    assert 640 <= events[-1].timings_ms["silence"] < 800
    assert [len(sound) < len(command) + RATE for sound in given] == [True]


async def test_the_reading_begins_early_in_the_silence(listener, speak):
    command, read = trimmed(await speak("Hey Jarvis fan off")), asyncio.Queue()

    async def read_ahead(text):
        read.put_nowait(plain(text))
        return Ending.WHOLE

    async def room():
        yield np.concatenate([command, silence(0.2)])
        assert await asyncio.wait_for(read.get(), 60) == "fan off"
        yield silence(1)

    assert told([e async for e in listener.listen(room(), read_ahead)]) == ["woke", "fan off"]
    assert read.empty()


async def test_listens_for_several_wake_words(transcriber, speak):
    listener = Listener(WakeConfig(word=["alexa", "hey_jarvis"]), transcriber, AudioConfig())
    first, second = await speak("Hey Jarvis, close the blind"), await speak("Open the door")

    heard = await hear(listener, first, silence(1), await speak("Alexa."), silence(0.5), second)

    assert heard == ["woke", "close the blind", "woke", "open the door"]


@pytest.mark.parametrize("tail_seconds", [0, 0.15, 2])
@pytest.mark.parametrize("gap_seconds", [0, 1])
async def test_takes_a_command_whose_wake_word_was_heard_elsewhere(
    transcriber, speak, tail_seconds, gap_seconds
):
    listener, wake = Listener(None, transcriber, AudioConfig()), trimmed(await speak("Hey Jarvis"))
    tail = wake[max(len(wake) - round(tail_seconds * RATE), 0) :]
    command = trimmed(await speak("Close the blind"))
    listener.wake("hey_jarvis")

    heard = await hear(listener, tail, silence(gap_seconds), command, silence(1))

    assert heard == ["woke", "close the blind"]


async def test_with_no_wake_model_it_hears_nothing_until_it_is_woken(transcriber, speak):
    listener = Listener(None, transcriber, AudioConfig())

    assert await hear(listener, await speak("Hey Jarvis, close the blind"), silence(1)) == []


async def test_takes_one_answer_without_the_wake_word(listener, speak):
    listener.expect_answer()

    heard = await hear(listener, silence(2), await speak("Yes."), silence(1), await speak("No."))

    assert heard == ["yes"]


async def test_stops_waiting_for_an_answer(listener, speak):
    listener.expect_answer()

    assert await hear(listener, fan(6), await speak("Yes please.")) == [""]


async def test_does_not_hear_itself_even_if_events_are_not_being_read(listener, speak):
    command, question = await speak("Hey Jarvis fan off"), await speak("Hey Jarvis, which fan?")
    answer = await speak("Just the ceiling fan.")
    speaking, spoken, answering = asyncio.Event(), asyncio.Event(), asyncio.Event()

    async def room():
        yield np.concatenate([command, silence(1.5)])
        await speaking.wait()
        yield question
        spoken.set()
        await answering.wait()
        yield answer

    events = []
    async for event in listener.listen(room()):
        events.append(event)
        if isinstance(event, Heard) and not speaking.is_set():
            with listener.talking("Hey Jarvis, which fan?"):
                speaking.set()
                await spoken.wait()
            listener.expect_answer()
            answering.set()

    assert told(events) == ["woke", "fan off", "just the ceiling fan"]


async def test_a_command_with_a_piece_missing_is_dropped(listener, speak):
    first, second = await speak("Hey Jarvis, turn off the lights"), await speak("in the kitchen")

    assert await hear(listener, first, GAP, second) == ["woke", ""]


async def test_a_failing_source_fails_the_listener(listener):
    async def broken():
        yield silence(0.1)
        raise OSError("gone")

    with pytest.raises(OSError, match="gone"):
        await anext(listener.listen(broken()))


async def test_a_question_asked_while_muted_is_not_answered_after_it(listener, speak):
    remark = await speak("Turn off the lights.")

    async def room():
        yield GAP
        await asyncio.sleep(0.01)
        listener.expect_answer()
        yield np.concatenate([remark, silence(2)])

    assert told([event async for event in listener.listen(room())]) == []
