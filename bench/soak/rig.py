"""What every scenario needs around its box: a real Mosquitto, a simulated home and a visitor."""

import asyncio
import time
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from bench.rig.house import House
from bench.rig.mosquitto import Mosquitto
from bench.soak.box import Box
from edged.cli.demo_house import ROOM, devices
from mqtt_bridge import simulated
from mqtt_bridge.mqtt.embedded import free_port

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


class Rig(House):
    """A house whose boxes are processes, so that they can be killed and measured."""

    def __init__(self, mosquitto: Mosquitto, folder: Path) -> None:
        super().__init__(mosquitto.broker, folder)
        self.mosquitto = mosquitto
        self.boxes: list[Box] = []

    def launch(self, read_seconds: float | None = 0, **sections: Any) -> Box:
        self.configure(ROOM, web={"port": free_port()}, **sections)
        self.boxes.append(Box(self.config, read_seconds))
        return self.boxes[-1]

    async def start_box(self, read_seconds: float | None = 0, **sections: Any) -> Box:
        await (box := self.launch(read_seconds, **sections)).ready()
        return box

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
        async with Rig(mosquitto, folder) as rig:
            rig.configure()
            await rig.furnish([*devices(), *others])
            await rig.visit()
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
