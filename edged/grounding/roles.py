"""What devices stand for when the whole house is asked about: a way in, a room's air, the mains."""

from edged.english.names.nouns import FILLERS
from edged.english.stems import terms
from edged.grounding.situation import Situation
from mqtt_bridge.devices import Device, Kind, Property
from mqtt_bridge.dialect import units


def _terms(words: str) -> frozenset[str]:
    return frozenset(terms(words))


_EVERYTHING = frozenset(
    "everything anything something house home place flat apartment devices device things".split()
)
_ROOMS = _terms("room place part spot")
_WAYS_IN = _terms("door window skylight gate hatch")
_SHADES = _terms("blind curtain shade shutter drape awning")
_NOT_THE_AIR = _terms(
    "fridge freezer refrigerator oven boiler tank pool tub aquarium sauna soil plant pipe water "
    "cylinder probe"
)
_MAINS = _terms("house home mains grid whole total household utility")
_METERS = _terms("meter monitor energy power electricity electric usage consumption clamp smart")
_SOURCES = _terms("solar pv inverter photovoltaic production export turbine")
_FACTORS = {"kW": 1000.0, "mW": 0.001, "Wh": 0.001, "MWh": 1000.0}


def is_the_house(said: str) -> bool:
    words = set(said.split()) - {"whole", "entire", "else"}
    return len(words) == 1 and words <= _EVERYTHING


def is_about_batteries(said: str) -> bool:
    return said in ("batteries", "battery levels")


def is_a_way_in(device: Device) -> bool:
    """Or anything else with a contact, such as a fridge."""
    if device.kind is Kind.COVER:
        return bool(_called(device) & _WAYS_IN) and not _called(device) & _SHADES
    return device.kind is Kind.GARAGE or "contact" in device.properties


def measures_the_air(device: Device) -> bool:
    kinds = (Kind.SENSOR, Kind.CLIMATE, Kind.HUMIDIFIER, Kind.PURIFIER)
    return device.kind in kinds and not _called(device) & _NOT_THE_AIR


def measures_the_house(device: Device) -> bool:
    """ "Mains" and "Smart meter" do, but not "Oven meter", nor "Utility room plug"."""
    rest = _called(device) - _METERS - FILLERS - set(terms(device.room))
    is_named_so = bool(_called(device) & (_MAINS | _METERS)) and rest <= _MAINS
    return is_named_so and device.kind is Kind.SENSOR


def makes_power(device: Device) -> bool:
    return device.kind is not Kind.LIGHT and bool(_called(device) & _SOURCES)


def rooms_called(said: str, outdoors_too: bool, situation: Situation) -> frozenset[str] | None:
    """The rooms that "room" or "bedroom" takes in. None if the words are for devices."""
    directory, wanted = situation.directory, set(situation.directory.terms(said))
    if said and set(terms(said)) <= _ROOMS:
        outside = frozenset() if outdoors_too else directory.rooms("outside")
        return frozenset(device.room for device in directory.by_id.values()) - outside - {""}
    found = frozenset(e.device.room for e in directory.entries if wanted and wanted <= e.room)
    return found or None


def comparable(prop: Property, wire: float) -> float:
    """In degrees Celsius, percent, watts or kilowatt hours, whatever the device's own unit."""
    if units.is_temperature(prop):
        return units.convert(wire, prop.unit == "°F", False)
    if units.is_share(prop):
        return units.percent_of(prop, wire)
    return wire * _FACTORS.get(prop.unit, 1)


def _called(device: Device) -> set[str]:
    return set(terms(device.name))
