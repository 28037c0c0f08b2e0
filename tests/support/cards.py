"""A box's own sound card, pretended."""

import asyncio

from bench.speed.room import Room
from edged.audio.sound import silence


class Cards:
    def __init__(self):
        self.room = Room(silence(1))
        self.frames = self.room.frames
        self.said = []

    async def say(self, text, gain):
        self.said.append(text)

    async def confirm(self, gain):
        self.said.append("(chime)")

    async def chime(self, gain):
        await asyncio.sleep(0)

    ring = chime
