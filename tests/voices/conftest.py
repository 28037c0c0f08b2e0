"""A box that is spoken to in made-up voices, which stand for what the encoder would hear."""

import zlib

import numpy as np
import pytest

from edged.hearing.voice_matching import VoiceSample, matcher
from edged.memory.voiceprints import Voiceprint, voiceprint_id
from edged.turns.messages import Request
from edged.voice.loop import CONVERSATION
from mqtt_bridge.simulated import light


def voice_of(name, seconds=3.0):
    """Different names are unlike each other."""
    mean, directions = matcher().projection[0], matcher().projection[1:]
    wanted = np.random.default_rng(zlib.crc32(name.encode())).standard_normal(len(directions))
    features = np.clip(mean + np.linalg.pinv(directions) @ wanted, 0, 1)
    return VoiceSample(features.astype(np.float32), seconds)


class Room:
    def __init__(self, house):
        self.house = house

    async def enrol(self, *names):
        prints = {voiceprint_id(n): Voiceprint.of(n, voice_of(n).features) for n in names}
        await self.house.daemon.memory.voiceprints.put(prints)

    async def hear(self, who, line, **voice):
        """With `who` empty, there was too little to tell a voice by."""
        text, sample = self.house.interpreter.expect(line), voice_of(who, **voice) if who else None
        request = Request(text, "voice", conversation=CONVERSATION, voice=sample)
        return (await self.house.daemon.assistant.take_turn(request)).text

    @property
    def known(self):
        return sorted(self.house.daemon.voices.prints)

    @property
    def facts(self):
        return [(each.user, each.text) for each in self.house.daemon.memory.facts.records.values()]

    def on_disk(self):
        return b"".join(path.read_bytes() for path in self.house.folder.glob("*.db*"))


@pytest.fixture
async def room(house, clock):
    await house.start(light("Hall light", state="ON"), light("Desk lamp"), clock=clock)
    return Room(house)
