"""Tells sunrise, sunset, dawn, dusk and the length of the day, here or in a large city."""

from collections.abc import Callable
from dataclasses import dataclass
from datetime import date, datetime, time, timedelta, timezone, tzinfo
from zoneinfo import ZoneInfo, ZoneInfoNotFoundError

from astral import Observer, geocoder, sun

from edged.config.settings import BoxConfig
from edged.grounding.results import Answer, Outcome, Refusal
from edged.grounding.situation import Situation
from edged.language import Message, plain, reckoning, say
from edged.language.calls import Call, Daylight
from edged.scheduling.schedule import DAY
from edged.skills.weather.skill import is_home

_EVENTS: dict[str, Callable[..., datetime]] = {
    "sunrise": sun.sunrise,
    "sunset": sun.sunset,
    "dawn": sun.dawn,
    "dusk": sun.dusk,
}
_TWILIGHT_DEGREES, _HORIZON_DEGREES = -6, -0.8


@dataclass(frozen=True)
class _Place:
    name: str
    """Empty for home."""
    observer: Observer
    zone: tzinfo

    def moment(self, event: str, day: date) -> datetime | None:
        """In the sun's own day, so that a sunset just after midnight goes with its sunrise."""
        noon = self._midday(day)
        try:
            moment = _EVENTS[event](self.observer, noon.date(), tzinfo=noon.tzinfo)
        except ValueError:
            return None
        return moment.astimezone(self.zone)

    def stays_light(self, event: str, day: date) -> bool:
        """On a day without that event, whether that is for too much sun or too little."""
        highest = sun.elevation(self.observer, self._midday(day), with_refraction=False)
        is_twilight = event in (Daylight.DAWN, Daylight.DUSK)
        return highest > (_TWILIGHT_DEGREES if is_twilight else _HORIZON_DEGREES) + 1

    def _midday(self, day: date) -> datetime:
        solar = timezone(timedelta(minutes=round(self.observer.longitude * 4)))
        return (
            datetime.combine(day, time(12), self.zone).astimezone(solar).replace(hour=12, minute=0)
        )


def tell(call: Call, situation: Situation, box: BoxConfig, country: str) -> Outcome:
    if not is_home(call.room, situation):
        if not (place := _city(call.room, box)):
            return Refusal(say.kitchen.unknown_town(call.room))
    elif box.latitude is None or box.longitude is None:
        return Refusal(say.kitchen.NO_LOCATION)
    else:
        place = _Place("", Observer(box.latitude, box.longitude), box.timezone)
    now = situation.now.astimezone(place.zone)
    looks_back = reckoning.asked_about(call.day, situation.heard).looks_back
    day = reckoning.day_of(call.day, now.date(), country, looks_back) if call.day else now.date()
    if day is None:
        return Refusal(say.kitchen.NOT_DATED)
    if call.what == Daylight.LENGTH:
        return Answer(_length(place, day, now))
    told, moment = _event(place, call.what, day, now), place.moment(call.what, day)
    if moment and moment < now and not call.day and not looks_back:
        return Answer(say.sentences(told, _event(place, call.what, day + DAY, now)))
    return Answer(told)


def _event(place: _Place, event: str, day: date, now: datetime) -> Message:
    if moment := place.moment(event, day):
        return say.kitchen.sun_event(event, moment, day, now, place.name)
    return say.kitchen.no_sun_event(
        event, place.stays_light(event, day), day, now.date(), place.name
    )


def _length(place: _Place, day: date, now: datetime) -> Message:
    rises, sets = place.moment(Daylight.SUNRISE, day), place.moment(Daylight.SUNSET, day)
    if not rises or not sets:
        return _event(place, Daylight.SUNRISE if sets else Daylight.SUNSET, day, now)
    return say.kitchen.daylight(sets.timestamp() - rises.timestamp(), day, now.date(), place.name)


def _city(said: str, box: BoxConfig) -> _Place | None:
    """From astral's own list. Of two with one name, that in the home's part of the world."""
    cities = [
        city
        for city in geocoder.all_locations(geocoder.database())
        if said in (plain(city.name), plain(f"{city.name} {city.region}"))
    ]
    if not cities:
        return None
    city = max(cities, key=lambda each: str(box.timezone).startswith(each.timezone_group))
    try:
        zone = ZoneInfo(city.timezone)
    except ZoneInfoNotFoundError:
        return None
    return _Place(f"{city.name}, {city.region}", city.observer, zone)
