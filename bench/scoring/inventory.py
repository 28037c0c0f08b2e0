"""Reads a home's areas, devices and entities from its `_fixtures.yaml`."""

from pathlib import Path
from typing import Annotated, Any, Self

from pydantic import BaseModel, BeforeValidator, ConfigDict, ValidationError, model_validator

from bench.scoring.files import Texts, Values, as_list, explain, flatten, read_yaml
from bench.scoring.household import Channel, Forecast
from edged.runtime.errors import EdgedError
from mqtt_bridge.devices import Kind

PEOPLE = "_people.yaml"

Text = Annotated[str, BeforeValidator(lambda value: "" if value is None else value)]


class _Record(BaseModel):
    model_config = ConfigDict(coerce_numbers_to_str=True)

    id: str
    name: Text = ""


class Area(_Record):
    floor: Text = ""
    aliases: Texts = ()


class Product(_Record):
    """What Home Assistant calls a device: the hardware behind some entities."""

    area: Text = ""
    info: dict[str, Any] | None = None


class EntitySpec(_Record):
    area: Text = ""
    device: Text = ""
    aliases: Texts = ()
    near: Texts = ()
    kind: Kind | None = None
    essential: bool | None = None
    values: Values = {}

    @model_validator(mode="before")
    @classmethod
    def _gather_values(cls, given: Any) -> Any:
        if not isinstance(given, dict):
            return given
        own = {key: value for key, value in given.items() if key in cls.model_fields}
        return {**own, "values": flatten({k: v for k, v in given.items() if k not in own})}

    @property
    def domain(self) -> str:
        return self.id.partition(".")[0]


class Inventory(BaseModel):
    areas: Annotated[list[Area], BeforeValidator(as_list)] = []
    devices: Annotated[list[Product], BeforeValidator(as_list)] = []
    entities: list[EntitySpec]
    box: dict[str, Any] = {}
    """Keys of the daemon's `[box]` table, such as `units`."""
    forecasts: dict[str, Forecast] = {}
    guide: tuple[Channel, ...] = ()
    people: dict[str, Texts] = {}
    """What each has told the box, oldest first."""

    @model_validator(mode="after")
    def _complete_entities(self) -> Self:
        """Fill in names and areas, and number repeated ids as Home Assistant does."""
        taken: set[str] = set()
        for entity in self.entities:
            stem, number = entity.id, 1
            while entity.id in taken:
                number += 1
                entity.id = f"{stem}_{number}"
            taken.add(entity.id)
            entity.name = entity.name or stem.partition(".")[2].replace("_", " ")
            if not entity.area and (product := self.product(entity.device)):
                entity.area = product.area
        return self

    def area(self, id: str) -> Area:
        return next((area for area in self.areas if area.id == id), Area(id=id, name=id))

    def product(self, id: str, area: str = "") -> Product | None:
        """Ids repeat in some homes, where only the area tells two devices apart."""
        found = [product for product in self.devices if product.id == id]
        return min(found, key=lambda product: product.area != area, default=None)


def read_inventory(path: Path) -> Inventory:
    people = path.with_name(PEOPLE)
    try:
        told = {"people": read_yaml(people)} if people.exists() else {}
        return Inventory.model_validate(read_yaml(path) | told)
    except ValidationError as error:
        raise EdgedError(f"{path}: {explain(error)}. bench/README.md shows the format.") from error
