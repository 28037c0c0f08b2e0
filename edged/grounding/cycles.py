"""A machine on a metering plug, judged by the power that it draws."""

from edged.english.stems import terms
from mqtt_bridge.devices import Device

WORKING_WATTS = 5
"""More than a machine draws on standby."""
PAUSE_SECONDS = 300
"""Longer than a washer rests between the steps of a wash."""
STATES = {"on": "running", "off": "done"}

_PAUSES = {"dishwasher": 900, "kettle": 10, "toaster": 10}
_MACHINES = frozenset({"washer", "washing", "laundry", "dryer", "drier", "dishwasher"})
_PLUGS = frozenset({"plug", "socket", "outlet", "switch"})


def pause_seconds(device: Device) -> int:
    """How long it may draw nothing and still not be done. A dishwasher dries unpowered."""
    called = terms(" ".join((device.name, *device.aliases)))
    return max((_PAUSES[word] for word in called if word in _PAUSES), default=PAUSE_SECONDS)


def means_machine(said: str, device: Device) -> bool:
    """Whether "on" and "off" are about a wash. Its plug is on all the time."""
    words = set(terms(said))
    named = _MACHINES & {*words, *terms(device.name)}
    return "cycle" in device.properties and bool(named) and not words & _PLUGS
