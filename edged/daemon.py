"""Builds the box's parts, joins them, and keeps them running for an `async with` block."""

import asyncio
import logging
from collections.abc import Awaitable, Callable, Coroutine
from contextlib import AsyncExitStack, closing
from typing import Any, Self

from edged import web
from edged.automation import Announcement, Automation
from edged.boxes import Boxes
from edged.clock import Clock
from edged.config import Config
from edged.connection import broker_of, topic_of
from edged.damage import set_aside_if_damaged
from edged.frontend import Ears
from edged.grounding.rooms import arranger
from edged.hearing import Microphone
from edged.household import Hints, Household
from edged.integrations import discovery, wyoming
from edged.judgement import Judge
from edged.judgement.service import JudgementService
from edged.knobs import Knobs
from edged.language.interpreter import Interpreter
from edged.memory import Memory
from edged.memory.acquaintance import Acquaintance
from edged.memory.labels import labelled
from edged.memory.service import MemoryService
from edged.mouth import Mouth
from edged.own_controls import OwnControls
from edged.senses import Senses
from edged.speaking.volume import Volume
from edged.storage import Store
from edged.topics.direct import run_call
from edged.topics.inbox import Inbox
from edged.topics.mute import MuteSwitch
from edged.topics.payloads import CallPayload
from edged.turns.acting import Actor
from edged.turns.assistant import Assistant
from edged.turns.errands import Errands
from edged.turns.gatekeeper import Gatekeeper
from edged.turns.history import History
from edged.turns.messages import Reply, Request
from edged.turns.surroundings import Surroundings
from mqtt_bridge.client import Client
from mqtt_bridge.home import Home

log = logging.getLogger(__name__)

BROKER_PATIENCE_SECONDS = 5
"""After this the box starts without its broker, so that timers ring and it can say why."""
DAMAGED = "My database was damaged, so some rules, timers, lists or memories may be gone."


