"""Answers questions about devices from their last reports."""

from collections.abc import Sequence
from dataclasses import replace

from edged.english import colors, say
from edged.english.messages import Message
from edged.english.names.spoken_names import spoken_name
from edged.english.stems import terms
from edged.grounding import climate, cycles, properties
from edged.grounding.abilities import abilities_of
from edged.grounding.ages import how_old
from edged.grounding.checks import Check, holds
from edged.grounding.conditions import check_of, is_a_test, property_of, subjects, tested
from edged.grounding.naming import MAX_NAMED, name_of, names_of
from edged.grounding.results import Answer, Unsettled
from edged.grounding.situation import Situation
from edged.grounding.states import is_in_state
from edged.language.calls import Call, Scope, Verb
from mqtt_bridge.devices import Device, Kind, Property, Value

MAX_LISTED = 8


def answer(call: Call, situation: Situation) -> Answer | Unsettled:
    counts = call.verb in (Verb.WHICH, Verb.COUNT)
    if counts:
        call = replace(call, scope=Scope.ALL, state=call.state or call.only, only="")
        if not (call.what or call.prop) and call.state in ("on", "off"):
            call = replace(call, what="everything")
    if colors.hex_of(call.state):
        call = replace(call, prop="color", state="")
    call, found = subjects(call, situation, reads=True)
    if not isinstance(found, tuple):
        return found

    if all(map(situation.offline, found)):
        return Answer(say.states.unreachable(_list(found, situation)), found)
    if call.verb == Verb.ABILITIES:
        return Answer(
            say.sentences(*(abilities_of(d, name_of(d, situation)) for d in found[:2])), found
        )
    if counts and not is_a_test(call) and not call.prop:
        return Answer(say.states.there_are(len(found), _list(found, situation)), found)
    told = _about_state(call, found, situation)
    return replace(told, text=say.sentences(told.text, how_old(call, found, situation)))


def indoors(prop: str, room: str, situation: Situation) -> Answer | None:
    """A room's temperature or humidity, or None if nothing there has reported it."""
    call = Call(Verb.ASK, room=room, prop=prop)
    _, found = subjects(call, replace(situation, recent=()), reads=True)
    devices = found if isinstance(found, tuple) else ()
    known = tuple(device for device in devices if situation.value(device, prop) is not None)
    result = answer(call, replace(situation, chosen={call: known})) if known else None
    return result if isinstance(result, Answer) else None


def reading(device: Device, prop: Property, value: Value, situation: Situation) -> Message:
    if prop.name == "color":
        value = colors.as_sent(value, situation.value(device, "last_color"))
    return say.values.reading(device.kind, prop, value, situation.fahrenheit)


def _about_state(call: Call, found: tuple[Device, ...], situation: Situation) -> Answer:
    checks = [check for device in found if (check := check_of(call, device, situation))]
    if checks and (call.verb != Verb.ASK or len(checks) > 1):
        return _survey(call, checks, situation)
    if checks:
        return Answer(_yes_or_no(call, checks[0], situation), found)
    said = [_describe(call, device, situation) for device in found[:MAX_NAMED]]
    more = say.states.more(len(found) - MAX_NAMED) if len(found) > MAX_NAMED else None
    return Answer(say.sentences(*said, more), found)


def _yes_or_no(call: Call, check: Check, situation: Situation) -> Message:
    device, verdict = check.device, holds([check], situation.value)
    described = _describe_property(device, check.prop, situation)
    if check.prop.name == "cycle":
        # Its plug is on, so a plain no to "is it on" would mislead.
        rests = situation.value(device, "cycle") != "running" and call.state in cycles.STATES
        if rests and is_in_state(device, "on", situation):
            described = say.states.on_but_idle(name_of(device, situation))
        verdict = None if rests or _may_be_pausing(device, situation) else verdict
    if verdict is None:
        return described
    return say.states.yes(described) if verdict else say.states.no(described)


def _survey(call: Call, checks: Sequence[Check], situation: Situation) -> Answer:
    """Which of several are so. One whose state is unknown is named, and never counted."""
    groups: dict[bool | None, list[Device]] = {True: [], False: [], None: []}
    for check in checks:
        groups[holds([check], situation.value)].append(check.device)
    yes, no, unknown = groups.values()
    those, others, unheard = (_list(devices, situation) for devices in groups.values())
    state = say.states.on_battery(tested(call)) if call.prop == "battery" else tested(call)

    asks_all = call.verb == Verb.ASK and call.scope == Scope.ALL
    if call.verb == Verb.COUNT:
        text = say.states.count(len(yes), state, those if 0 < len(yes) <= MAX_LISTED else None)
    elif asks_all and no:
        text = say.states.not_all(others, state)
    elif not yes and unknown:
        text = say.states.none_known(state)
    elif call.verb == Verb.WHICH:
        text = say.states.are(those, state) if yes else say.states.none_is(state)
    elif not yes:
        text = say.states.no_none_is(state)
    elif not (no or unknown):
        text = say.states.all_are(state)
    elif call.scope == Scope.ANY:
        text = say.states.some_are(those, state)
    else:
        text = say.states.are(those, state)
        text = say.states.but_not(text, others) if no else text
    doubt = say.states.unknown_about(unheard) if unknown else None
    return Answer(say.sentences(text, doubt), tuple(no if asks_all and no else yes))


