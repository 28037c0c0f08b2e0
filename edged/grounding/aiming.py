"""A call that moves devices in; the devices that it is aimed at out."""

from collections.abc import Collection
from dataclasses import replace

from edged.grounding import colors, levels
from edged.grounding.narrowing import Need, Targets
from edged.grounding.nouns import NOUNS, PLAYERS, head_noun, terms
from edged.grounding.results import Question, Refusal
from edged.grounding.situation import Situation
from edged.grounding.states import is_in_state
from edged.grounding.switching import as_switching, switch
from edged.grounding.targets import find
from edged.language.calls import Call
from mqtt_bridge.devices import Device, Kind

# The state in which each verb makes sense.
_MAKES_SENSE_WHEN = {
    **dict.fromkeys(("on", "start"), "off"),
    **dict.fromkeys(("off", "set", "raise", "lower"), "on"),
    "open": "closed",
    "close": "open",
    "lock": "unlocked",
    "unlock": "locked",
    **dict.fromkeys(("stop", "pause", "dock"), "running"),
    "play": "paused",
    **dict.fromkeys(("next", "previous", "mute"), "playing"),
    "unmute": "muted",
}

# What a request is about when it names no device: "open the den", "louder".
_USUAL_KINDS: dict[str, Collection[Kind]] = {
    **dict.fromkeys(("on", "off", "toggle", "set", "raise", "lower"), (Kind.LIGHT,)),
    **dict.fromkeys(("brightness", "color", "warmth"), (Kind.LIGHT,)),
    **dict.fromkeys(("open", "close", "position"), (Kind.COVER, Kind.GARAGE)),
    **dict.fromkeys(("stop", "pause", "play"), (*PLAYERS, Kind.VACUUM)),
    **dict.fromkeys(("start", "volume", "channel", "input"), PLAYERS),
    **dict.fromkeys(("temperature", "target"), (Kind.CLIMATE,)),
    "speed": (Kind.FAN,),
}


def aim(call: Call, situation: Situation) -> tuple[Call, Targets, str]:
    """The call as it turns out to be meant, its devices, and anything to add to the reply."""
    need = _need(call, situation)
    found = find(call, need, situation)
    if isinstance(found, Question) or (isinstance(found, tuple) and any(map(need.able, found))):
        return call, found, ""

    for_a_vacuum = Kind.VACUUM in NOUNS.get(head_noun(terms(call.what)), ())
    if call.verb == "dock" and not situation.directory.rooms(call.room):
        other, note = replace(call, room=""), ""  # The place named is its base.
    elif for_a_vacuum and call.verb in ("start", "on") and situation.directory.rooms(call.room):
        other, note = replace(call, room=""), "I can't send it to one room."
    elif call.prop and call.verb in ("on", "off"):  # A feature may be a device of its own.
        other, note = replace(call, what=f"{call.what} {call.prop}", prop=""), ""
    elif call.prop and call.prop in (said := call.what.split()) and len(said) > 1:
        other, note = replace(call, what=" ".join(w for w in said if w != call.prop)), ""
    else:
        return call, found, ""
    second = situation.chosen.get(call) or find(other, _need(other, situation), situation)
    if isinstance(second, Refusal):
        return call, found, ""
    return other, replace(second, call=call) if isinstance(second, Question) else second, note


def _need(call: Call, situation: Situation) -> Need:
    def able(device: Device) -> bool:
        if plain := as_switching(call, device):
            return switch(plain, device, situation) is not None
        return levels.property_for(call, device, situation) is not None

    def sensible(device: Device) -> bool:
        state = _MAKES_SENSE_WHEN.get(call.verb, "on")
        on_means = "playing" if device.kind in PLAYERS and call.verb != "off" else "on"
        return bool(is_in_state(device, on_means if state == "on" else state, situation))

    return Need(able, _usual_kinds(call, situation), sensible)


def _usual_kinds(call: Call, situation: Situation) -> Collection[Kind]:
    if levels.is_degrees(call.to or call.by):
        return _USUAL_KINDS["temperature"]
    if call.prop:
        return _USUAL_KINDS.get(call.prop, ())
    if call.verb in ("raise", "lower") and call.what in ("", "it") and not call.room:
        return PLAYERS  # "Turn it up", out of the blue, is about whatever is playing.
    if call.verb == "set" and levels.is_room_temperature(call.to, situation.fahrenheit):
        return _USUAL_KINDS["temperature"]
    if call.verb == "set" and call.to and not _suits_a_light(call.to):
        return ()
    return _USUAL_KINDS.get(call.verb, ())


def _suits_a_light(said: str) -> bool:
    return bool(colors.hex_of(said) or colors.mireds(said)) or levels.is_amount(said)
