"""Keeps track of who is speaking, as far as that is known."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from edged.grounding.results import Question
from edged.hearing.voice_matching import CLEARLY_ANOTHER, VoiceSample, matcher
from edged.language import topics
from edged.language.calls import Call, Verb
from edged.memory.records import person
from edged.runtime.clock import Clock
from edged.skills.voices.voices import Voices
from edged.turns.messages import Request

INTRODUCTION_SECONDS = 300
"""Counted from the introduction, not the last turn, or a busy room would stay Ada's all day."""


@dataclass(frozen=True)
class _Introduction:
    name: str
    """Empty for a guest who would give none."""
    voice: VoiceSample | None
    until: float


class Speakers:
    def __init__(self, default: str, voices: Voices, clock: Clock) -> None:
        self.voices = voices
        self._default = default
        self._clock = clock
        self._introduced: dict[tuple[str, str], _Introduction] = {}
        self._asked: tuple[Question, Request] | None = None

    def note(self, request: Request, name: str) -> None:
        """An introduction holds for that conversation and room alone."""
        now = self._clock.monotonic()
        self._introduced = {key: each for key, each in self._introduced.items() if each.until > now}
        introduction = _Introduction(name, request.voice, now + INTRODUCTION_SECONDS)
        self._introduced[request.conversation, request.room] = introduction

    def note_question(self, question: Question | None, request: Request) -> None:
        if question and request.spoken:
            self._asked = question, request

    def as_answer(self, request: Request, question: Question | None) -> Request:
        """An answer belongs to whoever was asked. Most are too short to tell a voice by."""
        if not self._asked or self._asked[0] is not question:
            return request
        return replace(request, user=self._asked[1].user, voice=self._asked[1].voice)

    def identified(self, request: Request) -> Request:
        """With `known` as its user, or else the default, unless their voice would have told."""
        name = self.known(request)
        if name is None and not (request.spoken and person(self._default) in self.voices.prints):
            name = self._default
        return replace(request, user=name or "")

    def known(self, request: Request) -> str | None:
        """Its own `user`, else whose voice it is, else whoever has lately introduced themselves.

        That is empty for a guest who would give no name, and None if nothing tells.
        """
        if request.user:
            return request.user
        recognised = self.voices.recognised(request.voice)
        lately = self._introduced.get((request.conversation, request.room))
        if lately is None or self._clock.monotonic() >= lately.until:
            return recognised or None
        if recognised:
            # "No, this is Ben" holds for as long as Ben goes on being taken for Ada.
            is_corrected = self.voices.recognised(lately.voice) == recognised
            return lately.name if is_corrected else recognised
        return None if self._is_another(request.voice, lately) else lately.name

    def _is_another(self, voice: VoiceSample | None, lately: _Introduction) -> bool:
        theirs = [lately.voice.features] if lately.voice else []
        if (enrolled := self.voices.prints.get(lately.name)) is not None:
            theirs.append(enrolled)
        if voice is None or not theirs:
            return False
        return all(matcher().likeness(voice.features, each) < CLEARLY_ANOTHER for each in theirs)


def introduced_in(calls: Sequence[Call]) -> str:
    """The name in any "this is Ada"."""
    return next(
        (topics.person_named(c.what) for c in reversed(calls) if c.verb == Verb.SPEAKER), ""
    )
