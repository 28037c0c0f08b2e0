"""The one way in to automation: calls in, outcomes out, and everything kept running meanwhile."""

import asyncio
import logging
from collections.abc import Sequence
from dataclasses import replace
from typing import Self

from edged.config import Config
from edged.grounding.results import Done, Outcome, Plan, Refusal
from edged.grounding.situation import Situation
from edged.language.calls import Call
from edged.runtime.clock import Clock
from edged.runtime.errors import EdgedError
from edged.runtime.events import Announce, Announcement, Emit
from edged.runtime.tasks import Tasks
from edged.scheduling.ownership import Ownership
from edged.scheduling.scheduler import Scheduler
from edged.skills.alerts.ringer import Ringer
from edged.skills.alerts.skill import AlertRequests
from edged.skills.lists import Lists
from edged.skills.rules import spoken
from edged.skills.rules.engine import Engine
from edged.skills.rules.files import folder_of
from edged.skills.rules.folder import Folder
from edged.skills.rules.skill import Manager
from edged.skills.rules.stored import MAX_RULES, StoredRule
from edged.storage.store import Store, new_id
from mqtt_bridge.client import Client
from mqtt_bridge.home.home import Home

log = logging.getLogger(__name__)

RELOAD_S = 2.0
_ALERTS = ("timer", "alarm", "reminder")
_MISSED_SPOKEN = 5


class Automation:
    """Runs for as long as its `async with` block lasts, with or without a broker."""

    def __init__(
        self,
        config: Config,
        store: Store,
        home: Home,
        client: Client,
        announce: Announce,
        emit: Emit,
        clock: Clock,
        ownership: Ownership | None = None,
    ) -> None:
        self._ownership = ownership = ownership or Ownership()
        self.lists = Lists(store)
        self._config = config
        self._store = store
        self._announce = announce
        self._emit = emit
        self._clock = clock
        self._tasks = tasks = Tasks()
        self._scheduler = scheduler = Scheduler(clock, config.box, tasks, self._report_missed)
        self._ringer = Ringer(config.box, store, clock, scheduler, tasks, announce, emit, ownership)
        self._alerts = AlertRequests(self._ringer, clock, config.box)
        self._engine = Engine(
            config, store, home, client, clock, scheduler, tasks, announce, emit, ownership
        )
        self.rules, self.alerts = self._engine.shelf, self._ringer
        self._manager = Manager(self._engine.shelf, config.box)
        self._folder = Folder(folder_of(config), self._report_bad_file, config.box.name)
        self._reloading = asyncio.Lock()
        self._data_version: int | None = None

    async def __aenter__(self) -> Self:
        await self._engine.start()
        await self.reload()
        for missed in (self._engine.missed, self._ringer.missed):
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
        await self._engine.stop()
        await asyncio.wait([self._watcher])
        self._ringer.stop()

    def takes(self, calls: Sequence[Call]) -> int:
        """How many of the leading calls make one request for `handle`; 0 if the first does not."""
        if calls and calls[0].verb in (*_ALERTS, "list", "rule"):
            return 1
        return spoken.extent(calls)

    async def handle(
        self, calls: Sequence[Call], situation: Situation
    ) -> Outcome | tuple[Plan, Done]:
        """A `Plan` is the part to send now; the `Done` beside it has stored what ends it."""
        first = calls[0]
        if first.verb in _ALERTS:
            return await self._alerts.handle(first, situation)
        if first.verb == "list":
            return await self.lists.handle(first, first in situation.confirmed)
        if first.verb == "rule":
            return await self._manager.handle(first, situation)
        return await self._make_rule(calls[: self.takes(calls)], situation)

    @property
    def ringing(self) -> bool:
        return bool(self._ringer.ringing)

    async def silence(self) -> Done | None:
        """Stop whatever is ringing. It can still be snoozed just afterwards."""
        return await self._alerts.silence(*self._ringer.ringing) if self.ringing else None

    async def settled(self) -> None:
        """Wait until every rule that has been triggered has finished acting."""
        await self._tasks.settled()

    async def reload(self) -> None:
        """Take in changes to the rule folder and by other processes. If none, no write."""
        shelf = self._engine.shelf
        async with self._reloading:
            # SQLite changes this only for commits by other connections.
            (version,) = await self._store.run(
                lambda db: db.execute("PRAGMA data_version").fetchone()
            )
            if version != self._data_version:
                for each in (shelf, self._ringer.shelf, self.lists.shelf):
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

    async def _make_rule(
        self, calls: Sequence[Call], situation: Situation
    ) -> Outcome | tuple[Plan, Done]:
        draft = spoken.draft(calls, situation, self._config)
        if not isinstance(draft, spoken.Draft):
            return draft
        shelf = self._engine.shelf
        if len(shelf.records) >= MAX_RULES:
            return Refusal(f"I can keep {MAX_RULES} rules. Delete some first.")
        entry = replace(draft.entry, box=self._config.box.name)
        changes: dict[str, StoredRule | None] = {}
        if draft.now:
            entry, changes = spoken.superseded(entry, shelf.records, self._engine.takeovers.ends)
        same = (key for key, stored in shelf.records.items() if draft.replaces(stored))
        key = next(same, new_id())
        self._manager.speak_of(key, situation)
        done = await shelf.done(changes | {key: entry}, draft.read_back, "Took that rule back.")
        self._engine.hold_from_now(key)
        if not draft.now:
            return done
        started, take_back = draft.now.commands, done.undo
        self._engine.manual_changes.expect(started)

        async def undo() -> Outcome | Plan:
            # An earlier end comes back, and with it the "on" that it was for.
            self._engine.manual_changes.expect(started if changes else ())
            assert take_back
            return await take_back()

        return draft.now, replace(done, undo=undo)

    async def _take_back_misses(self) -> None:
        count = await self._engine.missed.take_back() + await self._ringer.missed.take_back()
        if count:
            text = "My clock was wrong. What I said that I had missed is still to come."
            self._announce(Announcement(text))

    def _report_missed(self, missed: list[str]) -> None:
        more = [f"and {len(missed) - _MISSED_SPOKEN} more"] if missed[_MISSED_SPOKEN:] else []
        log.warning("Missed %s", "; ".join(missed))
        self._announce(Announcement(f"I missed {'; '.join(missed[:_MISSED_SPOKEN] + more)}."))

    def _report_bad_file(self, fault: str) -> None:
        log.error("%s Its last good rules keep running.", fault)
        self._emit({"type": "rule_file_error", "detail": fault})
