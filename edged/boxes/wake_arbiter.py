"""Decides which box or satellite answers when several hear the same wake word.

Each says how well it heard, while the person is still speaking. The best answers without
waiting. The rest wait for its words, and answer only if they heard someone else.
"""

import asyncio
import math
import time
from collections import deque
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from typing import Annotated

import numpy as np
from pydantic import Field
from rapidfuzz import fuzz

from edged.audio.sound import RATE, Samples
from edged.boxes.channel import BoxChannel, Name, Note
from edged.boxes.roster import MAX_BOXES, Roster
from edged.english.stems import terms
from edged.turns.messages import MAX_TEXT_CHARACTERS

TOGETHER_S = 1.0
"""Wakings this close may be of one wake word."""
CHIME_WAIT_S = 0.15
PATIENCE_S = 2.0
"""How long to wait for each better box, which may be slower, or dead."""
CLEAR_DB = 20
"""How far above the room's noise a voice must be for each word of its transcript to be trusted."""

_FRAME = RATE // 50
_QUIETEST_DB = -60


class _FromMicrophone(Note):
    satellite: Name = ""

    @property
    def microphone(self) -> tuple[str, str]:
        return self.box, self.satellite


class Claim(_FromMicrophone):
    score: float
    asking: bool = False
    """The box is waiting for a yes or a PIN, which only it can take, or its button was pressed."""
    revises: bool = False
    """It is a new score for the last waking."""
    late_s: Annotated[float, Field(ge=0)] = 0
    """How long ago the wake word was said, if Whisper first had to check it."""

    @property
    def rank(self) -> tuple[bool, float, tuple[str, str]]:
        return self.asking, self.score, self.microphone


class Verdict(_FromMicrophone):
    answers: bool = False
    text: Annotated[str, Field(max_length=MAX_TEXT_CHARACTERS)] = ""
    """What it answers, unless that may be a PIN."""


@dataclass
class _Waking:
    claim: Claim
    at: float
    verdict: Verdict | None = None
    ended_at: float = math.inf


