from pathlib import Path

import numpy as np
import pymicro_wakeword
import pytest

from edged.audio.sound import silence
from edged.hearing.activity import chunks
from edged.hearing.stop_word import says_stop
from edged.hearing.wake import WakeWord
from edged.runtime.errors import EdgedError


def wakes(wake_word, sound):
    wake_word.reset()
    return any(map(wake_word.heard_in, chunks(np.concatenate([sound, silence(1)]))))


@pytest.mark.parametrize(
    ("text", "command"),
    [
        ("Hey, Jarvis! The desk lamp.", "The desk lamp."),
        ("Jarvis, hey Jarvis, fan off", "fan off"),
        ("Jarvis's lamp on", "Jarvis's lamp on"),
        ("turn off Jarvis", "turn off Jarvis"),
    ],
)
def test_a_repeated_wake_word_is_not_part_of_the_command(text, command):
    assert WakeWord("Hey Jarvis").strip(text) == command


def test_a_wrong_wake_word_suggests_the_right_one():
    with pytest.raises(EdgedError, match='Did you mean "okay_nabu"'):
        WakeWord("ok_nabu")


def test_a_wake_model_that_is_not_one_is_refused(tmp_path):
    (tmp_path / "word.tflite").write_text("<html>Not found</html>")
    (tmp_path / "word.json").write_text('{"model": "word.tflite", "wake_word": "Word"}')

    with pytest.raises(EdgedError, match="not a TensorFlow Lite file"):
        WakeWord(str(tmp_path / "word.tflite"))


@pytest.mark.models
async def test_takes_a_micro_wake_word_file(speak):
    own = WakeWord(str(Path(pymicro_wakeword.__file__).parent / "models/hey_jarvis.tflite"))

    assert wakes(own, await speak("Hey Jarvis"))


def onnx_head(weights, bias):
    """The smallest openWakeWord model, sigmoid(flatten(x) @ weights + bias), as ONNX's protobuf."""

    def varint(n):
        return bytes([n & 127 | 128]) + varint(n >> 7) if n > 127 else bytes([n])

    def message(*fields):
        encoded = b""
        for tag, value in fields:
            if isinstance(value, int):
                encoded += varint(tag << 3) + varint(value)
            else:
                data = value.encode() if isinstance(value, str) else value
                encoded += varint(tag << 3 | 2) + varint(len(data)) + data
        return encoded

    def node(operator, inputs, output):
        return 1, message(*((1, name) for name in inputs), (2, output), (4, operator))

    def constant(name, array):
        dimensions = ((1, size) for size in array.shape)
        return 5, message(*dimensions, (2, 1), (8, name), (9, array.astype("<f4").tobytes()))

    def tensor(name, *sizes):
        shape = message(*((1, message((1, size))) for size in sizes))
        return message((1, name), (2, message((1, message((1, 1), (2, shape))))))

    graph = message(
        *(node("Flatten", "x", "f"), node("Gemm", "fwb", "z"), node("Sigmoid", "z", "y")),
        *(constant("w", weights.reshape(-1, 1)), constant("b", np.array([bias]))),
        *((11, tensor("x", 1, *weights.shape)), (12, tensor("y", 1, 1))),
    )
    return message((1, 8), (7, graph), (8, message((2, 13))))


@pytest.mark.models
async def test_takes_an_open_wake_word_file_at_the_sensitivity_given(speak, tmp_path):
    from pyopen_wakeword import OpenWakeWordFeatures

    def windows(sound):
        pcm = (np.concatenate([silence(1), sound, silence(1)]) * 32767).astype("<i2").tobytes()
        rows = np.reshape(
            list(OpenWakeWordFeatures.from_builtin().process_streaming(pcm)), (-1, 96)
        )
        return np.array([rows[end - 16 : end].ravel() for end in range(len(rows) - 34, len(rows))])

    said, other = await speak("Good morning house"), await speak("Turn on the kitchen light")
    right, wrong = windows(said), windows(other)
    weights = right[24] - np.concatenate([right, wrong]).mean(axis=0)
    best, next_best = (right @ weights).max(), (wrong @ weights).max()
    weights *= 3 / (best - next_best)
    file = tmp_path / "good_morning_house_v0.1.onnx"
    # So that the right words score 0.67 and the others 0.09.
    file.write_bytes(onnx_head(weights.reshape(16, 96), 0.7 - (right @ weights).max()))
    usual, strict = WakeWord(str(file)), WakeWord(str(file), sensitivity=0)

    assert usual.phrase == "Good Morning House"
    assert [wakes(usual, said), wakes(usual, other), wakes(strict, said)] == [True, False, False]


@pytest.mark.parametrize("content", [b"<html>Not found</html>", onnx_head(np.ones((16, 40)), 0)])
def test_an_onnx_file_of_another_kind_is_refused(tmp_path, content):
    (tmp_path / "word.onnx").write_bytes(content)

    with pytest.raises(EdgedError, match="is not a wake word model"):
        WakeWord(str(tmp_path / "word.onnx"))


def test_knows_a_reply_that_could_wake_it():
    wake_word = WakeWord(["hey_jarvis", "alexa"])

    assert wake_word.mentioned_in("Travis is coming at six.")
    assert wake_word.mentioned_in("Turned off Alex's lamp.")
    assert not wake_word.mentioned_in("Turned off the kitchen light.")


@pytest.mark.parametrize(
    ("heard", "own", "stops"),
    [
        ("Stop.", "", True),
        ("Okay, stop the alarm", "", True),
        ("the floor lamp stop is on", "The floor lamp is on.", True),
        ("Don't stop", "", False),
        ("Meet me at the bus stop.", "", False),
        ("Stop the pasta timer.", "Stopped the pasta timer.", False),
    ],
)
def test_only_a_stop_that_is_meant_counts(heard, own, stops):
    assert says_stop(heard, own) == stops
