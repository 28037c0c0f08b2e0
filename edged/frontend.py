"""The box in its room: speech from the microphone becomes turns, and replies become speech."""

import asyncio
import logging
from collections.abc import AsyncIterable, Callable
from contextlib import aclosing
from typing import Any, Protocol

from edged.automation import Announcement, Automation
from edged.hearing import Draft, Heard, Listener, Woke
from edged.sound import Samples
from edged.speaking import Speaker
from edged.turns.assistant import Assistant
from edged.turns.messages import Reply, Request

log = logging.getLogger(__name__)

CONVERSATION = "voice"
MAX_QUEUED_ANNOUNCEMENTS = 20


class Mouth:
    """Everything that the box says aloud, during which it is deaf to its own voice."""

    def __init__(self, speaker: Speaker | None, listener: Listener | None) -> None:
        self._speaker = speaker
        self._listener = listener
        self._queue: asyncio.Queue[Announcement] = asyncio.Queue(MAX_QUEUED_ANNOUNCEMENTS)

    def announce(self, announcement: Announcement) -> None:
        if self._queue.full() and announcement.urgent:
            self._queue.get_nowait()
        if not self._queue.full():
            self._queue.put_nowait(announcement)

    async def announce_for_ever(self) -> None:
        while True:
            announcement = await self._queue.get()
            if self._speaker and announcement.urgent:
                await self._speaker.ring()
            await self.say(announcement.text)

    async def say(self, text: str) -> None:
        if self._speaker and self._listener:
            with self._listener.deaf():
                await self._speaker.say(text)
        elif self._speaker:
            await self._speaker.say(text)

    async def chime(self) -> None:
        if self._speaker:
            self._speaker.stop()
            await self._speaker.chime()


class Floor(Protocol):
    """Decides which box answers, when several hear the same wake word."""

    def woke(self, sound: Samples) -> None:
        """The wake word was just heard; `sound` is it, at 16 kHz."""

    async def may_chime(self) -> bool:
        """Whether, a moment after the wake word, no other box has heard it better."""

    async def may_answer(self, text: str) -> bool:
        """The utterance has ended. If False there is no turn, and the box stays silent."""


class Ears:
    def __init__(
        self,
        listener: Listener,
        mouth: Mouth,
        assistant: Assistant,
        automation: Automation,
        emit: Callable[[dict[str, Any]], None],
        publish: Callable[[Reply], object],
        floor: Floor | None = None,
    ) -> None:
        self._listener = listener
        self._mouth = mouth
        self._assistant = assistant
        self._automation = automation
        self._emit = emit
        self._publish = publish
        self._floor = floor

    async def listen(self, frames: AsyncIterable[Samples]) -> None:
        """Take a turn for each thing said to the box, until the frames end."""
        async with aclosing(self._listener.listen(frames)) as events, asyncio.TaskGroup() as tasks:
            async for event in events:
                match event:
                    case Woke(sound):
                        if self._floor:
                            self._floor.woke(sound)
                        self._emit({"type": "wake"})
                        tasks.create_task(self._chime())  # The command may already be coming.
                    case Draft(text):
                        self._assistant.read_ahead(text, CONVERSATION)
                    case Heard(text) if self._floor and not await self._floor.may_answer(text):
                        pass  # Not even to stop an alarm: the other box may be about to snooze it.
                    case Heard(""):
                        await self._automation.silence()  # The wake word alone stops an alarm.
                    case Heard(text, timings_ms):
                        await self._answer(text, timings_ms)

    async def _chime(self) -> None:
        if not self._floor or await self._floor.may_chime():
            await self._mouth.chime()

    async def _answer(self, text: str, timings_ms: dict[str, float]) -> None:
        request = Request(text, "voice", conversation=CONVERSATION, timings_ms=timings_ms)
        reply = await self._assistant.take_turn(request)
        self._publish(reply)
        await self._mouth.say(reply.text)
        if reply.outcome == "question":
            self._listener.expect_answer()
