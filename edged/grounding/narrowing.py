"""Several devices that fit the words in; those that are meant, or the question of which, out."""

from collections.abc import Callable, Collection
from dataclasses import dataclass

from edged.grounding.matching import Match
from edged.grounding.naming import choices
from edged.grounding.nouns import KIND_NOUNS, MUSIC, Terms, head_noun
from edged.grounding.results import Question, Refusal
from edged.grounding.situation import Situation
from edged.language.calls import Awaiting, Call
from mqtt_bridge.devices import Device, Kind

Targets = tuple[Device, ...] | Question | Refusal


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
class Phrase:
    """A call's target, in the home's spelling."""

    thing: Terms
    place: Terms
    in_this_room: bool
    every: bool
    plural: bool


def narrow(
    devices: list[Device],
    call: Call,
    phrase: Phrase,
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

    # The words themselves may settle it.
    if phrase.in_this_room:
        if situation.room and not here:
            return Refusal("I don't know anything in here that can do that.")
    elif phrase.every or call.only or (together and found.placed and not found.vague_place):
        return tuple(devices)

    # Then the conversation, and where the box is.
    recent = [device for device in devices if device in situation.recent]
    own = [device for device in devices if device.name.lower() == situation.own_device.lower()]
    if len(recent) == 1 and not together:
        return tuple(recent)
    if len(own) == 1 and not phrase.plural and (here or not phrase.in_this_room):
        return tuple(own)
    devices = here or devices
    if len(devices) == 1 or (together and _belong_together(devices, found)):
        return tuple(devices)

    # Then whatever makes one of them the likeliest.
    if not need.reads and not (together and lights):
        devices = list(filter(need.sensible, devices)) or devices
    if not phrase.plural:
        devices = _likeliest(devices, phrase, situation)
    if len(devices) == 1 or need.reads or not any(map(need.able, devices)):
        return tuple(devices)
    return Question(choices(devices, situation), call, Awaiting.WHICH, candidates=tuple(devices))


def _in_this_room(devices: list[Device], call: Call, situation: Situation) -> list[Device]:
    """The box's room; but "the other one" is beside the one just spoken of."""
    rooms = situation.directory.rooms(situation.room)
    here = [device for device in devices if device.room in rooms]
    if call.scope == "other" and situation.recent:
        return [device for device in devices if device.room == situation.recent[0].room] or here
    return here


def _belong_together(devices: list[Device], found: Match) -> bool:
    """Whether a plural can mean all of these without a room being named."""
    one_room = len({device.room for device in devices}) == 1 and bool(devices[0].room)
    one_set = found.named and not found.vague_place and len({d.name for d in devices}) > 1
    return one_room or one_set or all(device.kind is Kind.LOCK for device in devices)


def _likeliest(devices: list[Device], phrase: Phrase, situation: Situation) -> list[Device]:
    """ "Thermostat" before "Office thermostat", and for music a speaker before a TV."""
    if head_noun(phrase.thing) in MUSIC:
        return [device for device in devices if device.kind is Kind.SPEAKER] or devices
    said = set(phrase.thing)
    terms = situation.directory.terms
    called = [d for d in devices if said in (set(terms(d.name)), set(terms(f"{d.room} {d.name}")))]
    return called if len(called) == 1 else devices
