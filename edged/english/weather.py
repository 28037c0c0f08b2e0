"""The weather at one moment or over a stretch of time, and what can be said to be so of it."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date, datetime, timezone

from edged.english.keywords import gist
from edged.english.names.nouns import OUTDOOR_ROOMS
from edged.english.numbers import in_fahrenheit, number
from mqtt_bridge.dialect import units

# From fair to foul: a stretch of time is described by its worst.
SKIES = (
    *("clear", "sunny", "mostly sunny", "partly cloudy", "windy", "cloudy", "foggy", "drizzly"),
    *("showery", "rainy", "pouring with rain", "sleety", "snowy", "hailing", "stormy"),
)
LIKELY_PCT = 50
WINDY_KMH = 30
_KMH = {"mph": 1.609, "m/s": 3.6, "kn": 1.852}

_WET = ("drizzly", "showery", "rainy", "pouring with rain", "sleety", "hailing", "stormy")
_SKIES_BY_WORDS = {
    "rain rainy wet drizzle showers pouring umbrella": _WET,
    "snow snowy sleet": ("snowy", "sleety"),
    "sun sunny sunshine clear bright nice fine good": SKIES[:3],
    "cloud cloudy overcast grey gray gloomy dull": ("partly cloudy", *SKIES[5:]),
    "fog foggy mist misty": ("foggy",),
    "storm stormy thunder thunderstorm lightning": ("stormy",),
    "dry": SKIES[:7],
    "bad": SKIES[7:],
}
# In Celsius: what it must be above, and below.
_WARMTH_BY_WORDS = {
    "freezing freeze frost frosty icy": (None, 0.5),
    "cold chilly": (None, 10),
    "cool": (None, 16),
    "warm": (20, None),
    "hot": (26, None),
}


@dataclass(frozen=True)
class Conditions:
    """Whatever is not known is None. Temperatures are in Celsius."""

    sky: str | None = None
    low: float | None = None
    high: float | None = None
    chance_pct: float | None = None
    """Of rain or snow."""
    humidity_pct: float | None = None
    wind: float | None = None
    wind_unit: str = "km/h"

    def past(self, above: float | None, below: float | None) -> bool | None:
        if self.low is None or self.high is None:
            return None
        return (above is None or self.high > above) and (below is None or self.low < below)

    def are(self, said: str) -> bool | None:
        """Whether it is "raining", "cold" or the like. None if that cannot be told."""
        asked = gist(said)
        if asked & gist("wind windy breezy"):
            if self.wind is None:
                return self.sky == "windy" or None
            return self.sky == "windy" or self.wind * _KMH.get(self.wind_unit, 1) >= WINDY_KMH
        for words, (above, below) in _WARMTH_BY_WORDS.items():
            if asked & gist(words):
                return self.past(above, below)
        for words, skies in _SKIES_BY_WORDS.items():
            if asked & gist(words) and self.sky in SKIES:
                likely = (self.chance_pct or 0) >= LIKELY_PCT and self.sky != "snowy"
                return self.sky in skies or (likely and skies == _WET)
        return None

    def lacks(self, topic: str) -> bool:
        """Whether the very thing that was asked about is not known."""
        needed = {"temperature": self.high, "wind": self.wind, "humidity": self.humidity_pct}
        return (needed | {"general": self.sky or self.high}).get(topic, self.sky) is None

    def meet(self, said: str, above: str, below: str, fahrenheit: bool) -> bool | None:
        """Whether what is named is past these limits, or with none, whether it is so."""
        if not (above or below):
            return self.are(said)
        limits = number(above), number(below)
        if (above and limits[0] is None) or (below and limits[1] is None):
            return None
        said = f"{said} {above} {below}"
        measures = {"humid": self.humidity_pct, "wind": self.wind, "rain": self.chance_pct}
        for word, value in measures.items():
            if word in said:
                return Conditions(low=value, high=value).past(*limits)
        scale = in_fahrenheit(said, fahrenheit)
        return self.past(*(None if n is None else units.convert(n, scale, False) for n in limits))


OUTDOORS = OUTDOOR_ROOMS | {"outside", "outdoor", "exterior", "weather"}


def over(stretch: Sequence[Conditions]) -> Conditions:
    def known(name: str) -> list[float]:
        return [value for each in stretch if (value := getattr(each, name)) is not None]

    return Conditions(
        max((each.sky for each in stretch if each.sky), key=SKIES.index, default=None),
        min(known("low"), default=None),
        max(known("high"), default=None),
        max(known("chance_pct"), default=None),
        max(known("humidity_pct"), default=None),
        max(known("wind"), default=None),
        stretch[0].wind_unit,
    )


@dataclass(frozen=True)
class Forecast:
    now: Conditions
    hours: dict[datetime, Conditions]
    days: dict[date, Conditions]
    zone: timezone | None = None
    """That of the place, if it is not the home's."""
