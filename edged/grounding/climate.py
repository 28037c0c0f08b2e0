"""Thermostats: which mode "on" means, which set point a number is for, and keeping two apart."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Literal

from edged.english import say
from edged.english.messages import Message
from edged.english.numbers import in_fahrenheit, number, span_of
from edged.english.stems import terms
from edged.grounding import properties
from edged.grounding.naming import name_of
from edged.grounding.results import Refusal, devices_of
from edged.grounding.situation import Situation
from edged.grounding.states import is_in_state
from edged.language.calls import Call
from mqtt_bridge.devices import Command, Device, Kind, Property, Value
from mqtt_bridge.dialect import units

WARMEST_ROOM_CELSIUS = 45
"""No thermostat is set above this in Celsius or below it in Fahrenheit, which reveals the scale."""

Side = Literal["heat", "cool"]

SET_POINTS = ("target", "cooling_target")
LEAST_GAP_DEGREES = 1

_BOTH = ("heat_cool", "auto")
_DOING: dict[Side, set[str]] = {"cool": {"cool", "chill"}, "heat": {"heat", "warm"}}
_SYSTEMS: dict[Side, set[str]] = {"cool": {"cooling"}, "heat": {"heating", "heat"}}
_MACHINES: dict[Side, set[str]] = {
    "cool": {"ac", "aircon", "conditioner", "conditioning"},
    "heat": {"heater", "furnace", "radiator"},
}


def turning_on(call: Call, device: Device, situation: Situation) -> Command | None:
    """The mode that it is in or last regulated in, unless that cannot do what is asked for."""
    mode = device.properties.get("mode")
    side = side_of(call, device)
    if mode is None or not mode.settable:
        return None
    fitting = [each for each in mode.values if each != "off" and _serves(each, side, mode)]
    now = situation.value(device, "mode")
    if now in mode.forced and situation.age(device)[1]:
        now = None  # A saved state is too little to hold a valve open on.
    # Where the preset is the same setting, sending the mode would swap a schedule for manual.
    if (preset := device.properties.get("preset")) and preset.forced and side != "cool":
        kept = situation.value(device, "preset" if now in fitting else "last_preset")
        if kept != "off" and kept in preset.values:
            return Command(device, preset, kept)
    if now in fitting:
        return Command(device, mode, now)
    best_first = (situation.value(device, "last_mode"), *_usual_modes(call, device), *fitting)
    return next(
        (Command(device, mode, m) for m in best_first if m in fitting and m not in mode.forced),
        None,
    )


def side_of(call: Call, device: Device) -> Side | None:
    """Heating or cooling, if the call says. A device that is an "AC" may well be heating."""
    own = set(terms(f"{device.name} {device.product}"))
    said = set(terms(call.what)) - set(terms(device.name))
    for side in _DOING:
        by_machine = said & _MACHINES[side] and not own & _MACHINES[side]
        if by_machine or _SYSTEMS[side] & {*said, *terms(call.prop)}:
            return _told_to(call) or side
    return _told_to(call)


def amount_of(said: str, device: Device, prop: Property, fahrenheit_home: bool) -> float | None:
    """A spoken number in the property's own unit. For a room, 72 degrees can only be Fahrenheit."""
    if (amount := number(said)) is None:
        return None
    warmest = WARMEST_ROOM_CELSIUS if prop.unit != "°F" else 120
    for_a_room = device.kind is Kind.CLIMATE and (prop.maximum or 0) <= warmest
    likely = amount > WARMEST_ROOM_CELSIUS if for_a_room else fahrenheit_home
    return units.to_wire(prop, amount, in_fahrenheit(said, likely))


def set_points_said(call: Call, commands: Sequence[Command], situation: Situation) -> Message:
    """What follows "set the thermostat to": "20 degrees", "cool to 22 degrees" or a range."""
    last, side = commands[-1], _told_to(call)
    said = {command.prop.name: situation.said(command.prop, command.value) for command in commands}
    if span_of(call.to):
        return say.values.between(said["target"], said["cooling_target"])
    if "cooling_target" in last.device.properties:
        side = _side_set_by(last)
    return say.values.side_to(side, said[last.prop.name]) if side else said[last.prop.name]


