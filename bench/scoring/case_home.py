"""Builds a case's simulated devices, as a Home Assistant bridge would show them."""

import re
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager

from bench.scoring.entities import Climate, Entity, Part, TodoList, make_entity
from bench.scoring.entities.base import UNKNOWN
from bench.scoring.files import Values
from bench.scoring.inventory import Inventory
from edged.runtime.errors import EdgedError
from mqtt_bridge import exposes as ex
from mqtt_bridge.devices import Kind
from mqtt_bridge.dialect.commands import wire_value
from mqtt_bridge.dialect.reports import Report
from mqtt_bridge.errors import BridgeError
from mqtt_bridge.simulated_device import SimulatedDevice


class EntityDevice(SimulatedDevice):
    """One device on the wire. Its entities hold the truth, and its state only reports them."""

    def __init__(self, name: str, entities: Sequence[Entity], home: Inventory) -> None:
        self.label, self.entities = name, entities
        self._owners: dict[str, Entity] = {}
        exposes = [expose for entity in entities for expose in self._adopt(entity)]
        spec = entities[0].spec
        area, product = home.area(spec.area), home.product(spec.device, spec.area)
        info = (product and product.info) or {}
        entry = ex.entry(
            spec.id,
            name,
            exposes,
            kind=spec.kind or entities[0].kind,
            room=area.name,
            floor=area.floor,
            aliases=spec.aliases,
            vendor=str(info.get("manufacturer") or ""),
            model=str(info.get("model") or ""),
        )
        super().__init__(entry)
        self.refresh()

    def refresh(self) -> None:
        self.silent = self.entities[0].held["state"] == "unavailable"
        self.state = {}
        for key, entity in self._owners.items():
            with _blaming(entity.spec.id):
                if entity.held["state"] in UNKNOWN:
                    self.state[key] = None
                elif key in (report := entity.report()):
                    self.state[key] = report[key]
        if "color" in self.state:
            self.state["color_mode"] = self.entities[0].report()["color_mode"]

    def obey(self, request: Report) -> None:
        offered = {p.key: p for gang in self.gangs() for p in gang.properties.values()}
        request = {key: value for key, value in request.items() if key != "transition"}
        if refused := [k for k in request if k not in offered or not offered[k].settable]:
            raise BridgeError(f"it does not take {refused[0]}")
        checked = {key: wire_value(offered[key], value) for key, value in request.items()}
        # Turning on comes before any level, and turning off after it.
        for key in sorted(checked, key=lambda k: 1 if k != "state" else 2 * (checked[k] == "OFF")):
            self._owners[key].obey(key, checked[key])
        self.refresh()

    def _adopt(self, entity: Entity) -> list[ex.Expose]:
        if isinstance(entity, Part):
            own_words = entity.spec.name.removeprefix(self.label)
            keys = (entity.meaning, _slug(own_words), _slug(entity.spec.id.partition(".")[2]))
            entity.key = next((k for k in keys if k and k not in self._owners), entity.spec.id)
        with _blaming(entity.spec.id):
            exposes = entity.exposes()
        for expose in exposes:
            features = [expose] if "property" in expose else expose["features"]
            self._owners |= {feature["property"]: entity for feature in features}
        return exposes


class CaseHome:
    def __init__(self, home: Inventory, setup: Mapping[str, Values]) -> None:
        self._home = home
        self.entities: dict[str, Entity] = {}
        for spec in home.entities:
            with _blaming(spec.id):
                self.entities[spec.id] = make_entity(spec, setup.get(spec.id, {}))
        for id in setup:
            self.entity(id)
        self.lists = [entity for entity in self.entities.values() if isinstance(entity, TodoList)]
        products: dict[tuple[str, str], list[Entity]] = defaultdict(list)
        for entity in self.entities.values():
            if entity.kind:
                products[entity.spec.device or entity.spec.id, entity.spec.area].append(entity)
        self.devices = [device for each in products.values() for device in self._present(each)]

    @property
    def is_fahrenheit(self) -> bool:
        """Whether it has thermostats, and they all show Fahrenheit."""
        return {e.unit for e in self.entities.values() if isinstance(e, Climate)} == {"°F"}

    def entity(self, id: str) -> Entity:
        if id not in self.entities:
            raise EdgedError(f"the home has no entity {id}")
        return self.entities[id]

    def lay(self, id: str, values: Values) -> EntityDevice:
        """Change an entity from outside, and return the device that should report it."""
        entity = self.entity(id)
        device = next((device for device in self.devices if entity in device.entities), None)
        if device is None:
            raise EdgedError(f"{id} is not a device, so it cannot be set")
        with _blaming(id):
            entity.lay(values)
        device.refresh()
        return device

    def spoken_to(self, device_id: str) -> tuple[str, str]:
        """The room and the name of a `context_device`."""
        for device in self.devices:
            if device_id in (device.entities[0].spec.device, device.entities[0].spec.id):
                return self._home.area(device.entities[0].spec.area).name, device.label
        if product := self._home.product(device_id):
            return self._home.area(product.area).name, product.name
        raise EdgedError(f"the home has no device {device_id}")

    def _present(self, entities: list[Entity]) -> list[EntityDevice]:
        """A device for each entity that acts, with the sensors and settings on the first."""
        parts = [entity for entity in entities if isinstance(entity, Part)]
        mains = [entity for entity in entities if entity not in parts]
        mains.sort(key=lambda entity: entity.kind in (Kind.LIGHT, Kind.SWITCH))
        if mains:
            groups = [[mains[0], *parts], *([main] for main in mains[1:])]
            return [EntityDevice(group[0].spec.name, group, self._home) for group in groups]
        product = self._home.product(parts[0].spec.device, parts[0].spec.area)
        return [EntityDevice((product and product.name) or parts[0].spec.name, parts, self._home)]


def _slug(name: str) -> str:
    return "_".join(re.findall(r"[^\W_]+", name.lower()))


@contextmanager
def _blaming(id: str) -> Iterator[None]:
    try:
        yield
    except (ValueError, TypeError, KeyError, ZeroDivisionError) as error:
        raise EdgedError(f"{id} has a value that makes no sense: {error}") from error
