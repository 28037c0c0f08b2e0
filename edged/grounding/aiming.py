"""Finds the devices that a call to move something is aimed at."""

from collections.abc import Collection, Iterator
from dataclasses import replace

from edged.english import colors, say
from edged.english.messages import Message
from edged.english.names.nouns import NOUNS, PLAYERS, head_noun
from edged.english.numbers import is_degrees, span_of
from edged.english.stems import terms
from edged.english.words import plain
from edged.grounding import climate, levels
from edged.grounding.narrowing import Need, Targets, central_heating
from edged.grounding.parts import parted, unchosen
from edged.grounding.results import Question, Refusal
from edged.grounding.situation import Situation
from edged.grounding.states import is_in_state
from edged.grounding.switching import as_switching, switch
from edged.grounding.targets import find
from edged.language.calls import Call, Verb
from mqtt_bridge.devices import Device, Kind

# The state in which each verb makes sense, if that is not "on".
_MAKES_SENSE_WHEN = {
    **dict.fromkeys((Verb.ON, Verb.START), "off"),
    Verb.OPEN: "closed",
    Verb.CLOSE: "open",
    Verb.LOCK: "unlocked",
    Verb.UNLOCK: "locked",
    **dict.fromkeys((Verb.STOP, Verb.PAUSE, Verb.DOCK), "running"),
    Verb.PLAY: "paused",
    **dict.fromkeys((Verb.NEXT, Verb.PREVIOUS, Verb.MUTE), "playing"),
    Verb.UNMUTE: "muted",
}

# What a request is about when it names no device: "open the den", "louder".
_USUAL_KINDS: dict[str, Collection[Kind]] = {
    **dict.fromkeys(("on", "off", "toggle", "set", "raise", "lower"), (Kind.LIGHT,)),
    **dict.fromkeys(("brightness", "color", "warmth"), (Kind.LIGHT,)),
    **dict.fromkeys(("open", "close", "position", "tilt"), (Kind.COVER, Kind.GARAGE)),
    **dict.fromkeys(("stop", "pause", "play"), (*PLAYERS, Kind.VACUUM)),
    **dict.fromkeys(("start", "volume", "channel", "input"), PLAYERS),
    **dict.fromkeys(("temperature", "target", "heat", "cool"), (Kind.CLIMATE,)),
    "speed": (Kind.FAN,),
}


def aim(call: Call, situation: Situation) -> tuple[Call, Targets, tuple[Message, ...]]:
    """The call as it turns out to be meant, its devices, and anything to add to the reply."""
    if its_own := _fan_just_spoken_of(call, situation):
        return replace(call, prop="speed"), its_own, ()
    need = _need(call, situation)
    found = find(call, need, unchosen(call, situation))
    if not isinstance(found, Refusal):
        found = situation.chosen.get(call, found)
    if isinstance(found, Question) or (isinstance(found, tuple) and any(map(need.able, found))):
        return call, found, ()

    for other, note in _other_readings(call, situation):
        need = _need(other, situation)
        second = situation.chosen.get(call) or find(other, need, situation)
        if isinstance(second, Question):
            return other, replace(second, call=call), note
        explains = isinstance(found, Refusal) and other.prop in ("", "tilt")
        if isinstance(second, tuple) and (explains or any(map(need.able, second))):
            return other, second, note
    return call, situation.chosen.get(call, found), ()


def _other_readings(call: Call, situation: Situation) -> Iterator[tuple[Call, tuple[Message, ...]]]:
    """What the call may mean if no device can do it as it stands, and what to say of that."""
    named = situation.recent if call.what == "it" else situation.directory.called(call.what)
    kinds = NOUNS.get(head_noun(terms(call.what))) or [device.kind for device in named]
    for_a_vacuum = Kind.VACUUM in kinds
    if call.verb == Verb.DOCK and not situation.directory.rooms(call.room):
        yield replace(call, room=""), ()  # The place named is its base.
    elif (
        for_a_vacuum and call.verb in (Verb.START, Verb.ON) and situation.directory.rooms(call.room)
    ):
        yield replace(call, room=""), (say.devices.NOT_ONE_ROOM,)
    elif call.prop and call.verb in (Verb.ON, Verb.OFF):  # A feature may be a device of its own.
        yield replace(call, what=f"{call.what} {call.prop}", prop=""), ()
    elif call.prop and call.prop in (said := call.what.split()) and len(said) > 1:
        yield replace(call, what=" ".join(w for w in said if w != call.prop)), ()
    is_about_warmth = call.prop == "temperature" and not call.what and call.room == "here"
    if is_about_warmth and (central := central_heating(situation.directory.by_id.values())):
        yield replace(call, what=plain(central[0].name), room=""), ()  # It heats this room too.
    if part := parted(call):
        yield part, ()
    if call.verb in (Verb.SET, Verb.RAISE, Verb.LOWER) and call.prop in ("", "speed"):
        # An air conditioner's fan is a device of its own in some definitions, and not in others.
        *owner, last = call.what.split() or [""]
        other = (" ".join(owner) or "thermostat") if last == "fan" else f"{call.what} fan"
        if (last == "fan" or call.prop) and _has_air_conditioning(situation):
            yield replace(call, what=other, prop="speed"), ()


def _has_air_conditioning(situation: Situation) -> bool:
    devices = situation.directory.by_id.values()
    blowing = {device.topic for device in devices if "speed" in device.properties}
    return any(device.kind is Kind.CLIMATE and device.topic in blowing for device in devices)


def _fan_just_spoken_of(call: Call, situation: Situation) -> tuple[Device, ...]:
    """The model reads "its fan speed" as that of "the fan"."""
    if (call.what, call.prop) != ("fan", "speed") or call.room or call.near or call.scope:
        return ()
    topics = {device.topic for device in situation.recent if device.kind is Kind.CLIMATE}
    devices = situation.directory.by_id.values()
    return tuple(d for d in devices if d.topic in topics and "speed" in d.properties)


def _need(call: Call, situation: Situation) -> Need:
    def able(device: Device) -> bool:
        if plain := as_switching(call, device):
            return switch(plain, device, situation) is not None
        return levels.property_for(call, device, situation) is not None

    def sensible(device: Device) -> bool:
        if call.verb != Verb.ON and climate.does_the_opposite(call, device, situation):
            return False
        state = _MAKES_SENSE_WHEN.get(call.verb, "on")
        on_means = "playing" if device.kind in PLAYERS and call.verb != Verb.OFF else "on"
        return bool(is_in_state(device, on_means if state == "on" else state, situation))

    return Need(able, _usual_kinds(call, situation), sensible)


def _usual_kinds(call: Call, situation: Situation) -> Collection[Kind]:
    if (is_degrees(call.to or call.by) and call.prop != "tilt") or span_of(call.to):
        return _USUAL_KINDS["temperature"]
    if call.prop:
        return _USUAL_KINDS.get(call.prop, ())
    if call.verb in (Verb.RAISE, Verb.LOWER) and call.what in ("", "it") and not call.room:
        return PLAYERS  # "Turn it up", out of the blue, is about whatever is playing.
    if call.verb == Verb.SET and levels.is_room_temperature(call.to, situation.fahrenheit):
        return _USUAL_KINDS["temperature"]
    if call.verb == Verb.SET and call.to and not _suits_a_light(call.to):
        return ()
    return _USUAL_KINDS.get(call.verb, ())


def _suits_a_light(said: str) -> bool:
    return bool(colors.hex_of(said) or colors.mireds(said)) or levels.is_amount(said)
