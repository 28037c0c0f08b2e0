"""Says how old a device's state is, where it may no longer be so."""

from collections.abc import Sequence

from edged.english import say
from edged.english.messages import Message
from edged.grounding.conditions import property_of
from edged.grounding.naming import name_of
from edged.grounding.properties import main_reading
from edged.grounding.situation import Situation
from edged.language.calls import Call
from mqtt_bridge.devices import Device, Kind

MEASUREMENT_SECONDS = 2 * 3600
"""A temperature or the like may have drifted by then, and most sensors report hourly."""
QUIET_SECONDS = 25 * 3600
"""How long Zigbee2MQTT lets a battery device stay silent before it counts as offline."""


def how_old(call: Call, devices: Sequence[Device], situation: Situation) -> Message | None:
    """What to add to an answer that rests on old state."""
    ages = {
        device: situation.age(device)[0]
        for device in devices
        if not situation.offline(device)
        and is_old(*situation.age(device), _old_after(call, device))
    }
    if not ages:
        return None
    oldest = max(ages, key=lambda device: ages[device] or 0)
    ago = say.values.ago(ages[oldest])
    if len(ages) > 1:
        return say.states.partly_old(ago)
    return say.states.last_heard(name_of(oldest, situation) if len(devices) > 1 else None, ago)


def is_old(seconds: float | None, restored: bool, old_after: float) -> bool:
    return restored or (seconds or 0) >= old_after


def _old_after(call: Call, device: Device) -> float:
    prop = property_of(call, device) or (
        main_reading(device) if device.kind is Kind.SENSOR else None
    )
    measures = prop and prop.type == "numeric" and not prop.settable and prop.name != "battery"
    return MEASUREMENT_SECONDS if measures else QUIET_SECONDS
