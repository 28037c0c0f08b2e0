"""Follows every device, and writes what changed in batches."""

import asyncio
import math
from collections.abc import Collection, Iterable
from functools import partial
from typing import Self

from edged.config import Config
from edged.runtime.clock import Clock
from edged.runtime.worker import Worker
from edged.skills.devices.actor import Actor
from edged.skills.past.askers import asker_of
from edged.skills.past.blame import Blame
from edged.skills.past.kept import AVAILABLE, NO_PRESS, is_kept, is_measured, thinned
from edged.skills.past.tracks import Track, joined, track_of
from edged.storage.past_file import PastFile
from edged.storage.points import Batch, Cause, Key, Origin, Point
from edged.storage.store import Store
from mqtt_bridge.devices import Change, Device, Property, Value
from mqtt_bridge.waiting import wait_at_most

BATCH_SECONDS = 900
"""The most that a power cut can lose."""
WHOLE_SECONDS = 3 * 3600
"""How often every value is written, so that older batches can expire."""
MAX_POINTS = 20_000
"""A batch ends early at this size."""
_LOOK_SECONDS = 2.0


class Recorder:
    """Unwritten points go by the monotonic clock, as a Pi may learn the time after it starts."""

    def __init__(self, config: Config, store: Store, actor: Actor, clock: Clock) -> None:
        self.days = config.storage.history_days
        self.asker_of = partial(asker_of, store)
        self._actor, self._home = actor, actor.home
        self._clock = clock
        self._file = PastFile(config.storage.dir, self.days, clock)
        self._worker = Worker("past")
        self._blame = Blame(self._home, clock)
        self._latest: dict[Key, Point] = {}
        self._measured: set[Key] = set()
        self._connected = False
        self._closing = asyncio.Event()
        self._whole_due = -math.inf
        self._begin_batch()

    async def __aenter__(self) -> Self:
        await (self._worker.ping() if self.days else self._worker.run(self._file.erase))
        if self.days:
            self._actor.on_send(self._blame.sent)
            self._actor.client.on_connect(self._look_at_broker)
            self._home.on_set(self._blame.overheard)
            self._home.on_change(self._see)
            self._home.on_availability(self._take_stock)
            self._home.on_devices(self._follow_list)
            self._task = asyncio.create_task(self._keep_writing())
        return self

    async def __aexit__(self, *_: object) -> None:
        try:
            if self.days:
                self._closing.set()
                await self._task
        finally:
            self._worker.close()

    async def read(
        self, keys: Collection[Key], since: float = 0, hourly: bool = False
    ) -> dict[Key, Track]:
        """Each track runs up to now, and is right from `since` on.

        With `hourly`, measurements are thinned further, so that a month of many fits in memory.
        """
        self._look_at_broker()
        pending, coarse = self._pending(keys), self._measured if hourly else set()

        def track(key: Key) -> Track:
            points = joined([*self._file.read([key], since), pending], key)
            if key in coarse:
                points = thinned(points, key[1] == "energy", seconds=3600)
            return track_of(points, pending.end - self.days * 86400, pending.end)

        return await self._worker.run(lambda: {key: track(key) for key in keys})

    async def flush(self) -> None:
        """Write the batch, and begin the next."""
        if not self._clock.is_set:  # It could not be dated, so it waits while there is room.
            if self._count >= MAX_POINTS:
                self._whole_due = -math.inf
                self._begin_batch()
            return
        batch = self._pending(self._batch.points)
        self._begin_batch()
        await self._worker.run(self._write, batch, self._measured)

    def _write(self, batch: Batch, measured: set[Key]) -> None:
        for key in batch.points.keys() & measured:
            batch.points[key] = thinned(batch.points[key], counts_up=key[1] == "energy")
        self._file.add(batch)

    async def _keep_writing(self) -> None:
        """By real time, so that a clock under test can skip a year without a year's writes."""
        loop = asyncio.get_running_loop()
        due = loop.time() + BATCH_SECONDS
        while not self._closing.is_set():
            if loop.time() >= due or self._count >= MAX_POINTS:
                due = loop.time() + BATCH_SECONDS
                await self.flush()
            await wait_at_most(_LOOK_SECONDS, self._closing)
            self._look_at_broker()
        await self.flush()

    def _begin_batch(self) -> None:
        now = self._clock.monotonic()
        self._batch, self._count = Batch(now, now, whole=now >= self._whole_due), 0
        if self._batch.whole:
            self._whole_due = now + WHOLE_SECONDS
            self._latest = {k: p for k, p in self._latest.items() if k[0] in self._home.devices}
            for key, point in self._latest.items():
                cause = point.cause if point.value is None else Cause()
                self._batch.points[key] = [Point(now, point.value, cause)]

    def _pending(self, keys: Iterable[Key]) -> Batch:
        """A copy of the batch so far, by the wall clock."""
        batch, now = self._batch, self._clock.now().timestamp()
        skew = now - self._clock.monotonic()
        points = {
            key: [Point(at + skew, value, cause) for at, value, cause in batch.points[key]]
            for key in keys
            if key in batch.points
        }
        return Batch(batch.start + skew, now, batch.whole, points)

    def _look_at_broker(self) -> None:
        if self._connected != self._actor.client.connected:
            self._connected = not self._connected
            self._take_stock(self._home.devices.values())

    def _follow_list(self) -> None:
        devices = self._home.devices
        self._measured = {
            (id, name)
            for id, device in devices.items()
            for name, prop in device.properties.items()
            if is_measured(prop)
        }
        for key in [key for key in self._latest if key[0] not in devices]:
            self._note(key, None, Cause(Origin.OFFLINE))
        self._connected = self._actor.client.connected
        self._take_stock(devices.values())

    def _take_stock(self, devices: Iterable[Device]) -> None:
        for device in devices:
            for prop in (*device.properties.values(), AVAILABLE):
                if is_kept(device, prop):
                    self._note((device.id, prop.name), *self._state_of(device, prop))

    def _state_of(self, device: Device, prop: Property) -> tuple[Value, Cause]:
        available = self._home.available(device)
        if not self._connected:
            return None, Cause(Origin.NO_BROKER)
        if prop is AVAILABLE and available is not None:
            was = self._latest.get((device.id, prop.name))
            changed = was and was.value not in (None, available)
            return available, Cause(Origin.OUTSIDE if changed else Origin.SEEN)
        if available is False:
            return None, Cause(Origin.OFFLINE)
        value = NO_PRESS if prop.name == "action" else self._home.value(device, prop.name)
        return value, Cause(Origin.UNHEARD if value is None else Origin.SEEN)

    def _see(self, change: Change) -> None:
        device, prop = change.device, change.prop
        if not is_kept(device, prop):
            return
        key, is_press = (device.id, prop.name), prop.name == "action"
        if self._home.available(device) is False and not change.live:
            return
        if not change.live or (change.old is None and not is_press):
            self._note(key, change.new, Cause())
            return
        measured = is_measured(prop) and prop.name != "position"
        cause = Cause(Origin.OUTSIDE) if measured else self._blame.cause_of(change)
        self._note(key, change.new, cause)
        if is_press:
            self._note(key, NO_PRESS, Cause())

    def _note(self, key: Key, value: Value, cause: Cause) -> None:
        last = self._latest.get(key)
        if last and last.value == value and (value is not None or last.cause == cause):
            return
        self._latest[key] = point = Point(self._clock.monotonic(), value, cause)
        self._batch.points.setdefault(key, []).append(point)
        self._count += 1
