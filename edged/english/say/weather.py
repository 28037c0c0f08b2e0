"""The weather."""

from collections.abc import Mapping

from edged.english.messages import Line, Message, Text
from edged.english.phrasing import listing, sentence
from edged.english.weather import Conditions
from mqtt_bridge.dialect import units

SERVICE = Message("The weather service")
NOT_SET_UP = Message("The weather isn't set up. It needs Open-Meteo or a weather device.")
ONLY_HOME = Message("Other places need Open-Meteo set up.")
NO_LOCATION = Message("Set the latitude and longitude in my configuration first.")
WHERE = Message("I don't know where that is. Tell me who lives where, and I'll keep it.")
UNHEARD = Message("I haven't heard from the weather sensor.")
NONE_OUTSIDE = Message("I have no reading from outside.")
NO_READING = Message("I have no reading of that.")
ONLY_PRESENT = Message("I have no forecast for that time, only the present.")
CANNOT_TELL = Message("I can't tell that from the weather, so I did nothing.")
YES, NO, LATER = Message("Yes."), Message("No."), Message("Not now, but later.")
REST_OF_TODAY = Message("for the rest of today")
no_place = Line[str](lambda town: f"I can't find a place called {town.title()}.")
outside = Line[Text](lambda told: f"Outside, {str(told)[0].lower()}{str(told)[1:]}")


@Line
def outlook(
    where: str,
    now: Conditions | None,
    ahead: Mapping[Text, Conditions],
    topic: str,
    fahrenheit: bool,
) -> str:
    parts = [f"it's {_described(now, topic, fahrenheit)}"] if now else []
    parts += (f"{when} it will be {_described(c, topic, fahrenheit)}" for when, c in ahead.items())
    parts[0] = f"in {where}, {parts[0]}" if where else parts[0]
    return " ".join(map(sentence, parts))


_WIND_UNITS = {"km/h": "kilometres an hour", "mph": "miles an hour", "m/s": "metres a second"}
WORTH_SAYING_PCT = 20


def _described(conditions: Conditions, topic: str, fahrenheit: bool) -> str:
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
