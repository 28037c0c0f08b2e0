"""A goal and some options in; the option that serves the goal out, or none."""

from collections.abc import Sequence

from edged.config import Config
from edged.memory.meaning import meanings_for

FITS = 0.3


class Judge:
    def __init__(self, config: Config) -> None:
        self._meanings = meanings_for(config.models)

    async def pick(self, goal: str, options: Sequence[str]) -> int | None:
        """The index of the best option, or None when nothing fits."""
        if not options:
            return None
        vectors = await self._meanings.of([goal, *options])
        scores = vectors[1:] @ vectors[0]
        return int(scores.argmax()) if scores.max() >= FITS else None
