"""Builds what a box needs to work with paired boxes, and catches up at each connection."""

import asyncio
import logging
from collections.abc import Iterable
from functools import partial
from typing import Any

from pydantic import TypeAdapter

from edged.boxes.channel import BoxChannel
from edged.boxes.follow_ups import FollowUps
from edged.boxes.intercom import Intercom
from edged.boxes.judging import Judging
from edged.boxes.membership import Membership
from edged.boxes.plain_copies import PlainCopies
from edged.boxes.roster import Roster
from edged.boxes.sharing import SharedKind, Sharing
from edged.boxes.wake_arbiter import SharedWakeArbiter
from edged.config import Config
from edged.judgement.likelihood import Likelihoods
from edged.memory import Memory
from edged.memory.memory import ERASED
from edged.runtime.clock import Clock
from edged.runtime.events import Announce
from edged.runtime.tasks import Tasks
from edged.speaking.outputs import Outputs
from edged.storage.shelf import Shelf
from edged.storage.store import StorageError, Store
from edged.turns.conversation import Conversations
from edged.voice.models import is_none
from mqtt_bridge.client import Client
from mqtt_bridge.home.home import Home

log = logging.getLogger(__name__)

NO_KEY = (
    "This box shares nothing with the others, as it has no household key. Run `edged pair`, or "
    "set sharing.enabled = false."
)


class Boxes:
    """With no key, or `[sharing] enabled` off, each part acts as on a lone box."""

    def __init__(
        self,
        config: Config,
        store: Store,
        client: Client,
        home: Home,
        clock: Clock,
        speak: Announce,
        outputs: Outputs,
        conversations: Conversations,
        larger_model: Likelihoods | None,
    ) -> None:
        self._config = config
        self._client = client
        self._tasks = Tasks()
        self._channel = channel = BoxChannel(config, client, self._tasks)
        self._sharing = Sharing(channel, store)
        speaks = not is_none(config.audio.output) or bool(config.satellites)
        self.roster: Roster = Roster(
            channel,
            self._sharing,
            config.box.room,
            speaks,
            lambda: bool(self.judging.own),
            lambda: outputs.satellite_rooms,
        )
        roster, deadline_s = self.roster, config.judgement.deadline_seconds
        self.judging: Judging = Judging(channel, roster, larger_model, deadline_s)
        self.follow_ups = FollowUps(channel, roster, home, conversations, clock)
        self._kinds: dict[str, SharedKind] = {}
        self.arbiter = SharedWakeArbiter(channel, roster, self.follow_ups.is_asking)
        self.intercom = Intercom(channel, roster, speak, outputs)
        self._membership = Membership(store, client, config.sharing.household, channel.root)
        self._plain_copies = PlainCopies(client, store)
        self._reconnected = asyncio.Event()

    async def load(self) -> None:
        """Before automation starts: a member must not act on what others may have done."""
        await self._membership.load()
        if self._membership.is_member:
            self.roster.met.set()
        if self._membership.ever:
            self.roster.watch_outsiders()
        if self._membership.ever and self._config.sharing.enabled and not self._channel.root:
            log.warning(NO_KEY)

    def start(self, shelves: Iterable[Shelf[Any]], memory: Memory) -> None:
        """Begin to share these, once they are loaded."""
        self._kinds |= {shelf.kind: SharedKind(shelf.check, shelf.merge) for shelf in shelves}
        if memory.enabled:
            self._kinds[ERASED] = SharedKind(TypeAdapter(None).validate_python, memory.merge_erased)
            for shelf in memory.shelves:
                self._kinds[shelf.kind] = SharedKind(shelf.check, partial(memory.merge, shelf))
        sharing = self._config.sharing
        ours = {sharing.household} if sharing.enabled else set()
        self._plain_copies.start(ours | self._membership.keyless_households)
        if not self._channel.root:
            return
        if self._membership.is_member:
            self._sharing.start(self._kinds)
        self._channel.start()
        self.roster.start()
        self.arbiter.start()
        self.intercom.start()
        self.judging.start()
        self.follow_ups.start()

    async def enter(self) -> None:
        """Once connected, with what is retained heard: catch up, then tell the others."""
        self._client.on_connect(self._on_connect)
        await self._catch_up()

    async def run(self) -> None:
        try:
            async with asyncio.TaskGroup() as tasks:
                tasks.create_task(self._share_once_met())
                tasks.create_task(self.roster.keep_beating())
                while True:
                    await self._reconnected.wait()
                    self._reconnected.clear()
                    await self._catch_up()
        finally:
            await self._tasks.close()

    def _on_connect(self) -> None:
        self.roster.leave()
        self._reconnected.set()

    async def _catch_up(self) -> None:
        await self._tidy_broker()
        await self._sharing.merge()
        await self._sharing.send_all_again()
        if not self._reconnected.is_set():
            self.roster.enter()

    async def _tidy_broker(self) -> None:
        sharing = self._config.sharing
        inherits = sharing.enabled and sharing.household in self._membership.keyless_households
        await self._client.sync()
        try:
            await self._plain_copies.clear(sharing.household if inherits else "", self._kinds)
            await self._membership.leave_others()
        except StorageError as error:
            log.error("Old copies stay on the broker until the next connection. %s", error)

    async def _share_once_met(self) -> None:
        await self.roster.met.wait()
        if not self._membership.is_member:
            self._sharing.start(self._kinds)
            try:
                await self._membership.join()
            except StorageError as error:
                log.error("After a restart, this box will have to meet the others again. %s", error)
        await self._client.sync()  # Or it would publish over what it has not yet heard.
        await self._sharing.keep_in_step()
