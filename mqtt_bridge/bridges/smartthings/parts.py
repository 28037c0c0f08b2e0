"""Splits a SmartThings device into its enabled components and their capabilities."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from datetime import datetime

from mqtt_bridge.bridges.smartthings.account import Record
from mqtt_bridge.devices import Value
from mqtt_bridge.mqtt.payloads import list_at, text_at, value_at

MAIN = "main"

# Some machines list these as disabled although they work.
_KEPT_IF_SUPPORTED = ("washerOperatingState", "dryerOperatingState")
# "The fridge" means its cooler, whose temperature the main component does not report.
_COOLING = (
    "temperatureMeasurement",
    "thermostatCoolingSetpoint",
    "custom.thermostatSetpointControl",
)


@dataclass(frozen=True)
class Order:
    """One element of a request to `/commands`."""

    component: str
    capability: str
    command: str
    arguments: tuple[Value, ...] = ()


@dataclass(frozen=True)
class Capability:
    component: str
    id: str
    attributes: Value
    scale: str
    """The location's, for a temperature that has no unit."""

    def value(self, attribute: str) -> Value:
        return value_at(self.attributes, attribute, "value")

    def text(self, attribute: str) -> str:
        return text_at(self.attributes, attribute, "value")

    def texts(self, attribute: str) -> list[str]:
        listed = list_at(self.attributes, attribute, "value")
        return [each for each in listed if each and isinstance(each, str)]

    def unit(self, attribute: str) -> str:
        return text_at(self.attributes, attribute, "unit")

    def reported_at(self, attribute: str) -> float:
        """In Unix time, or 0 if it is not known."""
        stamp = text_at(self.attributes, attribute, "timestamp")
        try:
            return datetime.fromisoformat(stamp).timestamp()
        except (ValueError, OverflowError):
            return 0

    def order(self, command: str, *arguments: Value) -> Order:
        return Order(self.component, self.id, command, arguments)


@dataclass(frozen=True)
class Part:
    id: str
    label: str
    categories: tuple[str, ...]
    """The user's choice first."""
    capabilities: Mapping[str, Capability]

    def __getitem__(self, capability: str) -> Capability:
        """One that it lacks has no values."""
        return self.capabilities.get(capability) or Capability(self.id, capability, None, "C")


def parts_of(record: Record, scale: str) -> dict[str, Part]:
    main = record.status.get(MAIN)
    disabled = list_at(main, "custom.disabledComponents", "disabledComponents", "value")
    parts = {
        id: _part(component, record.status.get(id), scale)
        for component in list_at(record.listing, "components")
        if (id := text_at(component, "id")) and (id == MAIN or id not in disabled)
    }
    if MAIN in parts:
        own = dict(parts[MAIN].capabilities)
        if programmes := parts.pop("hca.main", None):  # Not a thing: only a washer's programmes.
            own = {**programmes.capabilities, **own}
        cooler = parts.get("cooler") or parts.get("onedoor")
        if cooler and parts[MAIN]["temperatureMeasurement"].value("temperature") is None:
            own |= {id: cooler[id] for id in _COOLING if id in cooler.capabilities}
        if cooler and cooler["contactSensor"].text("contact") == "open":
            own["contactSensor"] = cooler["contactSensor"]
        parts[MAIN] = replace(parts[MAIN], capabilities=own)
    return parts


def _part(component: Value, status: Value, scale: str) -> Part:
    disabled = list_at(status, "custom.disabledCapabilities", "disabledCapabilities", "value")
    capabilities = {}
    for listed in list_at(component, "capabilities"):
        id = text_at(listed, "id")
        capability = Capability(component["id"], id, value_at(status, id), scale)
        works = id in _KEPT_IF_SUPPORTED and capability.texts("supportedMachineStates")
        if id not in disabled or works:
            capabilities[id] = capability
    categories = sorted(
        list_at(component, "categories"), key=lambda each: text_at(each, "categoryType") != "user"
    )
    names = tuple(text_at(category, "name") for category in categories)
    return Part(component["id"], text_at(component, "label"), names, capabilities)
