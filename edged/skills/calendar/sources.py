"""Every configured calendar as one, of which a part may be down or unreadable."""

import asyncio
import math
from collections.abc import Awaitable, Callable, Iterable
from dataclasses import dataclass, field
from datetime import datetime, timedelta
from functools import partial
from pathlib import Path
from urllib.parse import urlsplit

from edged.config.settings import CalendarConfig
from edged.feeds.errors import ServiceError
from edged.feeds.feed import MAX_AGE, Build, Feed, keep_fresh
from edged.feeds.fetching import read_source, version_of
from edged.feeds.index import Index
from edged.language import Message, Period, say
from edged.runtime.clock import Clock
from edged.runtime.files import read_secret
from edged.scheduling.events import Event, Gap
from edged.skills.calendar.caldav import CalDav, Collection
from edged.skills.calendar.events import MAX_EVENTS, events_in, gaps_in
from edged.skills.calendar.indexing import DAYS_AHEAD, DAYS_BACK, index_file, index_listing

KEEP_SECONDS = 300
"""An ICS address gives a calendar's whole history every time."""
REFRESH_SECONDS = 3600
MAX_CHILDREN = 2


@dataclass(frozen=True)
class _Opened:
    name: Message
    feed: Feed | None
    fault: Message | None
    writable: bool = False


@dataclass
class Pages:
    """The calendars as they are for one request."""

    indexes: list[tuple[Message, Index, bool]]
    """Each one's name, and whether it can be changed."""
    stale: dict[Message, Message]
    """By name, a sentence on each for which an earlier copy stands in."""
    gaps: dict[Gap, None] = field(default_factory=dict)
    """What the periods that were looked at may lack."""

    async def events(self, period: Period, having: Iterable[str] = ()) -> list[Event]:
        """In order, and only those with every keyword. What two calendars share counts once."""
        found: dict[object, Event] = {}
        for name, index, writable in self.indexes:
            events = await events_in(index, period, having, writable)
            gaps = await gaps_in(index, period, name)
            if len(events) == MAX_EVENTS:
                gaps.append(Gap("", str(say.calendar.first_events(MAX_EVENTS))))
            self.gaps |= dict.fromkeys(gaps)
            for event in events:
                found.setdefault((event.title, event.start, event.end, event.place), event)
        return sorted(found.values(), key=lambda event: (event.start, event.title))


class CalendarSources:
    def __init__(self, config: CalendarConfig, clock: Clock) -> None:
        self.server = CalDav(config) if config.caldav_url else None
        self._config, self._clock = config, clock
        self._children = asyncio.Semaphore(MAX_CHILDREN)
        private = read_secret("EDGED_CALENDAR_ICS", config.private_ics_file).split()
        self._names = {source: _name_of(source) for source in config.ics} | {
            source: say.calendar.private(number) for number, source in enumerate(private, 1)
        }
        self._feeds: dict[tuple[str, datetime | None], Feed] = {}
        """By address, and by the day that each is around if that is not today."""
        self._collections: list[Collection] = []

    @property
    def is_set_up(self) -> bool:
        return bool(self.server or self._names)

    async def open(self, period: Period | None = None) -> Pages:
        """For the months around today, unless `period` lies beyond them."""
        now, day = self._clock.now(), None
        ahead = timedelta(DAYS_AHEAD - 7) - MAX_AGE
        if period and not now - timedelta(DAYS_BACK - 1) < period.start < now + ahead:
            day = period.start
            await self._drop(key for key in self._feeds if key[1] not in (None, day))
        served, *files = await asyncio.gather(
            self._open_server(day), *(self._open_file(source, day) for source in self._names)
        )
        opened = [*served, *(each for some in files for each in some)]
        pages = Pages([], {})
        for each in opened:
            name = each.name if len(opened) > 1 else say.calendar.SERVICE
            if each.feed and each.feed.copy:
                pages.indexes.append((name, each.feed.copy.index, each.writable))
                if each.fault:
                    pages.stale.setdefault(name, each.feed.remark(name, each.fault))
            else:
                fault = each.fault or say.services.BROKEN
                pages.gaps[Gap("", str(say.calendar.left_out(name, fault)))] = None
        if not pages.indexes:
            raise ServiceError(opened[0].fault or say.services.BROKEN)
        if period and period.end > (day or now) + ahead:
            pages.gaps[Gap("", str(say.calendar.A_YEAR_AHEAD))] = None
        return pages

    async def keep_fresh(self) -> None:
        await keep_fresh(say.calendar.SERVICE, self.open, REFRESH_SECONDS, self._clock)

    async def close(self) -> None:
        await self._drop(self._feeds)

    async def _drop(self, keys: Iterable[tuple[str, datetime | None]]) -> None:
        await asyncio.gather(*[self._feeds.pop(key).close() for key in list(keys)])

    async def _open_file(self, source: str, day: datetime | None) -> list[_Opened]:
        seconds = self._config.timeout_seconds
        fetch = partial(read_source, source, seconds)
        feed = self._feed(source, day, fetch, index_file, KEEP_SECONDS)
        fault = await feed.update(await version_of(source, seconds))
        return [_Opened(self._names[source], feed, fault)]

    async def _open_server(self, day: datetime | None) -> list[_Opened]:
        """The server is always asked what has changed, so that an answer is never behind it."""
        if (server := self.server) is None:
            return []
        try:
            self._collections = await server.collections()
        except ServiceError as error:
            name = say.calendar.SERVER
            kept = [self._feeds.get((each.url, day)) for each in self._collections]
            return [_Opened(name, feed, error.fault) for feed in kept or [None]]
        known = {*self._names, *(each.url for each in self._collections)}
        await self._drop(key for key in self._feeds if key[0] not in known)

        async def open_one(found: Collection) -> _Opened:
            async def fetch() -> bytes:
                middle = day or self._clock.now()
                first, last = middle - timedelta(DAYS_BACK + 2), middle + timedelta(DAYS_AHEAD + 2)
                return await server.listing(found.url, first, last)

            feed = self._feed(found.url, day, fetch, partial(index_listing, found.url), math.inf)
            fault = await feed.update(f"{found.version} {self._clock.now().date()}")
            return _Opened(say.calendar.called(found.name), feed, fault, found.removes)

        return await asyncio.gather(*map(open_one, self._collections))

    def _feed(
        self,
        url: str,
        day: datetime | None,
        fetch: Callable[[], Awaitable[bytes]],
        build: Build,
        keep_seconds: float,
    ) -> Feed:
        if (url, day) not in self._feeds:
            seconds = self._config.timeout_seconds
            self._feeds[url, day] = Feed(
                fetch, build, keep_seconds, seconds, self._clock, self._children, day
            )
        return self._feeds[url, day]


def _name_of(source: str) -> Message:
    """Never the whole of an address, which may be as good as a password."""
    if "://" not in source:
        return say.calendar.called(Path(source).stem)
    try:
        return say.calendar.at_host(urlsplit(source).hostname)
    except ValueError:
        return say.calendar.ONE
