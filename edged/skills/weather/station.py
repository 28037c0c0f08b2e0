"""Reads the present weather from a weather device or an outdoor sensor."""

from edged.grounding.situation import Situation
from edged.language import OUTDOORS, Conditions, excerpt, terms
from mqtt_bridge.devices import Device, Kind
from mqtt_bridge.dialect import units
from mqtt_bridge.dialect.commands import as_number

# Home Assistant's conditions, where they are not our own words.
_SKIES = {
    "clear-night": "clear",
    "partlycloudy": "partly cloudy",
    "overcast": "cloudy",
    "fog": "foggy",
    "hail": "hailing",
    "lightning": "stormy",
    "lightning-rainy": "stormy",
    "pouring": "pouring with rain",
    "snowy-rainy": "sleety",
    "windy-variant": "windy",
}


def stations(situation: Situation) -> list[Device]:
    """The best first."""
    devices = situation.directory.by_id.values()
    sensors = [
        device
        for device in devices
        if device.kind is Kind.SENSOR
        and "temperature" in device.properties
        and OUTDOORS.intersection(terms(f"{device.name} {device.room}"))
    ]
    return [device for device in devices if device.kind is Kind.WEATHER] + sensors


def reading(device: Device, situation: Situation) -> Conditions | None:
    """None if it has reported nothing."""
    degrees, humidity, wind = (
        as_number(situation.value(device, name))
        for name in ("temperature", "humidity", "wind_speed")
    )
    sky = excerpt(str(situation.value(device, "condition") or "").lower(), 40)
    if degrees is None and not sky:
        return None
    if degrees is not None:
        degrees = units.convert(degrees, device.properties["temperature"].unit == "°F", False)
    unit = "" if wind is None else device.properties["wind_speed"].unit
    sky = _SKIES.get(sky, sky)
    return Conditions(sky or None, degrees, degrees, None, humidity, wind, unit or "km/h")
