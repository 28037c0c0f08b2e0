"""Keeps lists in step with CalDAV task lists: when to, and at which box."""

import asyncio
import logging
from dataclasses import replace

from edged.config import Config
from edged.feeds.errors import ServiceError
from edged.language import Message, say, topics
from edged.runtime.clock import Clock
from edged.scheduling.ownership import Ownership
from edged.skills.calendar.caldav import CalDav, Collection
from edged.skills.lists.exchange import Exchange
from edged.skills.lists.merging import is_unsent
from edged.skills.lists.shelf import Changes, Item, Pairing, Status
from edged.skills.lists.store import Lists
from edged.storage.store import StorageError

log = logging.getLogger(__name__)

FIRST_RETRY_SECONDS = 2.0
"""It doubles with each failure, up to `lists.poll_seconds`."""


class ListSync:
    def __init__(self, config: Config, lists: Lists, clock: Clock, ownership: Ownership) -> None:
        self._box = config.box.name
        self._config = config.lists
        self._server = (
            CalDav(config.calendar) if config.lists.sync and config.calendar.caldav_url else None
        )
        self._lists = lists
        self._shelf = lists.shelf
        self._clock = clock
        self._ownership = ownership
        self._exchanges: dict[str, Exchange] = {}
        self._news = asyncio.Event()
        self._running = asyncio.Lock()

    async def keep_in_step(self) -> None:
        if self._config.sync and not self._server:
            log.error("lists.sync needs a server. Set calendar.caldav_url.")
        self._shelf.on_change(self._on_change)
        self._ownership.on_change(self._news.set)
        retry_s = FIRST_RETRY_SECONDS
        while True:
            self._news.clear()
            wait_s = self._config.poll_seconds
            if await self.exchange():
                retry_s = FIRST_RETRY_SECONDS
            else:
                wait_s, retry_s = min(retry_s, wait_s), min(retry_s * 2, wait_s)
            if not self._server:
                return
            cancel = self._clock.call_later(wait_s, self._news.set)
            try:
                await self._news.wait()
            finally:
                cancel()

    async def exchange(self) -> bool:
        """Once, for each list that is this box's to keep in step. False if any failed."""
        async with self._running:
            try:
                await self._shelf.agree(self._pairings)
                return await self._exchange_ours(self._server) if self._server else True
            except StorageError as error:
                log.error("Lists are falling behind their task lists. %s", error)
                return False

    async def _exchange_ours(self, server: CalDav) -> bool:
        await self._ownership.hand_on()
        offered: list[Collection] | None = None
        faults: dict[str, Message] = {}
        for key in self._wanted():
            pairing = self._shelf.pairing(key)
            if not (pairing and await self._ownership.confirm(pairing.box)):
                continue
            if pairing != self._shelf.pairing(key):  # Another box has just spoken for it.
                self._news.set()
                continue
            if key not in self._exchanges:
                self._exchanges[key] = Exchange(
                    key, self._shelf, server, self._clock, self._ownership
                )
            try:
                offered = await server.task_lists() if offered is None else offered
                await self._exchanges[key].run(pairing, offered)
            except ServiceError as error:
                faults[key] = _worded(error.fault)
                self._report(key, pairing, faults[key], offered)
            except StorageError:
                raise
            except Exception:  # Whatever a server sends, the box must go on.
                faults[key] = say.services.BROKEN
                if self._lists.faults.get(key) != faults[key]:
                    log.exception("The task list %r could not be read", pairing.name)
        self._lists.faults = {k: f for k, f in faults.items() if f != say.services.CHANGED}
        return not faults

    def _wanted(self) -> dict[str, tuple[str, str]]:
        """By id, each configured list's name and its task list's."""
        wanted: dict[str, tuple[str, str]] = {}
        names = self._lists.names()
        for said, task_list in self._config.sync.items() if self._server else ():
            name = topics.list_name(said) or said
            sort = topics.sort_of_list(name)
            alike = [k for k, n in names.items() if sort and topics.sort_of_list(n) == sort]
            found = [*filter(self._shelf.pairing, alike), self._lists.called(name), *alike]
            key = next(filter(None, found), None) or self._lists.id_for(sort or name)
            wanted.setdefault(key, (names.get(key, sort or name), task_list))
        return wanted

    def _pairings(self) -> Changes:
        """Pair the configured lists that no box has, and let go of those that no longer are."""
        wanted, changes = self._wanted(), dict[str, Item | None]()
        for key, (name, task_list) in wanted.items():
            old = self._shelf.pairing(key)
            is_free = old is None or (old.name != task_list and self._is_ours(old))
            if is_free and self._ownership.fires(self._box):
                changes[key] = Item(name, pairing=Pairing(self._box, task_list))
        for key, record in self._shelf.records.items():
            if record.pairing and key not in wanted and self._is_ours(record.pairing):
                changes[key] = replace(record, pairing=None)
                on_it = self._shelf.on(key).items()
                changes |= {each: None for each, item in on_it if item.status is not Status.OPEN}
        return changes

    def _is_ours(self, pairing: Pairing) -> bool:
        return pairing.box == self._box or self._ownership.alone

    def _on_change(self, key: str) -> None:
        """What an exchange itself stores is no news."""
        item = self._shelf.records.get(key)
        is_under_way = item and item.link and item.link.sending == item.state
        if item and self._shelf.pairing(item.on) and is_unsent(item) and not is_under_way:
            self._news.set()

    def _report(
        self, key: str, pairing: Pairing, fault: Message, offered: list[Collection] | None
    ) -> None:
        if fault not in (say.services.CHANGED, self._lists.faults.get(key)):
            names = ", ".join(repr(each.name) for each in offered or ()) or "none"
            known = "" if offered is None else f" The server's task lists are: {names}."
            log.warning(
                "The task list %r %s.%s Check lists.sync and [calendar].",
                pairing.name,
                fault,
                known,
            )


def _worded(fault: Message) -> Message:
    return say.services.TOO_SLOW if fault == say.calendar.MAY_BE_CHANGED else fault
