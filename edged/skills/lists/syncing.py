"""Keeps lists in step with CalDAV task lists."""

from edged.config import Config
from edged.runtime.clock import Clock
from edged.scheduling.ownership import Ownership
from edged.skills.lists.store import Lists
from edged.storage.store import Store


class ListSync:
    def __init__(
        self, config: Config, store: Store, lists: Lists, clock: Clock, ownership: Ownership
    ) -> None: ...

    async def keep_in_step(self) -> None: ...