def loudness(sound: Samples) -> tuple[float, float]:
    """In decibels: the voice against full scale, and against the noise between its syllables."""
    frames = np.nan_to_num(sound[: len(sound) // _FRAME * _FRAME]).reshape(-1, _FRAME)
    if not len(frames):
        return _QUIETEST_DB, 0.0
    levels = np.sort(10 * np.log10(frames.var(axis=1) + 1e-12))
    noise, voice = levels[len(levels) // 10], levels[len(levels) * 9 // 10]
    return float(voice), float(voice - max(noise, _QUIETEST_DB))


def is_another_sentence(ours: str, theirs: str, clear: bool) -> bool:
    """Rather than the same one, misheard or cut short. Silence is the safer mistake."""
    one, other = terms(ours), terms(theirs)
    if not (_has_more(one, other) and _has_more(other, one)):
        return False
    return clear or fuzz.ratio(" ".join(one), " ".join(other)) < 55


def _has_more(words: tuple[str, ...], than: tuple[str, ...]) -> bool:
    """Whether one of these words is not among those, however they were split or spelled."""
    joined = "".join(than)

    def is_there(word: str) -> bool:
        if len(word) < 4:
            return word in than
        return fuzz.partial_ratio(word, joined) >= 75

    return not all(map(is_there, words))


class SharedWakeArbiter:
    """One for each microphone. Those of one box tell each other directly, with no broker."""

    def __init__(
        self, channel: BoxChannel, roster: Roster, asking: Callable[[], bool], satellite: str = ""
    ) -> None:
        self._satellite = satellite
        self._at_this_box = [self]
        self._channel = channel
        self._roster = roster
        self._asking = asking
        self._ours: _Waking | None = None
        self._clear = False
        self._theirs: deque[_Waking] = deque(maxlen=MAX_BOXES)
        self._news = asyncio.Event()

    def start(self) -> None:
        self._channel.listen("claim", Claim, self._on_note)
        self._channel.listen("verdict", Verdict, self._on_note)

    @contextmanager
    def for_satellite(self, name: str, asking: Callable[[], bool]) -> Iterator["SharedWakeArbiter"]:
        arbiter = SharedWakeArbiter(self._channel, self._roster, asking, name)
        arbiter._at_this_box = self._at_this_box
        self._at_this_box.append(arbiter)
        try:
            yield arbiter
        finally:
            self._at_this_box.remove(arbiter)

    def woke(self, sound: Samples, late_seconds: float = 0) -> None:
        self._ours = None
        if self._roster.has_company or len(self._at_this_box) > 1:
            claim = self._claim(sound, revises=False, late_s=late_seconds)
            self._ours = _Waking(claim, time.monotonic() - late_seconds)

    def revise(self, sound: Samples) -> None:
        """A satellite that wakes by itself sends no wake word, so its command is judged instead."""
        if self._ours:
            self._ours.claim = self._claim(sound, revises=True)

    def _claim(self, sound: Samples, revises: bool, late_s: float = 0) -> Claim:
        level, above_noise = loudness(sound)
        self._clear = above_noise >= CLEAR_DB
        claim = Claim(
            box=self._channel.box,
            satellite=self._satellite,
            # Mostly the noise, since a microphone's gain lifts both alike.
            score=round(above_noise + level / 4, 2),
            asking=self._asking(),
            revises=revises,
            late_s=late_s,
        )
        self._tell("claim", claim, claim)
        return claim

    async def may_chime(self) -> bool:
        if ours := self._ours:
            await asyncio.sleep(CHIME_WAIT_S)
        return not (ours and self._better_rivals(ours))

    async def may_answer(self, text: str) -> bool:
        ours, self._ours = self._ours, None
        if ours is None:
            return True
        with suppress(TimeoutError):
            async with asyncio.timeout(PATIENCE_S * len(self._better_rivals(ours))):
                while any(each.verdict is None for each in self._better_rivals(ours)):
                    self._news.clear()
                    await self._news.wait()
        rivals = self._rivals(ours)
        for each in rivals:
            self._theirs.remove(each)
        may = not any(self._has_answered(each, ours, text) for each in rivals)
        answers = may and bool(text)
        private = ours.claim.asking or all(term.isdigit() or term == "oh" for term in terms(text))
        shown = text[:MAX_TEXT_CHARACTERS] if answers else ""
        verdict = Verdict(
            box=ours.claim.box, satellite=self._satellite, answers=answers, text=shown
        )
        wordless = verdict.model_copy(update={"text": ""})
        self._tell("verdict", verdict, wordless if private else verdict)
        return may

    def _tell(self, path: str, here: Claim | Verdict, to_other_boxes: Claim | Verdict) -> None:
        for arbiter in self._at_this_box:
            if arbiter is not self:
                arbiter._take(here)
        if self._roster.has_company:
            self._channel.send(path, to_other_boxes)

    def _rivals(self, ours: _Waking) -> list[_Waking]:
        """The waking of each that is nearest in time. Two at the edge of the window still agree."""
        by_gap = sorted(self._theirs, key=lambda each: -abs(each.at - ours.at))
        near = (each for each in by_gap if abs(each.at - ours.at) <= 2 * TOGETHER_S)
        return list({each.claim.microphone: each for each in near}.values())

    def _better_rivals(self, ours: _Waking) -> list[_Waking]:
        return [
            each
            for each in self._rivals(ours)
            if each.claim.rank > ours.claim.rank
            if abs(each.at - ours.at) <= TOGETHER_S and each.ended_at > ours.at
        ]

    def _has_answered(self, rival: _Waking, ours: _Waking, text: str) -> bool:
        if not (rival.verdict and rival.verdict.answers):
            return False
        if rival.ended_at < ours.at:  # An earlier request, unless this box is running late.
            return terms(text) == terms(rival.verdict.text)
        return not is_another_sentence(text, rival.verdict.text, self._clear)

    def _on_note(self, note: Claim | Verdict) -> None:
        if note.box in self._roster.others:
            for arbiter in self._at_this_box:
                arbiter._take(note)

    def _take(self, note: Claim | Verdict) -> None:
        if isinstance(note, Claim) and not note.revises:
            self._theirs.append(_Waking(note, time.monotonic() - note.late_s))
            return
        latest = (
            each for each in reversed(self._theirs) if each.claim.microphone == note.microphone
        )
        if (waking := next(latest, None)) and not waking.verdict:
            if isinstance(note, Claim):
                waking.claim = note
            else:
                waking.verdict, waking.ended_at = note, time.monotonic()
            self._news.set()
