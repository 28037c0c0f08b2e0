"""Builds the box's parts, joins them, and keeps them running for an `async with` block."""

import asyncio
import logging
from collections.abc import Coroutine, Sequence
from contextlib import AsyncExitStack, closing
from dataclasses import replace
from functools import partial
from typing import Any, Self

from edged.api import discovery, web, wyoming
from edged.api.call_topic import run_call
from edged.api.inbox import Inbox
from edged.api.payloads import CallPayload
from edged.boxes import Boxes
from edged.config import Config
from edged.config.broker import broker_of, topic_of
from edged.english import say
from edged.english.stems import terms
from edged.grounding.inferences import Inferences
from edged.grounding.rooms import arranger
from edged.hearing import Microphone
from edged.hearing.microphone import without_echo
from edged.hearing.mute import MuteSwitch
from edged.judgement import Judge
from edged.judgement.likelihood import Likelihoods
from edged.language.interpreter import Interpreter
from edged.memory import Memory
from edged.memory.labels import labelled
from edged.memory.profile import Profiles
from edged.runtime.clock import Clock
from edged.runtime.events import Announcement
from edged.satellites.connections import Connections
from edged.skills.automation import Automation
from edged.skills.calendar.skill import CalendarSkill
from edged.skills.calendar.sources import CalendarSources
from edged.skills.devices.actor import Actor
from edged.skills.lists.syncing import ListSync
from edged.skills.music.ducking import Ducker
from edged.skills.past.recorder import Recorder
from edged.skills.rules.outside import Outside
from edged.skills.tv.guide import GuideSource
from edged.skills.tv.listings import read_ahead
from edged.skills.voices.voices import Voices
from edged.skills.weather.skill import WeatherSkill
from edged.speaking.output import SpeechOutput
from edged.speaking.outputs import OWN, Output, Outputs
from edged.speaking.volume import Volume
from edged.storage.box_state import BoxState
from edged.storage.recovery import set_aside_if_damaged
from edged.storage.saved_states import SavedStates
from edged.storage.store import Store
from edged.turns.assistant import Assistant
from edged.turns.conversation import Conversations
from edged.turns.dispatcher import Dispatcher
from edged.turns.guard import Guard
from edged.turns.history import History
from edged.turns.messages import PRIVATE, Reply, Request
from edged.turns.personal_words import PersonalWords
from edged.turns.routing import Parts, routing_table
from edged.turns.situations import Situations
from edged.voice.loop import VoiceLoop
from edged.voice.models import VoiceModels
from edged.voice.satellites import Satellites
from edged.weights.faults import ModelError
from mqtt_bridge.client import Client
from mqtt_bridge.home.home import Home

log = logging.getLogger(__name__)

