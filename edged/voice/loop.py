"""The box in one room: speech from a microphone becomes turns, and replies become speech."""

import asyncio
from collections.abc import AsyncIterable, Callable
from contextlib import aclosing
from dataclasses import dataclass, field
from typing import Any, Protocol

from edged.audio.sound import Samples
from edged.english import say
from edged.hearing import Heard, Listener, Stop, Unheard, Woke
from edged.hearing.voice_matching import VoiceSample
from edged.language.endings import Ending
from edged.skills.alerts.ringer import Ringer
from edged.speaking.output import PATIENCE_SECONDS, SpeechOutput
from edged.turns.assistant import PIN_IN_HISTORY, Assistant
from edged.turns.messages import Reply, Request
from mqtt_bridge.waiting import wait_at_most

CONVERSATION = "voice"
TOO_LONG = str(say.turns.TOO_LONG)


class WakeArbiter(Protocol):
    """Decides which box or satellite answers, when several hear the same wake word."""

    def woke(self, sound: Samples, late_seconds: float = 0) -> None:
        """The wake word was heard, `late_seconds` ago; `sound` is it, at 16 kHz."""

    async def may_chime(self) -> bool:
        """Whether, a moment after the wake word, no other box has heard it better."""

    async def may_answer(self, text: str) -> bool:
        """The utterance has ended. If False there is no turn, and the box stays silent."""


@dataclass(frozen=True)
class Place:
    """Where a loop's requests come from. By default, the box's own microphone."""

    satellite: str = ""
    room: str = ""
    conversation: str = CONVERSATION
    source: str = "voice"


class Onlooker:
    """Is told how each turn goes, as a satellite's lights need to be."""

    def listening(self, for_answer: bool) -> None:
        """After the wake word, or after the box's question."""

    def heard(self, text: str) -> None:
        """Only for a command that is to be answered here, and again if it goes on."""

    def heard_all(self) -> None:
        """The sentence has not gone on. A quick reply comes before this."""

    def replying(self, reply: Reply) -> None:
        """Just before it is said."""


