"""Answers questions about the weather, and tests conditions on it."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import datetime

from edged.config import Config
from edged.grounding import answers
from edged.grounding.results import Answer, Failure, Outcome, Planned, Refusal, ask_about
from edged.grounding.situation import Situation
from edged.language import (
    HOUR,
    OUTDOORS,
    Conditions,
    Forecast,
    Message,
    Period,
    Text,
    Unclear,
    belongings,
    denies,
    over,
    period_of,
    say,
    terms,
)
from edged.language.calls import Call, Forecasts
from edged.memory.memory import Memory
from edged.memory.owners import town_meant
from edged.scheduling.schedule import DAY
from edged.skills.conditions import Verdict
from edged.skills.weather import station
from edged.skills.weather.open_meteo import OpenMeteo, Place

MAX_DAYS_SAID = 7


@dataclass(frozen=True)
class _Outlook:
    where: str
    """Empty for home."""
    now: Conditions | None
    """If the question takes in the present."""
    ahead: dict[Text, Conditions]
    """By what the time is called."""

    def tell(self, topic: str, fahrenheit: bool) -> Message:
        return say.weather.outlook(self.where, self.now, self.ahead, topic, fahrenheit)


class WeatherSkill:
    def __init__(self, config: Config, memory: Memory) -> None:
        self._service = OpenMeteo(config.weather) if config.weather.open_meteo else None
        self._box = config.box
        self._memory = memory

    async def plan(self, calls: Sequence[Call], situation: Situation) -> Planned:
        call, topic = calls[0], calls[0].what
        inside = _indoors(call, situation)
        if inside and call.room:
            return inside
        outlook = await self._outlook(call, situation)
        if not isinstance(outlook, _Outlook):
            return (
                replace(inside, text=say.sentences(inside.text, say.weather.NONE_OUTSIDE))
                if inside
                else outlook
            )
        told = outlook.tell(topic, situation.fahrenheit)
        if all(each.lacks(topic) for each in (outlook.now, *outlook.ahead.values()) if each):
            return Answer(say.sentences(say.weather.NO_READING, told))
        if inside:
            return Answer(say.sentences(inside.text, say.weather.outside(told)))
        if topic not in (Forecasts.RAIN, Forecasts.SNOW):
            return Answer(told)
        later, now = (
            any(c.are(topic) for c in outlook.ahead.values()),
            outlook.now and outlook.now.are(topic),
        )
        if outlook.now and later and not now:
            return Answer(say.sentences(say.weather.LATER, told))
        return Answer(say.sentences(say.weather.YES if later or now else say.weather.NO, told))

    async def test(self, call: Call, situation: Situation) -> Verdict | Outcome:
        outlook = await self._outlook(call, situation)
        if not isinstance(outlook, _Outlook):
            return outlook
        if outlook.now and not (call.day or call.at):
            outlook = replace(outlook, ahead={})
        looked_at = filter(None, (outlook.now, *outlook.ahead.values()))
        found = [
            each.meet(f"{call.state} {call.prop}", call.above, call.below, situation.fahrenheit)
            for each in looked_at
        ]
        told = outlook.tell(call.prop or Forecasts.GENERAL, situation.fahrenheit)
        if not any(found) and None in found:
            return Refusal(say.sentences(say.weather.CANNOT_TELL, told))
        return Verdict(any(found) != denies(call.state), told)

    async def _outlook(self, call: Call, situation: Situation) -> _Outlook | Outcome:
        found = await self._forecast(call.room, situation)
        if not isinstance(found, tuple):
            return found
        where, forecast = found
        now = situation.now.astimezone(forecast.zone) if forecast.zone else situation.now
        if isinstance(period := period_of(call.times_said, now), Unclear):
            return ask_about(period, call)
        period = period or Period.of_days(now.date(), 1, now)
        is_today = period.start <= now < period.end == period.start + DAY
        present = forecast.now if is_today else None
        ahead = _ahead(forecast, period, now)
        if ahead or present:
            return _Outlook(where, present, ahead)
        told = _Outlook(where, forecast.now, {}).tell(call.what, situation.fahrenheit)
        return Refusal(say.sentences(say.weather.ONLY_PRESENT, told))

    async def _forecast(self, said: str, situation: Situation) -> tuple[str, Forecast] | Outcome:
        at_home = is_home(said, situation)
        latitude, longitude = self._box.latitude, self._box.longitude
        if self._service is None:
            return _measured(situation) if at_home else Refusal(say.weather.ONLY_HOME)
        place: Place | None
        if at_home:
            if latitude is None or longitude is None:
                return Refusal(say.weather.NO_LOCATION)
            place = Place("", latitude, longitude)
        elif (town := await town_meant(said, situation.user, self._memory)) is None:
            return Refusal(say.weather.WHERE)
        elif (place := await self._service.find(town)) is None:
            return Refusal(say.weather.no_place(town))
        return place.name, await self._service.forecast(place, situation.fahrenheit)


def is_home(said: str, situation: Situation) -> bool:
    return belongings.is_here(said) or bool(situation.directory.rooms(said))


def _indoors(call: Call, situation: Situation) -> Answer | None:
    """The model reads "what's the temperature" as it does "what's the temperature outside"."""
    if call.what not in (Forecasts.TEMPERATURE, Forecasts.HUMIDITY) or call.day or call.at:
        return None
    room = situation.room if call.room in ("", "here") else call.room
    if not situation.directory.rooms(room) or OUTDOORS & set(terms(room)):
        return None
    return answers.indoors(call.what, room, situation)


def _measured(situation: Situation) -> tuple[str, Forecast] | Outcome:
    devices = station.stations(situation)
    for device in devices:
        if conditions := station.reading(device, situation):
            return "", Forecast(conditions, {}, {})
    return Failure(say.weather.UNHEARD) if devices else Refusal(say.weather.NOT_SET_UP)


def _ahead(forecast: Forecast, period: Period, now: datetime) -> dict[Text, Conditions]:
    """Hours where less than a day is left, so that this morning's rain is not forecast."""
    ahead = {}
    for day in period.dates[:MAX_DAYS_SAID]:
        whole = Period.of_days(day, 1, now)
        part = period if len(period.dates) == 1 else whole
        left = replace(part, start=max(part.start, now))
        hours = [each for at, each in forecast.hours.items() if left.overlaps(at, at + HOUR)]
        if left.start >= left.end:
            continue
        if left == whole and day in forecast.days:
            ahead[part.text] = forecast.days[day]
        elif hours:
            ahead[say.weather.REST_OF_TODAY if part == whole else part.text] = over(hours)
    return ahead
