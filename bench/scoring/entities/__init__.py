"""Models of how Home Assistant's synthetic entities behave."""

from bench.scoring.entities.base import Entity
from bench.scoring.entities.lights import Light
from bench.scoring.entities.machines import Appliance, Climate, Humidifier, MediaPlayer, Vacuum
from bench.scoring.entities.music import MusicPlayer
from bench.scoring.entities.readings import (
    BinarySensor,
    Button,
    Number,
    Part,
    Select,
    Sensor,
    Setting,
    TodoList,
    Weather,
)
from bench.scoring.entities.switches import Cover, Fan, Lock, Scene, Switch, Valve
from bench.scoring.files import Values
from bench.scoring.inventory import EntitySpec

__all__ = ["Button", "Climate", "Entity", "Part", "TodoList", "make_entity"]

_DOMAINS: dict[str, type[Entity]] = {
    "appliance": Appliance,
    "binary_sensor": BinarySensor,
    "climate": Climate,
    "cover": Cover,
    "event": Button,
    "fan": Fan,
    "humidifier": Humidifier,
    "input_boolean": Switch,
    "light": Light,
    "lock": Lock,
    "media_player": MediaPlayer,
    "number": Number,
    "scene": Scene,
    "script": Scene,
    "select": Select,
    "sensor": Sensor,
    "switch": Switch,
    "todo": TodoList,
    "vacuum": Vacuum,
    "valve": Valve,
    "weather": Weather,
}


def make_entity(spec: EntitySpec, setup: Values) -> Entity:
    """An entity of any other domain is judged, but the box cannot see it."""
    if spec.domain == "switch" and spec.values.get("entity_category") == "config":
        return Setting(spec, setup)
    if spec.domain == "media_player" and "library" in spec.values:
        return MusicPlayer(spec, setup)
    return _DOMAINS.get(spec.domain, Entity)(spec, setup)
