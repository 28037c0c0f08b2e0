"""A request in; the same with its speaker named, as far as that is known, out."""

from collections.abc import Sequence
from dataclasses import replace

from edged.language.calls import Call
from edged.runtime.clock import Clock
from edged.turns.messages import Request

INTRODUCTION_SECONDS = 300
"""Counted from the introduction, not the last turn, or a busy room would stay Ada's all day."""


class Speakers:
    def __init__(self, default: str, clock: Clock) -> None:
        self._default = default
        self._clock = clock
        self._introduced: dict[tuple[str, str], tuple[str, float]] = {}

    def note(self, request: Request, calls: Sequence[Call]) -> None:
        """Take in any "this is Ada". It holds for that conversation and room alone."""
        now = self._clock.monotonic()
        for call in calls:
            if call.verb == "speaker" and not request.user:
                fresh = {key: each for key, each in self._introduced.items() if each[1] > now}
                name = call.what.removesuffix("'s")
                fresh[request.conversation, request.room] = name, now + INTRODUCTION_SECONDS
                self._introduced = fresh

    def identified(self, request: Request) -> Request:
        """Its own `user`, else whoever has lately introduced themselves, else the default."""
        name, until = self._introduced.get((request.conversation, request.room), ("", 0.0))
        introduced = name if self._clock.monotonic() < until else ""
        return replace(request, user=request.user or introduced or self._default)
