"""Decides which replies and announcements are said aloud, when, and how loudly."""

import asyncio
import time
from collections import deque
from collections.abc import Callable, Coroutine
from contextlib import nullcontext

from edged.hearing import Listener
from edged.runtime.events import Announcement
from edged.speaking import Speaker
from edged.speaking.volume import Volume
from mqtt_bridge.waiting import wait_at_most

MAX_QUEUED_ANNOUNCEMENTS = 20
PATIENCE_SECONDS = 20
"""How long an announcement waits for a conversation to end."""
URGENT_PATIENCE_SECONDS = 5
_REPEAT_SECONDS = 30
LISTENING_SECONDS = 70
"""No utterance lasts longer, so by now an answer that was awaited is not coming."""


class SpeechOutput:
    def __init__(
        self, speaker: Speaker | None, listener: Listener | None, volume: Volume, chimes: bool
    ) -> None:
        self._speaker = speaker
        self.listener = listener
        self._volume = volume
        self._chimes = chimes
        self._queue: asyncio.Queue[Announcement] = asyncio.Queue(MAX_QUEUED_ANNOUNCEMENTS)
        self._announced: deque[tuple[Announcement, float]] = deque(maxlen=MAX_QUEUED_ANNOUNCEMENTS)
        self._speech: set[asyncio.Task[None]] = set()
        self._free = asyncio.Event()
        self._free.set()
        self._interrupted = False
        self._on_busy: list[Callable[[], object]] = []
        self._stirred_at = 0.0

    def on_busy(self, callback: Callable[[], object]) -> None:
        """Call back whenever `busy` may have changed, other than by time passing."""
        self._on_busy.append(callback)

    @property
    def busy(self) -> bool:
        """Whether the box is speaking aloud, or someone is speaking to it."""
        is_recent = time.monotonic() - self._stirred_at < LISTENING_SECONDS
        return bool(self._audible and self._speech) or (is_recent and not self._free.is_set())

    @property
    def _audible(self) -> bool:
        return self._speaker is not None

    def _stir(self) -> None:
        self._stirred_at = time.monotonic()
        for callback in self._on_busy:
            callback()

    def announce(self, announcement: Announcement) -> None:
        if self._volume.quiet and not announcement.urgent:
            return
        if self._queue.full() and announcement.urgent:
            self._queue.get_nowait()
        if not self._queue.full():
            self._queue.put_nowait(announcement)

    async def announce_for_ever(self) -> None:
        while True:
            announcement = await self._queue.get()
            if not self._free.is_set() and announcement in self.alerts():
                continue  # Whoever is speaking to the box has heard it, and is about to stop it.
            patience = URGENT_PATIENCE_SECONDS if announcement.urgent else PATIENCE_SECONDS
            await wait_at_most(patience, self._free)
            self._free.set()
            self._announced.append((announcement, time.monotonic()))
            await self._unless_hushed(self._sound_announcement(announcement))

    async def reply(self, text: str, evident: bool) -> bool:
        """If its result is `evident`, a chime may do. False if it was cut off."""
        self._interrupted = False
        whole = await self._unless_hushed(self._sound_reply(text, evident))
        if not (whole or self._interrupted):  # No wake word cut it off, so no turn will follow.
            self.resume()
        return whole

    async def _sound_reply(self, text: str, evident: bool) -> None:
        if self._speaker and self._chimes and evident:
            await self._speaker.confirm(self._volume.gain())
        else:
            await self.say(text)

    async def _sound_announcement(self, announcement: Announcement) -> None:
        await self.say(announcement.text, announcement.urgent)

    async def say(self, text: str, urgent: bool = False) -> None:
        if self._speaker:
            gain = self._volume.gain(urgent)
            if urgent:
                await self._speaker.ring(gain)
            with self.listener.talking(text) if self.listener else nullcontext():
                await self._speaker.say(text, gain)

    async def chime(self) -> None:
        if self._speaker:
            await self._speaker.chime(self._volume.gain())

    def hush(self) -> None:
        for task in self._speech:
            task.cancel()

    def give_way(self) -> None:
        """Someone is speaking to the box: fall silent, and hold announcements until `resume`."""
        self._interrupted |= bool(self._speech)
        self.hush()
        self._free.clear()
        self._stir()

    def resume(self) -> None:
        self._interrupted = False
        self._free.set()
        self._stir()

    @property
    def talking(self) -> bool:
        """It is, or it was until the wake word of the turn that is under way."""
        return bool(self._speech) or self._interrupted

    def alerts(self) -> list[Announcement]:
        """The urgent announcements that this box has just made, as a timer does while it rings."""
        since = time.monotonic() - _REPEAT_SECONDS
        return [each for each, at in self._announced if each.urgent and at > since]

    async def _unless_hushed(self, speech: Coroutine[None, None, None]) -> bool:
        task = asyncio.create_task(speech)
        self._speech.add(task)
        self._stir()
        try:
            await asyncio.wait([task])
        finally:
            task.cancel()
            self._speech.remove(task)
            self._stir()
        if not task.cancelled():
            task.result()
        return not task.cancelled()
