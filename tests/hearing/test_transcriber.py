import numpy as np
import pytest

from edged.audio.sound import RATE, silence
from edged.english.words import plain
from edged.hearing import Transcriber
from edged.hearing.hallucinations import Attempt, echoes, repeats
from edged.runtime.errors import EdgedError


@pytest.mark.models
@pytest.mark.parametrize("loudness", [0, 0.1])
async def test_invents_nothing_from_silence_or_noise(transcriber, loudness):
    noise = np.random.default_rng(0).normal(0, loudness, 3 * RATE).astype(np.float32)

    assert await transcriber.transcribe(noise) == ""
    assert await transcriber.transcribe(silence(0)) == ""


@pytest.mark.models
@pytest.mark.parametrize("pause_seconds", [0.5, 7], ids=["full window", "several windows"])
async def test_long_speech_is_not_cut(transcriber, speak, pause_seconds):
    sentences = [
        "Add apples and bread to the shopping list.",
        "Then turn off all the lights upstairs.",
        "Close the curtains in the living room.",
        "And remind me to water the garden tomorrow.",
    ]
    parts = [part for text in sentences for part in (await speak(text), silence(pause_seconds))]

    heard = plain(await transcriber.transcribe(np.concatenate(parts)))

    assert heard.startswith("add apples")
    assert heard.endswith("water the garden tomorrow")


@pytest.mark.models
@pytest.mark.parametrize(
    "quick",
    [
        Attempt("Close the close the close the", True, -0.1, 0),
        Attempt("Kitchen light, Floor lamp, Hall.", True, -0.1, 0),
        Attempt("Close the door and then", False, -0.1, 0),
        Attempt("Thanks for watching!", True, -1.4, 0.9),
    ],
    ids=["loop", "hint", "unfinished", "invented"],
)
async def test_a_doubtful_transcript_is_made_again(transcriber, speak, monkeypatch, quick):
    decode = transcriber._decode
    monkeypatch.setattr(
        transcriber, "_decode", lambda *a: [quick] if len(a[0]) < 30 * 16_000 else decode(*a)
    )

    assert plain(await transcriber.transcribe(await speak("Close the door."))) == "close the door"


@pytest.mark.models
async def test_the_hint_spells_the_first_names_of_a_large_home(transcriber, speak):
    transcriber.set_hint(["Roborock", *(f"Socket {number}" for number in range(2000))])
    try:
        assert "Roborock" in await transcriber.transcribe(await speak("Start the Robo rock."))
    finally:
        transcriber.set_hint([])


def test_ordinary_commands_raise_no_doubt():
    assert not repeats("turn on the lamp and turn on the fan")
    assert not repeats("make it very very bright")
    assert not echoes("Turn on the floor lamp in the hall", ["Floor lamp", "Hall"])


def test_a_folder_without_a_model_is_refused(tmp_path):
    with pytest.raises(EdgedError, match=r"no model\.bin"):
        Transcriber(tmp_path, 1, gpu=False)
