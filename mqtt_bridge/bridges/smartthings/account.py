"""Reads the account's devices, rooms and scenes in as few API calls as possible."""

import logging
import time
from dataclasses import dataclass, field
from datetime import UTC, datetime

from yarl import URL

from mqtt_bridge.bridges.smartthings.api import Api
from mqtt_bridge.bridges.smartthings.errors import ApiError
from mqtt_bridge.devices import Value
from mqtt_bridge.mqtt.payloads import list_at, text_at, value_at

log = logging.getLogger(__name__)

DETAILS_SECONDS = 1800
"""How long rooms and scenes are trusted. Rooms may be asked for only 50 times an hour."""
SOONEST_DETAILS_SECONDS = 90


@dataclass
class Record:
    """All that is known of one device."""

    listing: dict[str, Value]
    status: dict[str, Value]
    """By component, capability and attribute: `{"value", "unit"}`."""
    online: bool = True

    @property
    def id(self) -> str:
        return text_at(self.listing, "deviceId")

    def take(self, event: Value) -> None:
        """Apply a `deviceEvent`. It may leave out the unit, which then stays as it was."""
        holder = self.status
        for key in ("componentId", "capability", "attribute"):
            if not isinstance(holder.get(text_at(event, key)), dict):
                holder[text_at(event, key)] = {}
            holder = holder[text_at(event, key)]
        holder["value"] = event.get("value")
        holder["timestamp"] = datetime.now(UTC).isoformat()
        holder["unit"] = text_at(event, "unit") or holder.get("unit")


@dataclass
class Location:
    scale: str = "C"
    rooms: dict[str, str] = field(default_factory=dict)
    scenes: dict[str, str] = field(default_factory=dict)


class Account:
    """`only` is the name or id of the one location wanted, or empty for all."""

    def __init__(self, api: Api, only: str) -> None:
        self.locations: dict[str, Location] = {}
        self._api = api
        self._only = only
        self._details_due = self._details_allowed = 0.0
        self._rooms_sought: set[str] = set()

    def room_of(self, record: Record) -> str:
        room = text_at(record.listing, "roomId")
        names = (each.rooms[room] for each in self.locations.values() if room in each.rooms)
        return next(names, "")

    def scale_of(self, record: Record) -> str:
        return self.locations.get(text_at(record.listing, "locationId").strip(), Location()).scale

    async def read(self) -> list[Record]:
        """Every device, oldest first, so that a newcomer never takes another's name."""
        if not self.locations:
            await self._read_locations()
        where = {"locationId": next(iter(self.locations))} if self._only else {}
        url = self._api.url("devices", **where, includeStatus="true", includeHealth="true")
        listings = [each for each in await self._api.items(url) if text_at(each, "deviceId")]
        listings.sort(key=lambda each: (text_at(each, "createTime"), each["deviceId"]))
        records = [await self._record(listing) for listing in listings]

        rooms = {text_at(listing, "roomId") for listing in listings}
        due = self._details_allowed if rooms - self._rooms_sought else self._details_due
        if time.monotonic() >= due:
            await self._read_details()
            self._rooms_sought = rooms
        return records

    async def status_of(self, device_id: str) -> dict[str, Value]:
        reply = await self._api.call("GET", self._api.url("devices", device_id, "status"))
        if not isinstance(components := value_at(reply, "components"), dict):
            raise ApiError("SmartThings sent a status with no components", 200)
        return components

    async def _read_locations(self) -> None:
        names = _names(await self._api.items(self._api.url("locations")), "locationId", "name")
        wanted = [
            id
            for id, name in names.items()
            if self._only.casefold() in ("", id.casefold(), name.casefold())
        ]
        if not wanted:
            seen = ", ".join(names.values()) or "none"
            reason = f"no location fits smartthings.location; the token can see {seen}"
            raise ApiError(reason, pause_seconds=300)
        self.locations = {id: Location() for id in wanted}

    async def _record(self, listing: dict[str, Value]) -> Record:
        """Whatever the list did not embed is asked for separately."""
        path = ("devices", listing["deviceId"])
        status = _embedded_status(listing)
        if not any(status.values()):
            found = value_at(await self._optional(self._api.url(*path, "status")), "components")
            status = found if isinstance(found, dict) else {}
        health = listing.get("healthState") or await self._optional(self._api.url(*path, "health"))
        return Record(listing, status, online=text_at(health, "state") != "OFFLINE")

    async def _optional(self, url: URL) -> Value:
        """One device that cannot be read must not hide the rest."""
        try:
            return await self._api.get(url)
        except ApiError as error:
            if error.status in (0, 401, 402, 418, 429):
                raise
            log.warning("Could not read %s: %s.", url.path, error)
            return None

    async def _read_details(self) -> None:
        self._details_allowed = time.monotonic() + SOONEST_DETAILS_SECONDS
        self._details_due = time.monotonic() + DETAILS_SECONDS
        for id, location in self.locations.items():
            for read in (self._read_rooms, self._read_scenes, self._read_scale):
                try:
                    await read(id, location)
                except ApiError as error:
                    log.warning("Rooms or scenes may be out of date: %s.", error)
                    if error.status not in (403, 404):
                        self._details_due = self._details_allowed

    async def _read_rooms(self, id: str, location: Location) -> None:
        rooms = await self._api.items(self._api.url("locations", id, "rooms"))
        location.rooms = _names(rooms, "roomId", "name")

    async def _read_scenes(self, id: str, location: Location) -> None:
        scenes = await self._api.items(self._api.url("scenes", locationId=id))
        location.scenes = _names(scenes, "sceneId", "sceneName")

    async def _read_scale(self, id: str, location: Location) -> None:
        reply = await self._api.get(self._api.url("locations", id))
        location.scale = text_at(reply, "temperatureScale") or location.scale


def _names(items: list[Value], id_key: str, name_key: str) -> dict[str, str]:
    return {item[id_key]: text_at(item, name_key) for item in items if text_at(item, id_key)}


def _embedded_status(listing: Value) -> dict[str, Value]:
    return {
        text_at(component, "id"): {
            text_at(capability, "id"): capability["status"]
            for capability in list_at(component, "capabilities")
            if isinstance(value_at(capability, "status"), dict)
        }
        for component in list_at(listing, "components")
    }
