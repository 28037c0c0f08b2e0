"""Keeps the stored rules, alerts and lists loaded, and the rules and alerts running."""

import asyncio
import logging
from typing import Any, Self

from edged.config import Config
from edged.language import Message, say
from edged.runtime.clock import Clock
from edged.runtime.errors import EdgedError
from edged.runtime.events import Announce, Announcement, Emit
from edged.runtime.tasks import Tasks
from edged.scheduling.ownership import Ownership
from edged.scheduling.scheduler import Scheduler
from edged.skills.alerts.ringer import Ringer
from edged.skills.devices.actor import Actor
from edged.skills.lists.store import Lists
from edged.skills.rules.engine import Engine
from edged.skills.rules.folder import Folder
from edged.skills.rules.outside import Outside
from edged.storage.rule_files import folder_of
from edged.storage.shelf import Shelf
from edged.storage.store import Store

log = logging.getLogger(__name__)

RELOAD_S = 2.0


class Automation:
    """Runs for as long as its `async with` block lasts, with or without a broker."""

    def __init__(
        self,
        config: Config,
        store: Store,
        actor: Actor,
        announce: Announce,
        emit: Emit,
        clock: Clock,
        ownership: Ownership,
        outside: Outside,
    ) -> None:
        self._ownership = ownership
        self._store = store
        self._announce = announce
        self._emit = emit
        self._clock = clock
        self._tasks = tasks = Tasks()
        self._scheduler = scheduler = Scheduler(clock, config.box, tasks, self._report_missed)
        self.lists = Lists(store)
        self.alerts = Ringer(config.box, store, clock, scheduler, tasks, announce, emit, ownership)
        self.engine = Engine(
            config, store, actor, clock, scheduler, tasks, announce, emit, ownership, outside
        )
        self.rules = self.engine.shelf
        self.shelves: tuple[Shelf[Any], ...] = (self.rules, self.alerts.shelf, self.lists.shelf)
        self._folder = Folder(folder_of(config), self._report_bad_file, config.box.name)
        self._reloading = asyncio.Lock()
        self._data_version: int | None = None

    async def __aenter__(self) -> Self:
        await self.engine.start()
        await self.reload()
        for missed in (self.engine.missed, self.alerts.missed):
            await missed.load()
        await self._take_back_misses()
        self._stop_watching = self._clock.on_jump(
            lambda: self._tasks.spawn(self._take_back_misses())
        )
        await self._scheduler.start()
        self._ownership.on_change(self._scheduler.look_again)
        self._watcher = asyncio.create_task(self._keep_reloading())
        return self

    async def __aexit__(self, *_: object) -> None:
        self._watcher.cancel()
        self._scheduler.stop()
        self._stop_watching()
        await self.engine.stop()
        await asyncio.wait([self._watcher])
        self.alerts.stop()

    async def settled(self) -> None:
        """Wait until every rule that has been triggered has finished acting."""
        await self._tasks.settled()

    async def reload(self) -> None:
        """Take in changes to the rule folder and by other processes. If none, no write."""
        shelf = self.engine.shelf
        async with self._reloading:
            version = await self._store.data_version()
            if version != self._data_version:
                for each in self.shelves:
                    await each.load()
                if self._data_version is not None:
                    self._folder.forget()  # A restored rule must not outrank its file.
                self._data_version = version
            try:
                now, alone = self._clock.now(), self._ownership.alone
                await shelf.put(await self._folder.changes(shelf.records, now, alone))
            except EdgedError as error:
                self._folder.forget()
                log.error("The rule files' changes could not be stored. %s", error)

    async def _keep_reloading(self) -> None:
        while True:
            # Files change in real time, whatever clock the rules keep.
            await asyncio.sleep(RELOAD_S)
            await asyncio.wait([self._tasks.spawn(self.reload())])

    async def _take_back_misses(self) -> None:
        if await self.engine.missed.take_back() + await self.alerts.missed.take_back():
            self._announce(Announcement(str(say.alerts.WRONG_CLOCK)))

    def _report_missed(self, missed: list[Message]) -> None:
        log.warning("Missed %s", "; ".join(map(str, missed)))
        self._announce(Announcement(str(say.alerts.missed(missed))))

    def _report_bad_file(self, fault: str) -> None:
        log.error("%s Its last good rules keep running.", fault)
        self._emit({"type": "rule_file_error", "detail": fault})
