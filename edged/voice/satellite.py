"""One remote microphone and loudspeaker, with a voice loop of its own."""

import asyncio
import time
from collections.abc import AsyncGenerator, Callable
from typing import Protocol

import numpy as np

from edged.audio.sound import CHUNK, RATE, Samples, silence
from edged.hearing import Listener
from edged.hearing.microphone import GAP
from edged.runtime.events import Announcement
from edged.turns.messages import Reply
from edged.voice.link import FloodError, Link
from edged.voice.loop import Onlooker, WakeArbiter
from edged.voice.opening import Opening
from edged.voice.remote_output import RemoteOutput

STALL_SECONDS = 3.0
"""A command whose sound stops coming for this long is dropped."""
BACKLOG_SECONDS = 90
"""Sound may come this far ahead of time, as it does once a stalled network clears."""
FASTEST = 4
"""Beyond that, it may come at this many times its own speed."""
_COST_OF_A_WAKE_SECONDS = 4
_LEAST_COST_SECONDS = 0.005


class SatelliteArbiter(WakeArbiter, Protocol):
    def revise(self, sound: Samples) -> None:
        """Judge the last waking by this sound, in place of the wake word's."""


class Satellite(Onlooker):
    """A protocol calls the methods from `listen_for_wake_word` to `pause`."""

    def __init__(
        self,
        link: Link,
        speech: RemoteOutput,
        arbiter: SatelliteArbiter,
        new_listener: Callable[[bool], Listener],
        is_muted: Callable[[], bool],
        closing_silence_s: float,
        deafness: str,
        usual_phrase: str,
    ) -> None:
        """`new_listener` is told whether to listen for the wake word.

        `deafness` is what to say at each wake word, if the box cannot transcribe.
        `usual_phrase` is taken for its wake word if it names none.
        """
        self.pressed = False
        """Whether it was last woken on purpose, by a button or by its own question."""
        self.listener = speech.listener = new_listener(False)
        self._link = link
        self._speech = speech
        self._arbiter = arbiter
        self._new_listener = new_listener
        self._is_muted = is_muted
        self._closing_silence_s = closing_silence_s
        self._deafness = deafness
        self._usual_phrase = usual_phrase
        self._frames: asyncio.Queue[Samples | None] = asyncio.Queue()
        self._queued_s = 0.0
        self._ahead_s, self._counted_at = 0.0, time.monotonic()
        self._has_wake_word = self._left = False
        self._in_gap = True
        self._in_turn = self._awaits_sound = self._woke_by_itself = False
        self._opening: Opening | None = None
        self._stall: asyncio.TimerHandle | None = None
        speech.on_busy(self._on_busy)

    def listen_for_wake_word(self) -> None:
        """From now on the box looks for its own wake word in whatever is heard."""
        self._count(_COST_OF_A_WAKE_SECONDS)
        if not self._has_wake_word:
            self.listener = self._speech.listener = self._new_listener(True)
            self._has_wake_word = True
            self._close_frames()

    def wake(self, phrase: str = "", pressed: bool = False) -> None:
        """A command follows. A waking that is `pressed` outranks those by a wake word."""
        self._count(_COST_OF_A_WAKE_SECONDS)
        if self._is_muted() or self._deafness:
            self._link.idle()
            if not self._is_muted():
                self._speech.announce(Announcement(self._deafness))
            return
        self.pressed, self._woke_by_itself, self._opening = pressed, True, Opening()
        self._in_turn, self._awaits_sound = True, False
        self._speech.give_way()
        self.listener.wake(phrase or self._usual_phrase)
        self._put(silence(CHUNK / RATE))  # The listener wakes even if no sound ever comes.
        self._watch()

    def hear(self, samples: Samples) -> None:
        """At 16 kHz. Like `wake`, it raises `FloodError` at a flood: drop the connection."""
        self._count(max(len(samples) / RATE, _LEAST_COST_SECONDS))
        if self._is_muted():
            self._break_off()
        elif len(samples):
            if self._awaits_sound and self._in_gap:
                self.wake(pressed=True)
            self._awaits_sound = False
            self._put(np.nan_to_num(samples).clip(-1, 1))
            if self._stall:
                self._watch()

    def finish(self) -> None:
        """The microphone has closed at the end of the command, as when a button is let go."""
        if not self._in_gap:
            self._count(self._closing_silence_s)
            self._put(silence(self._closing_silence_s))
        self._break_off()

    def cancel(self) -> None:
        """Drop any command that is half said, and cut off whatever is being played."""
        self._speech.hush()
        self._give_up()

    def pause(self) -> None:
        """The microphone has closed, and part of a command must not be taken for the whole."""
        self._break_off()

    async def frames(self) -> AsyncGenerator[Samples, None]:
        """They end when `listener` is replaced, or after `leave`."""
        while (frame := await self._frames.get()) is not None:
            self._queued_s -= len(frame) / RATE
            if self._opening and frame is not GAP:
                self._follow(self._opening, frame)
            yield frame

    @property
    def has_left(self) -> bool:
        return self._left

    def leave(self) -> None:
        self._left, self._in_turn = True, False
        self._unwatch()
        self._close_frames()

    def listening(self, for_answer: bool) -> None:
        if self._left:
            return
        self._in_turn, self._awaits_sound = True, for_answer
        if for_answer or not self._woke_by_itself:
            self.pressed, self._woke_by_itself, self._opening = False, False, Opening()
        self._watch()
        self._link.listening()
        self._weigh()

    def heard(self, text: str) -> None:
        self._end_listening()
        if not self._left:
            self._link.heard(text)

    def heard_all(self) -> None:
        if not self._left:
            self._link.heard_all()

    def replying(self, reply: Reply) -> None:
        self._in_turn = not self._left
        self._speech.asks = reply.outcome == "question"
        if not self._left:
            self._link.replying(reply)

    def _on_busy(self) -> None:
        if self._in_turn and not self._speech.busy:
            self._in_turn = False
            self._end_listening()
            self._link.idle()

    def _end_listening(self) -> None:
        self._unwatch()
        self.pressed = self._awaits_sound = self._woke_by_itself = False
        self._opening = None

    def _follow(self, opening: Opening, frame: Samples) -> None:
        if not opening.is_whole:
            began = opening.began
            opening.add(frame)
            if opening.began and not began:
                self._link.speech_began()
            self._weigh()

    def _weigh(self) -> None:
        if self._woke_by_itself and self._opening and self._opening.is_whole:
            self._arbiter.revise(self._opening.samples())

    def _watch(self) -> None:
        self._unwatch()
        self._stall = asyncio.get_running_loop().call_later(STALL_SECONDS, self._give_up)

    def _unwatch(self) -> None:
        if self._stall:
            self._stall.cancel()
        self._stall = None

    def _give_up(self) -> None:
        self._unwatch()
        self._break_off()
        if self._awaits_sound:  # The listener never began, so it will report no end.
            self._speech.resume()

    def _break_off(self) -> None:
        if not self._in_gap:
            self._put(GAP)

    def _close_frames(self) -> None:
        self._break_off()
        self._frames.put_nowait(None)

    def _put(self, frame: Samples) -> None:
        if self._left and frame is not GAP:
            return
        self._in_gap = frame is GAP
        self._queued_s += len(frame) / RATE
        self._frames.put_nowait(frame)

    def _count(self, seconds: float) -> None:
        now = time.monotonic()
        self._ahead_s = max(self._ahead_s - (now - self._counted_at) * FASTEST, 0) + seconds
        self._counted_at = now
        if max(self._ahead_s, self._queued_s) > BACKLOG_SECONDS:
            while not self._frames.empty():
                self._frames.get_nowait()
            self._frames.put_nowait(GAP)
            raise FloodError("sends far more than a microphone could. Restart it.")
