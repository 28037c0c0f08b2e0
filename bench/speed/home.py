"""The home that every system is tried in, on a broker of its own, and the clock that times them."""

import itertools
import time
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager

from bench.rig.mosquitto import Mosquitto
from bench.speed.commands import Command, States
from mqtt_bridge import simulated
from mqtt_bridge.client import Client
from mqtt_bridge.simulated_device import SimulatedDevice
from mqtt_bridge.simulator import Simulator

ROOM = "Living room"
BASE_TOPIC = "zigbee2mqtt"
SMALL, LARGE = 20, 2000


def devices() -> list[SimulatedDevice]:
    return [
        simulated.light("Ceiling light", ROOM),
        simulated.light("Corner lamp", ROOM, color=True),
        simulated.cover("Patio curtains", ROOM, position=100),
        simulated.tv("Television", ROOM),
        simulated.thermostat("Thermostat", ROOM),
        simulated.light("Kitchen spotlights", "Kitchen"),
        simulated.switch("Coffee maker", "Kitchen"),
        simulated.speaker("Kitchen speaker", "Kitchen"),
        simulated.lock("Kitchen door", "Kitchen", state="UNLOCK"),
        simulated.light("Bedroom light", "Bedroom"),
        simulated.light("Bedside lamp", "Bedroom"),
        simulated.cover("Bedroom shutters", "Bedroom"),
        simulated.fan("Tower fan", "Bedroom"),
        simulated.light("Bathroom light", "Bathroom"),
        simulated.switch("Towel heater", "Bathroom"),
        simulated.light("Desk lamp", "Study"),
        simulated.light("Landing light", "Landing"),
        simulated.vacuum("Robot vacuum", "Landing"),
        simulated.light("Porch light", "Porch"),
        simulated.motion_sensor("Porch motion", "Porch"),
    ]


def _guest_devices(count: int) -> list[SimulatedDevice]:
    """Ten to a room, named with the same words as the household's own."""
    makers: dict[str, Callable[[str, str], SimulatedDevice]] = {
        "main light": simulated.light,
        "reading lamp": simulated.light,
        "mirror light": simulated.light,
        "curtains": simulated.cover,
        "fan": simulated.fan,
        "speaker": simulated.speaker,
        "heater": simulated.switch,
        "door": simulated.lock,
        "motion": simulated.motion_sensor,
        "window": simulated.contact_sensor,
    }
    rooms = (f"Suite {number}" for number in itertools.count(1))
    endless = (make(f"{room} {name}", room) for room in rooms for name, make in makers.items())
    return list(itertools.islice(endless, count))


class Home:
    def __init__(self, client: Client, size: int) -> None:
        self.client = client
        self.simulator = Simulator(
            client, [*devices(), *_guest_devices(size - SMALL)], BASE_TOPIC, retain=True
        )
        self.published_at: list[float] = []
        """When each `/set` arrived since `prepare`, by `time.monotonic`."""
        self._usual = self._states()
        self._before = self._usual
        client.subscribe(
            f"{BASE_TOPIC}/+/set", lambda _: self.published_at.append(time.monotonic())
        )

    async def prepare(self, command: Command) -> None:
        """Put back whatever the last turn changed, and set the scene for this one."""
        for name, device in self.simulator.devices.items():
            if device.state != self._usual[name] or name in command.given:
                device.state = dict(self._usual[name])
                self.simulator.report(name, **command.given.get(name, {}))
        await self.client.sync()
        self._before = self._states()
        self.published_at.clear()

    async def obeyed(self, command: Command) -> bool:
        await self.client.sync()
        return command.obeyed(self._before, self._states())

    def _states(self) -> States:
        return {name: dict(device.state) for name, device in self.simulator.devices.items()}


@asynccontextmanager
async def running_home(size: int) -> AsyncIterator[Home]:
    with Mosquitto() as mosquitto:
        async with Client(mosquitto.broker, "home") as client:
            home = Home(client, size)
            await home.simulator.start()
            yield home
