"""Sensors and settings, which become properties of a device; the weather; and to-do lists."""

from types import MappingProxyType

from bench.scoring.entities.base import Entity, celsius, number, on_off
from bench.scoring.files import Values, as_list
from mqtt_bridge import exposes as ex
from mqtt_bridge.devices import Kind, Value
from mqtt_bridge.dialect.commands import as_number
from mqtt_bridge.dialect.reports import Report

_DETECTORS = {
    **dict.fromkeys(("door", "garage_door", "opening", "window"), "contact"),
    **dict.fromkeys(("motion", "occupancy", "presence"), "occupancy"),
    "battery": "battery_low",
    "moisture": "water_leak",
}


class Part(Entity):
    """An entity that is one property of a device."""

    KIND = Kind.SENSOR

    key = ""
    """The property's name, which the device gives it."""

    @property
    def meaning(self) -> str:
        """The name that such a property usually has; empty if only its own name tells."""
        return ""

    def report(self) -> Report:
        return {self.key: self.held["state"]}

    def obey(self, key: str, value: Value) -> None:
        self.held["state"] = value


class Sensor(Part):
    STATES = ("unknown", "on")
    SYNONYMS = MappingProxyType(
        {"native_value": "state", "native_unit_of_measurement": "unit_of_measurement"}
    )

    @property
    def _unit(self) -> str:
        return str(self.given.get("unit_of_measurement", ""))

    @property
    def meaning(self) -> str:
        if self._unit in ("°C", "°F"):
            return "temperature"
        return {"carbon_dioxide": "co2"}.get(self.device_class, self.device_class)

    def exposes(self) -> list[ex.Expose]:
        if self._unit or as_number(self.held["state"]) is not None:
            return [ex.numeric(self.key, unit=self._unit.replace("°F", "°C"), access=ex.READ)]
        return [ex.text(self.key, access=ex.READ)]

    def report(self) -> Report:
        state = self.held["state"]
        return {self.key: str(state) if as_number(state) is None else celsius(state, self._unit)}


class BinarySensor(Part):
    @property
    def meaning(self) -> str:
        if self.device_class == "lock":
            return "unlocked"
        return _DETECTORS.get(self.device_class, self.device_class)

    def exposes(self) -> list[ex.Expose]:
        return [ex.binary(self.key, self._on, not self._on, access=ex.READ)]

    def report(self) -> Report:
        return {self.key: self._on if self.held["state"] == "on" else not self._on}

    @property
    def _on(self) -> bool:
        """On the wire, an open door has no contact."""
        return self.key != "contact"


class Setting(Part):
    def exposes(self) -> list[ex.Expose]:
        return [ex.binary(self.key)]

    def report(self) -> Report:
        return {self.key: on_off(self.held["state"] == "on")}

    def obey(self, key: str, value: Value) -> None:
        self.held["state"] = value.lower()


class Number(Part):
    STATES = ("unknown", "on")

    def exposes(self) -> list[ex.Expose]:
        return [ex.numeric(self.key, self.given.get("min"), self.given.get("max"))]


class Select(Part):
    STATES = ("unknown", "on")

    def exposes(self) -> list[ex.Expose]:
        return [ex.enum(self.key, as_list(self.given.get("options")))]


class Button(Part):
    """Its presses are events, so it reports nothing in between."""

    @property
    def meaning(self) -> str:
        return "action"

    def exposes(self) -> list[ex.Expose]:
        presses = self.given.get("event_types", ("single", "double", "hold"))
        return [ex.enum(self.key, presses, access=ex.EVENT)]

    def report(self) -> Report:
        return {}


class Weather(Entity):
    KIND = Kind.WEATHER
    STATES = ("unknown", "on")
    SYNONYMS = MappingProxyType(
        {
            "condition": "state",
            "native_temperature": "temperature",
            "native_temperature_unit": "temperature_unit",
            "native_wind_speed": "wind_speed",
            "native_wind_speed_unit": "wind_speed_unit",
        }
    )

    def defaults(self) -> Values:
        return self.optional("temperature", "humidity", "wind_speed")

    def exposes(self) -> list[ex.Expose]:
        wind_unit = self.given.get("wind_speed_unit", "km/h")
        units = {"temperature": "°C", "humidity": "%", "wind_speed": wind_unit}
        measured = [ex.numeric(k, unit=units[k], access=ex.READ) for k in units if k in self.held]
        return [ex.text("condition", access=ex.READ), *measured]

    def report(self) -> Report:
        report: Report = {key: number(self.held[key]) for key in self.defaults()}
        if "temperature" in report:
            unit = self.given.get("temperature_unit")
            report["temperature"] = celsius(report["temperature"], unit)
        return report | {"condition": self.held["state"]}


class TodoList(Entity):
    """Stands for one of the box's own lists. Its state is its count of open items."""

    items: tuple[str, ...] = ()

    def settle(self, laid: Values) -> None:
        if "todo_items" in laid:
            entries = [e if isinstance(e, dict) else {"summary": e} for e in laid["todo_items"]]
            self.items = tuple(str(e["summary"]) for e in entries if e.get("status") != "completed")
        self.held["state"] = len(self.items)

    def derived(self) -> Values:
        return {"open_items": [item.casefold() for item in self.items]}