class Daemon:
    def __init__(
        self,
        config: Config,
        interpreter: Interpreter,
        clock: Clock | None = None,
        senses: Senses | None = None,
    ) -> None:
        """Without `senses` it neither hears nor speaks, and is used over MQTT alone."""
        self._config = config
        self._interpreter = interpreter
        self._clock = clock or Clock(config.box.timezone)
        self._senses = senses or Senses()
        self._stack = AsyncExitStack()
        self._tasks: list[asyncio.Task[None]] = []
        self.page_address: str | None = None

    async def __aenter__(self) -> Self:
        async with AsyncExitStack() as stack:
            await self._assemble(stack)
            stack.push_async_callback(self._cancel_tasks)
            self._start(self._mouth.announce_for_ever())
            self._start(self.boxes.run())
            await asyncio.wait([self._start(self._go_online())], timeout=BROKER_PATIENCE_SECONDS)
            self._stack = stack.pop_all()
        return self

    async def __aexit__(self, *_: object) -> None:
        await self._stack.aclose()

    async def _assemble(self, stack: AsyncExitStack) -> None:
        config, clock, box = self._config, self._clock, self._config.box.name
        gatekeeper = Gatekeeper(config.guard)
        was_damaged = await asyncio.to_thread(set_aside_if_damaged, config.storage.dir)
        self._store = stack.enter_context(closing(Store(config.storage.dir, box)))
        self.memory = stack.enter_context(closing(Memory(config, self._store)))
        await self.memory.refresh()
        self.judge = stack.enter_context(closing(Judge(config)))
        will = (topic_of(box, "status"), {"state": "offline"})
        client = self.client = Client(broker_of(config), f"edged-{box}", will)
        await stack.enter_async_context(client)

        arrange = labelled(arranger(config), self.memory)
        home = Home(client, config.mqtt.base_topics, config.mqtt.confirm_seconds, arrange)
        self.home, self.memory.relabel = home, home.rearrange
        home.on_devices(lambda: self._senses.expect(home.devices.values(), config.box.room))
        knobs, speaker = Knobs(config.storage.dir), self._senses.speaker
        volume = Volume(config.audio, clock, knobs)
        self._mouth = Mouth(speaker, self._senses.listener, volume, config.audio.chime)
        self._mute = MuteSwitch(client, box, knobs)
        if was_damaged:
            self._announce(Announcement(DAMAGED))
        surroundings = self._surroundings = Surroundings(config, home, client, clock)
        boxes = self.boxes = Boxes(
            config, self._store, client, home, clock, self._announce, lambda: surroundings.directory
        )
        await boxes.load()
        announce = boxes.intercom.announce
        self.automation = Automation(
            config, self._store, home, client, announce, self._emit, clock, boxes.roster
        )
        await stack.enter_async_context(self.automation)

        self._actor = Actor(home, client)
        self._history = History(self._store, config.storage.history_days)
        household = Household(config, Hints(self.memory, self.judge), clock)
        own_volume = volume if speaker and not config.box.device else None
        errands = Errands(
            self.automation,
            (
                OwnControls(self._mouth, self._mute, own_volume, self.automation, home),
                boxes.intercom,
                MemoryService(self.memory),
                JudgementService(self.judge, self.memory, self.automation),
            ),
            household,
            Acquaintance(config, self.memory, self.judge, clock),
            gatekeeper,
            self._announce,
        )
        self.assistant = Assistant(
            self._interpreter,
            self._surroundings,
            errands,
            self._actor,
            self._history,
            clock,
            self._emit,
        )
        boxes.join(self.memory, self.automation, self.assistant, self.judge)
        self._inbox = Inbox(
            client,
            box,
            self.assistant.take_turn,
            self._run_call,
            lambda text: self._announce(Announcement(text)),
        )
        await stack.enter_async_context(self._inbox)
        if config.homeassistant.discovery:
            discovery.advertise(client, box)
        if config.wyoming.enabled:
            await stack.enter_async_context(wyoming.serve(config.wyoming, self.assistant.take_turn))
        if config.web.enabled:
            self.page_address = await stack.enter_async_context(web.serve(self._for_the_page()))

    def _for_the_page(self) -> web.Box:
        return web.Box(
            self._config,
            self._clock,
            self._store,
            self.client,
            self.home,
            self._surroundings,
            self._interpreter,
            self.assistant,
            self._history,
            self.automation,
            self.memory,
            self.judge,
            self._inbox.publish,
        )

    def ears(self) -> Ears:
        assert self._senses.listener
        return Ears(
            self._senses.listener,
            self._mouth,
            self.assistant,
            self.automation,
            self._emit,
            self._inbox.publish,
            self.boxes.floor,
        )

    def listen(self, microphone: Microphone) -> None:
        """Take spoken commands from now on, except while muted."""
        self._start(self.ears().listen(self._mute.gate(microphone.frames)))

    @property
    def pings(self) -> list[Callable[[], Awaitable[None]]]:
        """Each returns only if one of the worker threads is alive."""
        return [
            self._interpreter.ping,
            self._store.ping,
            self.judge.ping,
            *self._senses.pings,
        ]

    async def wait_for_fault(self) -> None:
        """Raises what stopped a part that should have run for ever."""
        await asyncio.gather(*self._tasks)

    async def _go_online(self) -> None:
        clients = (self.client, self._inbox.sentences)

        def publish_status() -> None:
            if not all(client.connected for client in clients):
                return
            self.client.publish(
                topic_of(self._config.box.name, "status"), {"state": "online"}, True
            )
            self._mute.publish()

        await self.home.start()
        await self.boxes.enter()
        await self._inbox.sentences.wait_connected()
        for client in clients:
            client.on_connect(publish_status)
        publish_status()

    async def _run_call(self, call: CallPayload) -> Reply:
        request = Request("", "call", call.id)
        reply = await run_call(call, self.home, self._actor, self._surroundings.situation(request))
        await self._history.record(request, reply, self._clock.now())
        return reply

    def _announce(self, announcement: Announcement) -> None:
        self._emit({"type": "announcement", "text": announcement.text, "room": announcement.room})
        self._mouth.announce(announcement)

    def _emit(self, event: dict[str, Any]) -> None:
        self.client.publish(topic_of(self._config.box.name, "event"), event)

    def _start(self, work: Coroutine[None, None, None]) -> asyncio.Task[None]:
        self._tasks.append(asyncio.create_task(work))
        return self._tasks[-1]

    async def _cancel_tasks(self) -> None:
        for task in self._tasks:
            task.cancel()
        await asyncio.gather(*self._tasks, return_exceptions=True)
