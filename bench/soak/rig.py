"""What every scenario needs around its box: a real Mosquitto, a simulated home and a visitor."""

import asyncio
import time
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from bench.mosquitto import Mosquitto
from bench.soak.box import Box
from edged.api.remote import Remote
from edged.cli.demo_house import ROOM, devices
from edged.config import Config
from mqtt_bridge import simulated
from mqtt_bridge.client import Client
from mqtt_bridge.mqtt.embedded import free_port
from mqtt_bridge.simulator import Simulator

SENSORS = [f"Sensor {number}" for number in range(20)]


@dataclass(frozen=True)
class Figure:
    name: str
    value: float
    most: float | None = None
    """The mark, if it has one."""

    @property
    def missed(self) -> bool:
        return self.most is not None and self.value > self.most


@dataclass
class Rig:
    folder: Path
    mosquitto: Mosquitto
    home: Simulator
    home_client: Client
    client: Client
    remote: Remote
    boxes: list[Box] = field(default_factory=list)

    def launch(self, read_seconds: float | None = 0, **sections: Any) -> Box:
        """`sections` replace those of the configuration."""
        settings = {
            "box": {"name": "box", "room": ROOM},
            "mqtt": {"port": self.mosquitto.port, "confirm_seconds": 10},
            "storage": {"dir": self.folder},
            "web": {"port": free_port()},
        }
        self.boxes.append(Box(Config.model_validate(settings | sections), read_seconds))
        return self.boxes[-1]

    async def start(self, read_seconds: float | None = 0, **sections: Any) -> Box:
        await (box := self.launch(read_seconds, **sections)).ready()
        return box

    async def ask(self, text: str, **fields: Any) -> dict[str, Any]:
        return await self.remote.ask(text, **fields)

    async def chatter(self, per_second: int) -> None:
        """For ever: readings that keep changing, as a real home's do."""
        for count in range(10**9):
            name = SENSORS[count % len(SENSORS)]
            self.home.report(name, temperature=15 + count % 101 / 10, battery=count % 100)
            await asyncio.sleep(1 / per_second)


@asynccontextmanager
async def rigged(folder: Path) -> AsyncIterator[Rig]:
    others = [simulated.climate_sensor(name, "Loft") for name in SENSORS]
    others.append(simulated.motion_sensor("Hall motion", "Hall"))
    with Mosquitto() as mosquitto:
        async with Client(mosquitto.broker, "home") as far, Client(mosquitto.broker, "you") as near:
            home, remote = Simulator(far, [*devices(), *others], retain=True), Remote(near, "box")
            await home.start()
            await remote.start()
            rig = Rig(folder, mosquitto, home, far, near, remote)
            try:
                yield rig
            except Exception as error:
                for box in rig.boxes[-2:]:
                    error.add_note("\n  ".join(["A box's log ends:", *box.log[-20:]]))
                raise
            finally:
                for box in rig.boxes:
                    await box.kill()


async def seconds_until(condition: Callable[[], object], patience: float = 90) -> float:
    began = time.monotonic()
    while not condition() and time.monotonic() - began < patience:
        await asyncio.sleep(0.01)
    return time.monotonic() - began
