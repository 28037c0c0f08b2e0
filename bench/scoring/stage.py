"""Sets up a fresh house for each case, with the case's devices, people and services."""

import tempfile
import uuid
from collections.abc import AsyncIterator
from contextlib import AsyncExitStack, asynccontextmanager
from datetime import datetime
from operator import attrgetter
from pathlib import Path
from typing import Any, cast
from zoneinfo import ZoneInfo, available_timezones

from pydantic import ValidationError

from bench.rig.clock import ManualClock
from bench.rig.house import House
from bench.scoring.case_home import CaseHome
from bench.scoring.cases import Case
from bench.scoring.entities import Button
from bench.scoring.files import Values, explain
from bench.scoring.readings import Reader
from bench.scoring.services import start_services
from edged.config import Config, load_config
from edged.language.interpreter import Interpreter
from edged.runtime.errors import EdgedError
from mqtt_bridge.mqtt.broker import Broker

CONFIRM_SECONDS = 5
"""Longer than the default, so that a busy machine does not make a device seem silent."""


class Stage(House):
    clock: ManualClock

    def __init__(self, case: Case, broker: Broker, folder: Path, reader: Reader) -> None:
        super().__init__(broker, folder, cast(Interpreter, reader))
        self.case_home = CaseHome(case.home, case.setup)

    def set(self, id: str, values: Values) -> None:
        was_silent = self.case_home.entity(id).held.get("state") == "unavailable"
        device = self.case_home.lay(id, values)
        if device.silent != was_silent:
            self.home.set_available(device.name, not device.silent)
        is_button = isinstance(self.case_home.entity(id), Button)
        self.home.report(device.name, **{"action": values.get("state")} if is_button else {})

    async def settle(self) -> None:
        """And read the lists back, as they are judged with the devices."""
        await super().settle()
        for todo in self.case_home.lists:
            todo.lay({"todo_items": self.daemon.automation.lists.open_items(todo.spec.name)})


@asynccontextmanager
async def staged(case: Case, broker: Broker, reader: Reader) -> AsyncIterator[Stage]:
    async with AsyncExitStack() as stack:
        folder = Path(stack.enter_context(tempfile.TemporaryDirectory(prefix="edged-score-")))
        stage = Stage(case, broker, folder, reader)
        settings = _settings(case, stage.case_home, folder)
        zone = _config(settings).box.timezone
        now = case.now or datetime.now(zone)
        clock = ManualClock(now.astimezone(zone) if now.tzinfo else now.replace(tzinfo=zone))
        settings |= await start_services(case, stage.case_home, clock.now(), folder, stack)
        (base_topic,) = _config(settings).mqtt.base_topics

        await stack.enter_async_context(stage)
        await stage.start(*stage.case_home.devices, base_topic=base_topic, clock=clock, **settings)
        for device in filter(attrgetter("silent"), stage.case_home.devices):
            stage.home.set_available(device.name, False)
        for todo in stage.case_home.lists:
            await stage.daemon.automation.lists.create(todo.spec.name, todo.items)
        for user, sentences in case.home.people.items() if case.remembers else ():
            await stage.daemon.memory.remember(user, *sentences)
        await stage.daemon.memory.tastes.read_backlog()
        await stage.settle()
        yield stage


def _settings(case: Case, case_home: CaseHome, folder: Path) -> dict[str, Any]:
    name = uuid.uuid4().hex[:12]  # Nothing that an earlier case left retained can reach this one.
    room, device = case_home.spoken_to(case.device) if case.device else ("", "")
    context = {"room": case.room or room, "device": device}
    box = {"units": "fahrenheit" if case_home.is_fahrenheit else "celsius"}
    box |= {"timezone": _zone_of(case.now)} if case.now and case.now.tzinfo else {}
    box |= case.home.box | {key: value for key, value in context.items() if value}
    return {
        "box": box | {"name": name},
        "mqtt": {"base_topics": [f"home-{name}"], "confirm_seconds": CONFIRM_SECONDS},
        "audio": {"input": "none", "output": "none"},
        "web": {"enabled": False},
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
