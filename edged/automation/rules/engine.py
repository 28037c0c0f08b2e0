"""Keeps each stored rule bound to the home's devices and wired to whatever fires it."""

import asyncio
import logging
from collections import defaultdict
from dataclasses import replace
from datetime import datetime
from functools import partial

from edged.automation.agenda import Agenda
from edged.automation.duty import Duty
from edged.automation.outlets import Announce, Emit
from edged.automation.rules.binding import HAZARDS, Bound
from edged.automation.rules.causes import Causes, Chain
from edged.automation.rules.edges import EdgeWatch
from edged.automation.rules.entry import Entry, rule_shelf
from edged.automation.rules.firing import Cause, Firer
from edged.automation.rules.history import History
from edged.automation.rules.model import Edge, TopicTrigger
from edged.automation.schedule import after
from edged.automation.tasks import Tasks
from edged.automation.wording import moment_text
from edged.clock import Clock
from edged.config import Config
from edged.grounding.results import Check
from edged.storage import Store
from mqtt_bridge.client import Client, Message
from mqtt_bridge.devices import Change, Value
from mqtt_bridge.home import Home
from mqtt_bridge.payloads import decode, encode

log = logging.getLogger(__name__)

HAZARD_REPLAY_S = 15
"""A box that takes a rule over fires it for a hazard this recent, which may have gone unheeded."""


