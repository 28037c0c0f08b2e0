"""Turns a call that moves devices into a plan, a question or a refusal."""

from collections.abc import Sequence

from edged.english.numbers import number
from edged.english.phrasing import sentence
from edged.grounding import climate, levels, properties, units
from edged.grounding.abilities import abilities_of, property_name
from edged.grounding.aiming import aim
from edged.grounding.guards import is_guarded
from edged.grounding.naming import is_or_are, name_of, names_of
from edged.grounding.results import Plan, Question, Refusal
from edged.grounding.situation import Situation
from edged.grounding.states import is_in_state
from edged.grounding.switching import as_switching, switch
from edged.grounding.targets import PRONOUNS
from edged.language.calls import Awaiting, Call
from mqtt_bridge.devices import Command, Device, Kind, Property

# How to ask each verb, and how to report it.
_VERBS = {
    "on": ("turn on", "Turned on"),
    "off": ("turn off", "Turned off"),
    "toggle": ("toggle", "Toggled"),
    "open": ("open", "Opened"),
    "close": ("close", "Closed"),
    "lock": ("lock", "Locked"),
    "unlock": ("unlock", "Unlocked"),
    "start": ("start", "Started"),
    "stop": ("stop", "Stopped"),
    "pause": ("pause", "Paused"),
    "play": ("resume", "Resumed"),
    "next": ("skip ahead on", "Skipped ahead on"),
    "previous": ("go back on", "Went back on"),
    "mute": ("mute", "Muted"),
    "unmute": ("unmute", "Unmuted"),
    "dock": ("send home", "Sent home"),
    "set": ("set", "Set"),
    "raise": ("turn up", "Turned up"),
    "lower": ("turn down", "Turned down"),
}
_ONLY_WHILE_ON = ("brightness", "color", "color_temp", "speed")


def plan(call: Call, situation: Situation) -> Plan | Question | Refusal:
    call, found, note = aim(call, situation)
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
    if any(map(is_guarded, commands)) and len(situation.directory.ungrouped(moved)) > 1:
        return Refusal("I only unlock or open one door at a time. Tell me which.")
    faults = [*faults[:2], *climate.remarks(call, commands, situation)[:2]]
    intent, report = _wording(call, commands, moved, situation)
    return Plan(commands, intent, report, left_out=" ".join([*faults, note]).strip())


def _is_vague(call: Call, situation: Situation) -> bool:
    """ "Turn it off" with nothing spoken of is not a reason to darken the room."""
    unnamed = call.what in ("", *PRONOUNS) and not (
        call.room or call.near or call.only or call.prop
    )
    out_of_the_blue = not situation.recent and call not in situation.chosen and not call.scope
    return unnamed and out_of_the_blue and call.verb in ("on", "off", "toggle", "open", "close")


def _those_affected(call: Call, found: tuple[Device, ...], situation: Situation) -> list[Device]:
    """A change from the present level is made device by device, and only to those that are on."""
    if call.verb in ("on", "start") and all(device.kind is Kind.CLIMATE for device in found):
        return list(situation.directory.ungrouped(found))  # Each has its own mode to return to.
    if call.verb not in ("raise", "lower") and not call.times:
        return list(found)
    devices = situation.directory.ungrouped(found)
    return [d for d in devices if is_in_state(d, "on", situation) is not False] or devices


def _commands(call: Call, device: Device, situation: Situation) -> list[Command] | Refusal:
    """A refusal's text is a clause, to follow the device's name."""
    unable = Refusal(f"can't do that. {abilities_of(device, 'It')}")
    if plain := as_switching(call, device):
        command = switch(plain, device, situation)
        return [command] if command else unable
    prop = levels.property_for(call, device, situation)
    if prop is None:
        return unable

    if device.kind is Kind.CLIMATE and prop.name in climate.SET_POINTS:
        return _set_points(call, device, prop, situation)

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


def _set_points(
    call: Call, device: Device, prop: Property, situation: Situation
) -> list[Command] | Refusal:
    upper = None
    if ends := units.span_of(call.to):
        if "cooling_target" not in device.properties:
            return Refusal("has only one set point, so give me one temperature")
        prop, cooling = (device.properties[name] for name in climate.SET_POINTS)
        value = levels.absolute(ends[0], device, prop, situation)
        upper = levels.absolute(ends[1], device, cooling, situation)
    else:
        value = levels.new_value(call, device, prop, situation)
    if isinstance(value, Refusal):
        return value
    if isinstance(upper, Refusal):
        return upper
    return climate.setting(call, Command(device, prop, value), situation, upper=upper)


def _wording(
    call: Call, commands: Sequence[Command], moved: Sequence[Device], situation: Situation
) -> tuple[str, str]:
    names = names_of(moved, situation)
    last = commands[-1]
    down_to_nothing = Call("off") if last.prop.name == "state" else None
    if plain := as_switching(call, last.device) or down_to_nothing:
        ask, told = _VERBS["start" if last.device.kind is Kind.SCENE else plain.verb]
        feature = f"the {plain.prop} of " if plain.prop else ""
        feature = "the slats of " if last.prop.name == "tilt" else feature
        return f"{ask} {feature}{names}", f"{told} {feature}{names}."

    values = {str(c.value) for c in commands if c.prop.name == last.prop.name}
    if len(values) > 1 and call.verb != "set":
        ask, told = _VERBS[call.verb]
        return f"{ask} {names}", f"{told} {names}."
    if last.device.kind is Kind.CLIMATE and last.prop.name in climate.SET_POINTS:
        value = climate.value_in_words(call, commands, situation)
        return f"set {names} to {value}", f"Set {names} to {value}."
    is_color = last.prop.name in ("color", "color_temp") and call.to
    is_named = is_color and number(call.to) is None
    value = call.to if is_named else units.say(last.prop, last.value, situation.fahrenheit)
    if last.prop.name == "position" and (
        call.verb != "set" or levels.CLOSED_WORDS & {*call.to.split()}
    ):
        value += " open"
    obvious = is_color or (
        last.prop == properties.level(last.device) and last.prop.name != "volume"
    )
    what = names if obvious else f"the {property_name(last.prop.name, last.device)} of {names}"
    return f"set {what} to {value}", f"Set {what} to {value}."
