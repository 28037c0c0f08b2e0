"""Listens for the wake word, and transcribes what is said after it."""

from collections.abc import AsyncGenerator, AsyncIterable, Awaitable, Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from functools import partial

from edged.audio.sound import Samples, silence
from edged.config.settings import AudioConfig, WakeConfig
from edged.hearing.early_transcript import EarlyTranscript, ReadAhead, SampleVoice
from edged.hearing.going_on import MOST_PAUSES, GoingOn, Judge, Said
from edged.hearing.intake import MISSING, Chunk, Intake
from edged.hearing.stop_word import StopWord
from edged.hearing.transcriber import Transcriber
from edged.hearing.utterance import Utterance
from edged.hearing.voice_matching import VoiceSample
from edged.hearing.wake import WakeWord
from edged.hearing.wake_phrases import without_tail
from edged.hearing.wake_watch import WakeWatch
from edged.language.endings import Ending


@dataclass(frozen=True)
class Woke:
    """The wake word was said. One `Heard` always follows."""

    sound: Samples = field(default_factory=lambda: silence(0), compare=False, repr=False)
    """The wake word as this microphone heard it."""
    late_seconds: float = field(default=0, compare=False)
    """How long ago, if Whisper first had to check."""


@dataclass(frozen=True)
class Heard:
    text: str
    """Empty if nothing was said, or if only part of it could be heard."""
    timings_ms: dict[str, float]
    """`silence` is from the last sound to deciding on the end; the others, the waits beyond it."""
    too_long: bool = False
    """The talk went on past the limit, so none of it is taken."""
    voice: VoiceSample | None = field(default=None, compare=False, repr=False)
    other_hearings: Callable[[], Awaitable[Sequence[str]]] | None = field(
        default=None, compare=False, repr=False
    )
    """What else the same sound may have said. It costs nothing until it is called."""
    goes_on: bool = False
    """Whether it is the last sentence again, with the words that followed a pause."""
    expect_more: Callable[[Judge], GoingOn] | None = field(default=None, compare=False, repr=False)
    """Call it before asking for the next event, to listen for this sentence going on."""


@dataclass(frozen=True)
class Stop:
    """Someone said "stop", with no wake word, while the box was talking or ringing."""


@dataclass(frozen=True)
class Unheard:
    """The wake word was said to a box that can hear nothing else."""

    reason: str


Event = Woke | Heard | Stop | Unheard


