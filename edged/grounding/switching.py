"""The command for a verb that takes no value, such as "off", "pause" or "lock"."""

from dataclasses import replace

from edged.english.names.nouns import MUSIC, PLAYERS, head_noun
from edged.english.stems import terms
from edged.grounding import climate, properties
from edged.grounding.situation import Situation
from edged.grounding.states import is_in_state
from edged.language.calls import Call, Verb
from mqtt_bridge.devices import Command, Device, Kind, Value
from mqtt_bridge.dialect import units
from mqtt_bridge.dialect.units import OPENING_KINDS

_TURNS_ON = (Verb.ON, Verb.START, Verb.LOCK)
_SWITCHES_A_FEATURE = (*_TURNS_ON, Verb.OFF, Verb.STOP, Verb.UNLOCK, Verb.TOGGLE)
_SOUND = MUSIC | {"playback", "audio", "movie", "video", "show"}


def switch(call: Call, device: Device, situation: Situation) -> Command | None:
    """None if the device cannot do it."""
    verb = call.verb
    own = device.properties.get(call.prop)
    is_a_switch = own is not None and own.settable and own.type == "binary"
    names_a_feature = is_a_switch or call.prop not in ("", "power", "brightness")
    if names_a_feature and verb in _SWITCHES_A_FEATURE:
        return _feature(call, device, situation)
    if device.kind is Kind.LOCK:  # Only these two words ever reach a lock.
        is_for_a_lock = verb in (Verb.LOCK, Verb.UNLOCK)
        return _binary(device, "state", verb == Verb.LOCK) if is_for_a_lock else None
    if device.kind is Kind.SCENE:
        starts = verb in (Verb.ON, Verb.START, Verb.PLAY, Verb.SET)
        return _binary(device, "activate", True) if starts else None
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
        case Verb.ON if means_playback or device.kind is Kind.VACUUM:
            return operate("START") or power(True)
        case Verb.ON:
            return power(True) or operate("START")
        case Verb.OFF if device.kind is Kind.VACUUM:
            return operate("STOP", "DOCK") or power(False)
        case Verb.OFF:
            return power(False) or operate("STOP", "PAUSE")
        case Verb.START | Verb.PLAY:
            return operate("START") or power(True)
        case Verb.STOP:
            return operate("STOP", "PAUSE", "DOCK") or power(False)
        case Verb.OPEN | Verb.CLOSE if device.kind in (Kind.LIGHT, Kind.FAN, *PLAYERS):
            return power(verb == Verb.OPEN)  # How many languages say on and off.
        case Verb.TOGGLE:
            return power(not is_in_state(device, "on", situation))
        case Verb.PAUSE | Verb.NEXT | Verb.PREVIOUS | Verb.DOCK:
            return operate(verb.upper())
        case Verb.MUTE | Verb.UNMUTE:
            return _binary(device, "mute", verb == Verb.MUTE) or _by_volume(device, verb, situation)
    return None


def _opening(call: Call, device: Device, situation: Situation) -> Command | None:
    verb = call.verb
    if verb in (Verb.OPEN, Verb.CLOSE) and call.prop not in ("", "position", "power"):
        part = properties.settable(device, call.prop)
        if part is None or part.name != "tilt":
            return None
        return Command(device, part, units.full_scale(part) * (verb == Verb.OPEN))
    is_open = is_in_state(device, "open", situation)
    opens = {Verb.OPEN: True, Verb.CLOSE: False, Verb.TOGGLE: not is_open}
    if device.kind is Kind.VALVE:
        opens |= dict.fromkeys((Verb.ON, Verb.START, Verb.PLAY), True)
        opens |= dict.fromkeys((Verb.OFF, Verb.STOP), False)
    if verb not in opens:
        return _one_of(device, "state", "STOP") if verb in (Verb.STOP, Verb.PAUSE) else None
    position = properties.settable(device, "position")
    end = Command(device, position, units.full_scale(position) * opens[verb]) if position else None
    return _binary(device, "state", opens[verb]) or end


def _feature(call: Call, device: Device, situation: Situation) -> Command | None:
    """A named property that is on or off ("child lock"), or a named mode ("eco")."""
    on = call.verb in _TURNS_ON
    prop = properties.settable(device, call.prop)
    if call.prop in ("volume", "sound") and not (prop and prop.type == "binary"):
        return _binary(device, "mute", not on)
    if prop and prop.type == "binary" and prop.name != "state":
        if call.verb == Verb.TOGGLE:
            on = situation.value(device, prop.name) != prop.on
        return _binary(device, prop.name, on)
    if prop and prop.name == "tilt" and call.verb == Verb.STOP:
        return _one_of(device, "state", "STOP")
    if prop and prop.name not in climate.SET_POINTS:
        return _one_of(device, prop.name, *(("on", "ON") if on else ("off", "OFF")))
    mode = properties.settable(device, "mode")
    value = properties.option(mode, call.prop) if mode and on else None
    return Command(device, mode, value) if mode and value is not None else None


def _by_volume(device: Device, verb: Verb, situation: Situation) -> Command | None:
    """For a player with no mute of its own. Its old level is not known, so it comes back quiet."""
    volume = properties.settable(device, "volume")
    if volume is None or device.kind not in PLAYERS:
        return None
    audible = situation.value(device, volume.name) or round(units.full_scale(volume) / 5)
    return Command(device, volume, 0 if verb == Verb.MUTE else audible)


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
    has_value = call.verb in (Verb.SET, Verb.RAISE, Verb.LOWER) or call.to or call.times
    if not has_value or device.kind is Kind.SCENE:
        return call
    if call.prop == "mode" and (own := device.properties.get(f"{call.to}_mode")):
        mode = device.properties.get("mode")
        if own.type == "binary" and not (mode and call.to in mode.values):
            return replace(call, verb=Verb.ON, to="", prop=f"{call.to} mode")
    named = properties.settable(device, call.prop) if call.prop not in ("", "mode") else None
    if named and named.type == "enum" and call.to:
        return None  # Its own "off" or "open" is a value like any other.
    if call.verb == Verb.SET and call.to in ("on", "off", "open", "closed"):
        prop = "" if call.prop == "mode" else call.prop
        return replace(call, verb=Verb(call.to.removesuffix("d")), to="", prop=prop)
    if device.kind in OPENING_KINDS and call.to in ("max", "min") and not properties.level(device):
        opens = call.to == "max" and call.verb != Verb.CLOSE
        return replace(call, verb=Verb.OPEN if opens else Verb.CLOSE, to="", prop="")
    if call.verb in (Verb.RAISE, Verb.LOWER) and named and named.name == "tilt" and not call.by:
        return replace(call, verb=Verb.OPEN if call.verb == Verb.RAISE else Verb.CLOSE)
    moves_fully = call.prop in ("", "position") and (not call.by or not properties.level(device))
    if call.verb in (Verb.RAISE, Verb.LOWER) and device.kind in OPENING_KINDS and moves_fully:
        return replace(call, verb=Verb.OPEN if call.verb == Verb.RAISE else Verb.CLOSE, prop="")
    cannot_dim = device.kind is Kind.LIGHT and not properties.level(device)
    brightens = call.prop in ("", "brightness") and (call.verb == Verb.RAISE or call.to == "max")
    return replace(call, verb=Verb.ON, prop="") if cannot_dim and brightens else None
