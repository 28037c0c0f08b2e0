"""Says what a device can do."""

from edged.english.phrasing import listing
from edged.grounding import properties
from edged.grounding.naming import spoken
from edged.grounding.states import OPENING_KINDS
from mqtt_bridge.devices import Device, Kind, Property

MAX_LISTED = 5
_SPOKEN = {
    "color": "colour",
    "color_temp": "shade of white",
    "target": "set point",
    "cooling_target": "cooling set point",
    "remaining": "time left",
}
_PLAIN = ("state", "activate", "operation", "linkquality")
_OPERATIONS = {"NEXT": "skip", "PREVIOUS": "go back", "DOCK": "return to its dock"}


def property_name(name: str, device: Device | None = None) -> str:
    if name == "speed" and device and device.kind is Kind.CLIMATE:
        return "fan speed"
    return _SPOKEN.get(name) or spoken(name)


def settings_of(device: Device) -> list[Property]:
    """What can be changed by voice. Schedules, codes and the like cannot be put into words."""
    return [
        prop
        for prop in device.properties.values()
        if prop.settable and prop.name not in _PLAIN
        if prop.type in ("binary", "numeric") or prop.values or prop.name in ("color", "channel")
    ]


def abilities_of(device: Device, subject: str) -> str:
    props = device.properties
    can = []
    if "state" in props and props["state"].settable:
        opens = "open or close" if device.kind in OPENING_KINDS else "turn on or off"
        can.append("lock or unlock" if device.kind is Kind.LOCK else opens)
    if "activate" in props:
        can.append("be started")
    if "operation" in props:
        can += [_OPERATIONS.get(each, str(each).lower()) for each in props["operation"].values]
    others = [prop for prop in properties.reported(device) if prop.name not in _PLAIN]
    if settings := [property_name(prop.name, device) for prop in settings_of(device)]:
        can.append(f"change its {listing(settings[:MAX_LISTED])}")
    elif readings := [property_name(prop.name) for prop in others]:
        can.append(f"report its {listing(readings[:MAX_LISTED])}")
    return f"{subject} can {listing(can)}." if can else f"{subject} has nothing that I can use."