class Listener:
    def __init__(
        self, wake: WakeConfig | None, transcriber: Transcriber, audio: AudioConfig
    ) -> None:
        """With no `wake`, it loads no model of its own, and waits to be told of each wake word."""
        self._wake_word = WakeWord(wake.word, wake.sensitivity) if wake else WakeWord(())
        self._stop_word = StopWord(transcriber)
        self._watch = WakeWatch(self._wake_word, transcriber)
        self._transcriber = transcriber
        self._silence_ms = {
            Ending.WHOLE: audio.silence_ms,
            Ending.NO_ROOM: audio.no_room_silence_ms,
            Ending.UNFINISHED: audio.unfinished_silence_ms,
        }
        self._intake = Intake()
        self._answer_expected = False
        self._woken_by: str | None = None
        self._going_on: GoingOn | None = None

    def wake(self, phrase: str = "") -> None:
        """The frames from now on hold a command: `phrase` was heard elsewhere, or a key pressed."""
        self._woken_by = phrase

    def expect_answer(self) -> None:
        """Take the next utterance without the wake word, unless the microphone is closed."""
        self._answer_expected = not self._intake.in_gap

    @contextmanager
    def talking(self, text: str) -> Iterator[None]:
        """Meanwhile, listen only for "stop" and the wake word, and for neither if `text` has it."""
        self._intake.saying.append(text)
        try:
            yield
        finally:
            self._intake.saying.remove(text)

    async def listen(
        self,
        frames: AsyncIterable[Samples],
        read_ahead: ReadAhead | None = None,
        ringing: Callable[[], bool] = lambda: False,
        sample_voice: SampleVoice | None = None,
    ) -> AsyncGenerator[Event, None]:
        """Ends when the frames do, which counts as silence.

        `read_ahead` is given the words so far at each pause, and is cancelled if more follow.
        So is `sample_voice`, with their sound.
        """
        async with self._intake.reading(frames):
            while call := await self._wait_to_be_addressed(ringing):
                if not isinstance(call, Utterance):
                    yield call
                    continue
                if call.woken:
                    yield Woke(call.samples(), self._watch.late_seconds if call.opening else 0)
                yield await self._hear_command(call, read_ahead, sample_voice)

    async def _wait_to_be_addressed(
        self, ringing: Callable[[], bool]
    ) -> Utterance | Heard | Stop | None:
        self._watch.reset()
        try:
            while (chunk := await self._next_chunk()) is not None:
                if chunk is MISSING:
                    self._watch.reset()
                    self._end_going_on()
                    self._answer_expected = False
                elif utterance := self._invited(chunk) or await self._watch.command_after(chunk):
                    self._woken_by, self._answer_expected = None, False
                    return utterance
                elif whole := await self._went_on(chunk):
                    return whole
                elif not (chunk.over or ringing()):
                    self._stop_word.reset()
                elif self._stop_word.heard_in(chunk):
                    return Stop()
            return await self._went_on(None)
        finally:
            self._end_going_on()
            self._stop_word.reset()

    async def _next_chunk(self) -> Chunk | None:
        if self._going_on and self._intake.caught_up:
            self._going_on.note_caught_up()
        return await self._intake.next_chunk()

    def _invited(self, chunk: Chunk) -> Utterance | None:
        """An utterance that begins here, if one was asked for."""
        # Sound from before the box had asked its question cannot be the answer.
        answers = self._answer_expected and not (chunk.over or self._intake.talk_ahead)
        if self._woken_by is None and not answers:
            return None
        utterance = Utterance(interrupts=bool(chunk.over), woken_by=self._woken_by)
        utterance.add(chunk.samples)
        return utterance

    async def _went_on(self, chunk: Chunk | None) -> Heard | None:
        if not (going_on := self._going_on):
            return None
        if chunk:
            going_on.add(chunk)
        if going_on.ended or (going_on.begun and not chunk):
            whole = await going_on.whole(self._transcriber)
            self._end_going_on()
            return self._heard(whole, {}) if whole else None
        if going_on.given_up:
            self._end_going_on()
        return None

    def _heard(self, said: Said, waited_ms: dict[str, float]) -> Heard:
        def expect_more(judge: Judge) -> GoingOn:
            self._going_on = GoingOn(said, judge, self._silence_ms[Ending.WHOLE])
            return self._going_on

        return Heard(
            said.text,
            {"silence": said.paused_ms, **waited_ms},
            goes_on=said.pauses > 0,
            expect_more=expect_more if said.pauses < MOST_PAUSES else None,
        )

    def _end_going_on(self) -> None:
        if self._going_on:
            self._going_on.close()
        self._going_on = None

    async def _hear_command(
        self, utterance: Utterance, read_ahead: ReadAhead | None, sample_voice: SampleVoice | None
    ) -> Heard:
        early = None
        try:
            while not utterance.given_up:
                chunk = await self._intake.next_chunk()
                if chunk is MISSING or (chunk and chunk.over and not utterance.over_echo):
                    break  # Part of a command may mean something else.
                self._woken_by = None  # It is listening already.
                if chunk:
                    utterance.add(chunk.samples, box_talking=bool(chunk.over))
                    if early and not utterance.pause.ms:
                        early.drop()
                        early = None
                may_end = not chunk or utterance.pause.has_lasted(self._silence_ms[Ending.WHOLE])
                # The full window is too slow to try at each pause: the tries would delay the last.
                short = utterance.seconds <= self._transcriber.quick_seconds
                if not early and utterance.begun and (may_end or (utterance.paused and short)):
                    sound = utterance.samples()
                    sampling = sample_voice(sound) if sample_voice else None
                    transcribing = self._transcribe(sound, utterance)
                    early = EarlyTranscript(transcribing, read_ahead, sampling)
                if early and may_end:
                    text, ending = await early.result()
                    if not text:
                        early = None
                        utterance.keep_waiting()
                    elif not chunk or utterance.pause.has_lasted(self._silence_ms[ending]):
                        heard = self._heard(Said.of(utterance, sound, text), early.waited_ms)
                        others = partial(self._other_hearings, sound, utterance)
                        return replace(heard, voice=early.voice, other_hearings=others)
                if not chunk:
                    break
            return Heard("", {"silence": utterance.pause.ms}, utterance.too_long)
        finally:
            if early:
                early.drop()

    async def _transcribe(self, samples: Samples, utterance: Utterance) -> str:
        text = await self._transcriber.transcribe(samples, utterance.opening)
        return self._command_in(text, utterance)

    async def _other_hearings(self, samples: Samples, utterance: Utterance) -> tuple[str, ...]:
        texts = await self._transcriber.other_hearings(samples, utterance.opening)
        commands = (self._command_in(text, utterance) for text in texts)
        return tuple(dict.fromkeys(filter(None, commands)))

    def _command_in(self, text: str, utterance: Utterance) -> str:
        return self._wake_word.strip(without_tail(text, utterance.tail_of))
