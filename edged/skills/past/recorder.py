"""Records changes to devices."""

from typing import Self

from edged.config import Config
from edged.runtime.clock import Clock
from edged.skills.devices.actor import Actor
from edged.storage.store import Store


class Recorder:
    def __init__(self, config: Config, store: Store, actor: Actor, clock: Clock) -> None: ...

    async def __aenter__(self) -> Self:
        return self

    async def __aexit__(self, *_: object) -> None: ...
