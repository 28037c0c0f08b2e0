"""Reads programmes and wishes for their meaning."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from datetime import timedelta
from functools import cached_property

from edged.feeds.feed import keep_fresh
from edged.judgement.judge import Judge
from edged.language import Period, gist, say, topics
from edged.language.meanings import Vectors
from edged.runtime.clock import Clock
from edged.skills.tv import kinds
from edged.skills.tv.guide import GuideSource, Programme
from edged.skills.tv.kinds import Wish

MAX_READ = 400
"""For one request. Each costs milliseconds, unless `Meanings` still has it."""
FITS = 0.4
"""The least chance at which a programme is taken to be of a kind."""
MAY_FIT = 0.15
AHEAD_SECONDS = 600
_TOGETHER = 16
"""Other requests get their turn at the model in between."""


@dataclass(frozen=True, eq=False)
class Listing:
    programme: Programme
    meaning: Vectors
    chances: Mapping[str, float]

    @cached_property
    def words(self) -> frozenset[str]:
        return gist(self.programme.listing)

    def chance_of(self, kind: str) -> float:
        """Certain if the guide's own categories say so."""
        is_stated = gist(kind) <= gist(self.programme.categories)
        return 1.0 if is_stated else self.chances.get(kind, 0.0)

    def nearness(self, wish: Wish) -> float:
        return float(self.meaning @ wish.meaning)

    def has_team(self, team: str) -> bool:
        is_sport = self.chance_of(kinds.SPORT) >= MAY_FIT
        return is_sport and topics.names_team(self.programme.listing, team)


async def read(programmes: Sequence[Programme], judge: Judge) -> list[Listing]:
    found: list[Listing] = []
    for start in range(0, min(len(programmes), MAX_READ), _TOGETHER):
        some = programmes[start : start + _TOGETHER]
        meanings = await judge.meanings.of([each.listing for each in some])
        found += map(Listing, some, meanings, kinds.kinds_of(meanings))
    return found


async def wishes(texts: Sequence[str], judge: Judge) -> list[Wish]:
    return list(map(kinds.wish_of, texts, await judge.meanings.of(texts)))


def tunable_first(programmes: Sequence[Programme]) -> list[Programme]:
    return sorted(programmes, key=lambda each: not each.channel.number)


async def read_ahead(source: GuideSource, judge: Judge, clock: Clock) -> None:
    """Keeps what is on, or about to be, in the cache of `Meanings`, so that no wish waits."""

    async def once() -> None:
        guide, now = await source.open(), clock.now()
        for moment in (now, now + timedelta(seconds=AHEAD_SECONDS)):
            then = Period(moment, moment + timedelta(seconds=1), say.tv.NOW)
            await read(tunable_first(await guide.during(then)), judge)

    await keep_fresh(say.tv.SERVICE, once, AHEAD_SECONDS, clock)
