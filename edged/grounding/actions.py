"""A call that moves devices in; a plan, a question or a refusal out."""

from collections.abc import Collection, Sequence
from dataclasses import replace

from edged.grounding import colors, levels, properties, units
from edged.grounding.abilities import abilities_of
from edged.grounding.guards import is_guarded
from edged.grounding.naming import is_or_are, name_of, names_of, spoken
from edged.grounding.nouns import NOUNS, PLAYERS, head_noun, terms
from edged.grounding.results import Plan, Question, Refusal
from edged.grounding.situation import Situation
from edged.grounding.states import OPENING_KINDS, is_in_state
from edged.grounding.switching import switch
from edged.grounding.targets import PRONOUNS, Need, Targets, find
from edged.language.calls import Awaiting, Call
from edged.language.phrasing import sentence
from mqtt_bridge.devices import Command, Device, Kind

# For each verb: how to ask it, how to report it, and the state in which it makes sense.
_VERBS = {
    "on": ("turn on", "Turned on", "off"),
    "off": ("turn off", "Turned off", "on"),
    "toggle": ("toggle", "Toggled", ""),
    "open": ("open", "Opened", "closed"),
    "close": ("close", "Closed", "open"),
    "lock": ("lock", "Locked", "unlocked"),
    "unlock": ("unlock", "Unlocked", "locked"),
    "start": ("start", "Started", "off"),
    "stop": ("stop", "Stopped", "running"),
    "pause": ("pause", "Paused", "running"),
    "play": ("resume", "Resumed", "paused"),
    "next": ("skip ahead on", "Skipped ahead on", "playing"),
    "previous": ("go back on", "Went back on", "playing"),
    "mute": ("mute", "Muted", "playing"),
    "unmute": ("unmute", "Unmuted", "muted"),
    "dock": ("send home", "Sent home", "running"),
    "set": ("set", "Set", "on"),
    "raise": ("turn up", "Turned up", "on"),
    "lower": ("turn down", "Turned down", "on"),
}

# What a request is about when it names no device: "open the den", "louder".
_USUAL_KINDS: dict[str, Collection[Kind]] = {
    **dict.fromkeys(("on", "off", "toggle", "set", "brightness", "color", "warmth"), (Kind.LIGHT,)),
    **dict.fromkeys(("open", "close", "position"), (Kind.COVER, Kind.GARAGE)),
    **dict.fromkeys(("stop", "pause", "play"), (*PLAYERS, Kind.VACUUM)),
    **dict.fromkeys(("start", "volume", "channel", "input"), PLAYERS),
    **dict.fromkeys(("raise", "lower"), (Kind.LIGHT,)),
    **dict.fromkeys(("temperature", "target"), (Kind.CLIMATE,)),
    "speed": (Kind.FAN,),
}


def plan(call: Call, situation: Situation) -> Plan | Question | Refusal:
    call, found, note = _targets(call, situation)
    if not isinstance(found, tuple):
        return found
    if _is_vague(call, situation):
        return Refusal("I'm not sure which device you mean.")
    if call.verb == "set" and not (call.to or call.times) and found[0].kind is not Kind.SCENE:
        return Question("To what?", call, Awaiting.VALUE, slot="to")

    devices = _those_affected(call, found, situation)
    attempts = {device: _commands(call, device, situation) for device in devices}
    commands = tuple(c for made in attempts.values() if isinstance(made, list) for c in made)
    faults = [
        sentence(f"{name_of(device, situation)} {made.text}")
        for device, made in attempts.items()
        if isinstance(made, Refusal)
    ]
    if not commands:
        return Refusal(" ".join(faults[:2]))
    moved = list(dict.fromkeys(command.device for command in commands))
    guarded = any(map(is_guarded, commands))
    if guarded and len(situation.directory.ungrouped(moved)) > 1:
        return Refusal("I only unlock or open one door at a time. Tell me which.")
    intent, report = _wording(call, commands, moved, situation)
    return Plan(commands, intent, report, guarded, left_out=" ".join([*faults[:2], note]).strip())


def reverse(commands: Sequence[Command], situation: Situation) -> tuple[Command, ...]:
    """What ends these commands: the opposite of a switch, or else the value that there is now."""
    ends = []
    for command in commands:
        device, prop = command.device, command.prop
        was = situation.value(device, prop.name)
        if prop.name == "operation":
            verb = {"START": "stop", "PAUSE": "play", "STOP": "play"}.get(command.value, "")
            ends.append(switch(Call(verb), device, situation))
        elif prop.type == "binary" and prop.reported and command.value in (prop.on, prop.off):
            ends.append(replace(command, value=prop.off if command.value == prop.on else prop.on))
        elif prop.name == "mode" and was in (None, command.value):
            ends.append(switch(Call("on" if command.value == "off" else "off"), device, situation))
        elif was is not None:
            ends.append(replace(command, value=was))
    return without_relighting([end for end in ends if end])


def without_relighting(commands: Sequence[Command]) -> tuple[Command, ...]:
    """Drop the levels of whatever is being switched off, since a level switches it on again."""
    offs = [c for c in commands if c.prop.name == "state" and c.value == c.prop.off]
    going_off = {command.device for command in offs}
    return tuple(c for c in commands if c in offs or c.device not in going_off)


