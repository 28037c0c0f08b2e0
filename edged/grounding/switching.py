"""The command for a verb that takes no value, such as "off", "pause" or "lock"."""

from dataclasses import replace

from edged.english.names.nouns import MUSIC, PLAYERS, head_noun
from edged.english.stems import terms
from edged.grounding import climate, properties, units
from edged.grounding.situation import Situation
from edged.grounding.states import OPENING_KINDS, is_in_state
from edged.language.calls import Call
from mqtt_bridge.devices import Command, Device, Kind, Value

_SWITCHES_A_FEATURE = ("on", "off", "start", "stop", "toggle", "lock", "unlock")
_SOUND = MUSIC | {"playback", "audio", "movie", "video", "show"}


def switch(call: Call, device: Device, situation: Situation) -> Command | None:
    """None if the device cannot do it."""
    verb = call.verb
    own = device.properties.get(call.prop)
    is_a_switch = own is not None and own.settable and own.type == "binary"
    if (
        is_a_switch or call.prop not in ("", "power", "brightness")
    ) and verb in _SWITCHES_A_FEATURE:
        return _feature(call, device, situation)
    if device.kind is Kind.LOCK:  # Only these two words ever reach a lock.
        return _binary(device, "state", verb == "lock") if verb in ("lock", "unlock") else None
    if device.kind is Kind.SCENE:
        return _binary(device, "activate", True) if verb in ("on", "start", "play", "set") else None
    if device.kind in OPENING_KINDS:
        return _opening(call, device, situation)

    def power(on: bool) -> Command | None:
        if not on:
            return _binary(device, "state", False) or _one_of(device, "mode", "off")
        mode = device.properties.get("mode")
        by_mode = mode and "off" in mode.values and climate.side_of(call, device)
        if device.kind is Kind.CLIMATE and (by_mode or "state" not in device.properties):
            return climate.turning_on(call, device, situation)
        return _binary(device, "state", True) or _one_of(device, "mode", "auto", "heat", "cool")

    def operate(*operations: str) -> Command | None:
        return _one_of(device, "operation", *operations)

    means_playback = head_noun(terms(call.what)) in _SOUND
    match verb:
        case "on" if means_playback or device.kind is Kind.VACUUM:
            return operate("START") or power(True)
        case "on":
            return power(True) or operate("START")
        case "off" if device.kind is Kind.VACUUM:
            return operate("STOP", "DOCK") or power(False)
        case "off":
            return power(False) or operate("STOP", "PAUSE")
        case "start" | "play":
            return operate("START") or power(True)
        case "stop":
            return operate("STOP", "PAUSE", "DOCK") or power(False)
        case "open" | "close" if device.kind in (Kind.LIGHT, Kind.FAN, *PLAYERS):
            return power(verb == "open")  # How many languages say on and off.
        case "toggle":
            return power(not is_in_state(device, "on", situation))
        case "pause" | "next" | "previous" | "dock":
            return operate(verb.upper())
        case "mute" | "unmute":
            return _binary(device, "mute", verb == "mute") or _silence(device, verb)
    return None


def _opening(call: Call, device: Device, situation: Situation) -> Command | None:
    verb = call.verb
    if verb in ("open", "close") and call.prop not in ("", "position", "power"):
        part = properties.settable(device, call.prop)
        if part is None or part.name != "tilt":
            return None
        return Command(device, part, units.full_scale(part) * (verb == "open"))
    opens = {"open": True, "close": False, "toggle": not is_in_state(device, "open", situation)}
    if device.kind is Kind.VALVE:
        opens |= {"on": True, "start": True, "play": True, "off": False, "stop": False}
    if verb not in opens:
        return _one_of(device, "state", "STOP") if verb in ("stop", "pause") else None
    position = properties.settable(device, "position")
    end = Command(device, position, units.full_scale(position) * opens[verb]) if position else None
    return _binary(device, "state", opens[verb]) or end


def _feature(call: Call, device: Device, situation: Situation) -> Command | None:
    """A named property that is on or off ("child lock"), or a named mode ("eco")."""
    on = call.verb in ("on", "start", "lock")
    prop = properties.settable(device, call.prop)
    if call.prop in ("volume", "sound") and not (prop and prop.type == "binary"):
        return _binary(device, "mute", not on)
    if prop and prop.type == "binary" and prop.name != "state":
        if call.verb == "toggle":
            on = situation.value(device, prop.name) != prop.on
        return _binary(device, prop.name, on)
    if prop and prop.name == "tilt" and call.verb == "stop":
        return _one_of(device, "state", "STOP")
    if prop and prop.name not in climate.SET_POINTS:
        return _one_of(device, prop.name, *(("on", "ON") if on else ("off", "OFF")))
    mode = properties.settable(device, "mode")
    value = properties.option(mode, call.prop) if mode and on else None
    return Command(device, mode, value) if mode and value is not None else None


def _silence(device: Device, verb: str) -> Command | None:
    volume = properties.settable(device, "volume")
    return (
        Command(device, volume, 0) if volume and verb == "mute" and device.kind in PLAYERS else None
    )


def _binary(device: Device, name: str, on: bool) -> Command | None:
    prop = device.properties.get(name)
    if prop is None or not prop.settable or (prop.on if on else prop.off) is None:
        return None
    return Command(device, prop, prop.on if on else prop.off)


def _one_of(device: Device, name: str, *values: Value) -> Command | None:
    """The first of these values that the property takes."""
    prop = device.properties.get(name)
    if prop is None or not prop.settable:
        return None
    return next((Command(device, prop, value) for value in values if value in prop.values), None)


def as_switching(call: Call, device: Device) -> Call | None:
    """The call as a verb with no value, if it is or comes to one ("raise the blind")."""
    has_value = call.verb in ("set", "raise", "lower") or call.to or call.times
    if not has_value or device.kind is Kind.SCENE:
        return call
    if call.prop == "mode" and (own := device.properties.get(f"{call.to}_mode")):
        mode = device.properties.get("mode")
        if own.type == "binary" and not (mode and call.to in mode.values):
            return replace(call, verb="on", to="", prop=f"{call.to} mode")
    named = properties.settable(device, call.prop) if call.prop not in ("", "mode") else None
    if named and named.type == "enum" and call.to:
        return None  # Its own "off" or "open" is a value like any other.
    if call.verb == "set" and call.to in ("on", "off", "open", "closed"):
        prop = "" if call.prop == "mode" else call.prop
        return replace(call, verb=call.to.removesuffix("d"), to="", prop=prop)
    if device.kind in OPENING_KINDS and call.to in ("max", "min") and not properties.level(device):
        opens = call.to == "max" and call.verb != "close"
        return replace(call, verb="open" if opens else "close", to="", prop="")
    if call.verb in ("raise", "lower") and named and named.name == "tilt" and not call.by:
        return replace(call, verb="open" if call.verb == "raise" else "close")
    moves_fully = call.prop in ("", "position") and (not call.by or not properties.level(device))
    if call.verb in ("raise", "lower") and device.kind in OPENING_KINDS and moves_fully:
        return replace(call, verb="open" if call.verb == "raise" else "close", prop="")
    if (
        device.kind is Kind.LIGHT
        and call.prop in ("", "brightness")
        and not properties.level(device)
    ):
        return (
            replace(call, verb="on", prop="") if call.verb == "raise" or call.to == "max" else None
        )
    return None
