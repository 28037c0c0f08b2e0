"""Follows one source of sound to the microphone: its delay, its drift and its loudness."""

from collections import deque
from collections.abc import Callable

import numpy as np

from edged.audio.echo.delay import HEARD, LONGEST_LAG, Comparison
from edged.audio.echo.fourier import Spectrum
from edged.audio.echo.playback import Playback
from edged.audio.echo.room import (
    BINS,
    TAIL,
    TINY,
    Power,
    Room,
    learn_room,
    power,
    spectrum_of,
)
from edged.audio.sound import CHUNK, Samples

Source = Callable[[], Playback | None]
"""Gives what is being played, or was last. It is asked once for each chunk."""

_LINGER_CHUNKS = 12
_CLEAR_IN_A_NEW_ROOM = 7.0
_CLEAR_IN_A_KNOWN_ROOM = 5.0
_POOR_FIT = 0.4
_LEAD = 96  # The strongest sound to arrive need not be the first.

_RADIANS = np.linspace(0, np.pi, BINS, dtype=np.float32)
_NEIGHBOURS = np.full(9, 1 / 9, np.float32)
_SURE_DEVIATIONS = 12.0
_PULL = 0.6
_DRIFT_PULL = 0.03
_STIFFNESS = 100.0
_MOST_DRIFT = 500e-6 * CHUNK


class EchoPath:
    """The room is kept from one playback to the next, so only the delay must be found again."""

    def __init__(self, source: Source) -> None:
        self._source = source
        self._latest: Playback | None = None
        self._end = 0
        self._idle_chunks = _LINGER_CHUNKS
        self._heard: deque[Samples] = deque(maxlen=HEARD // CHUNK)
        self._age_chunks = 0
        self._room: Room | None = None
        self._found: Playback | None = None
        self._position = 0.0
        """The sample of `_found` that the microphone has reached."""
        self._moved = False
        self._drift = 0.0
        self._gain = 1.0
        self._left = 1.0
        """The share of the sound that cancelling has been leaving."""

    def lose_place(self) -> None:
        self._found, self._age_chunks = None, 0

    def update(self) -> None:
        """Call as each chunk is recorded."""
        playback = self._source()
        self._idle_chunks += 1
        if playback is not self._latest:
            self._latest, self._end, self._age_chunks = playback, 0, 0
        if playback and playback.end > self._end:
            if self._idle_chunks > _LINGER_CHUNKS:
                self.lose_place()
            self._end, self._idle_chunks = playback.end, 0

    @property
    def behind(self) -> bool:
        """Whether the microphone has heard sound of which the copy is still to come."""
        following = self._found is not None and self._found is self._latest
        coming = self._idle_chunks < LONGEST_LAG // CHUNK
        return following and coming and self._position + CHUNK > self._end

    def echo_in(self, heard: Samples) -> tuple[Samples, Power] | None:
        """The echo in the next chunk and the power that it may have missed, if there is one."""
        self._position += CHUNK + self._drift
        if self._latest and self._idle_chunks < _LINGER_CHUNKS:
            self._heard.append(heard)
            self._age_chunks += 1
            if self._age_chunks > 1 and self._age_chunks % self._chunks_between_searches() == 0:
                self._search(self._latest)
        if not (self._room and self._found and self._position < self._found.end + TAIL):
            return None
        length = CHUNK + (TAIL if self._moved else CHUNK)
        echo = self._room.predict(self._found.exactly_before(self._position, length))
        self._moved = False
        heard_bins, echo_bins = spectrum_of(heard), spectrum_of(echo)
        self._follow(heard_bins, echo_bins)
        error = heard_bins - self._gain * echo_bins
        missed = self._room.learn(error, self._gain)
        left = float(power(error).sum() / (power(heard_bins).sum() + TINY))
        self._left += 0.2 * (min(left, 1) - self._left)
        return self._gain * echo, missed

    def _follow(self, heard: Spectrum, echo: Spectrum) -> None:
        """The room is learned too slowly for a turn of the volume, or for the clocks' drift.

        At 100 parts in a million, 2 kHz is out of phase in two seconds.
        """
        error = heard - self._gain * echo
        left = power(error)
        weight = 1 / (np.convolve(left, _NEIGHBOURS, "same") + TINY)
        likeness, evidence = error * echo.conj() * weight, power(echo) * weight
        sureness = float(evidence.sum()) + TINY
        louder = float(likeness.real.sum()) / sureness
        if abs(louder) * sureness**0.5 > _SURE_DEVIATIONS:
            gain = max(self._gain + louder, 0)
            does_harm = left.sum() > power(heard).sum()
            if does_harm or power(heard - gain * echo).sum() < 0.4 * left.sum():
                self._gain = gain
                return
        early = float(likeness.imag @ _RADIANS) * self._gain
        early /= float(evidence @ _RADIANS**2) * self._gain**2 + _STIFFNESS
        self._position += _PULL * early
        self._drift = max(-_MOST_DRIFT, min(self._drift + _DRIFT_PULL * early, _MOST_DRIFT))

    def _chunks_between_searches(self) -> int:
        if self._found is self._latest:
            return 8 if self._left > 0.5 else 32
        return 1 if self._age_chunks < 16 else 2 if self._age_chunks < 48 else 8

    def _search(self, playback: Playback) -> None:
        """Music repeats itself and people talk over it, so a match must also predict better."""
        heard = np.concatenate(list(self._heard)[-self._age_chunks :])

        def played(position: float) -> Samples:
            return playback.exactly_before(position, TAIL + len(heard))

        comparison = Comparison(heard, playback)
        direct, fit = comparison.best(), 0.0
        if room := self._room:
            known = comparison.best(room.impulse_response())
            following = playback is self._found
            settled = following and abs(known.position - self._position) < 2 and self._left < 0.5
            if settled or max(known.clarity, direct.clarity) < _CLEAR_IN_A_KNOWN_ROOM:
                return
            if following:
                fit = _fit(heard, room.echo_of(played(self._position)))
            moved = _fit(heard, room.echo_of(played(known.position)))
            if known.clarity > _CLEAR_IN_A_KNOWN_ROOM and _is_better(moved, fit):
                self._found, self._position, self._moved = playback, known.position, True
                return
            fit = max(fit, moved)
        if direct.clarity > _CLEAR_IN_A_NEW_ROOM and fit < _POOR_FIT:
            position = direct.position + _LEAD
            room, echo = learn_room(played(position)[:, :-CHUNK], heard[:-CHUNK])
            if _is_better(_fit(heard[:-CHUNK], echo), fit):
                self._room, self._gain = room, 1.0
                self._found, self._position, self._moved = playback, position, True


def _fit(heard: Samples, echo: Samples) -> float:
    """The share of `heard` that `echo` explains. The bass is played down, as it fits anywhere."""
    heard, echo = np.diff(heard), np.diff(echo)
    return max(float(heard @ echo), 0) ** 2 / (float(heard @ heard) * float(echo @ echo) or 1)


def _is_better(fit: float, than: float) -> bool:
    return fit > 1.5 * than + 0.04
