"""A device in; a sentence about what it can do out."""

from edged.grounding.naming import spoken
from edged.grounding.states import OPENING_KINDS
from edged.language.phrasing import listing
from mqtt_bridge.devices import Device, Kind

MAX_LISTED = 5
_SPOKEN = {
    "color": "colour",
    "color_temp": "shade of white",
    "target": "set point",
    "remaining": "time left",
}
_OPERATIONS = {"NEXT": "skip", "PREVIOUS": "go back", "DOCK": "return to its dock"}


def property_name(name: str) -> str:
    return _SPOKEN.get(name) or spoken(name)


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
    plain = ("state", "activate", "operation", "linkquality")
    others = [prop for name, prop in props.items() if name not in plain]
    if settings := [property_name(prop.name) for prop in others if prop.settable]:
        can.append(f"change its {listing(settings[:MAX_LISTED])}")
    elif readings := [property_name(prop.name) for prop in others if prop.reported]:
        can.append(f"report its {listing(readings[:MAX_LISTED])}")
    return f"{subject} can {listing(can)}." if can else f"{subject} has nothing that I can use."
