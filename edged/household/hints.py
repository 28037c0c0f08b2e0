"""The little that these services ask of memory and judgement."""

from collections.abc import Awaitable, Callable
from dataclasses import dataclass


@dataclass(frozen=True)
class Hints:
    recall: Callable[[str, str], Awaitable[list[str]]]
    """A person and a subject in; what they have said that is nearest to it out."""
    pick: Callable[[str, list[str]], Awaitable[int | None]]
    """A goal and some options in; the place of the one that serves it, if any, out."""
