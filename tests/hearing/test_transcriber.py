import asyncio
import threading
from contextlib import closing
from unittest.mock import Mock

import numpy as np
import pytest

from edged.audio.sound import RATE, silence
from edged.config.settings import ModelsConfig
from edged.english.words import plain
from edged.hearing import Transcriber
from edged.hearing.hallucinations import Attempt, echoes, repeats
from edged.runtime.errors import EdgedError
from edged.weights.catalogue import source_of
from edged.weights.models import build


@pytest.fixture(scope="module")
def users_own(tmp_path_factory):
    """Whisper base.en as it is published, which needs a fixed window."""
    folder, config = tmp_path_factory.mktemp("whisper") / "stock", ModelsConfig()
    build("speech", source_of("speech"), config, None, folder)
    with closing(Transcriber(folder, config.threads)) as transcriber:
        yield transcriber


@pytest.fixture(params=["transcriber", "users_own"])
def either(request):
    return request.getfixturevalue(request.param)


@pytest.mark.models
async def test_hears_a_short_command_once(either, speak):
    assert plain(await either.transcribe(await speak("Turn on the fan."))) == "turn on the fan"


@pytest.mark.models
@pytest.mark.parametrize("loudness", [0, 0.1])
async def test_invents_nothing_from_silence_or_noise(transcriber, loudness):
    noise = np.random.default_rng(0).normal(0, loudness, 3 * RATE).astype(np.float32)

    assert await transcriber.transcribe(noise) == ""
    assert await transcriber.transcribe(silence(0)) == ""


@pytest.mark.models
@pytest.mark.parametrize("pause_seconds", [0.5, 2, 7], ids=["11 s", "17 s", "37 s"])
async def test_long_speech_is_not_cut(either, speak, pause_seconds):
    sentences = [
        "Add apples and bread to the shopping list.",
        "Then turn off all the lights upstairs.",
        "Close the curtains in the living room.",
        "And remind me to water the garden tomorrow.",
    ]
    parts = [part for text in sentences for part in (await speak(text), silence(pause_seconds))]

    heard = plain(await either.transcribe(np.concatenate(parts)))

    assert heard.startswith("add apples")
    assert heard.count("lights upstairs") == heard.count("the living room") == 1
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
    attempts = iter([lambda *_: [quick], transcriber._decode])
    monkeypatch.setattr(transcriber, "_decode", lambda *arguments: next(attempts)(*arguments))

    assert plain(await transcriber.transcribe(await speak("Close the door."))) == "close the door"


@pytest.mark.models
async def test_a_transcript_that_is_no_longer_wanted_is_not_finished(
    transcriber, speak, monkeypatch
):
    begun, dropped = threading.Event(), threading.Event()
    monkeypatch.setattr(transcriber, "_whisper", whisper := Mock())
    whisper.encode.side_effect = lambda _: (begun.set(), dropped.wait(60))
    task = asyncio.create_task(transcriber.transcribe(await speak("Close the door.")))
    await asyncio.to_thread(begun.wait, 60)

    task.cancel()
    await asyncio.wait([task])
    dropped.set()
    await transcriber.ping()

    assert [name for name, *_ in whisper.method_calls] == ["feature_extractor", "encode"]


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
