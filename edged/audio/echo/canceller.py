"""Takes the echo of each source out of the microphone's sound."""

from collections import deque
from collections.abc import Sequence

import numpy as np

from edged.audio.echo.delay import LONGEST_LAG
from edged.audio.echo.path import EchoPath, Source
from edged.audio.echo.residue import Suppressor
from edged.audio.sound import CHUNK, Samples, silence


class EchoCanceller:
    """Until an echo has been found, and once it has died away, not a sample is changed."""

    def __init__(self, sources: Sequence[Source] = ()) -> None:
        """Each source is sought in what those before it have left."""
        self._paths = [EchoPath(source) for source in sources]
        self.interrupt()

    def interrupt(self) -> None:
        """Some of the microphone's sound is missing. What is known of the room is kept."""
        self._spare = silence(0)
        self._waiting: deque[Samples] = deque()
        self._suppressor: Suppressor | None = None
        for path in self._paths:
            path.lose_place()

    def process(self, frame: Samples) -> list[Samples]:
        """The chunks that are ready, now that `frame` has been recorded."""
        sound = np.concatenate([self._spare, frame], dtype=np.float32)
        whole = len(sound) // CHUNK * CHUNK
        self._spare = sound[whole:]
        for chunk in sound[:whole].reshape(-1, CHUNK):
            self._waiting.append(chunk)
            for path in self._paths:
                path.update()
        ready = []
        while self._waiting and not self._must_wait():
            ready += self._clean(self._waiting.popleft())
        return ready

    def _must_wait(self) -> bool:
        may_wait = len(self._waiting) * CHUNK <= LONGEST_LAG
        return may_wait and any(path.behind for path in self._paths)

    def _clean(self, heard: Samples) -> list[Samples]:
        rest, missed = heard, []
        for path in self._paths:
            if found := path.echo_in(rest):
                rest = rest - found[0]
                missed.append(found[1])
        if missed:
            self._suppressor = self._suppressor or Suppressor()
            return self._suppressor.process(rest, heard - rest, np.sum(missed, axis=0))
        held = self._suppressor.held() if self._suppressor else []
        self._suppressor = None
        return [*held, heard]
