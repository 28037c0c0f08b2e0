"""Finds the devices, properties and states that a question about the past is about."""

from dataclasses import replace

from edged.grounding import cycles, properties
from edged.grounding.checks import Check
from edged.grounding.conditions import check_of, is_a_test, property_of, subjects
from edged.grounding.naming import name_of
from edged.grounding.narrowing import Need
from edged.grounding.results import Refusal, Unsettled, about
from edged.grounding.roles import is_the_house, measures_the_air
from edged.grounding.situation import Situation
from edged.grounding.states import check_for
from edged.grounding.targets import find
from edged.language import say
from edged.language.calls import Call, Scope, Wants
from edged.skills.glance import sweeps
from edged.skills.past.kept import AVAILABLE, is_kept
from mqtt_bridge.devices import Device, Kind, Property

Found = list[tuple[Device, Property, Check | None]]

OF_AMOUNTS = (Wants.MOST, Wants.LEAST, Wants.AVERAGE)
_USUAL_STATES = ("open", "unlocked", "running", "on", "detected", "pressed")


def is_about_energy(call: Call) -> bool:
    """Asked how much power was used, people mean energy; asked for its peak, they do not."""
    if is_a_test(call):
        return False
    return call.prop == "energy" or (call.wants == Wants.TOTAL and call.prop == "power")


def meters(call: Call, situation: Situation) -> Found | Unsettled:
    def meter(device: Device) -> Property | None:
        found = (device.properties.get(name) for name in ("energy", "power"))
        return next((p for p in found if p and p.type == "numeric" and is_kept(device, p)), None)

    need = Need(lambda device: bool(meter(device)), reads=True)
    if call.what and not is_the_house(call.what):
        devices = find(call, need, situation)
    else:
        devices = sweeps.devices_for(call, need.able, situation)
    if isinstance(devices, Refusal) and not (call.room or call.near) and sweeps.is_general(call):
        return Refusal(say.past.NO_METER)
    if not isinstance(devices, tuple):
        return devices
    found: Found = [(d, p, None) for d in situation.directory.ungrouped(devices) if (p := meter(d))]
    return found or Refusal(say.past.not_metered(name_of(devices[0], situation)))


def watched(call: Call, situation: Situation) -> tuple[Call, Found] | Unsettled:
    """With the call as it turns out to be meant, which may have a state that went unsaid."""
    if call.state in sweeps.REACHABLE or (is_the_house(call.what) and not call.prop):
        meant, devices = call, sweeps.find_for_state(call, situation)
    else:
        meant, devices = subjects(call, situation, reads=True)
    if not isinstance(devices, tuple):
        return about(call, devices)
    members = situation.directory.ungrouped(devices) or list(devices)
    if call.prop in ("temperature", "humidity") and not call.what:  # Not the freezer's.
        members = [d for d in members if measures_the_air(d) or d.kind is Kind.WEATHER] or members
    meant = _with_state(meant, members[0])
    found: Found = []
    for device in members:
        check = _check(meant, device, situation)
        prop = check.prop if check else None if is_a_test(meant) else _property(meant, device)
        if prop and (meant.wants not in OF_AMOUNTS or prop.type == "numeric"):
            found.append((device, prop, check))
    if not found:
        return Refusal(say.states.unreported(name_of(members[0], situation)))
    if kept := [(device, prop, check) for device, prop, check in found if is_kept(device, prop)]:
        return meant, kept
    return Refusal(say.past.not_kept(say.values.name(found[0][1].name, found[0][0])))


def _with_state(call: Call, device: Device) -> Call:
    """ "How often was the door used" is about its opening, but "when did it change" is not."""
    if not call.prop and cycles.means_machine(call.what, device) and call.state:
        return replace(call, state=cycles.STATES.get(call.state, call.state))
    if is_a_test(call) or call.wants in OF_AMOUNTS:
        return call
    prop = _property(call, device)
    if call.prop and not (prop and prop.type == "binary"):
        return call
    if prop and prop.type == "binary" and (call.prop or device.kind is Kind.SENSOR):
        is_a_setting = prop.settable and call.wants in (Wants.WHEN, Wants.WHY)
        state = "open" if prop.name == "contact" else "on" if prop.settable else "detected"
        return call if is_a_setting else replace(call, state=state)
    if device.kind is Kind.SENSOR:
        return replace(call, state="pressed") if "action" in device.properties else call
    if call.wants in (Wants.WHEN, Wants.WHY) and "cycle" not in device.properties:
        return call
    runs = "status" in device.properties or cycles.means_machine(call.what, device)
    usual = (s for s in _USUAL_STATES if s != "running" or (runs and device.kind is not Kind.TV))
    return replace(call, state=next((each for each in usual if check_for(device, each)), ""))


def _check(call: Call, device: Device, situation: Situation) -> Check | None:
    if call.state in sweeps.REACHABLE:
        return Check(device, AVAILABLE, (sweeps.REACHABLE[call.state],))
    burner = device.properties.get("running_state")
    if burner and call.state in ("on", "running") and not call.prop:
        # A thermostat's mode is "heat" all winter, whether or not it is heating.
        return Check(device, burner, tuple(each for each in burner.values if each != "idle"))
    return check_of(call, device, situation) if is_a_test(call) else None


def _property(call: Call, device: Device) -> Property | None:
    if call.prop or call.wants in OF_AMOUNTS or device.kind is Kind.SENSOR:
        return property_of(call, device)
    names = ("target",) if device.kind is Kind.CLIMATE else ("state", "status", "position")
    found = (device.properties.get(name) for name in names)
    return next(filter(None, found), properties.main_reading(device))


def everywhere(call: Call) -> Call:
    """ "Has anyone been about" and "how cold did it get" are not only about the box's room."""
    is_open = not (call.what or call.room or call.near or call.scope)
    senses = call.prop in ("motion", "leak", "smoke") or call.wants in (Wants.MOST, Wants.LEAST)
    return replace(call, scope=Scope.ANY) if is_open and senses and call.prop else call
