"""What "everything" takes in, which depends on what is asked about it."""

from collections.abc import Callable, Sequence
from dataclasses import replace

from edged.grounding.ages import QUIET_SECONDS
from edged.grounding.answers import MAX_LISTED
from edged.grounding.naming import names_of
from edged.grounding.narrowing import Need, Targets
from edged.grounding.results import Refusal, about
from edged.grounding.roles import is_a_way_in, is_the_house
from edged.grounding.situation import Situation
from edged.grounding.states import check_for
from edged.grounding.targets import find, is_swept
from edged.language import PLAYERS, Message, say
from edged.language.calls import Call, Scope
from mqtt_bridge.devices import Device, Kind

REACHABLE = {"offline": False, "unreachable": False, "online": True, "reachable": True}

_ALWAYS_TOLD = (Kind.LIGHT, Kind.FAN, *PLAYERS)
_LEFT_ON = (Kind.SWITCH, Kind.APPLIANCE, Kind.HUMIDIFIER, Kind.PURIFIER, Kind.VACUUM)


def is_general(call: Call) -> bool:
    return not call.what or is_the_house(call.what)


def takes_in(state: str, device: Device) -> bool:
    """A blind is not left open, and a freezer that is marked as essential is not left on."""
    if device.members or device.kind is Kind.SCENE:
        return False
    if state in REACHABLE:
        return True
    if state in ("open", "closed") and not is_a_way_in(device):
        return False
    if state == "running" and device.kind in (Kind.LIGHT, Kind.SWITCH):
        return "cycle" in device.properties
    if state in ("on", "off", "running"):
        may_be_left = device.kind in _LEFT_ON and not device.essential
        if not (is_swept(device) or device.kind in _ALWAYS_TOLD or may_be_left):
            return False
    return check_for(device, state) is not None


def find_for_state(call: Call, situation: Situation) -> Targets:
    """The devices that a call names, or else all that its state is worth asking of."""
    if not is_general(call):
        found = find(call, Need(lambda d: d.kind is not Kind.SCENE, reads=True), situation)
        return tuple(situation.directory.ungrouped(found)) if isinstance(found, tuple) else found
    if not call.state:
        return Refusal(say.names.UNSURE)
    return devices_for(call, lambda device: takes_in(call.state, device), situation)


def devices_for(call: Call, able: Callable[[Device], bool], situation: Situation) -> Targets:
    """All that are able, within the call's room and without its exceptions."""
    every = replace(call, what="", scope=Scope.ALL)
    found = find(every, Need(able, reads=True), situation)
    if not isinstance(found, tuple):
        return about(call, found)
    return tuple(filter(able, found)) or Refusal(say.names.NONE_LEFT)


def long_silent(devices: Sequence[Device], situation: Situation) -> Message | None:
    """Zigbee2MQTT calls nothing offline unless it is set to, so a long silence is told as well."""
    ages = {d: situation.age(d)[0] or 0 for d in devices if not situation.offline(d)}
    quiet = [device for device, seconds in ages.items() if seconds >= QUIET_SECONDS]
    return say.glance.quiet(names_of(quiet, situation, MAX_LISTED)) if quiet else None
