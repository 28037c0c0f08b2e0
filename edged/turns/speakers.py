"""Keeps track of who is speaking, as far as that is known."""

from collections.abc import Sequence
from dataclasses import replace

from edged.language import topics
from edged.language.calls import Call, Verb
from edged.runtime.clock import Clock
from edged.turns.messages import Request

INTRODUCTION_SECONDS = 300
"""Counted from the introduction, not the last turn, or a busy room would stay Ada's all day."""


class Speakers:
    def __init__(self, default: str, clock: Clock) -> None:
        self._default = default
        self._clock = clock
        self._introduced: dict[tuple[str, str], tuple[str, float]] = {}

    def note(self, request: Request, name: str) -> None:
        """An introduction holds for that conversation and room alone."""
        now = self._clock.monotonic()
        self._introduced = {key: each for key, each in self._introduced.items() if each[1] > now}
        self._introduced[request.conversation, request.room] = name, now + INTRODUCTION_SECONDS

    def identified(self, request: Request) -> Request:
        """Its own `user`, else whoever has lately introduced themselves, else the default."""
        name, until = self._introduced.get((request.conversation, request.room), ("", 0.0))
        introduced = name if self._clock.monotonic() < until else ""
        return replace(request, user=request.user or introduced or self._default)


def introduced_in(calls: Sequence[Call]) -> str:
    """The name in any "this is Ada"."""
    return next(
        (topics.person_named(c.what) for c in reversed(calls) if c.verb == Verb.SPEAKER), ""
    )
