"""A real daemon and a simulated home on a real broker, with a scripted model by default."""

from collections.abc import Iterable
from contextlib import AsyncExitStack
from pathlib import Path
from typing import Any, Self

from bench.rig.scripted import ScriptedInterpreter
from edged.api.remote import Remote
from edged.config import Config
from edged.config.broker import topic_of
from edged.daemon import Daemon
from edged.language.interpreter import Interpreter
from edged.runtime.clock import Clock
from edged.runtime.events import Announcement
from edged.voice.models import VoiceModels
from mqtt_bridge.client import Client
from mqtt_bridge.devices import Value
from mqtt_bridge.mqtt.broker import Broker
from mqtt_bridge.mqtt.payloads import decode
from mqtt_bridge.simulator import SimulatedDevice, Simulator


class House:
    """`start` takes four steps. A house with no broker, no home or no daemon takes only some."""

    def __init__(self, broker: Broker, folder: Path, model: Interpreter | None = None) -> None:
        self.interpreter = ScriptedInterpreter()
        self.events: list[Value] = []
        """What the box's event topic has carried."""
        self.emitted: list[Value] = []
        """The same at its source, where an outage hides nothing."""
        self.announced: list[Announcement] = []
        self.broker = broker
        self.folder = folder
        self._model = model
        self._around = AsyncExitStack()
        self._running = AsyncExitStack()

    async def __aenter__(self) -> Self:
        return self

    async def __aexit__(self, *_: object) -> None:
        await self.close()

    async def start(
        self,
        *devices: SimulatedDevice,
        groups: Iterable[Value] = (),
        retain: bool = True,
        base_topic: str = "zigbee2mqtt",
        **settings: Any,
    ) -> Self:
        """With `retain`, the box knows each state at once. Other keywords go to `configure`."""
        self.configure(**settings)
        await self.furnish(devices, groups, retain, base_topic)
        await self.visit()
        await self.boot()
        return self

    def configure(
        self,
        room: str = "",
        clock: Clock | None = None,
        voice_models: VoiceModels | None = None,
        **sections: Any,
    ) -> None:
        """For the next `boot`. Other keywords are sections of the box's configuration."""
        usual: dict[str, dict[str, Any]] = {
            "box": {"name": "box", "room": room},
            "mqtt": {"port": self.broker.port, "confirm_seconds": 10},
            "storage": {"dir": self.folder},
        }
        merged = {name: keys | sections.get(name, {}) for name, keys in usual.items()}
        self.config = Config.model_validate(sections | merged)
        self.clock, self._voice_models = clock, voice_models

    async def furnish(
        self,
        devices: Iterable[SimulatedDevice],
        groups: Iterable[Value] = (),
        retain: bool = True,
        base_topic: str = "zigbee2mqtt",
    ) -> None:
        self.home_client = await self._around.enter_async_context(Client(self.broker, "home"))
        self.home = Simulator(self.home_client, devices, base_topic, groups, retain)
        await self.home.start()

    async def visit(self) -> None:
        """Connect as any other automation would, to type to the box and hear its events."""
        box = self.config.box.name
        self.client = await self._around.enter_async_context(Client(self.broker, "visitor"))
        self.client.subscribe(
            topic_of(box, "event"), lambda m: self.events.append(decode(m.payload))
        )
        self.remote = Remote(self.client, box)
        await self.remote.start()

    async def boot(self) -> None:
        model = self._model or self.interpreter
        daemon = _WatchedDaemon(self, self.config, model, self.clock, self._voice_models)
        self.daemon: Daemon = await self._running.enter_async_context(daemon)

    async def shut_down(self) -> None:
        """Only the box. The home goes on without it."""
        await self._running.aclose()

    async def close(self) -> None:
        try:
            await self.shut_down()
        finally:
            await self._around.aclose()

    async def ask(
        self, line: str, confidence: float = 1.0, conversation: str = "chat", **fields: Any
    ) -> dict[str, Any]:
        """The whole reply."""
        text = self.interpreter.expect(line, confidence)
        return await self.remote.ask(text, conversation=conversation, **fields)

    async def say(self, line: str, **fields: Any) -> str:
        return str((await self.ask(line, **fields))["text"])

    async def remember(self, user: str, *lines: str) -> None:
        """Each is `sentence => label`, or only a sentence if the model is real."""
        sentences = [self.interpreter.expect(f"note? {line}") for line in lines]
        await self.daemon.memory.remember(user, *sentences)

    async def settle(self) -> None:
        """Return once messages have gone round and set off nothing more."""
        seen = None
        while seen != (seen := (len(self.emitted), len(self.home.received))):
            await self.home_client.sync()
            await self.daemon.client.sync()
            await self.daemon.automation.settled()
            await self.daemon.client.sync()
            await self.home_client.sync()

    @property
    def published(self) -> list[tuple[str, Value]]:
        """Each `/set` so far, as the device's name and the payload."""
        return [
            (topic.removeprefix("zigbee2mqtt/").removesuffix("/set"), payload)
            for topic, payload in self.home.received
        ]

    def note(self, announcement: Announcement) -> None:
        self.announced.append(announcement)


class _WatchedDaemon(Daemon):
    """The broker is not told whether an announcement is urgent, nor anything while it is away."""

    def __init__(self, house: House, *arguments: Any) -> None:
        super().__init__(*arguments)
        self._house = house

    def _announce(self, announcement: Announcement, private: bool = False) -> None:
        self._house.note(announcement)
        super()._announce(announcement, private)

    def _emit(self, event: dict[str, Any]) -> None:
        self._house.emitted.append(event)
        super()._emit(event)
