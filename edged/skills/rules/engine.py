"""Keeps each stored rule bound to the home's devices and wired to whatever fires it."""

import asyncio
import logging
from collections import defaultdict
from contextlib import suppress
from dataclasses import replace
from functools import partial

from pydantic import TypeAdapter

from edged.config import Config
from edged.grounding.checks import Check
from edged.runtime.clock import Clock
from edged.runtime.events import Announce, Emit
from edged.runtime.tasks import Tasks
from edged.scheduling.missed import Missed, MissedLog
from edged.scheduling.ownership import Ownership
from edged.scheduling.scheduler import Scheduler
from edged.skills.devices.actor import Actor
from edged.skills.rules.binding import HAZARDS, Bound
from edged.skills.rules.catching_up import CatchUp
from edged.skills.rules.causes import Causes, Chain
from edged.skills.rules.fader import Fader
from edged.skills.rules.firing_log import FiringLog
from edged.skills.rules.manual_changes import ManualChanges
from edged.skills.rules.model import Calendar, Edge, TopicTrigger, Weather
from edged.skills.rules.outside import Lookout, Outside
from edged.skills.rules.retrying import Retrier
from edged.skills.rules.runner import Cause, RuleRunner
from edged.skills.rules.steps import StepRunner
from edged.skills.rules.stored import StoredRule, rule_shelf
from edged.skills.rules.takeovers import Takeovers
from edged.skills.rules.timetable import Timetable, restored
from edged.skills.rules.trigger_memory import TriggerMemory
from edged.skills.rules.triggers import EdgeWatch, Owner, is_hazard
from edged.storage.store import Store
from mqtt_bridge.devices import Change, Value
from mqtt_bridge.mqtt.connection import Message
from mqtt_bridge.mqtt.payloads import decode, encode

log = logging.getLogger(__name__)

HAZARD_REPLAY_S = 15
"""A box that takes a rule over fires it for a hazard this recent, which may have gone unheeded."""
_LISTS_WITHIN_S = 2


