"""Listens for "stop" while the box is talking or ringing."""

import asyncio
import re
from collections import deque

import numpy as np

from edged.audio.sound import CHUNK_MS
from edged.english.words import words
from edged.hearing.activity import VoiceActivity
from edged.hearing.intake import Chunk
from edged.hearing.transcriber import Transcriber

_WINDOW_MS = 2000
_EVERY_MS = 1000
_PAUSE_MS = 160


class StopWord:
    """Whisper glances at the latest sound after each burst of speech, or once a second."""

    def __init__(self, transcriber: Transcriber) -> None:
        self._transcriber = transcriber
        self._activity = VoiceActivity()
        self._window: deque[Chunk] = deque(maxlen=_WINDOW_MS // CHUNK_MS)
        self._glance: asyncio.Task[bool] | None = None
        self._unchecked_ms = self._quiet_ms = 0

    def heard_in(self, chunk: Chunk) -> bool:
        """True a little after the word, since this never waits for Whisper."""
        self._window.append(chunk)
        speech = self._activity.is_speech(chunk.samples)
        self._quiet_ms = 0 if speech else self._quiet_ms + CHUNK_MS
        self._unchecked_ms += CHUNK_MS if speech or self._unchecked_ms else 0
        if self._glance and self._glance.done():
            heard, self._glance = self._glance.result(), None
            return heard
        due = self._unchecked_ms >= _EVERY_MS or self._quiet_ms >= _PAUSE_MS
        if self._unchecked_ms and due and not self._glance:
            self._unchecked_ms = 0
            self._glance = asyncio.create_task(self._look_at(list(self._window)))
        return False

    def reset(self) -> None:
        if self._glance:
            self._glance.cancel()
        if self._window:
            self._activity.reset()
        self._window.clear()
        self._glance, self._unchecked_ms = None, 0

    async def _look_at(self, window: list[Chunk]) -> bool:
        text = await self._transcriber.glance(np.concatenate([each.samples for each in window]))
        return says_stop(text, " ".join({each.over for each in window}))


def says_stop(heard: str, own: str) -> bool:
    """It must open a clause or break into the box's `own` words: "don't stop" is not meant."""
    own_words = set(words(own))
    if any("stop" in word for word in own_words):
        return False
    for clause in re.split(r"[.,!?;]", heard):
        if [word for word in words(clause) if word not in own_words][:1] == ["stop"]:
            return True
    return False
