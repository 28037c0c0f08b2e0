"""Reads the values that people write in a rule file, such as `green` and `10%`."""

from collections.abc import Sequence

from edged.language import colors, plain
from mqtt_bridge.devices import Device, Property, Value
from mqtt_bridge.dialect import units
from mqtt_bridge.dialect.commands import as_number


def on_the_wire(devices: Sequence[Device], property: str, value: Value) -> Value:
    """`property` is a key or a name, as in a rule's step."""
    wanted = property.strip().casefold()
    for device in devices:
        for prop in device.properties.values():
            if wanted in (prop.key.casefold(), prop.name.casefold()):
                return in_units_of(prop, value)
    return value


def in_units_of(prop: Property, value: Value) -> Value:
    """Anything else comes back as it is, to be taken as a wire value or refused."""
    if not isinstance(value, str) or as_number(value) is not None:
        return value
    if prop.name == "color" and not value.lstrip().startswith("#"):
        return colors.hex_of(plain(value)) or value
    if prop.name == "color_temp":
        return colors.mireds(plain(value)) or value
    percent = as_number(value.strip().removesuffix("%"))
    if percent is None or not 0 <= percent <= 100:
        return value
    if units.is_share(prop):
        return units.snapped(prop, units.to_wire(prop, percent, fahrenheit=False))
    return percent if prop.unit == "%" else value
