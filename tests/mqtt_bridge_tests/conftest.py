import contextlib

import pytest

from mqtt_bridge.client import Client
from mqtt_bridge.dialect.commands import command_for
from mqtt_bridge.home.home import Home
from mqtt_bridge.simulator import Simulator


class House:
    """A Home on a real broker, and a second client to play whatever is on the other side."""

    def __init__(self, far_side, near_side):
        self.far_side, self.near_side = far_side, near_side
        self.changes = []

    async def simulate(self, *devices, groups=(), **options):
        self.simulator = Simulator(self.far_side, devices, groups=groups, retain=True)
        await self.simulator.start()
        await self.open(**options)
        self.simulator.replay()
        await self.settle()

    async def list(self, *entries, **options):
        """Open a home whose devices say only what the test makes them say."""
        await self.hear("bridge/devices", entries, retain=True)
        await self.open(**options)

    async def open(self, base_topics=("zigbee2mqtt",), confirm_seconds=30, **options):
        self.home = Home(self.near_side, base_topics, confirm_seconds, **options)
        self.home.on_change(self.changes.append)
        await self.home.start()
        await self.settle()

    async def hear(self, topic, payload, retain=False, base="zigbee2mqtt"):
        self.far_side.publish(f"{base}/{topic}", payload, retain)
        await self.settle()

    async def settle(self):
        """Let a message go out, be answered, and the answer come back."""
        for client in (self.near_side, self.far_side, self.far_side, self.near_side):
            await client.sync()

    def device(self, name):
        [device] = self.home.find(name)
        return device

    def value(self, name, prop="state"):
        return self.home.value(self.device(name), prop)

    def live(self):
        return [(c.device.name, c.prop.name, c.old, c.new) for c in self.changes if c.live]

    async def send(self, *commands, **options):
        checked = [command_for(self.home.find(name), *rest) for name, *rest in commands]
        self.results = await self.home.send(checked, **options)
        return [result.delivery.value for result in self.results]


@pytest.fixture
async def connect():
    """Makes clients that are closed when the test ends."""
    async with contextlib.AsyncExitStack() as stack:

        async def connect(broker, name, wait=True):
            client = await stack.enter_async_context(Client(broker, name))
            if wait:
                await client.wait_connected()
            return client

        yield connect


@pytest.fixture
async def house(mosquitto, connect):
    return House(await connect(mosquitto.broker, "far"), await connect(mosquitto.broker, "near"))
