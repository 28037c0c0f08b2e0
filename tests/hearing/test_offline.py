"""Models that are already here are loaded and used without any attempt at the network."""

import subprocess
import sys

import pytest

from edged import weights
from edged.config.settings import ModelsConfig

BOX = """
import asyncio, os, sys

def forbid(event, arguments):
    if event in ("socket.connect", "socket.getaddrinfo", "socket.gethostbyname", "socket.sendto"):
        print(event, arguments, flush=True)
        os._exit(1)  # A library would catch an exception and fall back on its cache.

sys.addaudithook(forbid)

from edged.config import Config
from edged.language.interpreter import load_interpreter
from edged.language.meanings import Meanings
from edged.voice.models import load_voice_models

config = Config(models={"threads": 1})
load_interpreter(config.models).close()
asyncio.run(Meanings(config.models).of(["lamp"]))
with load_voice_models(config, hearing=True) as voice_models:
    print(bool(voice_models.listener and voice_models.speaker))
"""


@pytest.mark.models
def test_starts_with_no_network():
    config = ModelsConfig()
    for pull in ("language", "speech", "voice", "meaning"):
        getattr(weights, f"{pull}_model")(config)

    box = subprocess.run([sys.executable, "-c", BOX], capture_output=True, text=True, timeout=300)

    assert (box.returncode, box.stdout) == (0, "True\n"), box.stderr
