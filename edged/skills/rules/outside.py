"""Asks the weather and the calendar on a rule's behalf, and watches them for its triggers."""

import asyncio
from collections.abc import Callable
from dataclasses import dataclass, field, replace
from functools import partial

from edged.feeds.errors import ServiceError
from edged.grounding.results import Answer, Failure, Question, Refusal
from edged.grounding.situation import Situation
from edged.language import Message, say
from edged.language.calls import Action, Call, Forecasts, Verb
from edged.runtime.clock import Cancel, Clock
from edged.runtime.tasks import Tasks
from edged.skills.calendar.skill import CalendarSkill
from edged.skills.conditions import Verdict
from edged.skills.rules import model
from edged.skills.weather.skill import WeatherSkill

LOOK_EVERY_S = {model.Weather: 600, model.Calendar: 60}


@dataclass(frozen=True)
class Outside:
    weather: WeatherSkill
    calendar: CalendarSkill
    situation: Callable[[], Situation]

    async def test(self, part: model.Outside, right_now: bool = False) -> bool | Refusal | Failure:
        """A calendar is otherwise asked about the whole day."""
        try:
            if isinstance(part, model.Weather):
                call = Call(Verb.IF, state=part.weather, above=part.above, below=part.below)
                call = replace(call, room=part.place, day=part.day)
                found = await self.weather.test(call, self.situation())
            else:
                call = Call(Verb.IF, state=part.calendar, day=part.day)
                found = await self.calendar.test(call, self.situation(), right_now and not part.day)
        except ServiceError as error:
            return Failure(error.report(_service(isinstance(part, model.Weather))))
        if isinstance(found, Verdict):
            return found.holds
        return found if isinstance(found, Failure) else Refusal(found.text or say.turns.CANNOT)

    async def report(self, step: model.Report) -> Answer | Refusal | Failure:
        of_weather = step.report != "calendar"
        try:
            if of_weather:
                topic = Forecasts.GENERAL if step.report == "weather" else step.report
                call = Call(Verb.WEATHER, topic, room=step.place, day=step.day or "today")
                told = await self.weather.plan([call], self.situation())
            else:
                call = Call(Verb.CALENDAR, Action.READ, day=step.day or "today")
                told = await self.calendar.plan([call], self.situation())
        except ServiceError as error:
            return Failure(error.report(_service(of_weather)))
        assert isinstance(told, Answer | Refusal | Failure | Question)
        return Refusal(told.text) if isinstance(told, Question) else told


@dataclass
class Lookout:
    """Fires a rule when what it waits for begins. What is so at the first look fires nothing."""

    outside: Outside
    clock: Clock
    tasks: Tasks
    fire: Callable[[str], object]
    _next: dict[str, Cancel] = field(default_factory=dict)

    def watch(self, key: str, trigger: model.Outside) -> None:
        if key not in self._next:
            self._look_in(0, key, trigger, None)

    def drop(self, key: str) -> None:
        if key in self._next:
            self._next.pop(key)()

    def _look_in(self, seconds: float, key: str, trigger: model.Outside, was: bool | None) -> None:
        self._next[key] = self.clock.call_later(seconds, partial(self._start, key, trigger, was))

    def _start(self, key: str, trigger: model.Outside, was: bool | None) -> asyncio.Task[None]:
        return self.tasks.spawn(self._look(key, trigger, was, self._next[key]))

    async def _look(self, key: str, trigger: model.Outside, was: bool | None, own: Cancel) -> None:
        found = None
        try:
            found = await self.outside.test(trigger, right_now=True)
        finally:
            if self._next.get(key) is own:
                known = found if isinstance(found, bool) else was
                self._look_in(LOOK_EVERY_S[type(trigger)], key, trigger, known)
                if known and was is False:
                    self.fire(key)


def _service(of_weather: bool) -> Message:
    return say.weather.SERVICE if of_weather else say.calendar.SERVICE