def does_the_opposite(call: Call, device: Device, situation: Situation) -> bool:
    """Whether the call is about heating while the device is cooling, or the other way about."""
    mode = situation.value(device, "mode") if device.kind is Kind.CLIMATE else None
    return mode in _DOING and side_of(call, device) not in (None, mode)


def set_point(call: Call, device: Device, situation: Situation) -> Property | None:
    """None if it is to cool and can only heat, or the other way about."""
    heating, cooling = (device.properties.get(name) for name in SET_POINTS)
    side = side_of(call, device)
    if cooling is None or heating is None:
        mode = device.properties.get("mode")
        # With no modes to tell by, a lone set point may be for either.
        able = mode is None or any(_serves(each, side, mode) for each in mode.values)
        if mode is None and side == "cool" and heating and "heating" in heating.key:
            return None
        return (heating or cooling) if able else None
    return cooling if (side or _working_side(call, device, situation)) == "cool" else heating


def setting(
    call: Call, command: Command, situation: Situation, *, upper: Value = None
) -> list[Command] | Refusal:
    """All that a new set point takes, or two if there is an `upper`. A refusal is a clause."""
    device = command.device
    if upper is not None:
        made = _range(command, upper, situation)
        return made if isinstance(made, Refusal) else [*_both_ways(device, situation), *made]
    made = _kept_apart(command, situation)
    if isinstance(made, Refusal):
        return made
    if _told_to(call):
        return [*_starting(call, device, situation), *made]
    lone = "cooling_target" not in device.properties
    by_system = {*terms(call.what)} & (_SYSTEMS["heat"] | _SYSTEMS["cool"])
    if lone and by_system and does_the_opposite(call, device, situation):
        mode, side = situation.value(device, "mode"), side_of(call, device)
        return Refusal(say.devices.wrong_mode(mode, str(side)))
    return made


def remarks(call: Call, commands: Sequence[Command], situation: Situation) -> list[Message]:
    """What the speaker would not expect: that it stays off, or that its other set point moved."""
    said = []
    for device in devices_of(c for c in commands if c.device.kind is Kind.CLIMATE):
        own = {c.prop.name: c for c in commands if c.device == device}
        points = [command for name, command in own.items() if name in SET_POINTS]
        name, mode = name_of(device, situation), situation.value(device, "mode")
        if len(points) > 1 and not span_of(call.to):
            degrees = situation.said(points[0].prop, points[0].value)
            said.append(say.devices.pushed(_side_set_by(points[0]), degrees))
        if any(command.value in command.prop.forced for command in own.values()):
            said.append(say.devices.stays_open(name))
        if own.keys() & {"state", "mode", "preset"}:
            continue
        if (points or "speed" in own) and is_in_state(device, "on", situation) is False:
            said.append(say.devices.is_idle(name))
        elif points and (prop := device.properties.get("mode")) and mode in prop.forced:
            said.append(say.devices.held_open(name, mode))
        elif points and (mode, points[-1].prop.name) in _idle_set_points(call, device):
            said.append(say.devices.other_mode(name, mode))
    return said


def _side_set_by(command: Command) -> Side:
    return "heat" if command.prop.name == "target" else "cool"


def _told_to(call: Call) -> Side | None:
    """ "Cool it to 22" asks for cooling, where "set the cooling to 22" only moves a set point."""
    said = {*terms(call.prop), *terms(call.to)}
    named = said & {"set", "point", "setpoint", "target"}
    return next((side for side in _DOING if said & _DOING[side] and not named), None)


def _serves(mode: Value, side: Side | None, prop: Property) -> bool:
    if side is None or mode == "heat_cool":
        return True
    if mode == "auto":  # On a radiator it is the schedule.
        return "cool" in prop.values if side == "cool" else not _only_cools(prop)
    return side in str(mode)


def _only_cools(mode: Property) -> bool:
    return "cool" in mode.values and "heat" not in mode.values


