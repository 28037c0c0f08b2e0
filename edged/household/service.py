"""The one way in to the household services: a call in; an outcome, a plan or a deed out."""

import logging
from collections.abc import Awaitable, Callable, Sequence
from dataclasses import replace
from typing import TypeVar

from edged.clock import Clock
from edged.config import Config
from edged.grounding.results import Failure, Outcome, Plan
from edged.grounding.situation import Situation
from edged.household.calendar.requests import Calendar
from edged.household.hints import Hints
from edged.household.mail.requests import Mail
from edged.household.results import Deed, ServiceError, Verdict
from edged.household.tv.requests import Television
from edged.household.weather.requests import Weather
from edged.language.calls import Call
from edged.storage import new_id

log = logging.getLogger(__name__)

T = TypeVar("T")

MAX_WAITING_DEEDS = 50
_NAMES = {"weather": "weather service", "calendar": "calendar", "mail": "mail server"}


class Household:
    def __init__(self, config: Config, hints: Hints, clock: Clock) -> None:
        self._weather = Weather(config, hints)
        self._calendar = Calendar(config, hints, clock)
        self._mail = Mail(config, hints)
        self._television = Television(config.guide, hints, clock)
        self._waiting: dict[Call, Deed] = {}

    def takes(self, calls: Sequence[Call]) -> int:
        return int(calls[0].verb in _NAMES or self._television.takes(calls[0]))

    async def handle(self, calls: Sequence[Call], situation: Situation) -> Outcome | Plan | Deed:
        call = calls[0]
        if call in self._waiting:
            return self._waiting[call]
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
        self._waiting[call] = replace(deed, call=call, do=lambda: _plainly(call.verb, deed.do()))
        if len(self._waiting) > MAX_WAITING_DEEDS:
            del self._waiting[next(iter(self._waiting))]
        return self._waiting[call]


async def _plainly(service: str, work: Awaitable[T]) -> T | Failure:
    try:
        return await work
    except ServiceError as error:
        text = f"The {_NAMES.get(service, 'TV guide')} {error}."
        log.warning("%s docs/household.md lists its settings.", text)
        return Failure(text)
