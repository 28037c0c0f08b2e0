"""Tells a Wyoming satellite how each turn goes, and plays sound on it."""

import asyncio
from collections import deque
from collections.abc import Callable

from wyoming.asr import Transcribe, Transcript
from wyoming.audio import AudioChunk, AudioStart, AudioStop
from wyoming.event import Event, Eventable
from wyoming.info import Describe
from wyoming.ping import Ping, Pong
from wyoming.snd import Played
from wyoming.timer import TimerCancelled, TimerFinished, TimerStarted, TimerUpdated
from wyoming.tts import Synthesize
from wyoming.vad import VoiceStarted, VoiceStopped
from wyoming.wake import Detect, Detection

from edged.satellites.pcm import Pacer
from edged.turns.messages import Reply
from edged.voice.link import SOUND_RATE, Link, SatelliteError, Sound, Timer, TimerChange
from mqtt_bridge.waiting import wait_at_most

ANSWER_SECONDS = 3
_TAIL_SECONDS = 0.5
"""For its player to start and to drain, if it does not say when it has played."""


class WyomingLink(Link):
    """A `Transcript` closes the microphone of a satellite that woke by itself, and nothing but its
    wake word reopens that. So after a question it is held back until the answer is in.
    """

    def __init__(self) -> None:
        self.outbox: asyncio.Queue[Event] = asyncio.Queue()
        self.streaming = False
        self.on_stream_end: Callable[[], object] = lambda: None
        self._woke_by_itself = self._answers_pings = self._reports_played = False
        self._has_speaker = True
        self._transcript: str | None = None
        """The one that it is owed."""
        self._alive, self._played = asyncio.Event(), asyncio.Event()
        self._rung: deque[str] = deque(maxlen=20)

    def send(self, message: Eventable) -> None:
        self.outbox.put_nowait(message.event())

    def note(self, event: Event) -> None:
        self._alive.set()
        self._answers_pings |= Pong.is_type(event.type)
        if Played.is_type(event.type):
            self._reports_played = True
            self._played.set()

    def ask_for_sign_of_life(self) -> None:
        """Release 1.0 ignores a ping, and later ones can take seconds over a `Describe`."""
        self.send(Ping() if self._answers_pings else Describe())

    def begin(self, woke: bool, has_speaker: bool) -> None:
        """Its microphone has opened, after its own wake word or for the box to listen for one."""
        if self._transcript is None:
            self.on_stream_end()
        self.streaming, self._woke_by_itself, self._has_speaker = True, woke, has_speaker
        if woke:
            self._transcript = ""
        else:
            self.send(Detect())

    def listening(self) -> None:
        if self.streaming:
            if self._transcript is None and not self._woke_by_itself:
                self.send(Detection("edged"))
            self._transcript = self._transcript or ""
            self.send(Transcribe(language="en"))

    def speech_began(self) -> None:
        self.send(VoiceStarted())

    def heard(self, text: str) -> None:
        self.send(VoiceStopped())
        if self.streaming:
            self._transcript = text

    def replying(self, reply: Reply) -> None:
        if reply.outcome != "question":
            self.idle()

    def idle(self) -> None:
        if self._transcript is not None:
            self.send(Transcript(self._transcript))
            self._transcript = None
            if self._woke_by_itself:
                self.streaming = False
                self.on_stream_end()

    async def play(self, sound: Sound) -> None:
        self.send(Synthesize(sound.text))
        if not self._has_speaker:
            raise SatelliteError("has no speaker. Start it with --snd-command.")
        pacer, started = Pacer(SOUND_RATE), False
        try:
            async for part in sound.parts:
                if not started:
                    self.send(AudioStart(SOUND_RATE, 2, 1))
                    started = True
                async for packet in pacer.packets(part):
                    self.send(AudioChunk(SOUND_RATE, 2, 1, packet))
        finally:
            if started:
                self.send(AudioStop())
        self._played.clear()
        self._alive.clear()
        self.ask_for_sign_of_life()
        tail_s = ANSWER_SECONDS if self._reports_played else _TAIL_SECONDS
        await wait_at_most(pacer.seconds_left + tail_s, self._played)
        await wait_at_most(ANSWER_SECONDS, self._alive)
        if not self._alive.is_set():
            raise SatelliteError("does not answer. Check its power and its network.")

    async def ring(self, timer: Timer, sound: Sound) -> bool:
        await self.play(sound)
        if timer.id not in self._rung:  # Afterwards, as its own tune would hold ours up.
            self._rung.append(timer.id)
            self.send(TimerFinished(timer.id))
        return False

    def show_timer(self, change: TimerChange, timer: Timer) -> None:
        if change is TimerChange.STARTED:
            self.send(TimerStarted(timer.id, timer.left_s, timer.name or None))
        if change is TimerChange.CANCELLED:
            if timer.id not in self._rung:
                self.send(TimerCancelled(timer.id))
        elif change is TimerChange.UPDATED or not timer.running:
            self.send(TimerUpdated(timer.id, timer.running, timer.left_s))
