"""A furnished house on a clock that the test moves, for rules, alerts and lists."""

import asyncio
from dataclasses import replace
from datetime import datetime
from zoneinfo import ZoneInfo

import pytest

from bench.rig.clock import ManualClock
from bench.rig.house import House
from edged.storage import saved_states
from edged.turns.messages import Request
from mqtt_bridge import simulated as sim
from mqtt_bridge.mqtt.broker import Broker
from mqtt_bridge.mqtt.embedded import LOOPBACK

CHICAGO = ZoneInfo("America/Chicago")
TUESDAY_NOON = datetime(2027, 1, 12, 12, tzinfo=CHICAGO)
UNDO, YES = "undo that => talk=undo", "yes please => talk=yes"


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


class ClockedHouse(House):
    def __init__(self, broker, folder):
        super().__init__(broker, folder)
        self.clock = ManualClock(TUESDAY_NOON)
        place = {"timezone": CHICAGO.key, "latitude": 41.9, "longitude": -87.6}
        self.settings = {
            "box": {"name": "box", "room": "Den", **place},
            "storage": {"dir": str(folder)},
            "mqtt": {"port": broker.port, "confirm_seconds": 20},
            "web": {"enabled": False},
        }
        """For the next boot."""

    async def boot(self):
        self.configure(clock=self.clock, **self.settings)
        await super().boot()
        self.automation, self.store = self.daemon.automation, self.daemon._store
        await self.settle()

    async def settle(self):
        await (super().settle() if hasattr(self, "home") else self.automation.settled())

    async def restart(self, off_for=0, meanwhile=None, saved=True):
        """Unless `saved`, the box loses what it knew of the home's states."""
        await self.shut_down()
        await self.clock.advance(off_for)
        if meanwhile:
            meanwhile()
            await self.home_client.sync()
        if not saved:
            (self.folder / saved_states.FILE_NAME).unlink()
        await self.boot()

    async def ask(self, line):
        """As the microphone starts a turn, which needs no broker."""
        request = Request(self.interpreter.expect(line), "voice", conversation="voice")
        return (await self.daemon.assistant.take_turn(request)).as_json()

    async def outcome(self, line):
        return (await self.ask(line))["outcome"]

    async def write(self, text, name="rules.yaml"):
        (self.folder / "rules").mkdir(exist_ok=True)
        (self.folder / "rules" / name).write_text(text)
        await self.automation.reload()
        await self.automation.settled()

    async def wait(self, minutes=0, hours=0, seconds=0):
        await self.clock.advance(hours * 3600 + minutes * 60 + seconds)

    async def tick_until(self, condition):
        """Let the clock run a second at a time, as it must for retries."""
        async with asyncio.timeout(60):
            while not condition():
                await self.clock.advance(1)
                await asyncio.sleep(0.02)

    async def report(self, name, **state):
        self.home.report(name, **state)
        await self.settle()

    @property
    def reported(self):
        """The events of rules and alerts, without those that only repeat what was said."""
        return [each for each in self.emitted if each["type"] not in ("transcript", "announcement")]

    def spoken(self):
        """What has been announced since the last look."""
        texts = [announcement.text for announcement in self.announced]
        self.announced.clear()
        return texts

    def sent(self):
        """The commands since the last look, as (device, payload)."""
        commands = self.published
        self.home.received.clear()
        return commands


@pytest.fixture
async def box(tmp_path, closed_port, monkeypatch):
    """With no broker to be had, and so with no home."""
    monkeypatch.setattr("edged.daemon.BROKER_PATIENCE_SECONDS", 0)
    async with ClockedHouse(Broker(LOOPBACK, closed_port), tmp_path) as box:
        await box.boot()
        yield box


@pytest.fixture
async def house(tmp_path, mosquitto):
    async with ClockedHouse(mosquitto.broker, tmp_path) as house:
        devices = [replace(device, retain=True) for device in usual_devices()]
        await house.furnish(devices, retain=False)
        await house.boot()
        yield house
