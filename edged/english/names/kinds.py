"""What a device is to the household, where its name says more than its maker does."""

import re

from edged.english.names.device_names import is_personal, name_terms, spelled_out, without_make
from edged.english.names.doors import is_named_as_door
from edged.english.names.nouns import FILLERS, LIGHT_NOUNS, NOUNS
from edged.english.names.room_names import USUAL_ROOMS
from edged.english.names.vocabulary import FEEDERS, HEAT_WORDS, MACHINES, MAKERS, POSITIONS
from edged.english.stems import Terms
from mqtt_bridge.devices import Device, Kind

_FANS = frozenset({"fan", "extractor", "exhaust"})
_ROOM_WORDS = frozenset(term for room in USUAL_ROOMS for term in room) - NOUNS.keys()
_BESIDE_THE_POINT = FEEDERS | POSITIONS | FILLERS | MAKERS | _ROOM_WORDS | {"gang", "channel"}
_NO_LED_STRIP = frozenset({"power", "plug", "socket", "outlet", "extension", "usb", "smart"})
_INDICATORS = frozenset({"indicator", "status", "backlight", "led"})
_TWO_THINGS = re.compile(r"(?i)[&+]|(?<![^\W_])and(?![^\W_])")


def kind_by_name(device: Device) -> Kind:
    """A relay that is named as a door is guarded, and one named as a lamp or a fan is one.

    Any one name can make a door of it, or keep a heater out of "all the lights".
    """
    names = [each for name in (device.name, *device.aliases) for each in (name, _plain(name))]
    is_a_relay = device.kind is Kind.SWITCH or (
        device.kind in (Kind.LIGHT, Kind.FAN)
        and not device.properties.keys() & {"brightness", "speed"}
    )
    if not is_a_relay or device.members:
        return Kind.GARAGE if is_named_as_door(device.kind, names) else device.kind
    # A light that takes its door's own name is the lamp on the opener.
    if is_named_as_door(Kind.SWITCH, names if device.kind is Kind.SWITCH else names[2:]):
        return Kind.GARAGE
    if any(map(_heats, device.aliases)) or any(map(_is_a_machine, device.aliases)):
        return Kind.SWITCH
    if device.kind is not Kind.SWITCH or "state" not in device.properties:
        return device.kind
    if _heats(device.name) or _is_a_machine(device.name):
        return Kind.SWITCH
    return next(filter(None, map(_fed, (device.name, *device.aliases))), Kind.SWITCH)


def _plain(name: str) -> str:
    return " ".join(name_terms(spelled_out(name)))


def _heats(name: str) -> bool:
    """ "Heat lamp" and "fan heater" do; a "boiler room light" does not."""
    said = name_terms(spelled_out(name))
    return any(
        term in HEAT_WORDS and said[index + 1 : index + 2] != ("room",)
        for index, term in enumerate(said)
    )


def _is_a_machine(name: str) -> bool:
    return not _fed(name) and not MACHINES.isdisjoint(name_terms(name))


def _fed(name: str) -> Kind | None:
    """A light or a fan, if that is all that a relay of this name can be feeding."""
    whole = name_terms(without_make(name))
    said = [t for t in whole if t not in _BESIDE_THE_POINT and t.isalpha() and len(t) > 1]
    if not said or _TWO_THINGS.search(name):
        return None
    *others, last = said
    if last in _INDICATORS and (set(others) & _INDICATORS or _follows_feeder(whole, last)):
        return None  # A plug's own pilot light, offered as a switch.
    if last == "strip" and (set(whole) & _NO_LED_STRIP or not others) and "led" not in others:
        return Kind.LIGHT if "light" in others else None
    # With its kind first, what follows must be only a place or an owner: "lamp_sofa".
    is_last = last in LIGHT_NOUNS | _FANS or said == ["ceiling"]
    noun = last if is_last else said[0] if _is_a_place(tuple(said[1:])) else ""
    if noun in _FANS:  # One that cools a machine must not go off with everything else.
        return None if set(said) & MACHINES else Kind.FAN
    return Kind.LIGHT if noun in LIGHT_NOUNS - {"spot", "strip"} or is_last else None


def _follows_feeder(said: Terms, term: str) -> bool:
    return said.index(term) > 1 and said[said.index(term) - 1] in FEEDERS


def _is_a_place(said: Terms) -> bool:
    things = (NOUNS.keys() - {"door", "tv"}) | MACHINES
    return not things.intersection(said) and (len(said) == 1 or not any(map(is_personal, said)))


def is_radiator_valve(device: Device) -> bool:
    """As against a thermostat, which calls for heat for more than one radiator."""
    said = f"{spelled_out(device.name)} {device.product}".lower()
    return device.kind is Kind.CLIMATE and bool(re.search(r"radiator|\btrv|\bvalve", said))
