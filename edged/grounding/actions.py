"""Turns a call that moves devices into a plan, a question or a refusal."""

from collections.abc import Callable, Sequence

from edged.english import say
from edged.english.messages import Message
from edged.english.numbers import number, span_of
from edged.grounding import climate, levels, properties, scenes
from edged.grounding.abilities import abilities_of
from edged.grounding.aiming import aim
from edged.grounding.guards import doors_opened
from edged.grounding.naming import name_of, names_of
from edged.grounding.results import Plan, Refusal, Remark, Unsettled, ask_for, devices_of
from edged.grounding.situation import Situation
from edged.grounding.states import is_in_state
from edged.grounding.switching import as_switching, switch
from edged.language.calls import PRONOUNS, Call, Verb
from mqtt_bridge.devices import Command, Device, Kind, Property, Value

Exact = Callable[[Property], Value]
"""Gives the wire value to set, where it comes from code and not from the speaker's words."""

_ONLY_WHILE_ON = ("brightness", "color", "color_temp", "speed")


def plan(call: Call, situation: Situation, exact: Exact | None = None) -> Plan | Unsettled:
    if not exact and (saved := scenes.plan(call, situation)):
        return saved
    call, found, notes = aim(call, situation)
    if not isinstance(found, tuple):
        return found
    if _is_vague(call, situation):
        return Refusal(say.names.UNSURE)
    has_value = call.to or call.times or exact or found[0].kind is Kind.SCENE
    if call.verb == Verb.SET and not has_value:
        return ask_for("to", say.TO_WHAT, call)

    devices = _those_affected(call, found, situation)
    attempts = {device: _commands(call, device, situation, exact) for device in devices}
    commands = tuple(c for made in attempts.values() if isinstance(made, list) for c in made)
    faults = [
        say.devices.cannot(name_of(device, situation), made.text)
        for device, made in attempts.items()
        if isinstance(made, Refusal)
    ][:2]
    if not commands:
        return Refusal(say.sentences(*faults))
    if doors_opened(commands) and len(situation.directory.ungrouped(devices_of(commands))) > 1:
        return Refusal(say.devices.ONE_DOOR)
    remarks = [Remark(m.wording, m.values) for m in climate.remarks(call, commands, situation)[:2]]
    return Plan.to(_intent(call, commands, situation), commands, *faults, *remarks, *notes)


def _intent(call: Call, commands: Sequence[Command], situation: Situation) -> Message:
    names, last = names_of(devices_of(commands), situation), commands[-1]
    down_to_nothing = Call(Verb.OFF) if last.prop.name == "state" else None
    if plain := as_switching(call, last.device) or down_to_nothing:
        if last.prop.name == "tilt":
            names = say.devices.slats_of(names)
        elif plain.prop:
            names = say.devices.part_of(plain.prop, names)
        return say.devices.act(Verb.START if last.device.kind is Kind.SCENE else plain.verb, names)

    values = {str(c.value) for c in commands if c.prop.name == last.prop.name}
    if len(values) > 1 and call.verb != Verb.SET:
        return say.devices.act(call.verb, names)
    if last.device.kind is Kind.CLIMATE and last.prop.name in climate.SET_POINTS:
        return say.devices.set_to(names, climate.set_points_said(call, commands, situation))
    is_color = last.prop.name in ("color", "color_temp") and call.to
    is_named = is_color and number(call.to) is None
    value = call.to if is_named else situation.said(last.prop, last.value)
    if last.prop.name == "position" and (
        call.verb != Verb.SET or levels.CLOSED_WORDS & {*call.to.split()}
    ):
        value = say.values.how_open(value)
    if not is_color and (last.prop != properties.level(last.device) or last.prop.name == "volume"):
        names = say.devices.part_of(say.values.name(last.prop.name, last.device), names)
    return say.devices.set_to(names, value)


def _is_vague(call: Call, situation: Situation) -> bool:
    """ "Turn it off" with nothing spoken of is not a reason to darken the room."""
    unnamed = call.what in ("", *PRONOUNS) and not (
        call.room or call.near or call.only or call.prop
    )
    out_of_the_blue = not situation.recent and call not in situation.chosen and not call.scope
    switches = call.verb in (Verb.ON, Verb.OFF, Verb.TOGGLE, Verb.OPEN, Verb.CLOSE)
    return unnamed and out_of_the_blue and switches


def _those_affected(call: Call, found: tuple[Device, ...], situation: Situation) -> list[Device]:
    """A change from the present level is made device by device, and only to those that are on."""
    if call.verb in (Verb.ON, Verb.START) and all(device.kind is Kind.CLIMATE for device in found):
        return list(situation.directory.ungrouped(found))  # Each has its own mode to return to.
    if call.verb not in (Verb.RAISE, Verb.LOWER) and not call.times:
        return list(found)
    devices = situation.directory.ungrouped(found)
    return [d for d in devices if is_in_state(d, "on", situation) is not False] or devices


def _commands(
    call: Call, device: Device, situation: Situation, exact: Exact | None
) -> list[Command] | Refusal:
    """A refusal's text is a clause, to follow the device's name."""
    unable = Refusal(say.devices.unable(abilities_of(device, say.devices.IT)))
    if plain := as_switching(call, device):
        command = switch(plain, device, situation)
        return [command] if command else unable
    prop = levels.property_for(call, device, situation)
    if prop is None:
        return unable

    if device.kind is Kind.CLIMATE and prop.name in climate.SET_POINTS:
        if exact:
            return climate.setting(call, Command(device, prop, exact(prop)), situation)
        return _set_points(call, device, prop, situation)

    lights_up = device.kind in (Kind.LIGHT, Kind.FAN) and prop.name in _ONLY_WHILE_ON
    is_on = is_in_state(device, "on", situation)
    if lights_up and is_on is False and (call.verb == Verb.LOWER or call.times):
        return Refusal(say.devices.is_off(device.name))
    value = exact(prop) if exact else levels.new_value(call, device, prop, situation)
    if isinstance(value, Refusal):
        return value
    if prop.name == "channel" and call.verb == Verb.SET and is_on is False:
        waking = switch(Call(Verb.ON), device, situation)
        return [*([waking] if waking else []), Command(device, prop, value)]
    on_or_off = Call(Verb.OFF if value == 0 else Verb.ON)
    power = switch(on_or_off, device, situation) if lights_up else None
    if power and value == 0:
        return [power]
    return [*([power] if power and not is_on else []), Command(device, prop, value)]


def _set_points(
    call: Call, device: Device, prop: Property, situation: Situation
) -> list[Command] | Refusal:
    upper = None
    if ends := span_of(call.to):
        if "cooling_target" not in device.properties:
            return Refusal(say.devices.ONE_SET_POINT)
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


def exactly(wire: Value) -> Exact:
    return lambda _: wire
