"""One list's exchanges with its task list: look, merge, store, and then write."""

import asyncio
from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from urllib.parse import quote

from edged.feeds.errors import ServiceError
from edged.language import say
from edged.runtime.clock import Clock
from edged.scheduling.ownership import Ownership
from edged.skills.calendar.caldav import CalDav, Collection
from edged.skills.lists import tasks
from edged.skills.lists.merging import Write, is_unsent, merged
from edged.skills.lists.shelf import Changes, Link, ListShelf, Pairing, Status

KEEP_ENDED_SECONDS = 3600
"""An item that has left the list keeps its link for this long, for an undo to use."""
_OUTAGES = (say.services.UNREACHABLE, say.calendar.MAY_BE_CHANGED, say.services.TOO_OFTEN)


class Exchange:
    def __init__(
        self, key: str, shelf: ListShelf, server: CalDav, clock: Clock, ownership: Ownership
    ) -> None:
        self._key = key
        self._shelf = shelf
        self._server = server
        self._clock = clock
        self._ownership = ownership
        self._listing: tasks.Listing = {}
        self._listed: tuple[str, str] | None = None
        self._ended_at: dict[str, float] = {}

    async def run(self, pairing: Pairing, offered: Sequence[Collection]) -> None:
        """It may be cut short anywhere, and the next run finishes the work."""
        found = _task_list(pairing, offered)
        listing, missing = await self._look(found)
        deleted = await self._deleted(found, pairing, missing, bool(listing))
        writes: list[Write] = []

        def merge() -> Changes:
            if not (record := self._shelf.records.get(self._key)):
                return {}
            result = merged(self._key, record.text, self._shelf.on(self._key), listing, deleted)
            writes.extend(result.writes)
            return result.changes

        await self._shelf.agree(merge)
        await self._shelf.agree(partial(self._marked, found))
        await self._ownership.hand_on()
        await self._write_all(found, writes, pairing.box)
        await self._shelf.agree(self._expired)

    async def _look(self, found: Collection) -> tuple[tasks.Listing, list[Link]]:
        """Its tasks, and the links to those that should be there and really are not."""
        if self._listed != (found.url, found.version) or not self._listing:
            body = await self._server.tasks(found.url)
            self._listing = await asyncio.to_thread(tasks.read_listing, body, self._listing)
            self._listed = found.url, found.version
        listing, missing = dict(self._listing), []
        uids = {task.uid for task in listing.values() if task}
        for link in [item.link for item in self._shelf.on(self._key).values() if item.link]:
            is_expected = link.sending or link.base.status is not Status.GONE
            if not is_expected or link.uid in uids or link.file in listing:
                continue
            try:
                reply = await self._server.get(_address(found, link))
                listing[link.file] = tasks.read(link.file, reply.etag, reply.body)
                self._listed = None  # The listing was short, so it may lack others.
            except ServiceError as error:
                if error.fault != say.services.NOT_FOUND:
                    raise
                missing.append(link)
        return listing, missing

    async def _deleted(
        self, found: Collection, pairing: Pairing, missing: list[Link], has_others: bool
    ) -> set[str]:
        """The files that somebody deleted, as opposed to those that the server has lost."""
        if not missing or found.url != pairing.url:
            return set()
        if pairing.token:
            hrefs = await self._server.deleted_since(found.url, pairing.token)
            return {link.file for link in missing} & set(map(tasks.file_of, hrefs))
        arrived = {link.file for link in missing if link.base.status is not Status.GONE}
        return arrived if has_others or len(arrived) == 1 else set()

    async def _write_all(self, found: Collection, writes: Sequence[Write], maker: str) -> None:
        """A task that the server refuses does not hold up the others."""
        refusal = None
        for write in writes:
            if not self._ownership.fires(maker):
                return
            self._listed = None
            try:
                etag = await self._write(found, write)
            except ServiceError as error:
                if error.fault in _OUTAGES:
                    raise
                refusal = error
            else:
                await self._shelf.agree(partial(self._written, write, etag))
        if refusal:
            raise refusal

    async def _write(self, found: Collection, write: Write) -> str:
        url, old = _address(found, write.link), write.old
        if old and write.state.status is Status.GONE:
            await self._server.delete(url, old.etag)
            return old.etag
        text = tasks.written(write.link.uid, write.state, old, self._clock.now())
        return await self._server.store(url, old.etag if old else None, text)

    def _written(self, write: Write, etag: str) -> Changes:
        item = self._shelf.records.get(write.key)
        link = replace(write.link, base=write.state, etag=etag, sending=None)
        return {write.key: replace(item, link=link)} if item and item.link == write.link else {}

    def _marked(self, found: Collection) -> Changes:
        record = self._shelf.records.get(self._key)
        if not (record and record.pairing):
            return {}
        pairing = replace(record.pairing, url=found.url, token=found.token)
        return {self._key: replace(record, pairing=pairing)}

    def _expired(self) -> Changes:
        now = self._clock.monotonic()
        self._ended_at = {
            key: self._ended_at.get(key, now)
            for key, item in self._shelf.on(self._key).items()
            if item.status is not Status.OPEN and not is_unsent(item)
        }
        return {key: None for key, at in self._ended_at.items() if now - at >= KEEP_ENDED_SECONDS}


def _task_list(pairing: Pairing, offered: Sequence[Collection]) -> Collection:
    """One that is renamed on a phone is still the same list."""
    found = [each for each in offered if each.url == pairing.url] or [
        each for each in offered if each.name.casefold() == pairing.name.casefold()
    ]
    if len(found) != 1:
        raise ServiceError(say.lists.NAMESAKES if found else say.lists.NOT_ON_SERVER)
    return found[0]


def _address(found: Collection, link: Link) -> str:
    return f"{found.url.rstrip('/')}/{quote(link.file, safe='@')}"
