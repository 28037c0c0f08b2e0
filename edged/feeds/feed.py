"""Keeps the index of one guide or calendar up to date, in the background."""

import asyncio
import hashlib
import logging
from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from datetime import datetime, time, timedelta

from edged.english import say
from edged.english.messages import Message, Text
from edged.feeds.child import in_child
from edged.feeds.errors import ServiceError
from edged.feeds.index import Index
from edged.feeds.unpacking import is_packed
from edged.runtime.clock import Clock

FIRST_REFRESH_SECONDS = 5


async def keep_fresh(
    name: Message, read: Callable[[], Awaitable[object]], seconds: int, clock: Clock
) -> None:
    """Index a source in the background, so that no question has to wait for that."""
    await clock.sleep(FIRST_REFRESH_SECONDS)
    while True:
        try:
            await read()
        except ServiceError as error:
            error.report(name)
        except Exception:
            log.exception("%s could not be indexed", name)
        await clock.sleep(seconds)


log = logging.getLogger(__name__)

FIRST_INDEX_SECONDS = 20
"""How long a question waits for indexing when there is no earlier copy to answer from."""
LONGEST_WAIT = 55
"""In seconds. Whoever asked over MQTT gives up after a minute."""
HANGING_SECONDS = 2
"""How long it waits for a server that timed out when it was last tried."""
MAX_AGE = timedelta(days=30)
LARGE_BYTES = 500_000
"""Anything smaller is indexed in a moment, which a busy processor should not be able to stretch."""

Build = Callable[[bytes, datetime], bytes]
"""Makes an index from a source's bytes and the start of today. It runs in a child process."""


@dataclass(frozen=True)
class Copy:
    index: Index
    read_at: datetime
    version: str


class Feed:
    def __init__(
        self,
        fetch: Callable[[], Awaitable[bytes]],
        build: Build,
        keep_seconds: float,
        timeout_seconds: float,
        clock: Clock,
        children: asyncio.Semaphore,
        day: datetime | None = None,
    ) -> None:
        """`children` limits the processes at once. The index is made for `day`, or else today."""
        self._day = day
        self._fetch, self._build, self._clock, self._children = fetch, build, clock, children
        self._keep_seconds, self._timeout_seconds = keep_seconds, timeout_seconds
        self._copy: Copy | None = None
        self._fault: Message | None = None
        self._built: tuple[object, Index | Message] = (None, say.services.BROKEN)
        """What was last indexed, and the index or the fault that came of it."""
        self._refresh: asyncio.Task[None] | None = None
        self._refreshing_to = ""

    @property
    def copy(self) -> Copy | None:
        """The last good one, unless it is too old to answer from."""
        copy = self._copy
        return copy if copy and abs(self._age(copy)) < MAX_AGE.total_seconds() else None

    async def update(self, version: str = "") -> Message | None:
        """Read the source again if the copy is old, or not of this version. Returns any fault.

        Callers share one reading, which goes on after they have given up waiting.
        """
        copy = self.copy
        if copy and copy.version == version and 0 <= self._age(copy) < self._keep_seconds:
            return None
        patience = min(self._timeout_seconds + (1 if copy else FIRST_INDEX_SECONDS), LONGEST_WAIT)
        try:
            async with asyncio.timeout(
                HANGING_SECONDS if self._fault == say.services.TOO_SLOW else patience
            ):
                if self._refresh and self._refreshing_to != version:
                    await asyncio.wait([self._refresh])
                if self._refresh is None or self._refresh.done():
                    self._refresh = asyncio.create_task(self._read(version))
                    self._refreshing_to = version
                await asyncio.wait([self._refresh])
        except TimeoutError:
            return (
                say.services.TOO_SLOW
                if self._fault == say.services.TOO_SLOW
                else say.services.STILL_READING
            )
        return self._fault

    def remark(self, name: Text, fault: Message) -> Message:
        """What to add to an answer that was given from the copy, in spite of a fault."""
        assert self._copy
        return say.services.from_copy(
            name, fault, say.alerts.moment(self._copy.read_at, self._clock.now())
        )

    async def close(self) -> None:
        self._fault = say.services.STILL_READING  # For anyone who is waiting.
        if self._refresh:
            self._refresh.cancel()
            await asyncio.wait([self._refresh])

    def _age(self, copy: Copy) -> float:
        """By the wall clock, as an index is of the days around the one on which it was made."""
        return self._clock.now().timestamp() - copy.read_at.timestamp()

    async def _read(self, version: str) -> None:
        now = self._clock.now()
        try:
            data = await self._fetch()
            self._fault = None
            self._copy = Copy(await self._indexed(data, self._day or now), now, version)
        except ServiceError as error:
            self._fault = error.fault
        except Exception:
            log.exception("A guide or calendar could not be read")
            self._fault = say.services.BROKEN

    async def _indexed(self, data: bytes, now: datetime) -> Index:
        today = datetime.combine(now.date(), time(), now.tzinfo)
        key = (today, (await asyncio.to_thread(hashlib.sha256, data)).digest())
        if key != self._built[0]:
            large = len(data) * (10 if is_packed(data) else 1) > LARGE_BYTES
            try:
                async with self._children:
                    image = await in_child(self._build, data, today, when_idle=large)
                self._built = (key, await asyncio.to_thread(Index, image))
            except ServiceError as error:
                if error.__cause__ is None:  # The bytes are at fault, and would be again.
                    self._built = (key, error.fault)
                raise
        if isinstance(index := self._built[1], Message):
            raise ServiceError(index)
        return index