BROKER_PATIENCE_SECONDS = 5
"""After this the box starts without its broker, so that timers ring and it can say why."""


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
        self._conversations = Conversations()
        self._is_online = False
        self.page_address: str | None = None
        self.pings = [interpreter.ping, *self._voice_models.pings]
        """Each returns only if one of the worker threads is alive."""

    async def __aenter__(self) -> Self:
        async with AsyncExitStack() as stack:
            await self._assemble(stack)
            stack.push_async_callback(self._cancel_tasks)
            self._start(self._speech.announce_for_ever())
            self._start(self._connections.run())
            self._start(self.boxes.run())
            self._start(self.memory.keep_up())
            self._start(self.profiles.read_for_ever(self._is_quiet))
            self._start(self._list_sync.keep_in_step())
            for source in self._sources:
                self._start(source.keep_fresh())
            if self._guide.is_set_up:
                self._start(read_ahead(self._guide, self.judge, self._clock))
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
        await self._set_up_sound(stack)
        if was_damaged:
            self._announce(Announcement(str(say.turns.DAMAGED)))
        for fault in self._faults:
            self._announce(Announcement(fault.spoken))
        await self._start_automation(stack)
        self._build_assistant(stack, guard)
        await self._take_requests(stack)

    async def _open_memory(self, stack: AsyncExitStack) -> None:
        config = self._config
        self._store = stack.enter_context(closing(Store(config.storage.dir, config.box.name)))
        self._history = History(self._store, config.storage.history_days, self._clock)
        self.memory = stack.enter_context(
            closing(Memory(config, self._store, self._interpreter.read))
        )
        self.profiles = Profiles(self.memory, self._store)
        await self.memory.prepare()
        self.voices = stack.enter_context(closing(Voices(config, self.memory)))

    async def _connect_to_home(self, stack: AsyncExitStack) -> None:
        config, box = self._config, self._config.box.name
        will = (topic_of(box, "status"), {"state": "offline"})
        client = self.client = Client(broker_of(config), f"edged-{box}", will)
        await stack.enter_async_context(client)
        arrange = labelled(arranger(config), self.memory)
        self.home = Home(client, config.mqtt.base_topics, config.mqtt.confirm_seconds, arrange)
        self.memory.labels.on_change(lambda _: self.home.rearrange())
        self._situations = Situations(config, self.home, client, self._clock, self.memory)
        self._actor = Actor(self.home, client, self._announce)
        self.recorder = Recorder(config, self._store, self._actor, self._clock)
        await stack.enter_async_context(self.recorder)
        await stack.enter_async_context(SavedStates(config, self.home, client))
        stack.enter_context(closing(Inferences(self.home, self._clock)))

    async def _set_up_sound(self, stack: AsyncExitStack) -> None:
        config, models, home = self._config, self._voice_models, self.home
        home.on_devices(lambda: models.expect(home.devices.values(), config.box.room))
        box_state = self._box_state = BoxState(config.storage.dir)
        self._volume = Volume(config.audio, self._clock, box_state)
        self._speech = SpeechOutput(
            models.speaker, models.listener, self._volume, config.audio.chime
        )
        self._mute = MuteSwitch(self.client, config.box.name, box_state)
        volume = self._volume if models.speaker and not config.box.device else None
        own = Output(config.box.room, self._speech, volume)
        self._outputs = Outputs(own, bool(models.speaker), bool(config.satellites), self._is_in)
        await stack.enter_async_context(Ducker(config, home, self._outputs))

    def _is_in(self, room: str, place: str) -> bool:
        meant = {terms(each) for each in (place, *self._situations.directory.rooms(place))}
        return terms(room) in meant - {()}

    async def _start_automation(self, stack: AsyncExitStack) -> None:
        """The other boxes come first, as they decide which rules and timers are this one's."""
        config, store, clock = self._config, self._store, self._clock
        larger = (
            stack.enter_context(closing(Likelihoods(config))) if config.judgement.model else None
        )
        self.pings += [store.ping, *([larger.ping] if larger else [])]
        boxes = self.boxes = Boxes(
            config,
            store,
            self.client,
            self.home,
            clock,
            self._announce,
            self._outputs,
            self._conversations,
            larger,
        )
        await boxes.load()
        self.judge = Judge(config, boxes.judging.larger_model)
        self.pings.append(self.judge.ping)
        calendars = self._calendars = CalendarSources(config.calendar, clock)
        stack.push_async_callback(calendars.close)
        outside = Outside(
            WeatherSkill(config, self.memory),
            CalendarSkill(calendars, config.box, self.judge),
            lambda: self._situations.situation(Request("", "rule")),
        )
        announce = boxes.intercom.announce
        self.automation = Automation(
            config, store, self._actor, announce, self._emit, clock, boxes.roster, outside
        )
        await stack.enter_async_context(self.automation)
        boxes.start(self.automation.shelves, self.memory)
        self._list_sync = ListSync(config, self.automation.lists, clock, boxes.roster)

    def _build_assistant(self, stack: AsyncExitStack, guard: Guard) -> None:
        config, clock, memory = self._config, self._clock, self.memory
        guide = self._guide = GuideSource(config.guide, clock)
        stack.push_async_callback(guide.close)
        self._sources = [source for source in (self._calendars, guide) if source.is_set_up]
        parts = Parts(
            config,
            clock,
            self.home,
            self.automation,
            memory,
            self.profiles,
            self.judge,
            guide,
            self._outputs,
            self._mute,
            self.boxes.intercom,
            self.recorder,
            self._box_state,
            self.voices,
        )
        personal = PersonalWords(config, memory, self.judge, self.voices, clock)
        dispatcher = Dispatcher(routing_table(parts), personal, guard, self._actor)
        self.assistant = Assistant(
            self._interpreter,
            self._situations,
            self._conversations,
            dispatcher,
            self._history,
            clock,
            self._emit,
            self.boxes.follow_ups.share,
        )

    async def _take_requests(self, stack: AsyncExitStack) -> None:
        config, box, take_turn = self._config, self._config.box.name, self.assistant.take_turn
        self._inbox = Inbox(self.client, box, take_turn, self._run_call, self._announce)
        await stack.enter_async_context(self._inbox)
        self.satellites = Satellites(
            config,
            self._voice_models,
            self.assistant,
            self._outputs,
            self.automation.alerts,
            self._mute,
            self._box_state,
            self._clock,
            self.boxes.arbiter.for_satellite,
            self._emit,
            self._inbox.publish,
        )
        stack.push_async_callback(self.satellites.close)
        self._connections = Connections(config.satellites, self.satellites, self._publish_status)
        if config.homeassistant.discovery:
            discovery.advertise(self.client, box)
        if config.wyoming.enabled:
            await stack.enter_async_context(wyoming.serve(config.wyoming, take_turn))
        if config.web.enabled:
            parts = web.Box(
                config,
                self._clock,
                self._store,
                self.client,
                self.home,
                self._situations,
                self.assistant,
                self._history,
                self.automation,
                self.memory,
                self._inbox.publish,
                self.recorder,
                self.profiles,
                self.voices,
                self.satellites,
            )
            self.page_address = await stack.enter_async_context(web.serve(parts))

    def voice_loop(self) -> VoiceLoop:
        assert self._voice_models.listener
        return VoiceLoop(
            self._voice_models.listener,
            self._speech,
            self.assistant,
            self.automation.alerts,
            self._emit,
            self._inbox.publish,
            self.boxes.arbiter,
            rings_elsewhere=partial(self._outputs.rings_elsewhere, OWN),
        )

    def listen(self, microphone: Microphone) -> None:
        """Take spoken commands from now on, except while muted."""
        canceller = self._voice_models.canceller
        frames = self._mute.gate(lambda: without_echo(microphone.frames(), canceller))
        self._start(self.voice_loop().listen(frames))

    async def wait_for_fault(self) -> None:
        """Raises what stopped a part that should have run for ever."""
        await asyncio.gather(*self._tasks)

    async def _go_online(self) -> None:
        await self.home.start()
        await self.boxes.enter()
        await self._inbox.sentences.wait_connected()
        self._is_online = True
        for client in (self.client, self._inbox.sentences):
            client.on_connect(self._publish_status)
        self._publish_status()

    def _publish_status(self) -> None:
        if self._is_online and self.client.connected and self._inbox.sentences.connected:
            news = {"faults": list(map(str, self._faults)), "satellites": self._connections.states}
            status = {"state": "online", **{key: each for key, each in news.items() if each}}
            self.client.publish(topic_of(self._config.box.name, "status"), status, True)
            self._mute.publish()

    def _is_quiet(self) -> bool:
        return self._conversations.are_quiet(self._clock.monotonic()) and not self._outputs.busy

    async def _run_call(self, call: CallPayload) -> Reply:
        request = Request("", "call", call.id)
        reply = await run_call(call, self.home, self._actor, self._situations.situation(request))
        await self._history.record(request, reply, self._clock.now())
        return reply

    def _announce(self, announcement: Announcement, private: bool = False) -> None:
        text = PRIVATE if private or announcement.private else announcement.text
        self._emit({"type": "announcement", "text": text, "room": announcement.room})
        self._outputs.announce(replace(announcement, private=private or announcement.private))

    def _emit(self, event: dict[str, Any]) -> None:
        self.client.publish(topic_of(self._config.box.name, "event"), event)

    def _start(self, work: Coroutine[None, None, None]) -> asyncio.Task[None]:
        self._tasks.append(asyncio.create_task(work))
        return self._tasks[-1]

    async def _cancel_tasks(self) -> None:
        for task in self._tasks:
            task.cancel()
        await asyncio.gather(*self._tasks, return_exceptions=True)
