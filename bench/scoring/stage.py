"""A case's home in; a fresh daemon and simulator for it, on a real broker, out."""

import tempfile
import uuid
from collections.abc import AsyncIterator
from contextlib import AsyncExitStack, asynccontextmanager
from dataclasses import dataclass, field
from datetime import datetime, timedelta
from pathlib import Path
from typing import Any, cast
from zoneinfo import ZoneInfo, available_timezones

from pydantic import ValidationError

from bench.clock import ManualClock
from bench.scoring.cases import Case
from bench.scoring.entities import Button
from bench.scoring.files import Values, explain
from bench.scoring.house import House
from bench.scoring.readings import Reader
from bench.scoring.services import start_services
from edged.api.remote import Remote
from edged.config import Config, load_config
from edged.daemon import Daemon
from edged.language.interpreter import Interpreter
from edged.runtime.errors import EdgedError
from mqtt_bridge.client import Client
from mqtt_bridge.mqtt.broker import Broker
from mqtt_bridge.mqtt.connection import Message
from mqtt_bridge.mqtt.payloads import decode, text_at
from mqtt_bridge.simulator import Simulator

CONFIRM_SECONDS = 5
"""Longer than the default, so that a busy machine does not make a device seem silent."""


@dataclass
class Stage:
    house: House
    simulator: Simulator
    daemon: Daemon
    remote: Remote
    clock: ManualClock
    client: Client
    announcements: list[str] = field(default_factory=list)

    def hear(self, message: Message) -> None:
        event = decode(message.payload)
        if text_at(event, "type") == "announcement":
            self.announcements.append(text_at(event, "text"))

    async def wait(self, length: timedelta) -> None:
        await self.clock.advance(length.total_seconds())

    def set(self, id: str, values: Values) -> None:
        device = self.house.lay(id, values)
        press = {"action": values.get("state")} if isinstance(self.house.entity(id), Button) else {}
        self.simulator.report(device.name, **press)

    async def settle(self) -> None:
        """Return once all that was set off has happened, and the lists have been read back."""
        obeyed = -1
        while obeyed != len(self.simulator.received):
            obeyed = len(self.simulator.received)
            await self.client.sync()
            await self.daemon.client.sync()
            await self.daemon.automation.settled()
            await self.daemon.client.sync()
            await self.client.sync()
        for todo in self.house.lists:
            todo.lay({"todo_items": self.daemon.automation.lists.open_items(todo.spec.name)})


@asynccontextmanager
async def staged(case: Case, broker: Broker, reader: Reader) -> AsyncIterator[Stage]:
    house = House(case.home, case.setup)
    async with AsyncExitStack() as stack:
        folder = stack.enter_context(tempfile.TemporaryDirectory(prefix="edged-score-"))
        settings = _settings(case, house, broker, folder)
        zone = _config(settings).box.timezone
        now = case.now or datetime.now(zone)
        clock = ManualClock(now.astimezone(zone) if now.tzinfo else now.replace(tzinfo=zone))
        services = await start_services(case, house, clock.now(), Path(folder), stack)
        config = _config(settings | services)

        client = await stack.enter_async_context(Client(broker, f"scorer-{config.box.name}"))
        simulator = Simulator(client, house.devices, config.mqtt.base_topics[0], retain=True)
        await simulator.start()
        daemon = await stack.enter_async_context(Daemon(config, cast(Interpreter, reader), clock))
        for todo in house.lists:
            await daemon.automation.lists.create(todo.spec.name, todo.items)
        for user, sentences in case.home.people.items() if case.remembers else ():
            await daemon.memory.remember(user, *sentences)

        stage = Stage(house, simulator, daemon, Remote(client, config.box.name), clock, client)
        client.subscribe(f"edged/{config.box.name}/event", stage.hear)
        await stage.remote.start()
        await stage.settle()
        yield stage


def _settings(case: Case, house: House, broker: Broker, folder: str) -> dict[str, Any]:
    name = uuid.uuid4().hex[:12]  # Nothing that an earlier case left retained can reach this one.
    room, device = house.spoken_to(case.device) if case.device else ("", "")
    context = {"room": case.room or room, "device": device}
    box = {"units": "fahrenheit" if house.is_fahrenheit else "celsius"}
    box |= {"timezone": _zone_of(case.now)} if case.now and case.now.tzinfo else {}
    box |= case.home.box | {key: value for key, value in context.items() if value}
    return {
        "box": box | {"name": name},
        "mqtt": {
            "host": broker.host,
            "port": broker.port,
            "base_topics": [f"home-{name}"],
            "confirm_seconds": CONFIRM_SECONDS,
        },
        "audio": {"input": "none", "output": "none"},
        "web": {"enabled": False},
        "storage": {"dir": folder},
        "rules": {"dir": folder},
        "guard": {"unlock": True},
        "memory": {"enabled": case.remembers},
        "models": load_config().models,
        "rooms": {a.name: {"floor": a.floor, "aliases": a.aliases} for a in case.home.areas},
        "devices": {
            spec.id: {"near": spec.near, "essential": spec.essential}
            for spec in case.home.entities
            if spec.near or spec.essential is not None
        },
    }


def _config(settings: dict[str, Any]) -> Config:
    try:
        return Config.model_validate(settings)
    except ValidationError as error:
        raise EdgedError(explain(error)) from error


def _zone_of(now: datetime) -> str:
    """A zone with this offset, and if possible with no summer time."""
    for name in sorted(available_timezones(), key=lambda name: (name[:4] != "Etc/", name)):
        if now.astimezone(ZoneInfo(name)).utcoffset() == now.utcoffset():
            return name
    raise EdgedError(f"no time zone has the offset of {now}")