def _usual_modes(call: Call, device: Device) -> tuple[str, ...]:
    said = set(terms(call.what))
    side = side_of(call, device)
    if side == "cool" or (side is None and said & (_MACHINES["cool"] | _SYSTEMS["cool"])):
        return ("cool", *_BOTH)
    # Makers of valves disagree on what `heat` does, but `auto` always regulates.
    is_valve = bool({"radiator", "valve", "trv"} & set(terms(device.product))) or any(
        prop.key.startswith("current_heating") for prop in device.properties.values()
    )
    heats = side == "heat" or said & (_MACHINES["heat"] | _SYSTEMS["heat"])
    return ("heat", *_BOTH) if heats and not is_valve else ("auto", "heat_cool", "heat", "cool")


def _working_side(call: Call, device: Device, situation: Situation) -> Side:
    """By its mode; and where it does both, by which set point is holding the room."""
    mode = situation.value(device, "mode")
    mode = situation.value(device, "last_mode") if mode in (None, "off") else mode
    if mode in ("cool", "dry"):
        return "cool"
    room, low, high = (situation.value(device, name) for name in ("temperature", *SET_POINTS))
    if mode not in _BOTH or None in (room, low, high):
        return "heat"
    wanted = amount_of(call.to, device, device.properties["target"], situation.fahrenheit)
    if wanted is not None and low < wanted < high and wanted != room:
        return "cool" if wanted < room else "heat"
    return "cool" if room > (low + high) / 2 else "heat"


def _starting(call: Call, device: Device, situation: Situation) -> list[Command]:
    """Whatever must change for it to heat or cool as it was told to."""
    mode, power = device.properties.get("mode"), device.properties.get("state")
    commands = []
    if power and power.settable and situation.value(device, "state") != power.on:
        commands.append(Command(device, power, power.on))
    now = situation.value(device, "mode")
    if mode and now in mode.forced:
        situation = replace(situation, value=lambda *_: None)
    on = turning_on(call, device, situation)
    if on and on.value != situation.value(device, on.prop.name):
        commands.append(on)
    return commands


def _both_ways(device: Device, situation: Situation) -> list[Command]:
    mode = properties.settable(device, "mode")
    if mode is None or situation.value(device, "mode") in _BOTH:
        return []
    return [Command(device, mode, each) for each in _BOTH if each in mode.values][:1]


def _range(lower: Command, upper: float, situation: Situation) -> list[Command] | Refusal:
    device = lower.device
    if upper - lower.value < _gap(device, situation):
        return Refusal(say.devices.needs_gap(_gap(device, situation)))
    commands = [lower, Command(device, device.properties["cooling_target"], upper)]
    # A thermostat refuses a set point that crosses the other, even for a moment.
    cooling = situation.value(device, "cooling_target")
    return commands[::-1] if cooling is not None and upper > cooling else commands


def _kept_apart(command: Command, situation: Situation) -> list[Command] | Refusal:
    """With the other set point moved out of the way first, if it is in the way."""
    device = command.device
    heats = command.prop.name == "target"
    other = device.properties.get("cooling_target" if heats else "target")
    now = situation.value(device, other.name) if other else None
    if other is None or now is None:
        return [command]
    gap = max(_gap(device, situation), other.step or 0)
    clear = units.snapped(other, command.value + (gap if heats else -gap))
    if now >= clear if heats else now <= clear:
        return [command]
    limit = other.maximum if heats else other.minimum
    if not other.settable or (limit is not None and (clear > limit if heats else clear < limit)):
        return Refusal(say.devices.WOULD_CROSS)
    return [Command(device, other, clear), command]


def _gap(device: Device, situation: Situation) -> float:
    return float(max(situation.value(device, "min_setpoint_deadband") or 0, LEAST_GAP_DEGREES))


def _idle_set_points(call: Call, device: Device) -> tuple[tuple[str, str], ...]:
    """The modes in which a set point that was asked for does nothing, each with its name."""
    if "cooling_target" not in device.properties:
        return ()
    if span_of(call.to):
        return tuple((mode, name) for mode in ("heat", "cool") for name in SET_POINTS)
    return (("heat", "cooling_target"), ("cool", "target"))
