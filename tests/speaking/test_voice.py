from contextlib import closing

import numpy as np
import pytest

from edged.config.settings import ModelsConfig
from edged.english.aloud import LONGEST_PART, sentences
from edged.runtime.errors import EdgedError
from edged.speaking import Voice
from edged.weights import voice_model


@pytest.fixture(scope="module")
def voice():
    with closing(Voice(voice_model(ModelsConfig()), steady=True)) as voice:
        yield voice


@pytest.mark.parametrize(
    ("written", "said"),
    [
        ("It is \u22123°F.", "It is minus 3 degrees."),
        ("1 °C, 21.0 °C", "1 degree, 21 degrees"),
        ("40%", "40 percent"),
        ("1 W and 2.5 kWh", "1 watt and 2.5 kilowatt hours"),
        ("800 ppm", "800 parts per million"),
        ("at 06:05", "at 6 oh 5"),
        ("at 7:00", "at 7 o'clock"),
        ("at 7:00 p.m. today", "at 7 PM today"),
        ("at 0:00", "at midnight"),
        ("5-10 min", "5 to 10 minutes"),
        ("Socket-3 and Socket 3A", "Socket-3 and Socket 3A"),
        ("upstairs/study_lamp [[x]]", "upstairs study lamp x"),
    ],
)
def test_rewords_what_would_be_misread(written, said):
    assert sentences(written) == [said]


def test_splits_into_sentences_that_piper_can_hold():
    assert sentences("It is 19.5. Anything else? ...") == ["It is 19.5.", "Anything else?"]
    assert sentences("I can control your lights and other devices, and tell you how they are.") == [
        "I can control your lights and other devices,",
        "and tell you how they are.",
    ]
    for endless in ("milk, " * 500, "milk " * 500, "m" * 500):
        assert max(map(len, sentences(endless))) <= LONGEST_PART
        assert "".join(sentences(endless)).replace(" ", "") == endless.replace(" ", "")


@pytest.mark.models
@pytest.mark.parametrize(
    ("written", "said"),
    [("-0.5 °C", "minus zero point five degrees"), ("6:45", "six forty five")],
)
def test_figures_get_the_sounds_of_their_words(voice, written, said):
    def sounds(text):
        [phonemes] = voice._piper.phonemize(*sentences(text))
        return [phoneme for phoneme in phonemes if phoneme != "\u02c8"]  # Stress may differ.

    assert sounds(written) == sounds(said)


@pytest.mark.models
async def test_a_steady_voice_repeats_itself_exactly(voice):
    first, second = await voice.synthesize("Hey Jarvis"), await voice.synthesize("Hey Jarvis")

    assert first.seconds > 0.5
    assert np.array_equal(first.samples, second.samples)


@pytest.mark.models
async def test_nothing_to_say_is_no_sound(voice):
    assert (await voice.synthesize(" … ")).seconds == 0


def test_a_missing_voice_names_the_setting(tmp_path):
    with pytest.raises(EdgedError, match=r"models\.voice"):
        Voice(tmp_path / "voice.onnx")
