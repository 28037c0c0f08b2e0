"""Picks the option that best serves a goal, or none."""

import logging
from collections.abc import Awaitable, Callable, Mapping, Sequence

from edged.config import Config
from edged.english.stems import terms
from edged.judgement.tables import load_tables, names_in
from edged.language.meanings import meanings_for

log = logging.getLogger(__name__)

FITS = 0.4
"""The least cosine at which an option serves a goal. docs/measurements.md has the measurements."""
LEAD = 0.1

Glosses = list[tuple[str, Sequence[str]]]
Pick = Callable[[str, Sequence[str]], Awaitable[int | None]]
"""Raises `TimeoutError` if it has no verdict in time."""


class Judge:
    def __init__(
        self, config: Config, larger_model: Callable[[], Pick | None] = lambda: None
    ) -> None:
        self.tables = load_tables(config.judgement.file)
        glossary, shipped = self.tables.glossary, load_tables(None).glossary
        self._glossary = _by_name(glossary)
        self._own = _by_name({key: its for key, its in glossary.items() if its != shipped.get(key)})
        self.meanings = meanings_for(config.models)
        self._larger_model = larger_model

    @property
    def has_larger_model(self) -> bool:
        return self._larger_model() is not None

    async def ping(self) -> None:
        await self.meanings.ping()

    async def pick(self, goal: str, options: Sequence[str], clearly: bool = False) -> int | None:
        """The index of the best option, or None when nothing fits.

        With `clearly`, a close call is None too. That is for options that exclude each other,
        since MiniLM finds "too hot" and "too cold" much alike.
        """
        if not options:
            return None
        if larger := self._larger_model():
            try:
                return await larger(goal, options)
            except TimeoutError:
                log.warning("The larger model missed its deadline, so MiniLM picked instead")
        scores = await self.scores(goal, [self.glossed(option) for option in options])
        best, second, *_ = sorted([*scores, 0.0], reverse=True)
        return scores.index(best) if best >= FITS and best - second >= LEAD * clearly else None

    async def scores(self, goal: str, options: Sequence[Sequence[str]]) -> list[float]:
        """How near the goal is in meaning to each option, by the nearest of its descriptions."""
        texts = list(dict.fromkeys(text for option in options for text in option))
        vectors = await self.meanings.of([goal, *texts])
        nearness: Mapping[str, float] = dict(
            zip(texts, (vectors[1:] @ vectors[0]).tolist(), strict=True)
        )
        # Of two options that share a description, the one that is itself nearer wins.
        return [max(map(nearness.__getitem__, each)) + nearness[each[0]] / 100 for each in options]

    def glossed(self, option: str) -> list[str]:
        """The option, and then what the glossary says of it."""
        return [option, *_said_of(option, self._glossary)]

    def own_glosses(self, option: str) -> list[str]:
        """What the household's own entries say of it."""
        return _said_of(option, self._own) if self._own else []


def _by_name(glossary: Mapping[str, Sequence[str]]) -> Glosses:
    return [(_spaced(name), phrases) for key, phrases in glossary.items() for name in names_in(key)]


def _said_of(option: str, glosses: Glosses) -> list[str]:
    said = _spaced(option)
    return [phrase for name, phrases in glosses if name in said for phrase in phrases]


def _spaced(text: str) -> str:
    return f" {' '.join(terms(text))} "
