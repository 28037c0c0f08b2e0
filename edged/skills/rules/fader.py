"""Steps the levels of the fades that are stored, until they end or anyone else sets the device.

The box sends each step itself: bulbs differ in how long a `transition` they take, and only
Zigbee2MQTT passes one on.
"""

import asyncio
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from functools import partial

from edged.runtime.clock import Cancel
from edged.runtime.tasks import Tasks
from edged.skills.rules import fades, model, owed_steps
from edged.skills.rules.binding import Slowly
from edged.skills.rules.causes import Chain, ChainLink
from edged.skills.rules.parts import EnginePart
from edged.skills.rules.stored import Ramp, StoredRule
from edged.storage.store import StorageError, new_id
from mqtt_bridge.devices import Change, Command, Delivery, Device, Property, Result, Value
from mqtt_bridge.dialect import units

MOST_STEPS = 100
LEAST_STEP_S = 1.0
_STRAYED = 0.08
"""A level that is this share of its scale off the ramp was set at a dimmer."""


@dataclass
class Fader(EnginePart):
    tasks: Tasks
    _next: dict[str, Cancel] = field(default_factory=dict)
    _sent: dict[tuple[str, str, str], Value] = field(default_factory=dict)
    """The last level sent, by rule, device and property."""
    _settled: dict[tuple[str, str, str], Value] = field(default_factory=dict)
    """What the device reported once it had confirmed that."""
    _let_go: set[tuple[str, str]] = field(default_factory=set)
    _faded_out: dict[str, Ramp] = field(default_factory=dict)
    """A bulb or a TV comes back on at its last level, which after a fade is next to nothing."""

    async def begin(self, steps: Sequence[object], rule: StoredRule, chain: Chain) -> list[Result]:
        """Start those of a rule's steps that fade. If one cannot be stored, it is done at once."""
        slow, first = [each for each in steps if isinstance(each, Slowly)], []
        for seconds in {each.seconds for each in slow}:
            commands = [each.command for each in slow if each.seconds == seconds]
            fade = fades.fade_of(commands, self.home.value, self.home.devices)
            try:
                if fade.last:
                    entry = fade.entry(rule.finishing, seconds, self.clock.now(), rule.box)
                    await self.shelf.put({new_id(): entry})
                first += fade.first
            except StorageError:
                first += commands
        return await self.steps.send(first, chain) if first else []

    def track(self, key: str) -> None:
        """Call whenever a rule has changed."""
        entry = self.shelf.records.get(key)
        if entry is None or not entry.ramps or entry.spent or entry.paused:
            self.drop(key)
        elif key not in self._next:
            for ramp in entry.ramps:
                self._release(ramp.device, besides=key)
            self._step_later(key, entry)

    def drop(self, key: str) -> None:
        if key in self._next:
            self._next.pop(key)()
            self._sent = {k: level for k, level in self._sent.items() if k[0] != key}
            self._settled = {k: level for k, level in self._settled.items() if k[0] != key}
            self._let_go = {each for each in self._let_go if each[0] != key}

    def stop(self) -> None:
        for key in list(self._next):
            self.drop(key)

    def hear(self, commands: Sequence[Command]) -> None:
        """Take one `/set` message, from whomever."""
        for device in {command.device for command in commands}:
            asked = {c.prop.name: c.value for c in commands if c.device == device}
            for id in (device.id, *device.members):
                if not any(
                    asked.get(ramp.property) == self._sent.get((key, id, ramp.property), ramp.start)
                    for key in self._next
                    for ramp in self._ramps(key)
                    if ramp.device == id
                ):
                    self._release(id)
                    if asked.keys() & {"brightness", "volume"}:
                        self._faded_out.pop(id, None)

    def see(self, change: Change) -> None:
        device = change.device
        if change.prop.name != "state" or not change.live:
            return
        if change.new == change.prop.off:
            self._release(device.id)
        elif (ramp := self._faded_out.pop(device.id, None)) and (level := fades.level_of(device)):
            is_fading = any(r.device == device.id for key in self._next for r in self._ramps(key))
            if not is_fading and (self.home.value(device, level.name) or 0) <= _near(ramp, level):
                self.tasks.spawn(self.steps.send([Command(device, level, ramp.start)]))

    def _ramps(self, key: str) -> Iterator[Ramp]:
        entry = self.shelf.records[key]
        left = {step.device for step in entry.rule.then if isinstance(step, model.Set)}
        return (r for r in entry.ramps if r.device in left and (key, r.device) not in self._let_go)

    def _release(self, id: str, besides: str = "") -> None:
        for key in [key for key in self._next if key != besides]:
            entry = self.shelf.records[key]
            if self.ownership.fires(entry.box) and any(r.device == id for r in self._ramps(key)):
                self._let_go.add((key, id))
                steps = [s for s in entry.rule.then if isinstance(s, model.Set) and s.device == id]
                self.tasks.spawn(self.shelf.note(partial(owed_steps.without, steps=steps), key))

    def _step_later(self, key: str, entry: StoredRule) -> None:
        def start() -> asyncio.Task[None]:
            return self.tasks.spawn(self._step(key))

        seconds = max(_length_s(entry) / MOST_STEPS, LEAST_STEP_S)
        self._next[key] = self.clock.call_later(seconds, start)

    async def _step(self, key: str) -> None:
        if key not in self._next:
            return
        entry = self.shelf.records[key]
        run_s = (self.clock.now() - entry.made).total_seconds()
        commands = []
        # No step may overtake the end, as a level would switch a lamp back on.
        if self.ownership.fires(entry.box) and 0 < run_s < _length_s(entry) - LEAST_STEP_S / 2:
            commands = list(self._due(key, run_s / _length_s(entry)))
        try:
            results = await self.steps.send(commands, (ChainLink(key, entry.rule.name, ""),))
            for result in results if key in self._next else ():
                device, name = result.command.device, result.command.prop.name
                if result.delivery is Delivery.CONFIRMED:
                    self._settled[key, device.id, name] = self.home.value(device, name)
        finally:
            if key in self._next:
                self._step_later(key, entry)

    def _due(self, key: str, share: float) -> Iterator[Command]:
        for ramp in self._ramps(key):
            which, device = (key, ramp.device, ramp.property), self.home.devices.get(ramp.device)
            if device is None or (prop := device.properties.get(ramp.property)) is None:
                continue
            if self._has_strayed(which, device):
                self._release(device.id)
                continue
            level = fades.level_at(ramp, prop, share)
            # Only a light that is known to be on: it may have been put out while the box was off.
            state = device.properties.get("state")
            is_on = state is None or self.home.value(device, "state") == state.on
            if is_on and level != self._sent.get(which, ramp.start):
                self._sent[which] = level
                self._settled.pop(which, None)
                if ramp.out:
                    self._faded_out[device.id] = ramp
                yield Command(device, prop, level)

    def _has_strayed(self, which: tuple[str, str, str], device: Device) -> bool:
        now, was = self.home.value(device, which[2]), self._settled.get(which)
        if now is None or was is None:
            return False
        scale = units.full_scale(device.properties[which[2]])
        return bool(min(abs(now - was), abs(now - self._sent[which])) > scale * _STRAYED)


def _length_s(entry: StoredRule) -> int:
    return entry.rule.when.after if isinstance(entry.rule.when, model.DelayTrigger) else 0


def _near(ramp: Ramp, level: Property) -> float:
    """The last step of a short fade is well above its end."""
    return ramp.end + units.full_scale(level) * _STRAYED * 2
