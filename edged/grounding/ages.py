"""Says how old a device's state is, where it may no longer be so."""

from collections.abc import Sequence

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


def how_old(call: Call, devices: Sequence[Device], situation: Situation) -> str:
    """A sentence, with a space before it, to follow an answer that rests on old state."""
    ages = {
        device: text
        for device in devices
        if not situation.offline(device)
        if (text := age_text(*situation.age(device), _old_after(call, device)))
    }
    if not ages:
        return ""
    oldest = max(ages, key=lambda device: situation.age(device)[0] or 0)
    if len(ages) > 1:
        return f" Some of that dates from {ages[oldest]}."
    name = name_of(oldest, situation) if len(devices) > 1 else "it"
    return f" I last heard from {name} {ages[oldest]}."


def age_text(seconds: float | None, restored: bool, old: float) -> str:
    """Such as "3 hours ago", or nothing for a state that can be trusted."""
    if seconds is None:
        return "before I last started" if restored else ""
    if not restored and seconds < old:
        return ""
    for unit, size in (("day", 86400), ("hour", 3600), ("minute", 60)):
        if (count := int(seconds // size)) > (unit == "day"):
            return f"{count} {unit}{'s' * (count > 1)} ago"
    return "less than a minute ago"


def _old_after(call: Call, device: Device) -> float:
    prop = property_of(call, device) or (
        main_reading(device) if device.kind is Kind.SENSOR else None
    )
    measures = prop and prop.type == "numeric" and not prop.settable and prop.name != "battery"
    return MEASUREMENT_SECONDS if measures else QUIET_SECONDS