class Engine:
    def __init__(
        self,
        config: Config,
        store: Store,
        home: Home,
        client: Client,
        clock: Clock,
        agenda: Agenda,
        tasks: Tasks,
        announce: Announce,
        emit: Emit,
        duty: Duty,
    ) -> None:
        self.shelf = rule_shelf(store, self._arm)
        self._config = config
        self._home = home
        self._client = client
        self._clock = clock
        self._agenda = agenda
        self._tasks = tasks
        self._emit = emit
        self._duty = duty
        self._causes = Causes(clock)
        history = History(store, tasks, config.storage.history_days)
        self._firer = Firer(
            config, home, client, clock, self.shelf, self._causes, history, announce, emit, duty
        )
        self._bound: dict[str, Bound] = {}
        self._watches: dict[str, EdgeWatch] = {}
        self._index: dict[tuple[str, str], list[tuple[EdgeWatch, Check]]] | None = None
        self._listeners: dict[str, set[str]] = {}
        self._to_note: set[str] = set()
        self._hazards: dict[str, tuple[float, Cause]] = {}
        self._chain: Chain = ()
        self._running = False

    def start(self) -> None:
        self._running = True
        self._home.on_devices(self._rebind)
        self._home.on_change(self._see)
        self._duty.on_change(self._take_over)

    def stop(self) -> None:
        self._running = False
        for key in list(self._bound):
            self._disarm(key)

    def hold_from_now(self, key: str) -> None:
        if key in self._watches:
            self._watches[key].hold_from_now()

    def _is_ours(self, key: str) -> bool:
        return self._duty.fires(self.shelf.records[key].box)

    def _take_over(self) -> None:
        for key in [key for key in self._hazards if self._is_ours(key)]:
            at, cause = self._hazards.pop(key)
            if self._clock.monotonic() - at < HAZARD_REPLAY_S:
                self._trigger(key, cause)
        for key, bound in self._bound.items():
            self._note_if_changed(key, bound)

    def _rebind(self) -> None:
        for key in self.shelf.records:
            self._arm(key)

    def _arm(self, key: str) -> None:
        entry, old = self.shelf.records.get(key), self._bound.get(key)
        live = self._running and entry is not None and not entry.paused and not entry.spent
        if old and not (entry and live and old.entry.rule == entry.rule):
            self._disarm(key)
        if entry is None or not self._running:
            return
        bound = Bound(entry, self._home, self._config)
        self._note_if_changed(key, bound)
        if live:
            self._bound[key] = bound
            self._wire(key, bound)

    def _wire(self, key: str, bound: Bound) -> None:
        trigger, timing = bound.entry.rule.when, bound.entry.timing
        job, ours = partial(self._come_due, key), partial(self._is_ours, key)
        if isinstance(timing, datetime):
            self._agenda.once(key, timing, job, ours, partial(self._move, key))
        elif timing:
            self._agenda.repeatedly(key, timing, bound.entry.since, job, ours)
        elif isinstance(trigger, TopicTrigger):
            if trigger.topic not in self._listeners:
                self._client.subscribe(trigger.topic, partial(self._hear, trigger.topic))
            self._listeners.setdefault(trigger.topic, set()).add(key)
        elif isinstance(trigger, Edge):
            watch = EdgeWatch(bound, trigger, self._home, self._clock, partial(self._begun, key))
            self._watches.setdefault(key, watch).bound = bound
            self._index = None

    def _disarm(self, key: str) -> None:
        del self._bound[key]
        self._hazards.pop(key, None)
        self._agenda.drop(key)
        for keys in self._listeners.values():
            keys.discard(key)
        if watch := self._watches.pop(key, None):
            watch.stop()
            self._index = None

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

        def note(entry: Entry) -> Entry:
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
                for check in (check for group in watch.bound.watched for check in group):
                    self._index[check.device.id, check.prop.name].append((watch, check))
        # A press is a person's doing, whatever was last sent to the device.
        self._chain = () if change.prop.name == "action" else self._causes.take(change.device.id)
        for watch, check in self._index.get((change.device.id, change.prop.name), ()):
            watch.see(check, change)

    def _begun(self, key: str, check: Check, value: Value, held: bool) -> asyncio.Task[None] | None:
        hazard = check.prop.name in HAZARDS and value == check.prop.on
        chain = () if held else self._chain
        cause = Cause(check.device.id, check.device.name, str(value), hazard, chain)
        return self._trigger(key, cause, held)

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
        if not self._firer.allows(bound):
            return None
        # Decided now, in the broker's order of messages, which is the same for every box.
        if self._is_ours(key):
            fire = self._fire_if_still_ours if held else self._firer.fire
            return self._tasks.spawn(fire(key, bound, cause))
        self._firer.follow(key, bound, cause)
        if cause.hazard:
            self._hazards[key] = self._clock.monotonic(), cause
        return None

    async def _fire_if_still_ours(self, key: str, bound: Bound, cause: Cause) -> None:
        if await self._duty.confirm(bound.entry.box):
            await self._firer.fire(key, bound, cause)

    async def _come_due(self, key: str, due: datetime, on_time: bool) -> str | None:
        if (bound := self._bound.get(key)) is None:
            return None
        was, ours = bound.entry, await self._duty.confirm(bound.entry.box)
        bound = self._bound.get(key)
        if bound is None or (bound.entry.since, bound.entry.timing) != (was.since, was.timing):
            return None
        if not ours:  # It is due again, until some box has dealt with it.
            self._agenda.drop(key)
            self._wire(key, bound)
            return None
        entry, now = bound.entry, self._clock.now()
        if not entry.once:
            await self.shelf.note(lambda stored: replace(stored, since=after(now, 0)), key)
        if on_time and self._firer.allows(bound):
            await self._firer.fire(key, bound, Cause())
            return None
        if entry.once:
            await self._firer.use_up(key, entry)
        if on_time:
            return None
        self._firer.record(key, entry.rule.name, "missed", f"due at {due.isoformat()}")
        return f'the rule "{entry.rule.name}", due {moment_text(due, now)}'

    async def _move(self, key: str, due: datetime) -> None:
        def move(entry: Entry) -> Entry:
            was = entry.timing
            return (
                replace(entry, made=entry.made + (due - was))
                if isinstance(was, datetime)
                else entry
            )

        await self.shelf.amend(move, key)


def _fits(wanted: Value, payload: bytes) -> bool:
    if isinstance(wanted, dict):
        found = decode(payload)
        return isinstance(found, dict) and all(_same(v, found.get(k)) for k, v in wanted.items())
    return wanted is None or _same(wanted, payload) or _same(wanted, decode(payload))


def _same(one: Value, other: Value) -> bool:
    return bool(one == other) or encode(one).strip().lower() == encode(other).strip().lower()
