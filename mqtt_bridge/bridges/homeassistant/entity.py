"""Builds the traits that most domains share from an entity's state."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field

from mqtt_bridge import exposes
from mqtt_bridge.bridges import conversions
from mqtt_bridge.bridges.things import STATUS, Trait
from mqtt_bridge.devices import Value
from mqtt_bridge.dialect.commands import as_number
from mqtt_bridge.exposes import READ, WRITE, Expose
from mqtt_bridge.mqtt.payloads import list_at, text_at


@dataclass(frozen=True)
class Order:
    """A service of the entity's own domain."""

    service: str
    data: Mapping[str, Value] = field(default_factory=dict)
    unless_given: Mapping[str, Value] = field(default_factory=dict)
    """What the service also needs, if no other order in the same command gives it."""


MaybeTrait = Trait[Order] | None
Traits = Iterator[MaybeTrait]


@dataclass(frozen=True)
class Entity:
    id: str
    state: str
    attributes: Mapping[str, Value]
    degrees: str

    @property
    def domain(self) -> str:
        return self.id.partition(".")[0]

    def text(self, attribute: str) -> str:
        return text_at(self.attributes, attribute)

    def number(self, attribute: str) -> float | None:
        return as_number(self.attributes.get(attribute))

    def supports(self, feature: int) -> bool:
        return bool(int(self.number("supported_features") or 0) & feature)

    def switched(
        self, expose: Expose, meanings: Mapping[str, str], services: Mapping[str, str]
    ) -> Trait[Order]:
        return Trait(expose, meanings.get(self.state), lambda value: Order(services[value]))

    def power(self) -> Trait[Order]:
        now = {"off": "OFF", "standby": "OFF", "unknown": None, "unavailable": None}
        return Trait(
            exposes.binary("state"),
            now.get(self.state, "ON"),
            lambda value: Order("turn_on" if value == "ON" else "turn_off"),
        )

    def toggle(self, name: str, attribute: str, service: str) -> Trait[Order]:
        now = self.attributes.get(attribute)
        return Trait(
            exposes.binary(name),
            None if now is None else "ON" if now else "OFF",
            lambda value: Order(service, {attribute: value == "ON"}),
        )

    def percent(self, name: str, attribute: str, service: str, key: str) -> Trait[Order]:
        return Trait(
            exposes.numeric(name, 0, 100, unit="%"),
            self.number(attribute),
            lambda value: Order(service, {key: round(value)}),
        )

    def choice(self, name: str, attribute: str, listed: str, service: str) -> MaybeTrait:
        options = list_at(self.attributes, listed)
        now = self.attributes.get(attribute)
        trait = Trait(exposes.enum(name, options), now, lambda v: Order(service, {attribute: v}))
        return trait if options else None

    def operations(self, **offered: tuple[int, str]) -> MaybeTrait:
        """`offered` has each operation's feature and service."""
        values = [value for value, (feature, _) in offered.items() if self.supports(feature)]
        expose = exposes.enum("operation", values, access=WRITE)
        return Trait(expose, None, lambda value: Order(offered[value][1])) if values else None

    def status(self, meanings: Mapping[str, str]) -> Trait[Order]:
        return Trait(STATUS, meanings.get(self.state))

    def reading(self, name: str, attribute: str, unit: str) -> MaybeTrait:
        found = attribute in self.attributes
        return measurement(name, self.number(attribute), unit) if found else None


def measurement(name: str, number: float | None, unit: str) -> Trait[Order]:
    if name == "temperature" and unit in ("°F", "K"):
        number, unit = conversions.to_celsius(number, unit), "°C"
    return Trait(exposes.numeric(name, unit=unit, access=READ), number)
