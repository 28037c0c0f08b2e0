"""Settles which of the devices that fit the words are meant, or else asks."""

from collections.abc import Callable, Collection, Iterable
from dataclasses import dataclass

from edged.english import say
from edged.english.names.device_names import name_terms, without_make
from edged.english.names.kinds import is_radiator_valve
from edged.english.names.nouns import FILLERS, KIND_NOUNS, MUSIC, head_noun
from edged.english.names.vocabulary import FEEDERS, MAKERS
from edged.english.stems import Terms
from edged.grounding.matching import Match
from edged.grounding.naming import which_device
from edged.grounding.results import Refusal, Unsettled
from edged.grounding.situation import Situation
from edged.language.calls import Call, Scope
from mqtt_bridge.devices import Device, Kind

Targets = tuple[Device, ...] | Unsettled

_ANY_LIGHT = frozenset({"light", "lamp", "bulb"})
_THE_HEATING = ("", "heating", "heat", "thermostat", "climate", "hvac")
_FOR_ONE_ROOM = frozenset(
    "ac aircon conditioner conditioning underfloor floor towel heater".split()
)


@dataclass(frozen=True)
class Need:
    """What a request asks of its devices."""

    able: Callable[[Device], bool]
    kinds: Collection[Kind] = ()
    """What it is about when it names only a place, or nothing. Empty for any kind."""
    sensible: Callable[[Device], bool] = lambda _: True
    """Whether it makes sense in the device's present state, which settles a tie."""
    reads: bool = False
    """A question moves nothing, so it may answer for several devices rather than ask."""


@dataclass(frozen=True)
class NounPhrase:
    """A call's target, in the home's spelling."""

    thing: Terms
    place: Terms
    in_this_room: bool
    every: bool
    plural: bool
    only_some: bool = False
    """Whether it asks for some of them without saying which: "one of the lights"."""


def narrow(
    devices: list[Device],
    call: Call,
    phrase: NounPhrase,
    found: Match,
    need: Need,
    situation: Situation,
) -> Targets:
    noun = head_noun(phrase.thing)
    if noun == "door":  # An opener's own lamp is named after the door, too.
        devices = [device for device in devices if device.kind is not Kind.LIGHT] or devices
    lights = all(device.kind is Kind.LIGHT for device in devices)
    # "The light", and a request with no object, mean all of a room's lights.
    together = phrase.plural or (lights and not found.named and (not noun or noun in KIND_NOUNS))
    here = _in_this_room(devices, call, situation)
    if len(devices) > 1 and (phrase.only_some or _is_the_other(call, phrase)) and not need.reads:
        return _one_among(devices if found.placed else here or devices, call, need, situation)

    # The words themselves may settle it.
    if phrase.in_this_room:
        if situation.room and not here:
            return Refusal(say.names.NOTHING_HERE)
    elif phrase.every or call.only or (together and found.placed and not found.vague_place):
        return tuple(devices)

    # Then the conversation, and where the box is.
    recent = [device for device in devices if device in situation.recent]
    own = [device for device in devices if device.name.lower() == situation.own_device.lower()]
    if len(recent) == 1 and not together:
        return tuple(recent)
    if len(own) == 1 and not phrase.plural and (here or not phrase.in_this_room):
        return tuple(own)
    if noun in _THE_HEATING and not (found.named or found.placed or phrase.in_this_room):
        devices, here = _the_heating(devices, here, call), []
    devices = here or devices
    if len(devices) == 1 or (together and _belong_together(devices, found)):
        return tuple(devices)

    # Then whatever makes one of them the likeliest.
    if not need.reads and not (together and lights):
        devices = list(filter(need.sensible, devices)) or devices
    if not phrase.plural:
        devices = _likeliest(devices, phrase, found)
    return tuple(devices) if need.reads else _one_among(devices, call, need, situation)


def _is_the_other(call: Call, phrase: NounPhrase) -> bool:
    return call.scope == Scope.OTHER and not phrase.plural


def _one_among(devices: list[Device], call: Call, need: Need, situation: Situation) -> Targets:
    if len(devices) == 1 or not any(map(need.able, devices)):
        return tuple(devices)
    return which_device(devices, call, situation)


def _the_heating(devices: list[Device], here: list[Device], call: Call) -> list[Device]:
    """What heats the box's room, or else the house's thermostat rather than some room's valve."""
    if any(device.kind is not Kind.CLIMATE for device in devices) or "thermostats" in call.what:
        return here or devices
    central = [
        device
        for device in devices
        if not is_radiator_valve(device) and not _FOR_ONE_ROOM.intersection(_called(device))
    ]
    if "thermostat" in call.what and not any("thermostat" in _called(d) for d in here):
        here = [device for device in here if device in central or not central]
    plain = central_heating(central)
    return [device for device in here if device in central] or here or plain or central or devices


def central_heating(devices: Iterable[Device]) -> list[Device]:
    """The thermostats whose names say that they are for the whole house."""
    thermostats = (d for d in devices if d.kind is Kind.CLIMATE and not is_radiator_valve(d))
    return [d for d in thermostats if _called(d) <= {*_THE_HEATING, "main", "central", "house"}]


def _called(device: Device) -> set[str]:
    return set(name_terms(without_make(device.name))) - FILLERS


def _in_this_room(devices: list[Device], call: Call, situation: Situation) -> list[Device]:
    """The box's room; but "the other one" is beside the one just spoken of."""
    rooms = situation.directory.rooms(situation.room)
    here = [device for device in devices if device.room in rooms]
    if call.scope == Scope.OTHER and situation.recent:
        return [device for device in devices if device.room == situation.recent[0].room] or here
    return here


def _belong_together(devices: list[Device], found: Match) -> bool:
    """Whether a plural can mean all of these without a room being named."""
    one_room = len({device.room for device in devices}) == 1 and bool(devices[0].room)
    one_set = found.named and not found.vague_place and len({d.name for d in devices}) > 1
    return one_room or one_set or all(device.kind is Kind.LOCK for device in devices)


def _likeliest(devices: list[Device], phrase: NounPhrase, found: Match) -> list[Device]:
    """ "Thermostat" before "Office thermostat", and for music a speaker before a TV."""
    if head_noun(phrase.thing) in MUSIC:
        return [device for device in devices if device.kind is Kind.SPEAKER] or devices
    said = set(phrase.thing)
    entries = [entry for entry in found.entries if entry.device in devices]
    called = [e.device for e in entries if any(said in ({*n}, {*n, *e.room}) for n in e.names)]
    if not called and found.named:  # "The desk light" is "Desk lamp" before "Desk lamp 2".
        said |= {*phrase.place, *FILLERS, *MAKERS, *FEEDERS}
        said |= _ANY_LIGHT if said & _ANY_LIGHT else set()
        called = [e.device for e in entries if any(said.issuperset(name) for name in e.names)]
    return called if len(called) == 1 else devices
