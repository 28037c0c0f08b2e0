"""Answers questions about devices from their last reports."""

from collections.abc import Sequence
from dataclasses import replace

from edged.english import colors
from edged.english.phrasing import sentence
from edged.english.stems import terms
from edged.grounding import climate, cycles, properties, units
from edged.grounding.abilities import abilities_of, property_name
from edged.grounding.ages import how_old
from edged.grounding.conditions import check_of, is_a_test, predicate, property_of, subjects
from edged.grounding.naming import MAX_NAMED, in_the, is_or_are, name_of, names_of
from edged.grounding.results import Answer, Check, Question, Refusal
from edged.grounding.situation import Situation
from edged.grounding.states import OPENING_KINDS, is_in_state
from edged.language.calls import Call
from mqtt_bridge.devices import Device, Kind, Property, Value

VERBS = ("ask", "which", "count", "abilities")
MAX_LISTED = 8

_BINARY_WORDS = {
    "contact": ("open", "closed"),
    "occupancy": ("detecting motion", "clear"),
    "presence": ("detecting someone", "clear"),
    "water_leak": ("detecting a leak", "dry"),
    "smoke": ("detecting smoke", "clear"),
    "gas": ("detecting gas", "clear"),
    "battery_low": ("low on battery", "not low on battery"),
    "mute": ("muted", "not muted"),
}


def answer(call: Call, situation: Situation) -> Answer | Question | Refusal:
    counts = call.verb in ("which", "count")
    if counts:
        call = replace(call, scope="all", state=call.state or call.only, only="")
        call = call if call.what or call.prop else replace(call, what=_anything(call.state))
    if colors.hex_of(call.state):
        call = replace(call, prop="color", state="")
    call, found = subjects(call, situation, reads=True)
    if not isinstance(found, tuple):
        return found

    if all(map(situation.offline, found)):
        names = _list(found, situation)
        return Answer(sentence(f"{names} {is_or_are(names)} unreachable"), found)
    if call.verb == "abilities":
        said = [sentence(abilities_of(d, name_of(d, situation))) for d in found[:2]]
        return Answer(" ".join(said), found)
    if counts and not is_a_test(call) and not call.prop:
        return Answer(
            f"There {'is' if len(found) == 1 else 'are'} {len(found)}: {_list(found, situation)}.",
            found,
        )
    told = _about_state(call, found, situation)
    return replace(told, text=told.text + how_old(call, found, situation))


def _about_state(call: Call, found: tuple[Device, ...], situation: Situation) -> Answer:
    checks = [check for device in found if (check := check_of(call, device, situation))]
    if checks and (call.verb != "ask" or len(checks) > 1):
        return _survey(call, checks, situation)
    if checks:
        return Answer(_yes_or_no(call, checks[0], situation), found)
    said = [sentence(_describe(call, device, situation)) for device in found[:MAX_NAMED]]
    more = [f"There are {len(found) - MAX_NAMED} more."] if len(found) > MAX_NAMED else []
    return Answer(" ".join(said + more), found)


def indoors(prop: str, room: str, situation: Situation) -> Answer | None:
    """A room's temperature or humidity, or None if nothing there has reported it."""
    call = Call("ask", room=room, prop=prop)
    _, found = subjects(call, replace(situation, recent=()), reads=True)
    devices = found if isinstance(found, tuple) else ()
    known = tuple(device for device in devices if situation.value(device, prop) is not None)
    result = answer(call, replace(situation, chosen={call: known})) if known else None
    return result if isinstance(result, Answer) else None


def _anything(state: str) -> str:
    return "everything" if state in ("on", "off") else ""


def _yes_or_no(call: Call, check: Check, situation: Situation) -> str:
    verdict = check.holds(situation.value(check.device, check.prop.name))
    described = _describe_property(check.device, check.prop, situation)
    if check.prop.name == "cycle":
        # Its plug is on, so a plain no to "is it on" would mislead.
        rests = situation.value(check.device, "cycle") != "running" and call.state in cycles.STATES
        if rests and is_in_state(check.device, "on", situation):
            described = f"{name_of(check.device, situation)} is switched on, but isn't running"
        verdict = None if rests or _may_be_pausing(check.device, situation) else verdict
    return sentence(described) if verdict is None else f"{'Yes' if verdict else 'No'}, {described}."


def _survey(call: Call, checks: Sequence[Check], situation: Situation) -> Answer:
    """Which of several are so. One whose state is unknown is named, and never counted."""
    groups: dict[bool | None, list[Device]] = {True: [], False: [], None: []}
    for check in checks:
        groups[check.holds(situation.value(check.device, check.prop.name))].append(check.device)
    yes, no, unknown = groups.values()
    state = predicate(call) if call.prop != "battery" else f"{predicate(call)} on battery"

    def are(devices: list[Device], how: str) -> str:
        names = _list(devices, situation)
        return f"{names} {is_or_are(names)} {how}"

    asks_all = call.verb == "ask" and call.scope == "all"
    if call.verb == "count":
        text = f"{len(yes)} {'is' if len(yes) == 1 else 'are'} {state}"
        text += f": {_list(yes, situation)}" if 0 < len(yes) <= MAX_LISTED else ""
    elif call.verb == "which":
        text = are(yes, state) if yes else f"none {'that I know of ' * bool(unknown)}is {state}"
    elif asks_all and no:
        text = f"no, {are(no, f'not {state}')}"
    elif yes and not no and not unknown:
        text = f"yes, they are all {state}"
    elif yes:
        text = f"yes, {are(yes, state)}" if call.scope == "any" else are(yes, state)
        text += f", but {are(no, 'not')}" if no and call.scope != "any" else ""
    else:
        text = f"none that I know of is {state}" if unknown else f"no, none is {state}"
    doubt = f" I don't know about {_list(unknown, situation)}." if unknown else ""
    return Answer(sentence(text) + doubt, tuple(no if asks_all and no else yes))


