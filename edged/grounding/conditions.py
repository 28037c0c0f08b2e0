"""Turns a call that tests devices ("is it open", "when it is above 20") into checks."""

from dataclasses import dataclass, replace

from edged.english import say
from edged.english.messages import Message
from edged.english.names.nouns import PLAYERS
from edged.english.numbers import in_fahrenheit, number
from edged.grounding import climate, cycles, properties
from edged.grounding.checks import Check
from edged.grounding.naming import name_of, names_of
from edged.grounding.narrowing import Need, Targets
from edged.grounding.parts import parted, unchosen
from edged.grounding.results import Question, Refusal, Unsettled
from edged.grounding.situation import Situation
from edged.grounding.states import check_for
from edged.grounding.targets import find
from edged.language.calls import Call, Scope, Verb
from mqtt_bridge.devices import Device, Kind, Property
from mqtt_bridge.dialect import units

_USUAL_KINDS = {
    "temperature": (Kind.SENSOR, Kind.CLIMATE, Kind.WEATHER),
    "humidity": (Kind.SENSOR, Kind.CLIMATE, Kind.HUMIDIFIER, Kind.WEATHER),
    "target": (Kind.CLIMATE,),
    "playing": PLAYERS,
}


@dataclass(frozen=True)
class Condition:
    """Checks of which any one must hold, or all of them if `every`."""

    checks: tuple[Check, ...]
    every: bool
    subject: Message
    state: Message

    @property
    def text(self) -> Message:
        agrees = say.states.are if self.every or len(self.checks) == 1 else say.states.is_
        return agrees(self.subject, self.state)


def condition(call: Call, situation: Situation) -> Condition | Unsettled:
    reads = call.scope in (Scope.ANY, Scope.ALL) or call.verb == Verb.IF
    call, found = subjects(call, situation, reads)
    if not isinstance(found, tuple):
        return found
    checks = [check for device in found if (check := check_of(call, device, situation))]
    if not checks:
        return Refusal(say.states.unreported(name_of(found[0], situation)))
    devices, prop, every = (
        [check.device for check in checks],
        checks[0].prop,
        call.scope == Scope.ALL,
    )
    subject = names_of(devices, situation)
    if len(devices) == 2 and not every:
        subject = say.names.any_of([name_of(device, situation) for device in devices])
    elif len(devices) > 2 and not every:
        subject = say.names.one_of(subject)
    if call.prop and not (prop.type == "binary" and call.prop in ("motion", "leak", "smoke")):
        subject = say.devices.part_of(say.values.name(prop.name, None), subject)
    if prop.name == "cycle":
        call = replace(call, state=cycles.STATES.get(call.state, call.state))
    return Condition(tuple(checks), every, subject, tested(call))


def tested(call: Call) -> Message:
    return say.states.tested(call.prop, call.state, call.above, call.below)


def subjects(call: Call, situation: Situation, reads: bool) -> tuple[Call, Targets]:
    """The call as it turns out to be meant, and the devices that it asks about or tests."""
    found = _subjects(call, unchosen(call, situation), reads)
    if isinstance(found, Refusal) and (part := parted(call)):
        second = situation.chosen.get(call) or _subjects(part, situation, reads)
        if isinstance(second, Question):
            return part, replace(second, call=call)
        if isinstance(second, tuple) and any(property_of(part, device) for device in second):
            return part, second
    return call, situation.chosen.get(call, found)


def _subjects(call: Call, situation: Situation, reads: bool) -> Targets:
    def able(device: Device) -> bool:
        if is_a_test(call):
            return check_of(call, device, situation) is not None
        return property_of(call, device) is not None if call.prop else device.kind is not Kind.SCENE

    found = find(
        call, Need(able, _USUAL_KINDS.get(call.prop or call.state, ()), reads=reads), situation
    )
    if isinstance(found, Refusal) and call.prop:
        # A sensor may be named for what it measures and nothing else: "Outside temperature".
        named = replace(call, what=f"{call.what} {call.prop}".strip(), prop="")
        other = find(named, Need(lambda device: device.kind is Kind.SENSOR, reads=True), situation)
        return other if isinstance(other, tuple) else found
    return found


def is_a_test(call: Call) -> bool:
    return bool(call.state or call.above or call.below)


def property_of(call: Call, device: Device) -> Property | None:
    """The property that is asked about, or that a threshold is most likely for."""
    if call.prop:
        prop = properties.readable(device, call.prop)
        if prop and prop.name == "target" and climate.side_of(call, device) == "cool":
            mode = device.properties.get("mode")
            cools = mode is None or "cool" in mode.values
            return device.properties.get("cooling_target", prop if cools else None)
        return prop or (
            properties.readable(device, "target") if call.prop == "temperature" else None
        )
    if device.kind is Kind.SENSOR:
        return properties.main_reading(device)
    return properties.readable(device, "temperature") or properties.level(device)


def check_of(call: Call, device: Device, situation: Situation) -> Check | None:
    prop = property_of(call, device)
    if call.prop and prop is None:
        return None
    state = call.state
    if not call.prop and cycles.means_machine(call.what, device):
        state = cycles.STATES.get(state, state)
    if state and (named := check_for(device, state, prop if call.prop else None)):
        if named.prop.inferred and call.verb in (Verb.WHEN, Verb.ONCE) and "done" in named.among:
            return replace(named, among=("done",))  # One that has never run has not finished.
        return named
    if prop is None or prop.type != "numeric":
        return None

    def wire(said: str, slack: float = 0) -> float | None:
        amount = number(said) if said else None
        fahrenheit = in_fahrenheit(said, situation.fahrenheit)
        return None if amount is None else units.to_wire(prop, amount + slack, fahrenheit)

    # A number for a state means "about that": "is it set to 21".
    above = wire(call.state, -0.5) if call.state else wire(call.above)
    below = wire(call.state, 0.5) if call.state else wire(call.below)
    return None if above is None and below is None else Check(device, prop, (), above, below)
