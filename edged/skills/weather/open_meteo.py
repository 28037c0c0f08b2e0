"""Fetches Open-Meteo's forecast for a place. The data is theirs, under CC BY 4.0."""

from dataclasses import dataclass
from datetime import datetime, timedelta, timezone
from typing import TypeVar

from pydantic import BaseModel, Field, ValidationError

from edged.config.settings import WeatherConfig
from edged.feeds.errors import ServiceError
from edged.feeds.fetching import request
from edged.language import Conditions, Forecast, excerpt, plain, say

Reply = TypeVar("Reply", bound=BaseModel)

FORECAST_DAYS = 14
_SKIES = {
    code: sky
    for sky, codes in {
        "sunny": (0,),
        "mostly sunny": (1,),
        "partly cloudy": (2,),
        "cloudy": (3,),
        "foggy": (45, 48),
        "drizzly": (51, 53, 55, 56, 57),
        "rainy": (61, 63, 65, 66, 67),
        "snowy": (71, 73, 75, 77, 85, 86),
        "showery": (80, 81, 82),
        "stormy": (95, 96, 99),
    }.items()
    for code in codes
}
_MOMENT = "temperature_2m,relative_humidity_2m,weather_code,wind_speed_10m,is_day"
_DAY = (
    "weather_code,temperature_2m_min,temperature_2m_max,precipitation_probability_max,"
    "wind_speed_10m_max"
)

_Values = dict[str, float | None]


@dataclass(frozen=True)
class Place:
    name: str
    latitude: float
    longitude: float


class _Series(BaseModel, extra="allow", allow_inf_nan=False):
    __pydantic_extra__: dict[str, list[float | str | None]]
    time: list[datetime] = []

    def rows(self) -> dict[datetime, _Values]:
        columns = self.__pydantic_extra__.items()
        return {
            moment: {
                name: value
                for name, column in columns
                for value in column[n : n + 1]
                if not isinstance(value, str)
            }
            for n, moment in enumerate(self.time)
        }


class _Current(BaseModel, extra="allow", allow_inf_nan=False):
    __pydantic_extra__: dict[str, float | None]
    time: str


class _Forecast(BaseModel):
    utc_offset_seconds: int = Field(gt=-86400, lt=86400)
    current: _Current
    hourly: _Series
    daily: _Series


class _Town(BaseModel):
    name: str
    latitude: float
    longitude: float
    admin1: str = ""
    country: str = ""


class _Search(BaseModel):
    results: list[_Town] = []


class OpenMeteo:
    def __init__(self, config: WeatherConfig) -> None:
        self._config = config

    async def find(self, said: str) -> Place | None:
        """The search takes a bare name, so "paris texas" is tried again as a Paris in Texas."""
        words = said.split()
        for length in range(len(words), max(len(words) - 3, 0), -1):
            query = {"name": " ".join(words[:length]), "count": "10"}
            towns = (await self._get(self._config.geocoding_url, query, _Search)).results
            for town in towns:
                if set(words[length:]) <= set(plain(f"in {town.admin1} {town.country}").split()):
                    shared = sum(other.name == town.name for other in towns) > 1
                    region = f", {town.admin1 or town.country}" if shared else ""
                    name = excerpt(town.name + region.rstrip(", "))
                    return Place(name, town.latitude, town.longitude)
        return None

    async def forecast(self, place: Place, in_mph: bool) -> Forecast:
        query = {
            # About a kilometre, which is finer than the forecast and does not give away the house.
            "latitude": f"{place.latitude:.2f}",
            "longitude": f"{place.longitude:.2f}",
            "timezone": "auto",
            "forecast_days": str(FORECAST_DAYS),
            "current": _MOMENT,
            "hourly": f"{_MOMENT},precipitation_probability",
            "daily": _DAY,
        }
        reply = await self._get(self._config.forecast_url, query, _Forecast)
        zone = timezone(timedelta(seconds=reply.utc_offset_seconds))
        hours = reply.hourly.rows()
        chances = [row.get("precipitation_probability") for row in hours.values()]
        # An hour's chance of rain is given with the hour that follows it.
        for row, chance in zip(hours.values(), [*chances[1:], None], strict=False):
            row["precipitation_probability"] = chance
        return Forecast(
            _conditions(reply.current.__pydantic_extra__, in_mph),
            {at.replace(tzinfo=zone): _conditions(row, in_mph) for at, row in hours.items()},
            {at.date(): _conditions(row, in_mph) for at, row in reply.daily.rows().items()},
            zone,
        )

    async def _get(self, url: str, query: dict[str, str], shape: type[Reply]) -> Reply:
        response = await request(url, self._config.timeout_seconds, query=query)
        try:
            return shape.model_validate_json(response.body)
        except ValidationError as error:
            raise ServiceError(say.services.UNREADABLE) from error


def _conditions(values: _Values, in_mph: bool) -> Conditions:
    def get(name: str, end: str = "max") -> float | None:
        return values.get(name, values.get(f"{name}_{end}"))

    code, wind = get("weather_code"), get("wind_speed_10m")
    sky = None if code is None else _SKIES.get(int(code))
    return Conditions(
        "clear" if code in (0, 1) and get("is_day") == 0 else sky,
        get("temperature_2m", "min"),
        get("temperature_2m"),
        get("precipitation_probability"),
        get("relative_humidity_2m"),
        wind / 1.609 if wind and in_mph else wind,
        "mph" if in_mph else "km/h",
    )
