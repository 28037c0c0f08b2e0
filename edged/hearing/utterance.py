"""Collects the sound of one utterance, and tracks whether it has begun, paused or overrun.

Time here is counted in chunks, never read from a clock, so a file behaves like a microphone.
"""

from collections.abc import Sequence

import numpy as np

from edged.audio.sound import CHUNK, CHUNK_MS, RATE, Samples, silence
from edged.hearing.activity import VoiceActivity
from edged.hearing.pause import Pause

LEAD_IN_MS = 1300
"""How far back from being recognised a wake word may have begun."""
PAUSE_MS = 190
PATIENCE_MS = 5000
LONGEST_MS = 60_000

# A wake word can be recognised up to 130 ms before its end. Any word is longer than that.
_TAIL_MS = 128
_SHORTEST_WORD_MS = 160
_SHORTEST_WAKE_WORD_MS = 700
_LONGEST_GAP_MS = 1000
_TRANSCRIBE_AFTER_MS = 96
_ECHO_MS = 256  # What was already in the two cards' buffers, and the room's own echo.


class Utterance:
    def __init__(
        self,
        lead_in: Sequence[tuple[Samples, bool]] = (),
        interrupts: bool = False,
        woken_by: str | None = None,
        activity: VoiceActivity | None = None,
    ) -> None:
        """`lead_in` is what came before the wake word was recognised. An answer has none.

        It is transcribed too, since by then the command's first word may have begun.
        `woken_by` is the wake word, which is empty for a button. `activity` judged the lead-in.
        """
        self.woken = woken_by is not None
        self.opening = woken_by.title() if woken_by and lead_in else ""
        """The words that the sound is known to begin with. In lower case, they mislead Whisper."""
        self.tail_of = woken_by if woken_by and not lead_in else ""
        """A wake word that was heard elsewhere, whose end may be at the start of the sound."""
        self.pause = Pause()
        self._chunks = [chunk for chunk, _ in lead_in[_wake_word_start(lead_in) :]]
        self._activity = activity or VoiceActivity()
        self._levels: list[float] = []
        self._spoken_ms = 0
        self._age_ms = 0
        self._echo_ms = _ECHO_MS if interrupts else 0

    def add(self, chunk: Samples, box_talking: bool = False) -> None:
        self.add_judged(chunk, self._activity.is_speech(chunk), box_talking)

    def add_judged(self, chunk: Samples, speech: bool, box_talking: bool = False) -> None:
        self._chunks.append(chunk)
        self._age_ms += CHUNK_MS
        in_tail = self.tail_of and self._age_ms <= _TAIL_MS
        if speech and not (self.over_echo or in_tail):
            self._spoken_ms += CHUNK_MS
            self._levels.append(float(chunk.std()))
        self._echo_ms = _ECHO_MS if box_talking else max(self._echo_ms - CHUNK_MS, 0)
        self.pause.add(chunk, speech)
        if self.tail_of and not self.begun and self.pause.ms >= PAUSE_MS:
            del self._chunks[: -PAUSE_MS // CHUNK_MS]  # Whisper would make a word of the tail.
        elif self.pause.ms > _LONGEST_GAP_MS:
            # Whisper takes a long gap for the end, so its middle is left out.
            del self._chunks[-_LONGEST_GAP_MS // 2 // CHUNK_MS]

    def samples(self) -> Samples:
        return np.concatenate([silence(0), *self._chunks])

    def keep_waiting(self) -> None:
        """What passed for speech held no words: a cough, the chime, a drawn-out wake word."""
        self._spoken_ms = 0

    @property
    def loudness(self) -> float:
        """Of the vowels after the wake word."""
        return float(np.percentile(self._levels or [0], 75))

    @property
    def seconds(self) -> float:
        return len(self._chunks) * CHUNK / RATE

    @property
    def over_echo(self) -> bool:
        """Whether the speech that it interrupted may still be reaching the microphone."""
        return self._echo_ms > 0

    @property
    def begun(self) -> bool:
        return self._spoken_ms >= _SHORTEST_WORD_MS

    @property
    def paused(self) -> bool:
        return self.begun and self.pause.ms >= _TRANSCRIBE_AFTER_MS

    @property
    def given_up(self) -> bool:
        never_began = not self.begun and self.pause.ms >= PAUSE_MS and self._age_ms >= PATIENCE_MS
        return never_began or self.too_long

    @property
    def too_long(self) -> bool:
        return self._age_ms >= LONGEST_MS


def _wake_word_start(lead_in: Sequence[tuple[Samples, bool]]) -> int:
    """The last pause before the wake word, so that earlier talk is left out."""
    pause = PAUSE_MS // CHUNK_MS
    latest = len(lead_in) - _SHORTEST_WAKE_WORD_MS // CHUNK_MS - pause
    for start in range(latest, 0, -1):
        if not any(speech for _, speech in lead_in[start : start + pause]):
            return start
    return 0
