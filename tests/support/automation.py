"""A simulated home on a real broker, with automation on a clock that the test moves."""

import asyncio
import shlex
from contextlib import AsyncExitStack, closing
from dataclasses import replace
from datetime import datetime
from zoneinfo import ZoneInfo

import pytest

from bench.rig.clock import ManualClock
from edged.config import Config
from edged.grounding.directory import Directory
from edged.grounding.situation import Situation
from edged.language.calls import SLOTS, Call
from edged.skills.automation import Automation
from edged.storage.store import Store
from mqtt_bridge import simulated as sim
from mqtt_bridge.client import Client
from mqtt_bridge.home.home import Home
from mqtt_bridge.mqtt.broker import Broker
from mqtt_bridge.mqtt.embedded import LOOPBACK, free_port
from mqtt_bridge.simulator import Simulator

CHICAGO = ZoneInfo("America/Chicago")
TUESDAY_NOON = datetime(2027, 1, 12, 12, tzinfo=CHICAGO)


def calls_of(label):
    calls = []
    for part in label.split(";"):
        (verb, _, what), *pairs = (pair.partition("=") for pair in shlex.split(part))
        slots = {}
        for slot, _, value in pairs:
            slots[slot] = (*slots.get(slot, ()), value) if SLOTS[slot].many else value
        calls.append(Call(verb, what, **slots))
    return calls


def usual_devices():
    return [
        sim.light("Hall light", "Hall", color=True),
        sim.light("Floor lamp", "Den"),
        sim.light("Porch light", "Porch"),
        sim.tv("TV", "Den", state="ON"),
        sim.switch("Heater", "Den"),
        sim.fan("Extractor fan", "Bathroom"),
        sim.cover("Bedroom blind", "Bedroom"),
        sim.thermostat("Bedroom radiator", "Bedroom"),
        sim.appliance("Washer", "Utility"),
        sim.lock("Front door lock", "Hall"),
        sim.garage("Garage door", "Garage"),
        sim.valve("Main valve", "Utility", state="OPEN"),
        sim.contact_sensor("Back door", "Kitchen"),
        sim.contact_sensor("Bedroom window", "Bedroom"),
        sim.motion_sensor("Hall motion", "Hall"),
        sim.leak_sensor("Sink sensor", "Kitchen"),
        sim.climate_sensor("Bathroom sensor", "Bathroom"),
        sim.button("Bedside button", "Bedroom"),
    ]


class Box:
    """Automation with no broker to be had: its client is never started."""

    def __init__(self, folder, broker):
        self.folder = folder
        self.clock = ManualClock(TUESDAY_NOON)
        self.client = Client(broker, "box")
        self.confirm_seconds = 20
        self.home = Home(self.client, ["zigbee2mqtt"], self.confirm_seconds)
        self.settings = {
            "box": {"name": "test", "timezone": CHICAGO.key, "latitude": 41.9, "longitude": -87.6},
            "storage": {"dir": str(folder)},
            "mqtt": {"host": broker.host, "port": broker.port},
        }
        self.announced, self.events = [], []
        self._running = AsyncExitStack()

    async def start(self):
        self.config = Config.model_validate(self.settings)
        self.store = self._running.enter_context(closing(Store(self.folder, "test")))
        outlets = (self.announced.append, self.events.append)
        automation = Automation(
            self.config, self.store, self.home, self.client, *outlets, self.clock
        )
        self.automation = await self._running.enter_async_context(automation)
        await automation.settled()

    async def stop(self):
        await self._running.aclose()

    async def restart(self, off_for=0):
        await self.stop()
        await self.clock.advance(off_for)
        await self.start()

    async def ask(self, label, **more):
        calls = calls_of(label)
        assert self.automation.takes(calls) == len(calls)
        directory = Directory(self.home.devices.values())
        situation = Situation(directory, self.home.value, self.clock.now(), room="Den", **more)
        return await self.automation.handle(calls, situation)

    async def say(self, label, **more):
        return (await self.ask(label, **more)).text

    async def write(self, text, name="rules.yaml"):
        (self.folder / "rules").mkdir(exist_ok=True)
        (self.folder / "rules" / name).write_text(text)
        await self.automation.reload()
        await self.automation.settled()

    async def wait(self, minutes=0, hours=0, seconds=0):
        await self.clock.advance(hours * 3600 + minutes * 60 + seconds)

    def spoken(self):
        """What has been announced since the last look."""
        texts = [announcement.text for announcement in self.announced]
        self.announced.clear()
        return texts


class House(Box):
    def __init__(self, folder, broker):
        super().__init__(folder, broker)
        self.outside = Client(broker, "house")
        devices = [replace(device, retain=True) for device in usual_devices()]
        self.simulator = Simulator(self.outside, devices)

    async def settle(self):
        """Until messages have gone round and set off nothing more."""
        seen = None
        while seen != (seen := (len(self.events), len(self.simulator.received))):
            for client in (self.outside, self.client):
                await client.sync()
            await self.automation.settled()
            for client in (self.client, self.outside):
                await client.sync()

    async def reboot(self, off_for=0, meanwhile=lambda: None, saved=True):
        """As the daemon starts: rules first, and of the home only the states that were saved."""
        states = self.home.snapshot() if saved else {}
        await self.stop()
        await self.client.__aexit__()
        await self.clock.advance(off_for)
        meanwhile()
        await self.outside.sync()
        self.client = await Client(self.client.broker, "box").__aenter__()
        self.home = Home(self.client, ["zigbee2mqtt"], confirm_seconds=self.confirm_seconds)
        self.home.restore(states)
        await self.start()
        await self.home.start()
        await self.settle()

    async def tick_until(self, condition):
        """Let the clock run a second at a time, as it must for retries."""
        async with asyncio.timeout(60):
            while not condition():
                await self.clock.advance(1)
                await asyncio.sleep(0.02)

    async def report(self, name, **state):
        self.simulator.report(name, **state)
        await self.settle()

    def sent(self):
        """The commands since the last look, as (device, payload)."""
        commands = [(topic.split("/")[1], body) for topic, body in self.simulator.received]
        self.simulator.received.clear()
        return commands


@pytest.fixture
async def box(tmp_path):
    box = Box(tmp_path, Broker(LOOPBACK, free_port()))
    await box.start()
    yield box
    await box.stop()


@pytest.fixture
async def house(tmp_path, mosquitto):
    house = House(tmp_path, mosquitto.broker)
    async with house.outside:
        await house.simulator.start()
        await house.client.__aenter__()
        await house.home.start()
        await house.start()
        yield house
        await house.stop()
        await house.client.__aexit__()


@pytest.fixture
def read_calls():
    return calls_of
