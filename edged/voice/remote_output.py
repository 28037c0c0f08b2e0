"""Speaks and rings through a satellite's loudspeaker."""

import asyncio
import logging
from collections.abc import AsyncGenerator, AsyncIterator, Callable
from contextlib import aclosing, asynccontextmanager, nullcontext
from dataclasses import replace

import numpy as np

from edged.audio.sound import Audio, Samples
from edged.english.aloud import sentences
from edged.runtime.events import Announcement
from edged.skills.alerts.ringer import Ringer
from edged.speaking.kept_voice import KeptVoice
from edged.speaking.output import SpeechOutput
from edged.speaking.tones import ALARM, DONE
from edged.speaking.volume import Volume
from edged.voice.link import SOUND_RATE, Link, SatelliteError, Sound, Timer

log = logging.getLogger(__name__)

RINGS_AFTER_HANDING_OVER = 3
"""A satellite that rings by itself never says that it was stopped. For this many rings the alert
still counts as ringing, so that it can be snoozed, and is heard elsewhere if the satellite goes."""


class RemoteOutput(SpeechOutput):
    def __init__(
        self,
        name: str,
        link: Link,
        voice: KeptVoice | None,
        volume: Volume,
        chimes: bool,
        ringer: Ringer,
        elsewhere: Callable[[Announcement], None],
    ) -> None:
        super().__init__(None, None, volume, chimes and link.chimes)
        self.asks = False
        """Whether the next reply is a question."""
        self._name = name
        self._link = link
        self._voice = voice
        self._ringer = ringer
        self._elsewhere = elsewhere
        self._in_order = asyncio.Lock()
        self._handed_over: dict[str, int] = {}
        self._unfinished: Announcement | None = None
        self._gone = False

    def leave(self) -> None:
        """The link is lost, so whatever it had yet to announce is announced elsewhere."""
        self._gone = True
        unsaid = [self._unfinished] if self._unfinished else []
        self._unfinished = None
        self.hush()
        while not self._queue.empty():
            unsaid.append(self._queue.get_nowait())
        for announcement in dict.fromkeys(unsaid):
            self._pass_on(announcement)

    @property
    def _audible(self) -> bool:
        return True

    async def _sound_reply(self, text: str, evident: bool) -> None:
        chime, gain = self._chimes and evident, self._volume.gain()
        parts = self._parts(DONE, "", gain) if chime else self._parts(None, text, gain)
        try:
            async with self._playing(parts, "" if chime else text):
                if not self._gone:
                    await self._link.play(Sound(text, parts, self.asks))
        except SatelliteError as error:
            log.warning('The satellite "%s" %s', self._name, error)

    async def _sound_announcement(self, announcement: Announcement) -> None:
        text, urgent = announcement.text, announcement.urgent
        parts = self._parts(ALARM if urgent else None, text, self._volume.gain(urgent))
        self._unfinished = announcement
        try:
            async with self._playing(parts, text):
                if announcement.alert:
                    await self._ring(announcement.alert, Sound(text, parts))
                else:
                    await self._link.play(Sound(text, parts))
        except SatelliteError as error:
            log.warning('The satellite "%s" %s', self._name, error)
            self._pass_on(announcement)
        finally:
            self._unfinished = None

    async def _ring(self, key: str, sound: Sound) -> None:
        if not (alert := self._ringer.ringing.get(key)):
            return
        if key in self._handed_over:
            self._handed_over[key] += 1
            if self._handed_over[key] >= RINGS_AFTER_HANDING_OVER:
                await self._ringer.silence(key)
        elif await self._link.ring(
            Timer(key, alert.label, round(alert.length_s or 0), 0, False), sound
        ):
            self._handed_over[key] = 0

    def forget_alert(self, key: str) -> None:
        """It has changed, so when it next rings it is rung afresh."""
        if self._handed_over.pop(key, RINGS_AFTER_HANDING_OVER) < RINGS_AFTER_HANDING_OVER:
            self._link.stop_ringing()

    def _pass_on(self, announcement: Announcement) -> None:
        if not announcement.everywhere:
            self._elsewhere(replace(announcement, failed_at=announcement.failed_at | {self._name}))

    @asynccontextmanager
    async def _playing(
        self, parts: AsyncGenerator[Samples, None], text: str
    ) -> AsyncIterator[None]:
        async with self._in_order, aclosing(parts):
            with self.listener.talking(text) if self.listener and text else nullcontext():
                yield

    async def _parts(
        self, tone: Audio | None, text: str, gain: float
    ) -> AsyncGenerator[Samples, None]:
        ready = tone
        for sentence in sentences(text) if self._voice else ():
            assert self._voice
            coming = asyncio.create_task(self._voice.synthesize(sentence))
            try:
                if ready:
                    yield _scaled(ready, gain)
                ready = await coming
            finally:
                coming.cancel()
        if ready:
            yield _scaled(ready, gain)


def _scaled(audio: Audio, gain: float) -> Samples:
    return audio.resampled(SOUND_RATE).samples * np.float32(gain)