class Engine:
    def __init__(
        self,
        config: Config,
        store: Store,
        actor: Actor,
        clock: Clock,
        scheduler: Scheduler,
        tasks: Tasks,
        announce: Announce,
        emit: Emit,
        ownership: Ownership,
        outside: Outside,
    ) -> None:
        self.shelf = rule_shelf(store)
        self.shelf.on_change(self._arm)
        self._config = config
        self._home, self._client = actor.home, actor.client
        self.outside = outside
        self._clock = clock
        self._scheduler = scheduler
        self._tasks = tasks
        self._emit = emit
        self._ownership = ownership
        self._causes = Causes(clock)
        self._bound: dict[str, Bound] = {}
        self._marks = TriggerMemory(store, clock)
        self._watching = Tasks()
        self.manual_changes = ManualChanges(clock)
        self.missed = MissedLog(
            store, self.shelf, TypeAdapter(Missed[StoredRule]), restored, clock, tasks
        )
        steps = StepRunner(config, actor, self._causes, announce, self.manual_changes, outside)
        history = FiringLog(store, tasks, clock, emit, config.storage.history_days)
        shared = (config, actor.home, actor.client, self.shelf, steps, history, clock, ownership)
        retrier = Retrier(*shared, self._watching)
        self._fader = Fader(*shared, self._watching, tasks)
        self._runner = RuleRunner(*shared, self._watching, retrier, self._fader)
        self._lookout = Lookout(outside, clock, self._watching, lambda k: self._trigger(k, Cause()))
        self._catch_up = CatchUp(*shared, self._watching, self._runner, retrier)
        self.takeovers = Takeovers(*shared, self._watching, retrier, tasks)
        self._timetable = Timetable(
            *shared, self._watching, self._bound, scheduler, self._catch_up, self.missed
        )
        self._watches: dict[str, EdgeWatch] = {}
        self._index: dict[tuple[str, str], list[tuple[EdgeWatch, Check]]] | None = None
        self._hazard_watches: list[EdgeWatch] = []
        self._listeners: dict[str, set[str]] = {}
        self._to_note: set[str] = set()
        self._hazards: dict[str, tuple[float, Cause]] = {}
        self._chain: Chain = ()
        self._running = False

    async def start(self) -> None:
        await self._marks.load()
        self._running = True
        self._home.on_devices(self._rebind)
        self._home.on_change(self._see)
        self._home.on_change(self._fader.see)
        self._home.on_set(self.takeovers.hear)
        self._home.on_set(self._fader.hear)
        self._ownership.on_change(self._take_over)
        await self.shelf.load()
        await self._marks.keep_only(self.shelf.records)

    async def stop(self) -> None:
        self._running = False
        self.takeovers.ends.clear()
        self._fader.stop()
        for key in list(self._bound):
            self._disarm(key)
        await self._tasks.close()
        await self._watching.cancel()
        await self._tasks.close()
        self.missed.stop()

    def hold_from_now(self, key: str) -> None:
        if key in self._watches:
            self._watches[key].hold_from_now()

    def _is_ours(self, key: str) -> bool:
        return self._ownership.fires(self.shelf.records[key].box)

    def _take_over(self) -> None:
        for key in [key for key in self._hazards if self._is_ours(key)]:
            at, cause = self._hazards.pop(key)
            if self._clock.monotonic() - at < HAZARD_REPLAY_S:
                self._trigger(key, cause)
        for key, bound in self._bound.items():
            self._note_if_changed(key, bound)
        for key in self.shelf.records if self._running else ():
            self._catch_up.resume(key)

    def _rebind(self) -> None:
        for key in self.shelf.records:
            self._arm(key)

    def _arm(self, key: str) -> None:
        entry, old = self.shelf.records.get(key), self._bound.get(key)
        live = self._running and entry is not None and not entry.paused and not entry.spent
        if old and not (entry and live and old.entry.rule == entry.rule):
            self._disarm(key)
        if not self._running:
            return
        self.takeovers.track(key)
        self._fader.track(key)
        if entry is None:
            return
        self._catch_up.resume(key)
        bound = Bound(entry, self._home, self._config)
        self._note_if_changed(key, bound)
        if live:
            self._bound[key] = bound
            self._wire(key, bound)

    def _wire(self, key: str, bound: Bound) -> None:
        trigger = bound.entry.rule.when
        if bound.entry.timing:
            self._timetable.plan(key, bound.entry)
        elif isinstance(trigger, TopicTrigger):
            if trigger.topic not in self._listeners:
                self._client.subscribe(trigger.topic, partial(self._hear, trigger.topic))
            self._listeners.setdefault(trigger.topic, set()).add(key)
        elif isinstance(trigger, Weather | Calendar):
            self._lookout.watch(key, trigger)
        elif isinstance(trigger, Edge):
            owner = Owner(
                lambda: self._runner.allows(self._bound[key]),
                partial(self._begun, key),
                partial(self._save_marks, key),
            )
            watch = EdgeWatch(bound, trigger, self._home, self._clock, self._marks.of(key), owner)
            self._watches.setdefault(key, watch).bound = bound
            self._index = None
            self._watches[key].look()

    def _save_marks(self, key: str) -> None:
        if not self._marks.is_saved(key):
            self._tasks.spawn(self._marks.save(key))

    def _disarm(self, key: str) -> None:
        del self._bound[key]
        self._hazards.pop(key, None)
        self._scheduler.drop(key)
        self._lookout.drop(key)
        for keys in self._listeners.values():
            keys.discard(key)
        if watch := self._watches.pop(key, None):
            watch.stop()
            self._index = None
            if self._running:
                self._marks.of(key).clear()
                self._save_marks(key)

    def _note_if_changed(self, key: str, bound: Bound) -> None:
        """Only its owner does, as boxes that know other names would correct each other for ever."""
        changed = (bound.known, bound.faults) != (bound.entry.known, bound.entry.faults)
        # With no device list yet, nothing can be said to have gone.
        if changed and self._home.devices and self._is_ours(key):
            if not self._to_note:
                self._tasks.spawn(self._note_bindings())
            self._to_note.add(key)

    async def _note_bindings(self) -> None:
        """Store which device each name stands for, and flag or clear the rules that have faults."""

        def note(entry: StoredRule) -> StoredRule:
            bound = Bound(entry, self._home, self._config)
            if bound.faults and bound.faults != entry.faults:
                name, faults = entry.rule.name, "; ".join(bound.faults)
                log.warning(
                    "The rule %r in %s is flagged: %s", name, entry.file or "memory", faults
                )
                self._emit({"type": "rule_flagged", "name": name, "detail": faults})
            return replace(entry, known=bound.known, faults=bound.faults)

        keys, self._to_note = self._to_note, set()
        await self.shelf.amend(note, *keys)

    def _see(self, change: Change) -> None:
        if self._index is None:
            self._index = defaultdict(list)
            for watch in self._watches.values():
                for check in watch.checks:
                    self._index[check.device.id, check.prop.name].append((watch, check))
            self._hazard_watches = [
                watch
                for watch in self._watches.values()
                if watch.bound.requirements and any(c.prop.name in HAZARDS for c in watch.checks)
            ]
        self.takeovers.see(change)
        # A press is a person's doing, whatever was last sent to the device.
        self._chain = () if change.prop.name == "action" else self._causes.take(change.device.id)
        for watch, check in self._index.get((change.device.id, change.prop.name), ()):
            watch.see(check, change)
        if change.old is None and change.prop.name != "action":
            for watch in self._hazard_watches:  # At a start, its conditions may only now be known.
                watch.look()

    def _begun(self, key: str, check: Check, value: Value, held: bool) -> asyncio.Task[None] | None:
        chain = () if held else self._chain
        cause = Cause(
            check.device.id, check.device.name, str(value), is_hazard(check, value), chain
        )
        firing = self._trigger(key, cause, held)
        if firing is None and not cause.hazard:
            self._save_marks(key)
        return firing

    def _hear(self, topic_filter: str, message: Message) -> None:
        if message.retained:
            return
        text = message.payload[:500].decode(errors="replace")
        cause = Cause(message.topic, message.topic, text, chain=self._causes.take(message.topic))
        for key in self._listeners.get(topic_filter, ()):
            trigger = self._bound[key].entry.rule.when
            if isinstance(trigger, TopicTrigger) and _fits(trigger.payload, message.payload):
                self._trigger(key, cause)

    def _trigger(self, key: str, cause: Cause, held: bool = False) -> asyncio.Task[None] | None:
        bound = self._bound[key]
        if not self._runner.allows(bound):
            return None
        # Decided now, in the broker's order of messages, which is the same for every box.
        if self._is_ours(key):
            return self._tasks.spawn(self._fire(key, bound, cause, held))
        self._runner.follow(key, bound, cause)
        if cause.hazard:
            self._hazards[key] = self._clock.monotonic(), cause
        return None

    async def _fire(self, key: str, bound: Bound, cause: Cause, held: bool) -> None:
        if held and cause.hazard:
            # The valve may be on another bridge's list, which the broker has yet to send.
            with suppress(TimeoutError):
                async with asyncio.timeout(_LISTS_WITHIN_S):
                    await self._client.sync()
            bound = self._bound.get(key, bound)
        if not held or await self._ownership.confirm(bound.entry.box):
            await self._runner.fire(key, bound, cause)
        if key in self._watches:  # Only now, so that a crash fires it again rather than never.
            self._save_marks(key)


def _fits(wanted: Value, payload: bytes) -> bool:
    if isinstance(wanted, dict):
        found = decode(payload)
        return isinstance(found, dict) and all(_same(v, found.get(k)) for k, v in wanted.items())
    return wanted is None or _same(wanted, payload) or _same(wanted, decode(payload))


def _same(one: Value, other: Value) -> bool:
    return bool(one == other) or encode(one).strip().lower() == encode(other).strip().lower()
