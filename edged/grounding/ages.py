"""Says how old a device's state is, where it may no longer be so."""

from collections.abc import Iterable

from mqtt_bridge.devices import Property

MEASUREMENT_SECONDS = 2 * 3600
"""A sensor reports at least hourly, so a reading older than this has missed its turn."""
QUIET_SECONDS = 25 * 3600
"""How long Zigbee2MQTT lets a battery device stay silent before it counts as offline."""


def old_after(props: Iterable[Property]) -> float:
    """The age in seconds from which these properties are in doubt."""
    measures = any(p.type == "numeric" and not p.settable and p.name != "battery" for p in props)
    return MEASUREMENT_SECONDS if measures else QUIET_SECONDS


def age_text(seconds: float | None, restored: bool, old: float = QUIET_SECONDS) -> str:
    """Such as "3 hours ago", or nothing for a state that can be trusted."""
    if seconds is None:
        return "before I last started" if restored else ""
    if not restored and seconds < old:
        return ""
    for unit, size in (("day", 86400), ("hour", 3600), ("minute", 60)):
        if (count := int(seconds // size)) > (unit == "day"):
            return f"{count} {unit}{'s' * (count > 1)} ago"
    return "less than a minute ago"