def _targets(call: Call, situation: Situation) -> tuple[Call, Targets, str]:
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
    else:
        return call, found, ""
    second = situation.chosen.get(call) or find(other, _need(other, situation), situation)
    if isinstance(second, Refusal):
        return call, found, ""
    return other, replace(second, call=call) if isinstance(second, Question) else second, note


def _need(call: Call, situation: Situation) -> Need:
    def able(device: Device) -> bool:
        if plain := _as_switching(call, device):
            return switch(plain, device, situation) is not None
        return levels.property_for(call, device, situation) is not None

    def sensible(device: Device) -> bool:
        state = _VERBS[call.verb][2]
        on_means = "playing" if device.kind in PLAYERS and call.verb != "off" else "on"
        return bool(is_in_state(device, on_means if state == "on" else state, situation))

    topic = "temperature" if levels.is_degrees(call.to or call.by) else call.prop or call.verb
    kinds = _USUAL_KINDS.get(topic, ())
    if (
        call.verb in ("raise", "lower")
        and not call.prop
        and call.what in ("", "it")
        and not call.room
    ):
        # "Turn it up", out of the blue, is about whatever is playing.
        kinds = PLAYERS if topic == call.verb else kinds
    if topic == "set" and call.to and not _suits_a_light(call.to):
        kinds = ()
    elif topic == "set" and levels.is_room_temperature(call.to, situation.fahrenheit):
        kinds = (Kind.CLIMATE,) if call.what not in PRONOUNS or not situation.recent else kinds
    return Need(able, kinds, sensible)


def _suits_a_light(said: str) -> bool:
    return bool(colors.hex_of(said) or colors.mireds(said)) or levels.is_amount(said)


def _is_vague(call: Call, situation: Situation) -> bool:
    """ "Turn it off" with nothing spoken of is not a reason to darken the room."""
    unnamed = call.what in ("", *PRONOUNS) and not (
        call.room or call.near or call.only or call.prop
    )
    out_of_the_blue = not situation.recent and call not in situation.chosen and not call.scope
    return unnamed and out_of_the_blue and call.verb in ("on", "off", "toggle", "open", "close")


def _those_affected(call: Call, found: tuple[Device, ...], situation: Situation) -> list[Device]:
    """A change from the present level is made device by device, and only to those that are on."""
    if call.verb not in ("raise", "lower") and not call.times:
        return list(found)
    devices = situation.directory.ungrouped(found)
    return [d for d in devices if is_in_state(d, "on", situation) is not False] or devices


def _as_switching(call: Call, device: Device) -> Call | None:
    """The call as a verb with no value, if it is or comes to one ("raise the blind")."""
    has_value = call.verb in ("set", "raise", "lower") or call.to or call.times
    if not has_value or device.kind is Kind.SCENE:
        return call
    if call.verb == "set" and call.to in ("on", "off", "open", "closed"):
        prop = "" if call.prop == "mode" else call.prop
        return replace(call, verb=call.to.removesuffix("d"), to="", prop=prop)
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


def _commands(call: Call, device: Device, situation: Situation) -> list[Command] | Refusal:
    """A refusal's text is a clause, to follow the device's name."""
    unable = Refusal(f"can't do that. {abilities_of(device, 'It')}")
    if plain := _as_switching(call, device):
        command = switch(plain, device, situation)
        return [command] if command else unable
    prop = levels.property_for(call, device, situation)
    if prop is None:
        return unable

    lights_up = device.kind in (Kind.LIGHT, Kind.FAN) and prop.name in _ONLY_WHILE_ON
    is_on = is_in_state(device, "on", situation)
    if lights_up and is_on is False and (call.verb == "lower" or call.times):
        return Refusal(f"{is_or_are(device.name)} off")
    value = levels.new_value(call, device, prop, situation)
    if isinstance(value, Refusal):
        return value
    power = switch(Call("off" if value == 0 else "on"), device, situation) if lights_up else None
    if power and value == 0:
        return [power]
    return [*([power] if power and not is_on else []), Command(device, prop, value)]


_ONLY_WHILE_ON = ("brightness", "color", "color_temp", "speed")


def _wording(
    call: Call, commands: Sequence[Command], moved: Sequence[Device], situation: Situation
) -> tuple[str, str]:
    names = names_of(moved, situation)
    last = commands[-1]
    down_to_nothing = Call("off") if last.prop.name == "state" else None
    if plain := _as_switching(call, last.device) or down_to_nothing:
        ask, told, _ = _VERBS["start" if last.device.kind is Kind.SCENE else plain.verb]
        feature = f"the {plain.prop} of " if plain.prop else ""
        return f"{ask} {feature}{names}", f"{told} {feature}{names}."

    values = {str(c.value) for c in commands if c.prop.name == last.prop.name}
    if len(values) > 1 and call.verb != "set":
        ask, told, _ = _VERBS[call.verb]
        return f"{ask} {names}", f"{told} {names}."
    is_color = last.prop.name in ("color", "color_temp") and call.to
    value = call.to if is_color else units.say(last.prop, last.value, situation.fahrenheit)
    obvious = is_color or (
        last.prop == properties.level(last.device) and last.prop.name != "volume"
    )
    what = names if obvious else f"the {spoken(last.prop.name)} of {names}"
    return f"set {what} to {value}", f"Set {what} to {value}."
