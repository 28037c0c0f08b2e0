"""Reads the room, floor and names of each exposed entity from Home Assistant's registries."""

from collections.abc import Mapping
from dataclasses import dataclass

from mqtt_bridge.bridges.homeassistant.link import Link, LinkError, RefusedError
from mqtt_bridge.devices import Value
from mqtt_bridge.mqtt.payloads import list_at, text_at, value_at

EVENTS = (
    "area_registry_updated",
    "floor_registry_updated",
    "device_registry_updated",
    "entity_registry_updated",
    "core_config_updated",
)


@dataclass(frozen=True)
class Listing:
    room: str
    floor: str
    aliases: tuple[str, ...]
    vendor: str
    model: str
    identifiers: frozenset[tuple[str, str]]
    """Its device's, each an integration and that integration's id."""
    degrees: str
    """The unit of a thermostat's temperatures, which is the same for the whole installation."""


async def read_listings(link: Link) -> dict[str, Listing]:
    """By entity id."""

    async def registry(name: str, key: str) -> dict[str, Value]:
        return {entry[key]: entry for entry in await link.ask(f"config/{name}_registry/list")}

    config = await link.ask("get_config")
    if text_at(config, "state") in ("NOT_RUNNING", "STARTING"):
        raise LinkError("it is starting")  # Entities that have yet to load would seem removed.
    floors, areas = await registry("floor", "floor_id"), await registry("area", "area_id")
    devices, entities = await registry("device", "id"), await registry("entity", "entity_id")
    exposed = await _exposed(link, entities)
    # Only this form of an entry has its aliases. Some entities have no entry at all.
    entries = await link.ask("config/entity_registry/get_entries", entity_ids=exposed)

    listings = {}
    for entity_id in exposed:
        entry = entries.get(entity_id)
        device = devices.get(text_at(entry, "device_id"))
        lineage = (entry, device, devices.get(text_at(device, "parent_device_id")))
        area = areas.get(_first(lineage, "area_id"))
        listings[entity_id] = Listing(
            room=text_at(area, "name"),
            floor=text_at(floors.get(text_at(area, "floor_id")), "name"),
            aliases=tuple(filter(None, list_at(entry, "aliases"))),  # Null is its own name.
            vendor=_first(lineage, "manufacturer"),
            model=_first(lineage, "model"),
            identifiers=frozenset(
                (str(pair[0]), str(pair[-1]))
                for each in lineage
                for pair in list_at(each, "identifiers")
            ),
            degrees=text_at(config, "unit_system", "temperature"),
        )
    return listings


async def _exposed(link: Link, entities: Mapping[str, Value]) -> list[str]:
    try:
        reply = await link.ask("homeassistant/expose_entity/list")
    except RefusedError:  # It is for administrators. Others can read each entry's own flag.
        flag = ("options", "conversation", "should_expose")
        return [id for id, entry in entities.items() if value_at(entry, *flag)]
    return [id for id, to in reply["exposed_entities"].items() if to.get("conversation")]


def _first(lineage: tuple[Value, ...], key: str) -> str:
    return next(filter(None, (text_at(each, key) for each in lineage)), "")
