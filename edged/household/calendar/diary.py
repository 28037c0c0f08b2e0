"""Every configured calendar in; one list of events, in order, out."""

import asyncio
from functools import partial

from edged.clock import Clock
from edged.config.settings import CalendarConfig
from edged.household.calendar.caldav import CalDav
from edged.household.calendar.events import Event, Sheet, events_in, parse
from edged.household.fetching import Cached, read_source
from edged.household.periods import Period
from edged.textfiles import read_secret

KEEP_SECONDS = 300
"""An ICS address gives a calendar's whole history every time."""


class Diary:
    def __init__(self, config: CalendarConfig, clock: Clock) -> None:
        self.server = CalDav(config) if config.caldav_url else None
        private = read_secret("EDGED_CALENDAR_ICS", config.private_ics_file).split()
        self._feeds = [
            Cached(partial(_load, source, config.timeout_seconds), KEEP_SECONDS, clock)
            for source in (*config.ics, *private)
        ]

    @property
    def is_set_up(self) -> bool:
        return bool(self.server or self._feeds)

    async def events(self, period: Period) -> list[Event]:
        sheets = await self.server.sheets(period) if self.server else []
        sheets += await asyncio.gather(*(feed.get() for feed in self._feeds))
        return await asyncio.to_thread(_merged, sheets, period)


async def _load(source: str, seconds: float) -> Sheet:
    return Sheet(await asyncio.to_thread(parse, await read_source(source, seconds)))


def _merged(sheets: list[Sheet], period: Period) -> list[Event]:
    """What two calendars share counts once."""
    found: dict[object, Event] = {}
    for sheet in sheets:
        for event in events_in(sheet, period):
            found.setdefault((event.title, event.start, event.end, event.place), event)
    return sorted(found.values(), key=lambda event: (event.start, event.title))
