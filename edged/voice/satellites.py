"""Joins remote microphones and loudspeakers to the box, for as long as each stays connected."""

import asyncio
import logging
from collections.abc import AsyncIterator, Callable
from contextlib import AbstractContextManager, ExitStack, asynccontextmanager
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from boltons.cacheutils import LRU

from edged.config import Config
from edged.hearing.mute import MuteSwitch
from edged.language.calls import Awaiting
from edged.runtime.clock import Clock
from edged.runtime.events import Emit
from edged.skills.alerts.ringer import Ringer
from edged.speaking.outputs import Output, Outputs
from edged.speaking.volume import Volume
from edged.storage.box_state import BoxState
from edged.turns.assistant import Assistant
from edged.turns.messages import Reply
from edged.voice.countdowns import Countdowns
from edged.voice.link import Link
from edged.voice.loop import Place, VoiceLoop
from edged.voice.models import VoiceModels
from edged.voice.remote_output import RemoteOutput
from edged.voice.satellite import Satellite, SatelliteArbiter
from mqtt_bridge.waiting import cancel_all

log = logging.getLogger(__name__)

_REMEMBERED = 100

ArbiterFor = Callable[[str, Callable[[], bool]], AbstractContextManager[SatelliteArbiter]]


@dataclass(eq=False)
class Satellites:
    config: Config
    models: VoiceModels
    assistant: Assistant
    outputs: Outputs
    ringer: Ringer
    mute: MuteSwitch
    box_state: BoxState
    clock: Clock
    arbiter_for: ArbiterFor
    emit: Emit
    publish: Callable[[Reply], object]

    def __post_init__(self) -> None:
        self._loops: set[asyncio.Task[None]] = set()
        self._countdowns: dict[str, Countdowns] = LRU(_REMEMBERED)
        self._on_alert: list[Callable[[str], object]] = []
        self.ringer.shelf.on_change(self._alert_changed)

    @property
    def can_hear(self) -> bool:
        """Only then may anything `join`."""
        return bool(self.models.transcriber or self.models.deafness)

    @asynccontextmanager
    async def join(
        self, name: str, room: str, link: Link, conversation: str = "", source: str = "voice"
    ) -> AsyncIterator[Satellite]:
        """Alerts are stored under `name`, so it should be the same at each connection.

        With no `room` it is in the box's. With no `conversation` it has one of its own.
        """
        box, audio = self.config.box, self.config.audio
        place = Place(name, room, conversation or f"satellite {box.name}/{name}", source)
        volume = Volume(audio, self.clock, self.box_state, name)
        speech = RemoteOutput(
            name, link, self.models.voice, volume, audio.chime, self.ringer, self.outputs.announce
        )
        longest_ms = max(audio.silence_ms, audio.no_room_silence_ms, audio.unfinished_silence_ms)

        def outranks() -> bool:
            asked = self.assistant.open_question(place.conversation)
            is_private = asked and (asked.secret or asked.awaiting is Awaiting.YES_OR_NO)
            return satellite.pressed or bool(is_private)

        with ExitStack() as stack:
            arbiter = stack.enter_context(self.arbiter_for(name, outranks))
            new_listener = partial(self.models.new_listener, self.config)
            satellite = Satellite(
                link,
                speech,
                arbiter,
                new_listener,
                lambda: self.mute.on,
                longest_ms / 1000 + 0.5,
                self.models.deafness,
                next((Path(word).stem for word in self.config.wake.word), ""),
            )
            # The loop outlasts the link, so that a turn that is under way is finished.
            loop = asyncio.create_task(self._take_turns(satellite, speech, arbiter, place))
            self._loops.add(loop)
            loop.add_done_callback(self._loops.discard)
            stack.callback(speech.leave)
            stack.callback(satellite.leave)
            stack.enter_context(self.outputs.joined(name, Output(room or box.room, speech, volume)))
            countdowns = self._countdowns.setdefault(
                name, Countdowns(box.name, name, self.ringer, self.clock)
            )
            countdowns.show_all(link)
            for callback in (partial(countdowns.show, link), speech.forget_alert):
                self._on_alert.append(callback)
                stack.callback(self._on_alert.remove, callback)
            announcing = asyncio.create_task(speech.announce_for_ever())
            stack.callback(announcing.cancel)
            yield satellite

    async def close(self) -> None:
        await cancel_all(*self._loops)

    async def _take_turns(
        self, satellite: Satellite, speech: RemoteOutput, arbiter: SatelliteArbiter, place: Place
    ) -> None:
        elsewhere = partial(self.outputs.rings_elsewhere, place.satellite)
        parts = (speech, self.assistant, self.ringer, self.emit, self.publish, arbiter)
        while not satellite.has_left:
            try:
                loop = VoiceLoop(satellite.listener, *parts, place, satellite, elsewhere)
                await loop.listen(satellite.frames())
            except Exception:
                log.exception('Listening to the satellite "%s" went wrong', place.satellite)
                speech.resume()
                await asyncio.sleep(1)

    def _alert_changed(self, key: str) -> None:
        for callback in self._on_alert:
            callback(key)
