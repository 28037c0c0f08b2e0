"""Remembers the households that this box has been in, and clears the topics of those it left."""

import logging
from typing import Any

from edged.storage.records import MEMBERSHIP, id_of
from edged.storage.store import Store
from mqtt_bridge.client import Client, Message

log = logging.getLogger(__name__)


async def clear_retained(client: Client, root: str) -> bool:
    """Remove what the broker keeps under a topic. Returns whether it was seen to go."""
    kept: set[str] = set()

    def note(message: Message) -> None:
        if not message.payload:
            kept.discard(message.topic)
        elif message.retained:
            kept.add(message.topic)

    client.subscribe(f"{root}/#", note)
    await client.sync()
    for topic in list(kept):
        client.publish(topic, b"", retain=True)
    await client.sync()
    return not kept


class Membership:
    """Each record holds a household's name and its topic. Those of release 0.1.0 have no topic."""

    def __init__(self, store: Store, client: Client, name: str, root: str) -> None:
        """`root` is the topic of the household whose key this box holds, or empty."""
        self.ever = False
        """Whether this box has been in any household, and so may hold other boxes' rules."""
        self._store = store
        self._client = client
        self._name, self._root = name, root
        self._held: dict[str, Any] = {}

    async def load(self) -> None:
        query = "SELECT 1 FROM records WHERE kind = ?"
        found = await self._store.run(lambda db: db.execute(query, [MEMBERSHIP]).fetchone())
        self.ever = bool(found)
        self._held = await self._store.records(MEMBERSHIP)

    @property
    def is_member(self) -> bool:
        return any(body.get("topic") == self._root for body in self._held.values())

    @property
    def keyless_households(self) -> set[str]:
        return {body["name"] for body in self._held.values() if "topic" not in body}

    async def join(self) -> None:
        await self._save({id_of(self._root): {"name": self._name, "topic": self._root}})

    async def leave_others(self) -> None:
        """Boxes that stay in those households publish their own copies again."""
        for key, body in list(self._held.items()):
            root = body.get("topic")
            if root == self._root:
                continue
            if root and not await clear_retained(self._client, root):
                log.warning("Could not clear %s/#. Let this box write it at the broker.", root)
                continue
            await self._save({key: None})
            log.info("This box has left its former household, %r", body["name"])

    async def _save(self, changes: dict[str, Any]) -> None:
        await self._store.save(MEMBERSHIP, changes)
        self._held = {key: body for key, body in (self._held | changes).items() if body}
