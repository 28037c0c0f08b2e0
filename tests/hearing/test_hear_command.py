import json
import wave

import numpy as np
import pytest
from click.testing import CliRunner

from edged.audio import sound
from edged.audio.sound import RATE, Audio, read_recording, silence
from edged.cli.main import main
from edged.english.words import plain
from edged.runtime.errors import EdgedError


def save(path, samples, rate=48_000):
    stereo = np.repeat(Audio(samples, RATE).resampled(rate).samples, 2)
    with wave.open(str(path), "wb") as file:
        file.setparams((2, 2, rate, 0, "NONE", ""))
        file.writeframes((stereo * 32767).astype("<i2").tobytes())
    return str(path)


@pytest.fixture
async def recordings(tmp_path, speak):
    (tmp_path / "notes.wav").write_text("not sound")
    return [
        save(tmp_path / "6:45 woken.wav", await speak("Hey Jarvis, turn on the kitchen light")),
        str(tmp_path / "notes.wav"),
        save(tmp_path / "bare.wav", await speak("Close the door")),
    ]


def hear(*arguments):
    result = CliRunner().invoke(main, ["hear", "--json", *arguments], catch_exceptions=False)
    return result.exit_code, [json.loads(line) for line in result.stdout.splitlines()]


@pytest.mark.models
def test_gives_a_line_for_each_file_and_carries_on_past_a_bad_one(recordings):
    status, (woken, bad, bare) = hear(*recordings)

    assert status == 1
    assert (woken["woke"], plain(woken["text"])) == (True, "turn on the kitchen light")
    assert "not a recording" in bad["error"]
    assert bare == {"file": recordings[2], "woke": False, "text": ""}


@pytest.mark.models
def test_transcribes_without_the_wake_word(recordings):
    status, [bare] = hear("--no-wake", recordings[2])

    assert (status, plain(bare["text"])) == (0, "close the door")


@pytest.mark.parametrize(
    ("name", "reason"),
    [("missing.wav", "No such file"), ("empty.wav", "not a recording"), (".", "Is a directory")],
)
def test_says_why_a_recording_cannot_be_read(tmp_path, name, reason):
    (tmp_path / "empty.wav").touch()

    with pytest.raises(EdgedError, match=reason):
        read_recording(tmp_path / name)


def test_refuses_a_recording_past_the_limit(tmp_path, monkeypatch):
    monkeypatch.setattr(sound, "LONGEST_RECORDING_MINUTES", 1)
    save(tmp_path / "long.wav", silence(61), rate=8000)

    with pytest.raises(EdgedError, match="longer than 1 minutes"):
        read_recording(tmp_path / "long.wav")


@pytest.mark.models
def test_a_command_past_the_limit_is_an_error(recordings, monkeypatch):
    monkeypatch.setattr("edged.hearing.utterance.LONGEST_MS", 500)

    status, (line,) = hear(recordings[0])

    assert (status, "--no-wake" in line["error"]) == (1, True)