def _list(devices: Sequence[Device], situation: Situation) -> Message:
    return names_of(devices, situation, most=MAX_LISTED)


def _describe(call: Call, device: Device, situation: Situation) -> Message:
    name, is_off = name_of(device, situation), is_in_state(device, "on", situation) is False
    if not call.prop and cycles.means_machine(call.what, device):
        return _describe_cycle(device, situation)
    if call.prop == "color" and situation.value(device, "color") is None:
        white = situation.value(device, "color_temp")
        if white and not is_off:
            return say.states.are(name, colors.white_name(white))
    if call.prop == "target" and (both := _both_set_points(call, device, situation)):
        return say.states.is_(name, say.states.set_to(both))
    if call.prop or device.kind is Kind.SENSOR:
        prop = property_of(call, device)
        if not prop and device.kind is Kind.SENSOR and call.prop in spoken_name(device):
            prop = properties.main_reading(device)
        if prop is None:
            return say.states.unreported(name)
        if prop.name in ("brightness", "color") and is_off:
            return say.states.off(name)
        return _describe_property(device, prop, situation)
    if is_off and device.kind not in (Kind.VALVE, Kind.CLIMATE, Kind.VACUUM, Kind.APPLIANCE):
        return say.states.off(name)
    facts = _facts(device, situation)
    return say.states.facts(name, facts) if facts else say.states.unheard(name)


def _facts(device: Device, situation: Situation) -> list[Message]:
    """What is worth saying about a device when nothing in particular was asked."""
    first = "status" if situation.value(device, "status") else "state"
    forms = {first: say.quoting, "mode": say.states.in_mode, "temperature": say.states.at}
    if level := properties.level(device):
        forms[level.name] = say.states.set_to if level.name == "target" else say.states.at
    both = _both_set_points(Call(Verb.ASK), device, situation)
    known = {name: situation.value(device, name) for name in forms if name in device.properties}
    return [
        forms[name](
            both
            if both and name == "target"
            else reading(device, device.properties[name], value, situation)
        )
        for name, value in known.items()
        if value is not None and not (name == "position" and value in (0, 100))
    ]


def _both_set_points(call: Call, device: Device, situation: Situation) -> Message | None:
    """None unless it has two, and neither is asked for by name."""
    values = {name: situation.value(device, name) for name in climate.SET_POINTS}
    if None in values.values() or climate.side_of(call, device):
        return None
    heat, cool = (situation.said(device.properties[name], each) for name, each in values.items())
    return say.values.heat_and_cool(heat, cool)


def _may_be_pausing(device: Device, situation: Situation) -> bool:
    watts = situation.value(device, "power")
    return situation.value(device, "cycle") == "running" and (watts or 0) <= cycles.WORKING_WATTS


def _describe_cycle(device: Device, situation: Situation) -> Message:
    name, cycle = name_of(device, situation), situation.value(device, "cycle")
    if is_in_state(device, "on", situation) is False and device.kind is Kind.SWITCH:
        return say.states.switched_off(name)
    if cycle is None:
        return say.states.power_unheard(name)
    if _may_be_pausing(device, situation):
        return say.states.may_be_pausing(name)
    return say.states.cycle(name, cycle)


def _describe_property(device: Device, prop: Property, situation: Situation) -> Message:
    if prop.name == "cycle":
        return _describe_cycle(device, situation)
    name, value = name_of(device, situation), situation.value(device, prop.name)
    told = None if value is None else reading(device, prop, value, situation)
    if not (told and prop.name == "temperature" and _speaks_for_its_room(device, situation)):
        return say.states.property_is(name, device, prop.name, told)
    told = say.states.in_room(told, say.names.in_the(device.room))
    if (target := situation.value(device, "target")) is None:
        return told
    both = _both_set_points(Call(Verb.ASK), device, situation)
    return say.states.and_set_to(
        told, name, both or situation.said(device.properties["target"], target)
    )


def _speaks_for_its_room(device: Device, situation: Situation) -> bool:
    """Unlike a fridge's thermometer, or one of two."""
    others = (each for each in situation.directory.by_id.values() if each != device)
    rivals = any(each.room == device.room and "temperature" in each.properties for each in others)
    measures = device.kind in (Kind.SENSOR, Kind.CLIMATE) and bool(device.room)
    return measures and not rivals and not {"fridge", "freezer"} & set(terms(device.name))
