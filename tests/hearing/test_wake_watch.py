"""Whisper's check of a doubtful wake, with the scores and the transcript given."""

from unittest.mock import AsyncMock, Mock

import pytest

from edged.audio.sound import CHUNK, CHUNK_MS, RATE, silence
from edged.hearing.intake import Chunk
from edged.hearing.wake import WakeWord
from edged.hearing.wake_phrases import holds
from edged.hearing.wake_watch import WakeWatch


@pytest.fixture
def watch(monkeypatch):
    """Returns the utterance, if it woke, and how many checks were made."""

    async def watch(climb, text):
        scores = [0] * 50 + climb + [0] * 30
        model = Mock(phrase="Alexa", cutoff=0.8, sure=0.97, probability=Mock(side_effect=scores))
        monkeypatch.setattr("edged.hearing.wake.load_model", lambda _: model)
        glance, utterance = AsyncMock(return_value=text), None
        watch = WakeWatch(WakeWord("alexa"), Mock(glance=glance))
        for score in scores:
            chunk = Chunk(silence(CHUNK / RATE) + score)
            utterance = utterance or await watch.command_after(chunk)
        return utterance, glance.await_count

    return watch


@pytest.mark.parametrize(
    ("climb", "text", "wakes", "checks"),
    [
        ([0.1, 0.5, 0.9, 0.99], "", True, 0),
        ([0.1, 0.9, 0.6], "Alex. Turn", True, 1),
        ([0.1, 0.9, 0.6], "the next day", False, 1),
        ([0.1, 0.3, 0.2], "Alexa. Turn", True, 1),
        ([0.1, 0.3, 0.2], "Alex turned", False, 1),
        ([0.1, 0.3, 0.2], "", False, 1),
        ([0.2] * 15, "all extra", False, 1),
        ([0.01], "Alexa", False, 0),
    ],
)
async def test_the_fainter_the_score_the_more_whisper_must_hear(watch, climb, text, wakes, checks):
    utterance, made = await watch(climb, text)

    assert (utterance is not None, made) == (wakes, checks)


async def test_a_short_command_counts_though_the_score_climbed_through_it(watch, monkeypatch):
    climb = [0.1 + step / 20 for step in range(320 // CHUNK_MS)]
    activity = Mock(is_speech=lambda samples: samples.any())  # It stops where the score does.
    monkeypatch.setattr("edged.hearing.wake_watch.VoiceActivity", lambda: activity)

    utterance, _ = await watch([*climb, 0.7], "Alexa. Stop.")

    assert utterance.begun


@pytest.mark.parametrize(
    ("text", "phrase", "found"),
    [
        ("OK, Naboo, turn", "Okay Nabu", True),
        ("and hey my croft", "Hey Mycroft", True),
        ("Hey Travis", "Hey Jarvis", False),
        ("Jarvis", "Hey Jarvis", False),
    ],
)
def test_finds_the_whole_wake_word_however_whisper_spells_it(text, phrase, found):
    assert holds(text, phrase) == found
