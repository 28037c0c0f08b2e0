"""Which commands let someone into the house, and so need a yes first."""

from mqtt_bridge.devices import Command, Kind


def is_guarded(command: Command) -> bool:
    """Anything but locking a lock, or shutting or stopping a garage door or gate."""
    prop, value = command.prop, command.value
    match command.device.kind:
        case Kind.LOCK:
            return prop.name == "state" and value != prop.on
        case Kind.GARAGE if prop.name == "state":
            return value not in (prop.off, "STOP")
        case Kind.GARAGE:
            # Some openers have no state, only a pulse that may open them.
            pulses = "state" not in command.device.properties and prop.type != "numeric"
            return pulses or (prop.name in ("position", "tilt") and value != 0)
    return False
