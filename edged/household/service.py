"""The one way in to the household services: a call in; an outcome, a plan or a deed out."""

import asyncio
import logging
from collections.abc import Awaitable, Callable, Sequence
from dataclasses import replace
from typing import Self, TypeVar

from edged.config import Config
from edged.feeds.errors import Deed, ServiceError, Verdict
from edged.feeds.feed import STILL_READING
from edged.grounding.results import Failure, Outcome, Plan, Refusal
from edged.grounding.situation import Situation
from edged.household.hints import Hints
from edged.language.calls import Call
from edged.runtime.clock import Clock
from edged.skills.calendar.skill import Calendar
from edged.skills.calendar.sources import CalendarSources
from edged.skills.mail.skill import Mail
from edged.skills.tv.guide import KEEP_SECONDS, GuideSource
from edged.skills.tv.skill import Television
from edged.skills.weather.skill import Weather
from edged.storage.store import new_id

log = logging.getLogger(__name__)

T = TypeVar("T")

MAX_WAITING_DEEDS = 50
FIRST_REFRESH_SECONDS = 5
CALENDAR_REFRESH_SECONDS = 3600
_SPENT = Refusal("I am no longer waiting to do that. Ask again from the start.")
_NAMES = {"weather": "weather service", "calendar": "calendar", "mail": "mail server"}


class Household:
    """Indexes in the background for as long as its `async with` block lasts."""

    def __init__(
        self, config: Config, hints: Hints, clock: Clock, shares: "Household | None" = None
    ) -> None:
        """With `shares`, it uses that one's indexes and makes none of its own."""
        self._clock = clock
        self._calendars: CalendarSources = (
            shares._calendars if shares else CalendarSources(config.calendar, clock)
        )
        self._guide: GuideSource = shares._guide if shares else GuideSource(config.guide, clock)
        self._weather = Weather(config, hints)
        self._calendar = Calendar(self._calendars, config.box, hints)
        self._mail = Mail(config, hints)
        self._television = Television(self._guide, hints)
        self._waiting: dict[Call, Deed] = {}
        self._indexing: list[asyncio.Task[None]] = []

    async def __aenter__(self) -> Self:
        for name, source, seconds in (
            ("calendar", self._calendars, CALENDAR_REFRESH_SECONDS),
            ("guide", self._guide, KEEP_SECONDS),
        ):
            if source.is_set_up:
                self._indexing.append(
                    asyncio.create_task(self._refresh(name, source.open, seconds))
                )
        return self

    async def __aexit__(self, *_: object) -> None:
        for task in self._indexing:
            task.cancel()
        await asyncio.gather(*self._indexing, return_exceptions=True)
        await self._calendars.close()
        await self._guide.close()

    async def _refresh(
        self, name: str, read: Callable[[], Awaitable[object]], seconds: int
    ) -> None:
        await self._clock.sleep(FIRST_REFRESH_SECONDS)
        while True:
            try:
                await read()
            except ServiceError as error:
                if str(error) != STILL_READING:
                    _reported(name, error)
            except Exception:
                log.exception("The %s could not be indexed", name)
            await self._clock.sleep(seconds)

    def takes(self, calls: Sequence[Call]) -> int:
        return int(calls[0].verb in _NAMES or self._television.takes(calls[0]))

    async def handle(self, calls: Sequence[Call], situation: Situation) -> Outcome | Plan | Deed:
        call = calls[0]
        if call in self._waiting:
            return self._waiting[call]
        if call.name and call.verb in ("calendar", "mail"):  # Only a deed's call has a name.
            return _SPENT
        serve: Callable[[Call, Situation], Awaitable[Outcome | Plan | Deed]]
        match call.verb:
            case "weather":
                serve = self._weather.handle
            case "calendar":
                serve = self._calendar.handle
            case "mail":
                serve = self._mail.handle
            case _:
                serve = self._television.handle
        result = await _plainly(call.verb, serve(call, situation))
        return self._hold(result) if isinstance(result, Deed) else result

    async def test(self, call: Call, situation: Situation) -> Verdict | Outcome:
        """An `if` about the weather or the calendar."""
        service = self._weather if call.what == "weather" else self._calendar
        return await _plainly(call.what, service.test(call, situation))

    def _hold(self, deed: Deed) -> Deed:
        """A yes must do what was read back, even if new mail has come in since.

        So the deed waits under a call of its own, which no sentence can produce.
        """
        call = replace(deed.call, name=new_id())

        async def once() -> Outcome:
            if self._waiting.pop(call, None) is None:
                return _SPENT
            return await _plainly(call.verb, deed.do())

        self._waiting[call] = replace(deed, call=call, do=once)
        if len(self._waiting) > MAX_WAITING_DEEDS:
            del self._waiting[next(iter(self._waiting))]
        return self._waiting[call]


async def _plainly(service: str, work: Awaitable[T]) -> T | Failure:
    try:
        return await work
    except ServiceError as error:
        return _reported(service, error)


def _reported(service: str, error: ServiceError) -> Failure:
    text = f"The {_NAMES.get(service, 'TV guide')} {error}."
    if str(error) == STILL_READING:
        return Failure(f"{text} Ask again in a moment.")
    log.warning("%s docs/household.md lists its settings.", text)
    return Failure(text)
