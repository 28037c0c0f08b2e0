"""Listens for a moment after a command, in case its speaker had only paused."""

import asyncio
from collections.abc import Awaitable, Callable
from dataclasses import dataclass, replace

import numpy as np
from rapidfuzz import fuzz

from edged.audio.sound import CHUNK_MS, Samples
from edged.english.linking import rejoined, unended
from edged.english.words import words
from edged.hearing.activity import VoiceActivity
from edged.hearing.intake import Chunk
from edged.hearing.pause import Pause
from edged.hearing.transcriber import Transcriber
from edged.hearing.utterance import Utterance
from mqtt_bridge.waiting import wait_at_most

Judge = Callable[[str], Awaitable[bool]]
"""Says whether these words are the rest of the sentence."""

WINDOW_MS = 1000
"""How long after the usual closing silence the rest may begin."""
LIKELIEST_MS = 660
"""The part of that for which a question or a refusal waits."""
LONGEST_MS = 6000
MOST_PAUSES = 3

_SHORTEST_MS = 96
_ONSET_MS = 352
_FAINTER = 10 ** (-18 / 20)  # Than the command. It is further off, or what is left of an echo.
_STALLED_SECONDS = 1.0
_JUDGING_SECONDS = 20
_ALIKE = 75
_OPENING_WORDS = 2


@dataclass(frozen=True, eq=False)
class Said:
    """A sentence, as far as a pause."""

    text: str
    sound: Samples
    opening: str
    """The wake word, if the sound begins with it."""
    loudness: float
    paused_ms: int
    pauses: int = 0
    """How many it has gone on after."""

    @classmethod
    def of(cls, utterance: Utterance, sound: Samples, text: str) -> "Said":
        return cls(text, sound, utterance.opening, utterance.loudness, utterance.pause.ms)


class GoingOn:
    """Time is counted in chunks from the command's last sound."""

    def __init__(self, said: Said, judge: Judge, silence_ms: int) -> None:
        self.on_nothing_more: Callable[[], object] = lambda: None
        self._said = said
        self._judge = judge
        self._quietest = said.loudness * _FAINTER
        self._silence_ms = silence_ms
        self._age_ms = said.paused_ms
        self._activity = VoiceActivity()
        self._chunks: list[Chunk] = []
        self._pause = Pause()
        self._spoken_ms = 0
        self._speaking = self._went_on = False
        self._caught_up = asyncio.Event()
        self._unlikely = asyncio.Event()
        self._judged = asyncio.Event()

    async def comes(self, patient: bool) -> bool:
        """Whether the sentence goes on, so that the reply to its first half is not to be said.

        It waits for speech that has begun, and if `patient`, for speech that may be about to.
        """
        await wait_at_most(_STALLED_SECONDS, self._unlikely if patient else self._caught_up)
        if self.begun:
            await wait_at_most(_JUDGING_SECONDS, self._judged)
        return self._went_on

    def add(self, chunk: Chunk) -> None:
        speech = self._activity.is_speech(chunk.samples)
        loud = float(chunk.samples.std()) >= self._quietest
        self._age_ms += CHUNK_MS
        self._chunks.append(chunk)
        self._spoken_ms += CHUNK_MS if speech and loud else 0
        self._speaking = speech and loud
        if self._spoken_ms:
            self._pause.add(chunk.samples, speech and (loud or not chunk.over))
        if not self.begun and not speech:
            self._spoken_ms = 0
            del self._chunks[: -_ONSET_MS // CHUNK_MS]
        if self.begun or self._quiet_for(LIKELIEST_MS):
            self._unlikely.set()
            self._caught_up.set()

    def note_caught_up(self) -> None:
        """No more sound has come yet."""
        if not self._speaking:
            self._caught_up.set()

    async def whole(self, transcriber: Transcriber) -> Said | None:
        """The longer sentence, if that is what was said."""
        closing = max(self._pause.ms - _ONSET_MS, 0) // CHUNK_MS
        chunks, first = self._chunks[: -closing or None], unended(self._said.text)
        sound = np.concatenate([self._said.sound, *(each.samples for each in chunks)])
        # The first half is held as it was heard, so other talk cannot change its words.
        known = f"{self._said.opening}. {first}" if self._said.opening else first
        rest = await transcriber.transcribe(sound, known)
        own = " ".join(dict.fromkeys(each.over for each in chunks if each.over))
        if not rest or is_an_echo(rest, own) or not await self._judge(rest):
            return None
        self._went_on, text, pauses = True, rejoined(first, rest), self._said.pauses + 1
        return replace(self._said, text=text, sound=sound, paused_ms=self._pause.ms, pauses=pauses)

    def close(self) -> None:
        for event in (self._caught_up, self._unlikely, self._judged):
            event.set()
        if not self._went_on:
            self.on_nothing_more()

    @property
    def begun(self) -> bool:
        return self._spoken_ms >= _SHORTEST_MS

    @property
    def ended(self) -> bool:
        return self.begun and self._pause.has_lasted(self._silence_ms)

    @property
    def given_up(self) -> bool:
        too_long = len(self._chunks) * CHUNK_MS > LONGEST_MS
        return too_long or (not self.begun and self._quiet_for(WINDOW_MS))

    def _quiet_for(self, ms: int) -> bool:
        return self._age_ms >= self._silence_ms + ms and not self._speaking


def is_an_echo(heard: str, own: str) -> bool:
    """Whether any of it may be the box's `own` words. If so, they may have hidden others."""
    said, replied = words(heard), words(own)
    if not (said and replied):
        return False
    text, opening = " ".join(said), " ".join(replied[:_OPENING_WORDS])
    # "And turn off the fan" is a person, over "Turned off the lamp". "Turn off the" is not.
    opens_alike = fuzz.ratio(opening, " ".join(said[:_OPENING_WORDS])) >= _ALIKE
    has_the_opening = f" {' '.join(replied[: _OPENING_WORDS + 1])} " in f" {text} "
    foreign = [w for w in said if all(fuzz.ratio(w, each) < _ALIKE for each in replied)]
    return opens_alike or has_the_opening or not foreign
