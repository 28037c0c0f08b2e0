"""Speaker, microphone and listener together, in a room where the one reaches the other."""

import subprocess
import sys

import pytest

from edged.english.words import plain
from tests.support.virtual_audio import virtual_audio

BOX = """
import asyncio
from edged.config.settings import AudioConfig, ModelsConfig, WakeConfig
from edged.hearing import Heard, Listener, Microphone, Transcriber
from edged.speaking import Speaker, Voice
from edged.weights import speech_model, voice_model

async def first_command(listener):
    async for event in listener.listen(Microphone("pulse").frames()):
        if isinstance(event, Heard) and event.text:
            return event.text

async def main():
    listener = Listener(WakeConfig(), Transcriber(speech_model(ModelsConfig()), 1), AudioConfig())
    speaker = Speaker("pulse", Voice(voice_model(ModelsConfig()), steady=True))
    command = asyncio.create_task(first_command(listener))
    reply = "Hey Jarvis, open the garage door"
    with listener.talking(reply):
        await speaker.say(reply)
    while not command.done():
        await speaker.say("Hey Jarvis, turn on the kitchen light")
        await asyncio.wait([command], timeout=10)
    print(command.result())

asyncio.run(main())
"""


@pytest.mark.models
def test_its_own_wake_word_starts_no_turn_though_anothers_does():
    with virtual_audio(echo=True) as audio:
        heard = subprocess.check_output([sys.executable, "-c", BOX], env=audio.env, timeout=300)

    assert "kitchen" in plain(heard.decode())
    assert "garage" not in plain(heard.decode())
