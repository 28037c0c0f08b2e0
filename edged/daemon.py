"""Builds the box's parts, joins them, and keeps them running for an `async with` block."""

import asyncio
import logging
from collections.abc import Awaitable, Callable, Coroutine, Sequence
from contextlib import AsyncExitStack, closing
from typing import Any, Self

from edged.api import discovery, web, wyoming
from edged.api.call_topic import run_call
from edged.api.inbox import Inbox
from edged.api.payloads import CallPayload
from edged.boxes import Boxes
from edged.config import Config
from edged.config.broker import broker_of, topic_of
from edged.grounding.inferences import Inferences
from edged.grounding.rooms import arranger
from edged.hearing import Microphone
from edged.hearing.mute import MuteSwitch
from edged.household.hints import Hints
from edged.household.service import Household
from edged.judgement import Judge
from edged.language.interpreter import Interpreter
from edged.memory import Memory
from edged.memory.labels import labelled
from edged.runtime.clock import Clock
from edged.runtime.events import Announcement
from edged.skills.automation import Automation
from edged.skills.box import OwnControls
from edged.skills.devices.actor import Actor
from edged.skills.memory.skill import MemoryService
from edged.skills.moods.skill import JudgementService
from edged.speaking.output import SpeechOutput
from edged.speaking.volume import Volume
from edged.storage.box_state import BoxState
from edged.storage.recovery import set_aside_if_damaged
from edged.storage.saved_states import SavedStates
from edged.storage.store import Store
from edged.turns.assistant import Assistant
from edged.turns.dispatcher import Dispatcher, Service
from edged.turns.guard import Guard
from edged.turns.history import History
from edged.turns.messages import PRIVATE, Reply, Request
from edged.turns.personal_words import PersonalWords
from edged.turns.situations import Situations
from edged.voice.loop import VoiceLoop
from edged.voice.models import VoiceModels
from edged.weights.faults import ModelError
from mqtt_bridge.client import Client
from mqtt_bridge.home.home import Home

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
        voice_models: VoiceModels | None = None,
        faults: Sequence[ModelError] = (),
    ) -> None:
        """Without `voice_models` it neither hears nor speaks, and is used over MQTT alone."""
        self._config = config
        self._interpreter = interpreter
        self._clock = clock or Clock(config.box.timezone)
        self._voice_models = voice_models or VoiceModels()
        self._faults = faults
        self._stack = AsyncExitStack()
        self._tasks: list[asyncio.Task[None]] = []
        self.page_address: str | None = None

    async def __aenter__(self) -> Self:
        async with AsyncExitStack() as stack:
            await self._assemble(stack)
            stack.push_async_callback(self._cancel_tasks)
            self._start(self._speech.announce_for_ever())
            self._start(self.boxes.run())
            self._start(self.memory.keep_up())
            await asyncio.wait([self._start(self._go_online())], timeout=BROKER_PATIENCE_SECONDS)
            self._stack = stack.pop_all()
        return self

    async def __aexit__(self, *_: object) -> None:
        await self._stack.aclose()

    async def _assemble(self, stack: AsyncExitStack) -> None:
        """Each step leans on those before it, and the stack closes them in reverse."""
        guard = Guard(self._config.guard)  # A bad PIN is found before anything starts.
        was_damaged = await asyncio.to_thread(set_aside_if_damaged, self._config.storage.dir)
        await self._open_memory(stack)
        await self._connect_to_home(stack)
        self._set_up_sound()
        if was_damaged:
            self._announce(Announcement(DAMAGED))
        for fault in self._faults:
            self._announce(Announcement(fault.spoken))
        await self._start_automation(stack)
        household = Household(self._config, Hints(self.memory, self.judge), self._clock)
        self._household = await stack.enter_async_context(household)
        self._build_assistant(guard)
        await self._take_requests(stack)

    async def _open_memory(self, stack: AsyncExitStack) -> None:
        config = self._config
        self._store = stack.enter_context(closing(Store(config.storage.dir, config.box.name)))
        self._history = History(self._store, config.storage.history_days, self._clock)
        self.memory = stack.enter_context(closing(Memory(config, self._store)))
        await self.memory.prepare()
        self.judge = stack.enter_context(closing(Judge(config)))

    async def _connect_to_home(self, stack: AsyncExitStack) -> None:
        config, box = self._config, self._config.box.name
        will = (topic_of(box, "status"), {"state": "offline"})
        client = self.client = Client(broker_of(config), f"edged-{box}", will)
        await stack.enter_async_context(client)
        arrange = labelled(arranger(config), self.memory)
        self.home = Home(client, config.mqtt.base_topics, config.mqtt.confirm_seconds, arrange)
        self.memory.relabel = self.home.rearrange
        self._situations = Situations(config, self.home, client, self._clock)
        self._actor = Actor(self.home, client, lambda text: self._announce(Announcement(text)))
        await stack.enter_async_context(SavedStates(config, self.home, client))
        stack.enter_context(closing(Inferences(self.home, self._clock)))

    def _set_up_sound(self) -> None:
        config, voice_models, home = self._config, self._voice_models, self.home
        home.on_devices(lambda: voice_models.expect(home.devices.values(), config.box.room))
        box_state = BoxState(config.storage.dir)
        self._volume = Volume(config.audio, self._clock, box_state)
        self._speech = SpeechOutput(
            voice_models.speaker, voice_models.listener, self._volume, config.audio.chime
        )
        self._mute = MuteSwitch(self.client, config.box.name, box_state)

    async def _start_automation(self, stack: AsyncExitStack) -> None:
        """The other boxes come first, as they decide which rules and timers are this one's."""
        config, store, client, home = self._config, self._store, self.client, self.home
        clock, situations = self._clock, self._situations
        self.boxes = Boxes(
            config, store, client, home, clock, self._announce, lambda: situations.directory
        )
        await self.boxes.load()
        announce, ownership = self.boxes.intercom.announce, self.boxes.roster
        self.automation = Automation(
            config, store, home, client, announce, self._emit, clock, ownership
        )
        await stack.enter_async_context(self.automation)

    def _build_assistant(self, guard: Guard) -> None:
        config, clock, memory, judge = self._config, self._clock, self.memory, self.judge
        own_volume = self._volume if self._voice_models.speaker and not config.box.device else None
        self._services: tuple[Service, ...] = (
            OwnControls(self._speech, self._mute, own_volume, self.automation, self.home),
            self.boxes.intercom,
            MemoryService(memory),
            JudgementService(judge, memory, self.automation),
        )
        errands = Dispatcher(
            self.automation,
            self._services,
            self._household,
            PersonalWords(config, memory, judge, clock),
            guard,
            self._announce,
        )
        self.assistant = Assistant(
            self._interpreter,
            self._situations,
            errands,
            self._actor,
            self._history,
            clock,
            self._emit,
        )
        self.boxes.join(memory, self.automation, self.assistant, judge)

    async def _take_requests(self, stack: AsyncExitStack) -> None:
        config, box, take_turn = self._config, self._config.box.name, self.assistant.take_turn
        self._inbox = Inbox(
            self.client,
            box,
            take_turn,
            self._run_call,
            lambda text, private: self._announce(Announcement(text), private),
        )
        await stack.enter_async_context(self._inbox)
        if config.homeassistant.discovery:
            discovery.advertise(self.client, box)
        if config.wyoming.enabled:
            await stack.enter_async_context(wyoming.serve(config.wyoming, take_turn))
        if config.web.enabled:
            self.page_address = await stack.enter_async_context(web.serve(self._for_the_page()))

    def _for_the_page(self) -> web.Box:
        return web.Box(
            self._config,
            self._clock,
            self._store,
            self.client,
            self.home,
            self._situations,
            self._interpreter,
            self.assistant,
            self._services,
            self._history,
            self.automation,
            self.memory,
            self.judge,
            self._household,
            self._inbox.publish,
        )

    def ears(self) -> VoiceLoop:
        assert self._voice_models.listener
        return VoiceLoop(
            self._voice_models.listener,
            self._speech,
            self.assistant,
            self.automation,
            self._emit,
            self._inbox.publish,
            self.boxes.arbiter,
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
            *self._voice_models.pings,
        ]

    async def wait_for_fault(self) -> None:
        """Raises what stopped a part that should have run for ever."""
        await asyncio.gather(*self._tasks)

    async def _go_online(self) -> None:
        clients = (self.client, self._inbox.sentences)

        def publish_status() -> None:
            if not all(client.connected for client in clients):
                return
            faults = {"faults": list(map(str, self._faults))} if self._faults else {}
            status = {"state": "online", **faults}
            self.client.publish(topic_of(self._config.box.name, "status"), status, True)
            self._mute.publish()

        await self.home.start()
        await self.boxes.enter()
        await self._inbox.sentences.wait_connected()
        for client in clients:
            client.on_connect(publish_status)
        publish_status()

    async def _run_call(self, call: CallPayload) -> Reply:
        request = Request("", "call", call.id)
        reply = await run_call(call, self.home, self._actor, self._situations.situation(request))
        await self._history.record(request, reply, self._clock.now())
        return reply

    def _announce(self, announcement: Announcement, private: bool = False) -> None:
        text = PRIVATE if private else announcement.text
        self._emit({"type": "announcement", "text": text, "room": announcement.room})
        self._speech.announce(announcement)

    def _emit(self, event: dict[str, Any]) -> None:
        self.client.publish(topic_of(self._config.box.name, "event"), event)

    def _start(self, work: Coroutine[None, None, None]) -> asyncio.Task[None]:
        self._tasks.append(asyncio.create_task(work))
        return self._tasks[-1]

    async def _cancel_tasks(self) -> None:
        for task in self._tasks:
            task.cancel()
        await asyncio.gather(*self._tasks, return_exceptions=True)