@dataclass(eq=False)
class VoiceLoop:
    listener: Listener
    speech: SpeechOutput
    assistant: Assistant
    ringer: Ringer
    emit: Callable[[dict[str, Any]], None]
    publish: Callable[[Reply], object]
    arbiter: WakeArbiter | None = None
    place: Place = field(default_factory=Place)
    onlooker: Onlooker = field(default_factory=Onlooker)
    rings_elsewhere: Callable[[str], bool] = lambda _: False
    """Whether an alert rings only at another of this box's loudspeakers."""

    def __post_init__(self) -> None:
        self._rang_here = self._rang_anywhere = False
        """When the wake word came. An alarm that began later has not been answered."""
        self._nobody_speaking = asyncio.Event()
        self._nobody_speaking.set()
        self._one_reply = asyncio.Lock()

    async def listen(self, frames: AsyncIterable[Samples]) -> None:
        """Take a turn for each thing said to the box, until the frames end."""
        events = self.listener.listen(
            frames, self._read_ahead, self._ringing_here, self._sample_voice
        )
        async with aclosing(events), asyncio.TaskGroup() as tasks:
            async for event in events:
                match event:
                    case Woke():
                        self._wake(event)
                        tasks.create_task(self._chime())  # The command may already be coming.
                    case Unheard(reason) if not self._ringing():
                        self.speech.hush()
                        self.publish(refusal := Reply(reason, "failed"))
                        tasks.create_task(self._say(refusal))
                    case Stop() | Unheard():
                        self.speech.hush()
                        await self._silence()
                        if self._is_enrolling():
                            tasks.create_task(self._answer(Heard("", {}), lambda: None))
                        self.speech.resume()
                        self._nobody_speaking.set()
                    case Heard():
                        await self._take_turn(event, tasks)
                        self._nobody_speaking.set()

    def _wake(self, woke: Woke) -> None:
        if self.arbiter:
            self.arbiter.woke(woke.sound, woke.late_seconds)
        satellite = self.place.satellite
        self.emit({"type": "wake", **({"satellite": satellite} if satellite else {})})
        self._nobody_speaking.clear()
        self.speech.give_way()
        self._rang_here, self._rang_anywhere = self._ringing_here(), bool(self._ringing())
        self.onlooker.listening(for_answer=False)

    def _ringing(self) -> list[str]:
        return [key for key in self.ringer.ringing if not self.rings_elsewhere(key)]

    async def _silence(self) -> None:
        if ringing := self._ringing():
            await self.ringer.silence(*ringing)

    def _is_enrolling(self) -> bool:
        return self.assistant.is_enrolling(self.place.conversation)

    def _ringing_here(self) -> bool:
        """A command in the kitchen must not end an alarm that rings in a bedroom."""
        return bool(self.speech.alerts() and self._ringing())

    async def _chime(self) -> None:
        if not self.arbiter or await self.arbiter.may_chime():
            await self.speech.chime()

    async def _read_ahead(self, text: str) -> Ending:
        place = self.place
        return await self.assistant.read_ahead(
            text, place.conversation, place.room, place.satellite
        )

    async def _sample_voice(self, sound: Samples) -> VoiceSample | None:
        return await self.assistant.sample_voice(sound, self.place.conversation)

    async def _take_turn(self, heard: Heard, tasks: asyncio.TaskGroup) -> None:
        """Returns once the turn has its reply, or has begun to wait for something slow."""
        # Boxes that all heard too much compare the refusal, so that only one of them says it.
        text = TOO_LONG if heard.too_long else heard.text
        dismisses = self._rang_here or (self._rang_anywhere and not text)
        self._rang_here = self._rang_anywhere = False
        if heard.goes_on:  # Only the loop that answered its first half has listened for more.
            self.speech.give_way()
        elif self.arbiter and not await self.arbiter.may_answer(text):
            self.speech.resume()
            return  # Not even to stop an alarm: the other box may be about to snooze it.
        # Silence ends an enrolment, or the next command would be taken for one of its sentences.
        if text or self._is_enrolling():
            asked = self.assistant.open_question(self.place.conversation)
            self.onlooker.heard(PIN_IN_HISTORY if asked and asked.secret else heard.text)
            self._nobody_speaking.clear()
            made_way = asyncio.Event()
            tasks.create_task(self._answer(heard, made_way.set))
            await made_way.wait()
        else:
            self.speech.resume()
        # Only now, as "stop" or "turn it off" is about the alarm for as long as that rings.
        if dismisses:
            await self._silence()

    async def _answer(self, heard: Heard, make_way: Callable[[], None]) -> None:
        request = Request(
            heard.text,
            self.place.source,
            room=self.place.room,
            conversation=self.place.conversation,
            timings_ms=heard.timings_ms,
            voice=heard.voice,
            other_hearings=heard.other_hearings,
            satellite=self.place.satellite,
            goes_on=heard.goes_on,
        )
        more = heard.expect_more(self._goes_on) if heard.expect_more else None
        if more:
            more.on_nothing_more = self.onlooker.heard_all
        if heard.too_long and not self._is_enrolling():
            reply = Reply(TOO_LONG, "refused")
        else:
            reply = await self.assistant.take_turn(request, make_way)
        self.publish(reply)
        make_way()
        async with self._one_reply:
            # A slow service's reply may come while someone is saying the next thing.
            await wait_at_most(PATIENCE_SECONDS, self._nobody_speaking)
            # Half a sentence is likeliest to get a question or a refusal, so those wait a moment.
            if not (more and await more.comes(reply.outcome in ("question", "refused"))):
                await self._say(reply)

    async def _goes_on(self, rest: str) -> bool:
        return await self.assistant.goes_on(rest, self.place.conversation)

    async def _say(self, reply: Reply) -> None:
        searched = any(command.prop.name == "search" for command in reply.commands)
        self.onlooker.replying(reply)
        # A chime would not say what was found.
        if not await self.speech.reply(reply.text, reply.evident and not searched):
            return
        if reply.outcome == "question":
            self.listener.expect_answer()
            self.onlooker.listening(for_answer=True)
        else:
            self.speech.resume()
