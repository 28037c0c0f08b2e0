"""Finds who made a request. Only the turns' history knows, so a forgotten person is not named."""

import json
from collections.abc import Collection
from datetime import UTC, datetime

from edged.storage.store import StorageError, Store
from mqtt_bridge.devices import Property, Value
from mqtt_bridge.home.sending import TRAVEL_SECONDS

_TURN_SECONDS = 35
"""A turn is dated by its end, which waits for the slowest of its devices."""


async def asker_of(
    store: Store, names: Collection[str], prop: Property, value: Value, at: float
) -> tuple[str, str]:
    """The user and room of the turn behind a change, unless more than one could have been.

    `names` are those of the device and its groups.
    """

    def fits(command: dict[str, Value]) -> bool:
        opposite = command["property"] == prop.key and command["value"] != value
        return command["device"] in names and not opposite

    query = "SELECT user, room, commands FROM turns WHERE at BETWEEN ? AND ?"
    ends = [_stamp(at - TRAVEL_SECONDS), _stamp(at + _TURN_SECONDS)]
    try:
        rows = await store.run(lambda db: db.execute(query, ends).fetchall())
    except StorageError:
        return "", ""
    askers = {(user, room) for user, room, sent in rows if any(map(fits, json.loads(sent)))}
    return askers.pop() if len(askers) == 1 else ("", "")


def _stamp(seconds: float) -> str:
    return datetime.fromtimestamp(seconds, UTC).isoformat(timespec="seconds")
