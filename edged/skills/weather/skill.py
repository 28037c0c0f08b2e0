"""A question or a condition about the weather in; the answer out."""

from dataclasses import dataclass, replace
from datetime import datetime

from edged.config import Config
from edged.feeds.errors import Verdict
from edged.grounding import answers, units
from edged.grounding.results import Answer, Failure, Outcome, Question, Refusal
from edged.grounding.situation import Situation
from edged.grounding.targets import PRONOUNS
from edged.household.hints import Hints
from edged.language import HOUR, Period, denies, number, period_of, sentence, terms
from edged.language.calls import VERBS, Call
from edged.scheduling.schedule import DAY
from edged.skills.weather import station
from edged.skills.weather.conditions import Conditions, Forecast, over
from edged.skills.weather.open_meteo import OpenMeteo, Place
from edged.skills.weather.places import is_home, town_meant
from edged.skills.weather.wording import describe, lacks

MAX_DAYS_SAID = 7
NOT_SET_UP = Refusal("The weather isn't set up. It needs Open-Meteo or a weather device.")


@dataclass(frozen=True)
class _Outlook:
    where: str
    """Empty for home."""
    now: Conditions | None
    """If the question takes in the present."""
    ahead: dict[str, Conditions]
    """By what the time is called."""

    def tell(self, topic: str, fahrenheit: bool) -> str:
        parts = [f"it's {describe(self.now, topic, fahrenheit)}"] if self.now else []
        for when, conditions in self.ahead.items():
            parts.append(f"{when} it will be {describe(conditions, topic, fahrenheit)}")
        parts[0] = f"in {self.where}, {parts[0]}" if self.where else parts[0]
        return " ".join(map(sentence, parts))


class Weather:
    def __init__(self, config: Config, hints: Hints) -> None:
        self._service = OpenMeteo(config.weather) if config.weather.open_meteo else None
        self._box = config.box
        self._hints = hints

    async def handle(self, call: Call, situation: Situation) -> Outcome:
        topic, asked = call.what, call
        if topic not in VERBS["weather"].what.choices:  # A follow-up: "and in Leeds?"
            topic = "general"
            asked = call if call.what in ("", *PRONOUNS) else replace(call, room=call.what)
        inside = _indoors(asked, situation)
        if inside and asked.room:
            return inside
        outlook = await self._outlook(asked, situation)
        if inside and not isinstance(outlook, _Outlook):
            return replace(inside, text=f"{inside.text} I have no reading from outside.")
        if not isinstance(outlook, _Outlook):
            return replace(outlook, call=call) if isinstance(outlook, Question) else outlook
        told = outlook.tell(topic, situation.fahrenheit)
        if all(lacks(each, topic) for each in (outlook.now, *outlook.ahead.values()) if each):
            return Answer(f"I have no reading of that. {told}")
        if inside:
            return Answer(f"{inside.text} Outside, {told[0].lower()}{told[1:]}")
        if topic not in ("rain", "snow"):
            return Answer(told)
        later = any(each.are(topic) for each in outlook.ahead.values())
        if outlook.now and later and not outlook.now.are(topic):
            return Answer(f"Not now, but later. {told}")
        return Answer(
            f"{'Yes' if later or (outlook.now and outlook.now.are(topic)) else 'No'}. {told}"
        )

    async def test(self, call: Call, situation: Situation) -> Verdict | Outcome:
        outlook = await self._outlook(call, situation)
        if not isinstance(outlook, _Outlook):
            return outlook
        if outlook.now and not (call.day or call.at):
            outlook = replace(outlook, ahead={})
        looked_at = filter(None, (outlook.now, *outlook.ahead.values()))
        found = [_holds(call, each, situation.fahrenheit) for each in looked_at]
        told = outlook.tell(call.prop or "general", situation.fahrenheit)
        if not any(found) and None in found:
            return Refusal(f"I can't tell that from the weather, so I did nothing. {told}")
        return Verdict(any(found) != denies(call.state), told)

    async def _outlook(self, call: Call, situation: Situation) -> _Outlook | Outcome:
        found = await self._forecast(call.room, situation)
        if not isinstance(found, tuple):
            return found
        where, forecast = found
        now = situation.now.astimezone(forecast.zone) if forecast.zone else situation.now
        period = period_of(call, now)
        if isinstance(period, Question):
            return period
        period = period or Period.of_days(now.date(), 1, now)
        is_today = period.start <= now < period.end == period.start + DAY
        present = forecast.now if is_today else None
        ahead = _ahead(forecast, period, now)
        if ahead or present:
            return _Outlook(where, present, ahead)
        told = _Outlook(where, forecast.now, {}).tell(call.what, situation.fahrenheit)
        return Refusal(f"I have no forecast for that time, only the present. {told}")

    async def _forecast(self, said: str, situation: Situation) -> tuple[str, Forecast] | Outcome:
        at_home = is_home(said, situation)
        latitude, longitude = self._box.latitude, self._box.longitude
        if self._service is None:
            return (
                _measured(situation) if at_home else Refusal("Other places need Open-Meteo set up.")
            )
        place: Place | None
        if at_home:
            if latitude is None or longitude is None:
                return Refusal("Set the latitude and longitude in my configuration first.")
            place = Place("", latitude, longitude)
        elif (town := await town_meant(said, situation.user, self._hints)) is None:
            return Refusal("I don't know where that is. Tell me who lives where, and I'll keep it.")
        elif (place := await self._service.find(town)) is None:
            return Refusal(f"I can't find a place called {town.title()}.")
        return place.name, await self._service.forecast(place, situation.fahrenheit)


def _indoors(call: Call, situation: Situation) -> Answer | None:
    """The model reads "what's the temperature" as it does "what's the temperature outside"."""
    if call.what not in ("temperature", "humidity") or call.day or call.at:
        return None
    room = situation.room if call.room in ("", "here") else call.room
    if not situation.directory.rooms(room) or station.OUTDOORS & set(terms(room)):
        return None
    return answers.indoors(call.what, room, situation)


def _measured(situation: Situation) -> tuple[str, Forecast] | Outcome:
    devices = station.stations(situation)
    for device in devices:
        if conditions := station.reading(device, situation):
            return "", Forecast(conditions, {}, {})
    return Failure("I haven't heard from the weather sensor.") if devices else NOT_SET_UP


def _ahead(forecast: Forecast, period: Period, now: datetime) -> dict[str, Conditions]:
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
            ahead["for the rest of today" if part == whole else part.text] = over(hours)
    return ahead


def _holds(call: Call, conditions: Conditions, fahrenheit: bool) -> bool | None:
    if not (call.above or call.below):
        return conditions.are(f"{call.state} {call.prop}")
    limits = [number(said) for said in (call.above, call.below)]
    if any(
        said and limit is None for said, limit in zip((call.above, call.below), limits, strict=True)
    ):
        return None
    said = f"{call.prop} {call.state} {call.above} {call.below}"
    measures = {
        "humid": conditions.humidity_pct,
        "wind": conditions.wind,
        "rain": conditions.chance_pct,
    }
    for word, value in measures.items():
        if word in said:
            return Conditions(low=value, high=value).past(*limits)
    scale = units.in_fahrenheit(said, fahrenheit)
    return conditions.past(*(None if n is None else units.convert(n, scale, False) for n in limits))
