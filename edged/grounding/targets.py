"""Which devices a call is about, or else the question or refusal that says why that is unclear."""

from collections.abc import Sequence
from dataclasses import replace

from edged.english import say
from edged.english.names.device_names import is_plural
from edged.english.names.nouns import PLAYERS, head_noun
from edged.grounding.directory import Directory, Entry
from edged.grounding.naming import which_device
from edged.grounding.narrowing import Need, NounPhrase, Targets, narrow
from edged.grounding.quantifiers import asks_for_some
from edged.grounding.results import Refusal
from edged.grounding.searching import search
from edged.grounding.situation import Situation
from edged.grounding.states import is_in_state
from edged.language.calls import DEVICE_VERBS, PRONOUNS, Call, Scope
from mqtt_bridge.devices import Device, Kind

_SWEPT_KINDS = frozenset({Kind.LIGHT, Kind.FAN, *PLAYERS})

_WHOLE_HOUSE = frozenset({"house", "home", "apartment", "flat", "everywhere", "property"})
_THIS_ROOM = ("here", "room", "my room", "this room")


def find(call: Call, need: Need, situation: Situation) -> Targets:
    """The devices meant. They may be unable: the caller then says what they can do."""
    if call in situation.chosen:
        return situation.chosen[call]
    only_some = call.verb in DEVICE_VERBS and asks_for_some(call, situation.heard)
    if recent := _from_conversation(call, need, situation):
        if only_some and len(recent) > 1:
            return which_device(recent, call, situation)
        return recent

    meant = _with_owner_as_room(call, situation.directory)
    phrase = replace(_read(meant, situation.directory), only_some=only_some)
    found = search(meant, phrase, _pools(meant, phrase, need, situation), situation.directory)
    if not found.entries:
        return _unknown(meant, phrase, situation.directory)

    devices = _filtered([entry.device for entry in found.entries], call, situation)
    if isinstance(devices, Refusal):
        return devices
    chosen = narrow(devices, call, phrase, found, need, situation)
    if isinstance(chosen, tuple) and phrase.plural and not found.named and not need.reads:
        return _inessential(chosen, whole_house=phrase.every and not found.placed)
    return chosen


def _from_conversation(call: Call, need: Need, situation: Situation) -> tuple[Device, ...]:
    """What "it" means, and what a request with no object at all ("brighter") carries on with."""
    if call.what not in (*PRONOUNS, "") or call.room or call.near or call.only or call.but:
        return ()
    if call.scope == Scope.OTHER or (call.scope and not call.what):
        return ()
    current = situation.directory.by_id
    recent = tuple(current[device.id] for device in situation.recent if device.id in current)
    return tuple(filter(need.able, recent)) or (recent if call.what and not call.prop else ())


def _with_owner_as_room(call: Call, directory: Directory) -> Call:
    """ "Ada's room lights" as "the lights in Ada's room"."""
    said = call.what.split()
    if not call.room and directory.owned(room := " ".join(said[:2])):
        return replace(call, what=" ".join(said[2:]), room=room)
    return call


def _read(call: Call, directory: Directory) -> NounPhrase:
    # A box with no volume of its own stands for the speaker that it is, or is beside.
    what = "speaker" if call.what == "box" and call.prop == "volume" else call.what
    thing = () if what in (*PRONOUNS, "everything") else directory.terms(what)
    place = () if call.room in _THIS_ROOM else directory.terms(call.room)
    every = call.scope in (Scope.ALL, Scope.ANY) or call.what == "everything"
    if _WHOLE_HOUSE.issuperset(place[-1:] or ["?"]) and not directory.rooms(call.room):
        place, every = (), True
    if _WHOLE_HOUSE.issuperset(thing[:1] or ["?"]) and is_plural(call.what):
        every = True
    plural = every or call.what == "them" or is_plural(call.what) or bool(call.but)
    return NounPhrase(thing, place, call.room in _THIS_ROOM, every, plural)


def _pools(
    call: Call, phrase: NounPhrase, need: Need, situation: Situation
) -> list[Sequence[Entry]]:
    """Where to look, in turn: first among the devices that such a request is usually for."""
    everything = situation.directory.entries
    able = [entry for entry in everything if need.able(entry.device)]
    is_a_room = situation.directory.rooms(call.what)
    doors = [e for e in everything if e.device.kind is Kind.GARAGE and phrase.thing in e.names]
    if doors and not (phrase.plural or phrase.place or any(phrase.thing in e.names for e in able)):
        return [doors]  # A relay called "Socket" that works a gate is still "the socket".
    if head_noun(phrase.thing) and not is_a_room:
        return [able, everything]

    kinds = need.kinds
    if call.what in PRONOUNS and situation.recent and not call.prop:
        kinds = {device.kind for device in situation.recent}
    if call.what == "everything" and not (need.reads and call.prop):
        if not kinds or need.reads or Kind.LIGHT in kinds:
            # Whoever asks is also told of an essential light, which is never switched.
            return [
                [
                    e
                    for e in able
                    if is_swept(e.device) or (need.reads and e.device.kind in _SWEPT_KINDS)
                ]
            ]
        return [[e for e in able if e.device.kind in kinds or e.device.essential is False]]
    usual = [entry for entry in able if not kinds or entry.device.kind in kinds]
    if not phrase.thing:
        return [usual]
    # A bare name is a device's if one has it, and otherwise a room's.
    called = [entry for entry in able if set(phrase.thing) in map(set, entry.names)]
    return [called, usual] if is_a_room else [called, able, everything]


def _unknown(call: Call, phrase: NounPhrase, directory: Directory) -> Refusal:
    if phrase.place and not (directory.rooms(call.room) or directory.owned(call.room)):
        return Refusal(say.names.unknown(call.room, "", ""))
    room, thing = call.room if phrase.place else "", call.what if phrase.thing else ""
    if thing and directory.rooms(thing):
        room, thing = room if room or call.near else thing, ""
    return Refusal(say.names.unknown(thing, room, call.near))


def is_swept(device: Device) -> bool:
    """Whether "everything" takes it in. Anything but a light, a fan or a player must opt in."""
    return device.kind in _SWEPT_KINDS if device.essential is None else not device.essential


def _filtered(devices: list[Device], call: Call, situation: Situation) -> list[Device] | Refusal:
    """Without the exceptions, the one just spoken of, and those in the wrong state."""
    directory = situation.directory
    if call.but or call.only:
        devices = directory.ungrouped(devices)
    for exception in call.but:
        if rooms := directory.rooms(situation.room if exception in _THIS_ROOM else exception):
            devices = [device for device in devices if device.room not in rooms]
            continue
        spared = Call(call.verb, exception)
        phrase = _read(spared, directory)
        found = (
            directory.owned(exception)
            or search(spared, phrase, [directory.entries], directory).entries
        )
        excepted = directory.ungrouped(entry.device for entry in found)
        if not excepted:
            return Refusal(say.names.unknown_exception(exception))
        devices = [device for device in devices if device not in excepted]
    if call.scope == Scope.OTHER:
        devices = [device for device in devices if device not in situation.recent]
    if call.only:
        devices = [device for device in devices if is_in_state(device, call.only, situation)]
    return devices or Refusal(say.names.none_is(call.only) if call.only else say.names.NONE_LEFT)


def _inessential(devices: tuple[Device, ...], whole_house: bool) -> Targets:
    """A plain switch may be a freezer, so a whole house's are swept up only if opted in."""
    swept = tuple(
        device
        for device in devices
        if device.essential is False
        or not (device.essential or (whole_house and device.kind is Kind.SWITCH))
    )
    return swept or Refusal(say.names.ESSENTIAL)