def _list(devices: Sequence[Device], situation: Situation) -> str:
    return names_of(devices, situation, most=MAX_LISTED)


def _describe(call: Call, device: Device, situation: Situation) -> str:
    name = name_of(device, situation)
    if not call.prop and cycles.means_machine(call.what, device):
        return _describe_cycle(device, situation)
    if call.prop == "color" and situation.value(device, "color") is None:
        white = situation.value(device, "color_temp")
        if white and is_in_state(device, "on", situation) is not False:
            return f"{name} {is_or_are(name)} {colors.white_name(white)}"
    if call.prop == "target" and (both := _both_set_points(call, device, situation)):
        return f"{name} is set to {both}"
    if call.prop or device.kind is Kind.SENSOR:
        prop = property_of(call, device) or (
            properties.main_reading(device)
            if device.kind is Kind.SENSOR and call.prop in name
            else None
        )
        if prop is None:
            return f"{name} doesn't report that"
        if prop.name in ("brightness", "color") and is_in_state(device, "on", situation) is False:
            return f"{name} {is_or_are(name)} off"
        return _describe_property(device, prop, situation)
    facts = _facts(device, situation)
    return (
        f"{name} {is_or_are(name)} {' '.join(facts)}" if facts else f"I haven't heard from {name}"
    )


def _facts(device: Device, situation: Situation) -> list[str]:
    """What is worth saying about a device when nothing in particular was asked."""
    more_than_off = device.kind in (Kind.VALVE, Kind.CLIMATE, Kind.VACUUM, Kind.APPLIANCE)
    if not more_than_off and is_in_state(device, "on", situation) is False:
        return ["off"]
    level = properties.level(device)
    first = "status" if situation.value(device, "status") else "state"
    forms = {first: "{}", "mode": "in {} mode", "temperature": "at {}"}
    forms |= {level.name: "set to {}" if level.name == "target" else "at {}"} if level else {}
    if both := _both_set_points(Call("ask"), device, situation):
        forms["target"] = f"set to {both}"
    known = {name: situation.value(device, name) for name in forms if name in device.properties}
    return [
        forms[name].format(in_words(device, device.properties[name], value, situation))
        for name, value in known.items()
        if value is not None and not (name == "position" and value in (0, 100))
    ]


def _both_set_points(call: Call, device: Device, situation: Situation) -> str:
    """Nothing unless it has two, and neither is asked for by name."""
    values = [situation.value(device, name) for name in climate.SET_POINTS]
    if None in values or climate.side_of(call, device):
        return ""
    heat, cool = (
        units.say(device.properties[name], value, situation.fahrenheit)
        for name, value in zip(climate.SET_POINTS, values, strict=True)
    )
    return f"heat to {heat} and cool to {cool}"


def _may_be_pausing(device: Device, situation: Situation) -> bool:
    watts = situation.value(device, "power")
    return situation.value(device, "cycle") == "running" and (watts or 0) <= cycles.WORKING_WATTS


def _describe_cycle(device: Device, situation: Situation) -> str:
    name, cycle = name_of(device, situation), situation.value(device, "cycle")
    if is_in_state(device, "on", situation) is False and device.kind is Kind.SWITCH:
        return f"{name} is switched off"
    if cycle is None:
        return f"I haven't heard how much power {name} is drawing"
    if _may_be_pausing(device, situation):
        return f"{name} has only just stopped drawing power, so it may be pausing"
    said = {"running": "is running", "done": "has finished"}.get(cycle, "is idle")
    return f"{name} {said}"


def _describe_property(device: Device, prop: Property, situation: Situation) -> str:
    if prop.name == "cycle":
        return _describe_cycle(device, situation)
    name, value = name_of(device, situation), situation.value(device, prop.name)
    label = property_name(prop.name, device)
    speaks_for_room = device.kind in (Kind.SENSOR, Kind.CLIMATE) and _only_thermometer(
        device, situation
    )
    if prop.name == "temperature" and value is not None and speaks_for_room:
        reading = f"it's {in_words(device, prop, value, situation)} {in_the(device.room)}"
        if (target := situation.value(device, "target")) is None:
            return reading
        wanted = _both_set_points(Call("ask"), device, situation) or in_words(
            device, device.properties["target"], target, situation
        )
        return f"{reading}, and {name} is set to {wanted}"
    plain = prop.name in ("state", "status", *_BINARY_WORDS) or label in name
    subject = name if plain else f"the {label} of {name}"
    if value is None:
        return f"I haven't heard from {name}" if plain else f"I don't know {subject} yet"
    verb = is_or_are(name) if plain else "is"
    return f"{subject} {verb} {in_words(device, prop, value, situation)}"


def _only_thermometer(device: Device, situation: Situation) -> bool:
    """Whether its temperature can stand for its room's, unlike a fridge's or one of two."""
    others = (each for each in situation.directory.by_id.values() if each != device)
    rivals = any(each.room == device.room and "temperature" in each.properties for each in others)
    return bool(device.room) and not rivals and not {"fridge", "freezer"} & set(terms(device.name))


def in_words(device: Device, prop: Property, value: Value, situation: Situation) -> str:
    words = _BINARY_WORDS.get(prop.name)
    if prop.name == "state" and device.kind in (Kind.LOCK, *OPENING_KINDS):
        words = ("locked", "unlocked") if device.kind is Kind.LOCK else ("open", "closed")
    if words and prop.type == "binary" and value in (prop.on, prop.off):
        return words[value == prop.off]
    if prop.name == "color":
        value = colors.as_sent(value, situation.value(device, "last_color"))
    return units.say(prop, value, situation.fahrenheit)
