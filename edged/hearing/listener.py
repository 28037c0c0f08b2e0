"""Frames of sound in; out, each waking and what was then said."""

import asyncio
import time
from collections import deque
from collections.abc import AsyncGenerator, AsyncIterable, Iterator
from contextlib import aclosing, contextmanager
from dataclasses import dataclass, field

from edged.hearing.activity import CHUNK_MS, VoiceActivity
from edged.hearing.intake import Intake
from edged.hearing.microphone import GAP
from edged.hearing.transcriber import SHORT_SPEECH_SECONDS, Transcriber
from edged.hearing.utterance import LEAD_IN_MS, Utterance
from edged.hearing.wake import WakeWord
from edged.sound import RATE, Samples, silence


@dataclass(frozen=True)
class Woke:
    """The wake word was said. One `Heard` always follows."""

    sound: Samples = field(default_factory=lambda: silence(0), compare=False, repr=False)
    """The wake word as this microphone heard it."""


@dataclass(frozen=True)
class Draft:
    """The transcript at a pause. If no more is said, `Heard` will have the same text."""

    text: str


@dataclass(frozen=True)
class Heard:
    text: str
    """Empty if nothing was said, or if only part of it could be heard."""
    timings_ms: dict[str, float]
    """`silence` is from the last speech to deciding on the end; `transcribe`, the wait after."""


Event = Woke | Draft | Heard


class Listener:
    def __init__(self, wake_word: str, transcriber: Transcriber, silence_ms: int) -> None:
        self._wake_word = WakeWord(wake_word)
        self._activity = VoiceActivity()
        self._transcriber = transcriber
        self._silence_ms = silence_ms
        self._intake = Intake()
        self._answer_expected = False

    def expect_answer(self) -> None:
        """Take the next utterance without the wake word."""
        self._answer_expected = True

    @contextmanager
    def deaf(self) -> Iterator[None]:
        """Drop the sound that arrives meanwhile, so that the box does not hear itself."""
        self._intake.deafened += 1
        try:
            yield
        finally:
            self._intake.deafened -= 1

    async def listen(self, frames: AsyncIterable[Samples]) -> AsyncGenerator[Event, None]:
        """Ends when the frames do, which counts as silence."""
        async with self._intake.reading(frames):
            while utterance := await self._wait_to_be_addressed():
                if utterance.woken:
                    yield Woke(utterance.samples())
                async with aclosing(self._hear_out(utterance)) as events:
                    async for event in events:
                        yield event

    async def _wait_to_be_addressed(self) -> Utterance | None:
        recent: deque[Samples] = deque(maxlen=LEAD_IN_MS // CHUNK_MS)
        self._wake_word.reset()
        self._activity.reset()
        while (chunk := await self._intake.next_chunk()) is not None:
            if chunk is GAP:
                recent.clear()
                self._wake_word.reset()
            # Sound from before the box spoke its question cannot be the answer.
            elif self._answer_expected and not self._intake.gap_ahead:
                self._answer_expected = False
                answer = Utterance()
                answer.add(chunk, self._activity.is_speech(chunk))
                return answer
            else:
                recent.append(chunk)
                if self._wake_word.heard_in(chunk):
                    return Utterance([(past, self._activity.is_speech(past)) for past in recent])
        return None

    async def _hear_out(self, utterance: Utterance) -> AsyncGenerator[Draft | Heard, None]:
        draft = _Drafting()
        try:
            while not utterance.given_up:
                chunk = await self._intake.next_chunk()
                if chunk is GAP:
                    if utterance.woken:  # Part of a command may mean something else.
                        break
                    self.expect_answer()  # The question was still being asked.
                    return
                if chunk is not None:
                    self._take(chunk, utterance, draft)
                if utterance.begun and (chunk is None or utterance.quiet_ms >= self._silence_ms):
                    decided = time.perf_counter()
                    text = await (draft.task or self._transcribe(utterance, utterance.samples()))
                    if text:
                        waited_ms = (time.perf_counter() - decided) * 1000
                        if draft.news():
                            yield Draft(text)
                        yield Heard(text, {"silence": utterance.quiet_ms, "transcribe": waited_ms})
                        return
                    draft.drop()
                    utterance.keep_waiting()
                if chunk is None:
                    break
                if text := draft.news():
                    yield Draft(text)
            yield Heard("", {"silence": utterance.quiet_ms, "transcribe": 0.0})
        finally:
            draft.drop()

    def _take(self, chunk: Samples, utterance: Utterance, draft: "_Drafting") -> None:
        speech = self._activity.is_speech(chunk)
        utterance.add(chunk, speech)
        if speech:
            draft.drop()
        elif utterance.paused and not draft.task:
            samples = utterance.samples()
            # The full window is too slow to try at every pause: the tries would hold up the last.
            if len(samples) <= SHORT_SPEECH_SECONDS * RATE:
                draft.task = asyncio.create_task(self._transcribe(utterance, samples))

    async def _transcribe(self, utterance: Utterance, samples: Samples) -> str:
        after = self._wake_word.phrase if utterance.woken else ""
        return self._wake_word.strip(await self._transcriber.transcribe(samples, after))


class _Drafting:
    """The transcription begun at the latest pause, if there has been no speech since."""

    def __init__(self) -> None:
        self.task: asyncio.Task[str] | None = None
        self._told = False

    def news(self) -> str:
        """Its text, the first time that it is asked for once ready."""
        if self._told or not (self.task and self.task.done()):
            return ""
        self._told = True
        return self.task.result()

    def drop(self) -> None:
        if self.task:
            self.task.cancel()
        self.task, self._told = None, False
