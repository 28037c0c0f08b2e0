"""A real daemon, broker and simulated home, with the model's readings written out by the test.

    await house.say("dim the lamp => lower=lamp prop=brightness")

What follows the arrow is what the model would write, in the notation of models/README.md.
"""

from contextlib import AsyncExitStack

from edged.api.remote import Remote
from edged.config import Config
from edged.daemon import Daemon
from edged.english.words import plain
from edged.language.interpreter import Reading
from models.recipe.labels import read_label
from mqtt_bridge.client import Client
from mqtt_bridge.mqtt.payloads import decode
from mqtt_bridge.simulator import Simulator


class ScriptedInterpreter:
    def __init__(self):
        self.readings = {}
        self.asked = []

    def expect(self, line, confidence=1.0):
        """Learn `sentence => label`, and return the sentence."""
        text, arrow, label = line.partition(" => ")
        if arrow:
            self.readings[plain(text)] = Reading(read_label(label, plain(text)), confidence)
        return text

    async def read(self, text, awaiting=None):
        self.asked.append(text)
        return self.readings[plain(text)]

    async def ping(self):
        pass


class House:
    def __init__(self, broker, folder):
        self.interpreter = ScriptedInterpreter()
        self.events = []
        self._broker = broker
        self._folder = folder
        self._stack = AsyncExitStack()

    async def start(self, *devices, groups=(), room="", clock=None, retain=True, **sections):
        """With `retain`, the box knows each state at once. Other keywords are its settings."""
        enter = self._stack.enter_async_context
        far_side = await enter(Client(self._broker, "home"))
        self.home = Simulator(far_side, devices, groups=groups, retain=retain)
        await self.home.start()
        self.client = await enter(Client(self._broker, "visitor"))
        self.client.subscribe("edged/box/event", lambda m: self.events.append(decode(m.payload)))
        self._remote = Remote(self.client, "box")
        await self._remote.start()
        mqtt = {"port": self._broker.port, "confirm_seconds": 10} | sections.pop("mqtt", {})
        box = {"name": "box", "room": room} | sections.pop("box", {})
        storage = {"dir": self._folder} | sections.pop("storage", {})
        self.config = Config(box=box, mqtt=mqtt, storage=storage, **sections)
        self.daemon = await enter(Daemon(self.config, self.interpreter, clock))
        return self

    async def close(self):
        await self._stack.aclose()

    async def ask(self, line, confidence=1.0, conversation="chat", **fields):
        """The whole reply."""
        text = self.interpreter.expect(line, confidence)
        return await self._remote.ask(text, conversation=conversation, **fields)

    async def say(self, line, **fields):
        return (await self.ask(line, **fields))["text"]

    @property
    def published(self):
        """Each `/set` so far, as the device's name and the payload."""
        return [
            (topic.removeprefix("zigbee2mqtt/").removesuffix("/set"), payload)
            for topic, payload in self.home.received
        ]
