"""Gives the readings of sensors and weather entities their Zigbee2MQTT names."""

from mqtt_bridge import exposes
from mqtt_bridge.bridges.homeassistant.entity import Entity, Order, Traits, measurement
from mqtt_bridge.bridges.things import Trait, flag
from mqtt_bridge.dialect.commands import as_number
from mqtt_bridge.exposes import READ

_SENSED = {
    **dict.fromkeys(("door", "garage_door", "opening", "window"), "contact"),
    "motion": "occupancy",
    "moisture": "water_leak",
    "battery": "battery_low",
    "lock": "unlocked",
}


def sensor(entity: Entity) -> Traits:
    name, unit = entity.text("device_class"), entity.text("unit_of_measurement")
    name = "temperature" if unit in ("°C", "°F") and not name else name
    if unit or entity.text("state_class"):
        yield measurement(name or "value", as_number(entity.state), unit)
    else:
        yield _words("value", entity.state)


def binary_sensor(entity: Entity) -> Traits:
    name = _SENSED.get(measures := entity.text("device_class"), measures or "state")
    expose = flag(name)
    yield Trait(expose, {"on": expose["value_on"], "off": expose["value_off"]}.get(entity.state))


def weather(entity: Entity) -> Traits:
    condition = {"partlycloudy": "partly cloudy", "clear-night": "clear"}.get(entity.state)
    yield _words("condition", condition or entity.state.replace("-", " and "))
    yield entity.reading("temperature", "temperature", entity.text("temperature_unit"))
    yield entity.reading("humidity", "humidity", "%")
    yield entity.reading("wind_speed", "wind_speed", entity.text("wind_speed_unit"))


def _words(name: str, state: str) -> Trait[Order]:
    known = state not in ("unknown", "unavailable")
    return Trait(exposes.text(name, access=READ), state if known else None)
