from contextlib import closing

import pytest

from edged.config.settings import ModelsConfig
from edged.hearing import Transcriber
from edged.speaking import Voice
from edged.weights import speech_model, voice_model


@pytest.fixture(scope="package")
def transcriber():
    with closing(Transcriber(speech_model(ModelsConfig()), threads=1, gpu=False)) as transcriber:
        yield transcriber


@pytest.fixture(scope="package")
def speak():
    """Says a text as the same 16 kHz samples every time."""

    made = {}

    async def speak(text):
        if text not in made:
            made[text] = (await voice.synthesize(text)).resampled().samples
        return made[text] / 2

    with closing(Voice(voice_model(ModelsConfig()), steady=True)) as voice:
        yield speak
