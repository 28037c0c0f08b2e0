"""Conditions in; the words for the part of them that was asked about out."""

from edged.grounding import units
from edged.language import listing
from edged.skills.weather.conditions import Conditions

_WIND_UNITS = {"km/h": "kilometres an hour", "mph": "miles an hour", "m/s": "metres a second"}
WORTH_SAYING_PCT = 20


def describe(conditions: Conditions, topic: str, fahrenheit: bool) -> str:
    """Such as "cloudy and 3 to 8 degrees, with a 40% chance of rain"."""
    low, high = (
        None if each is None else round(units.convert(each, False, fahrenheit))
        for each in (conditions.low, conditions.high)
    )
    ends = dict.fromkeys(str(each) for each in (low, high) if each is not None)
    main = [conditions.sky, f"{' to '.join(ends)} degrees" if ends else None]
    extras = []
    chance = conditions.chance_pct
    if chance is not None and (chance >= WORTH_SAYING_PCT or topic in ("rain", "snow")):
        falls = "snow" if conditions.sky == "snowy" else "rain"
        extras.append(f"the chance of {falls} at {chance:.0f}%")
    if conditions.wind is not None and (topic == "wind" or conditions.are("windy")):
        unit = _WIND_UNITS.get(conditions.wind_unit, conditions.wind_unit)
        extras.append(f"wind at {conditions.wind:.0f} {unit}")
    if conditions.humidity_pct is not None and topic == "humidity":
        extras.append(f"humidity at {conditions.humidity_pct:.0f}%")
    said = listing(filter(None, main)) or "unknown"
    return f"{said}, with {listing(extras)}" if extras else said


def lacks(conditions: Conditions, topic: str) -> bool:
    """Whether the very thing that was asked about is not known."""
    needed = {
        "temperature": conditions.high,
        "wind": conditions.wind,
        "humidity": conditions.humidity_pct,
        "general": conditions.sky or conditions.high,
    }
    return needed.get(topic, conditions.sky) is None
