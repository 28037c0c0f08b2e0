"""Wakes at once when a wake model is sure, and has Whisper check when it is not."""

import time
from collections import deque

import numpy as np

from edged.audio.sound import CHUNK_MS
from edged.hearing.activity import VoiceActivity
from edged.hearing.intake import Chunk
from edged.hearing.transcriber import Transcriber
from edged.hearing.utterance import LEAD_IN_MS, Utterance
from edged.hearing.wake import Belief, Score, WakeWord
from edged.hearing.wake_phrases import holds, resembles

# A score climbs for some 150 ms, and the word may end as long after it has begun to.
_SETTLES_MS = 160
_RESTS_MS = 480
# With no gap before a command, the score may climb through the whole of a short one.
_ENDS_WITHIN_MS = 160
"""From the first faint score to the end of the wake word."""


class WakeWatch:
    def __init__(self, wake_word: WakeWord, transcriber: Transcriber) -> None:
        self._wake_word = wake_word
        self._transcriber = transcriber
        self._recent: deque[Chunk] = deque(maxlen=(LEAD_IN_MS + 2 * _SETTLES_MS) // CHUNK_MS)
        self._best: Score | None = None
        self._since_first = self._since_best = 0
        """In chunks."""
        self._rest_ms = 0
        self.late_seconds = 0.0
        """How long the check held up the last waking."""

    def reset(self) -> None:
        self._wake_word.reset()
        self._recent.clear()
        self._best, self._rest_ms = None, 0

    async def command_after(self, chunk: Chunk) -> Utterance | None:
        """The utterance so far, if this chunk shows that the wake word was said."""
        self._recent.append(chunk)
        self._since_first += 1
        self._since_best += 1
        self._rest_ms -= CHUNK_MS
        score = self._wake_word.score(chunk.samples, chunk.over)
        if score and score.belief is Belief.SURE:
            self.late_seconds = 0
            return self._woken(score.phrase, 0)
        is_news = score and (self._rest_ms <= 0 or score.belief is Belief.LIKELY)
        if score and is_news and (not self._best or score > self._best):
            self._since_first = self._since_first if self._best else 0
            self._best, self._since_best = score, 0
        if not (best := self._best) or self._since_best * CHUNK_MS < _SETTLES_MS:
            return None
        self._best, self._rest_ms, started = None, _RESTS_MS, time.monotonic()
        if not await self._is_confirmed(best):
            return None
        self.late_seconds = _SETTLES_MS / 1000 + time.monotonic() - started
        since_end = max(self._since_best, self._since_first - _ENDS_WITHIN_MS // CHUNK_MS)
        return self._woken(best.phrase, min(since_end, len(self._recent) // 3))

    async def _is_confirmed(self, score: Score) -> bool:
        """The likelier the model found it, the less is asked of Whisper."""
        text = await self._transcriber.glance(np.concatenate([c.samples for c in self._recent]))
        return (resembles if score.belief is Belief.LIKELY else holds)(text, score.phrase)

    def _woken(self, phrase: str, chunks_ago: int) -> Utterance:
        activity, end = VoiceActivity(), len(self._recent) - chunks_ago
        chunks = list(self._recent)[max(end - LEAD_IN_MS // CHUNK_MS, 0) :]
        judged = [(each.samples, activity.is_speech(each.samples)) for each in chunks]
        end = len(chunks) - chunks_ago
        utterance = Utterance(judged[:end], bool(chunks[-1].over), phrase, activity)
        for samples, speech in judged[end:]:
            utterance.add_judged(samples, speech, bool(chunks[-1].over))
        return utterance
