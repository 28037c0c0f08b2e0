"""Says what a device can do."""

from edged.english import say
from edged.english.messages import Message
from edged.grounding import properties
from mqtt_bridge.devices import Device, Property

_PLAIN = ("state", "activate", "operation", "linkquality")


def settings_of(device: Device) -> list[Property]:
    """What can be changed by voice. Schedules, codes and the like cannot be put into words."""
    return [
        prop
        for prop in device.properties.values()
        if prop.settable and prop.name not in _PLAIN
        if prop.type in ("binary", "numeric") or prop.values or prop.name in ("color", "channel")
    ]


def abilities_of(device: Device, subject: Message) -> Message:
    readings = [prop for prop in properties.reported(device) if prop.name not in _PLAIN]
    can = say.devices.abilities(subject, device, settings_of(device), readings)
    return say.music.also_searches(can) if "search" in device.properties else can
