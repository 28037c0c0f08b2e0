"""Finds channels and programmes in the guide's index."""

import asyncio
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from datetime import UTC, datetime
from functools import partial

from rapidfuzz import fuzz, process

from edged.config.settings import GuideConfig
from edged.feeds.errors import ServiceError
from edged.feeds.feed import Feed, keep_fresh
from edged.feeds.fetching import read_source, version_of
from edged.feeds.index import Index, has_all, spaced
from edged.language import Message, Period, Text, alike, say, stems
from edged.runtime.clock import Clock
from edged.skills.tv.xmltv import MAX_CHANNELS, bare_name, read_guide

KEEP_SECONDS = 6 * 3600
MAX_FOUND = 300
_CHANNEL = "id, name, number, bare_names"


@dataclass(frozen=True, slots=True)
class Channel:
    name: str
    number: str
    """Empty if neither the settings nor the guide give one."""
    id: str = ""

    def __str__(self) -> str:
        return self.name


@dataclass(frozen=True, slots=True)
class Programme:
    channel: Channel
    start: datetime
    title: str
    categories: str
    about: str

    @property
    def listing(self) -> str:
        return ". ".join(filter(None, (self.title, self.categories, self.about)))


class GuideSource:
    def __init__(self, config: GuideConfig, clock: Clock) -> None:
        self._config = config
        self.is_set_up = bool(config.xmltv)
        self.own_channels = {
            bare_name(name): Channel(name, str(number)) for name, number in config.channels.items()
        }
        self.own_channels.pop("", None)
        self._clock = clock
        fetch = partial(read_source, config.xmltv, config.timeout_seconds)
        self._feed = Feed(
            fetch, read_guide, KEEP_SECONDS, config.timeout_seconds, clock, asyncio.Semaphore()
        )

    def own_channel(self, said: str) -> Channel | None:
        return self.own_channels.get(bare_name(said))

    async def open(self) -> "Guide":
        """The newest index that can be had in time."""
        version = await version_of(self._config.xmltv, self._config.timeout_seconds)
        fault = await self._feed.update(version)
        if self._feed.copy is None:
            raise ServiceError(fault or say.services.BROKEN)
        stale = [self._feed.remark(say.tv.SERVICE, fault)] if fault else []
        return Guide(self._feed.copy.index, self.own_channels, stale)

    async def keep_fresh(self) -> None:
        await keep_fresh(say.tv.SERVICE, self.open, KEEP_SECONDS, self._clock)

    async def close(self) -> None:
        await self._feed.close()


@dataclass(frozen=True)
class Guide:
    """Programmes come in the order in which they start."""

    index: Index
    own_channels: Mapping[str, Channel]
    stale: list[Message] = field(default_factory=list)

    async def channel_called(self, said: str) -> Channel | None:
        """By its whole name, so that "news" stays a kind of programme."""
        if not (wanted := bare_name(said)):
            return None
        query = f"SELECT {_CHANNEL} FROM channels WHERE instr(bare_names, ?) ORDER BY rowid"
        found = [self._channel(*row) for row in await self.index.rows(query, spaced([wanted]))]
        return min(found, key=lambda channel: not channel.number, default=None)

    async def channel_numbered(self, number: str) -> Channel | None:
        for own in self.own_channels.values():
            if own.number == number and (found := await self.channel_called(own.name)):
                return found
        query = f"SELECT {_CHANNEL} FROM channels WHERE number = ? ORDER BY rowid"
        listed = (self._channel(*row) for row in await self.index.rows(query, number))
        return next((each for each in listed if each.number == number), None)

    async def during(
        self, period: Period, channel: Channel | None = None, most: int = MAX_CHANNELS
    ) -> list[Programme]:
        if channel:
            return await self._find(period, "channel = ?", [channel.id], most)
        return await self._find(period, "1", [], most)

    async def titled(self, said: str, period: Period) -> list[Programme]:
        """Those whose title has every word that was said, give or take its spelling."""
        if not (wanted := stems(said)):
            return []
        spellings = [await self._spellings(stem) for stem in wanted]
        each_word = " AND ".join(_has_any("title_stems", len(each)) for each in spellings)
        values = ["".join(wanted), *(spelling for each in spellings for spelling in each)]
        condition = f"instr(title_stems, ?) OR {each_word}"
        return await self._find(period, condition, [spaced([each]) for each in values])

    async def of_kind(self, words: Iterable[str], period: Period) -> list[Programme]:
        return await self._find(period, *has_all("kind_words || channels.words", words))

    async def about(self, words: Iterable[str], period: Period) -> list[Programme]:
        return await self._find(period, *has_all("kind_words || about_words", words))

    async def remarks(self, period: Period) -> list[Text]:
        """Sentences on what an answer about this period may lack."""
        start, end = period.start.timestamp(), period.end.timestamp()
        query = "SELECT count(*) FROM skipped WHERE start < ? AND stop > ?"
        [(count,)] = await self.index.rows(query, end, start)
        skipped = [say.tv.skipped(count)] * bool(count)
        others = await self.index.rows("SELECT text FROM remarks WHERE start < ?", end)
        return [*self.stale, *(text for (text,) in others), *skipped]

    async def _spellings(self, stem: str) -> list[str]:
        """In one string, as a row for each word would take the GIL thousands of times."""
        query = "SELECT group_concat(stem, ' ') FROM vocabulary WHERE abs(length(stem) - ?) < 4"
        [(listed,)] = await self.index.rows(query, len(stem))
        nearest = process.extract(stem, (listed or "").split(), scorer=fuzz.ratio, limit=10)
        return [stem, *(word for word, _, _ in nearest if alike(stem, word))]

    async def _find(
        self, period: Period, condition: str, values: list[str], most: int = MAX_FOUND
    ) -> list[Programme]:
        rows = await self.index.rows(
            f"SELECT start, title, categories, about, {_CHANNEL} "
            "FROM programmes CROSS JOIN channels ON id = channel "
            f"WHERE start < ? AND stop > ? AND ({condition}) ORDER BY programmes.rowid LIMIT ?",
            *(period.end.timestamp(), period.start.timestamp(), *values, most),
        )
        return [
            Programme(
                self._channel(*channel),
                datetime.fromtimestamp(start, UTC),
                title,
                categories,
                about,
            )
            for start, title, categories, about, *channel in rows
        ]

    def _channel(self, key: str, name: str, number: str, bare_names: str) -> Channel:
        own = next(filter(None, map(self.own_channels.get, bare_names.split())), None)
        return Channel(name, own.number if own else number, key)


def _has_any(column: str, count: int) -> str:
    return f"({' OR '.join([f'instr({column}, ?)'] * count)})"
