"""What all entities share: values in Home Assistant's units, and a face on the wire."""

from collections.abc import Mapping
from typing import ClassVar

from bench.scoring.files import Values, as_list
from bench.scoring.inventory import EntitySpec
from mqtt_bridge.devices import Kind, Value
from mqtt_bridge.dialect.commands import as_number
from mqtt_bridge.dialect.reports import Report
from mqtt_bridge.exposes import Expose

UNKNOWN = ("unknown", "unavailable")


class Entity:
    KIND: ClassVar[Kind | None] = None
    STATES: ClassVar[tuple[str, str]] = ("off", "on")
    """What `false` and `true` stand for. The first is also the state when none is given."""
    SYNONYMS: ClassVar[Mapping[str, str]] = {}
    """Other names under which the sets give a value."""

    def __init__(self, spec: EntitySpec, setup: Values) -> None:
        self.spec = spec
        self.given = _present(self.canonical(spec.values)) | _present(self.canonical(setup))
        """Everything that the inventory and the setup say, including what the entity can do."""
        self.held = {"state": self.STATES[0], **self.defaults()}
        """The values that can change. Each is judged, whether or not a case names it."""
        self.lay(spec.values)
        self.lay(setup)

    @property
    def kind(self) -> Kind | None:
        return self.KIND

    @property
    def device_class(self) -> str:
        return last_word(self.given.get("device_class", ""))

    def supports(self, feature: str, unlisted: bool = False) -> bool:
        """`unlisted` is the answer for an entity that lists no features."""
        features = self.given.get("supported_features")
        return unlisted if features is None else feature in map(last_word, as_list(features))

    def canonical(self, values: Values) -> Values:
        """The values under the names that we hold them by, with the state as a plain value."""
        renamed = {self.SYNONYMS[key]: v for key, v in values.items() if key in self.SYNONYMS}
        found = {key: value for key, value in values.items() if key not in self.SYNONYMS}
        found |= {key: value for key, value in renamed.items() if found.get(key) is None}
        state = found.get("state")
        if isinstance(state, dict) and "out" in state:  # As spoken (`in`) and as held (`out`).
            state = found["state"] = state["out"]
        if isinstance(state, bool):
            found["state"] = self.STATES[state]
        return found

    def lay(self, values: Values) -> None:
        """Take on values that an inventory, a setup or a `set` step gives."""
        values = _present(self.canonical(values))
        self.held |= {key: value for key, value in values.items() if key in self.held}
        self.settle(values)

    def shown(self) -> Values:
        """All that Home Assistant would report, for the cases that name it."""
        return self.given | self.held | self.derived()

    def optional(self, *keys: str) -> Values:
        """Defaults for those attributes that an entity has only if it is given them."""
        return {key: self.given[key] for key in keys if key in self.given}

    def defaults(self) -> Values:
        return {}

    def settle(self, laid: Values) -> None:
        """Bring the other values into line with those just laid."""

    def derived(self) -> Values:
        return {}

    def exposes(self) -> list[Expose]:
        return []

    def report(self) -> Report:
        return {}

    def obey(self, key: str, value: Value) -> None:
        """Take one key of a `/set`, which has been checked against the exposes."""
        raise NotImplementedError


def last_word(name: Value) -> str:
    """`garage`, from either that or `cover.CoverDeviceClass.GARAGE`."""
    return str(name).rpartition(".")[2].lower()


def number(value: Value) -> float:
    if (found := as_number(value)) is None:
        raise ValueError(f"{value!r} is not a number")
    return found


def on_off(is_on: Value) -> str:
    return "ON" if is_on else "OFF"


def celsius(degrees: Value, unit: Value) -> float:
    """The wire is always in Celsius."""
    return round((number(degrees) - 32) / 1.8, 2) if unit == "°F" else number(degrees)


def _present(values: Values) -> Values:
    return {key: value for key, value in values.items() if value is not None}
