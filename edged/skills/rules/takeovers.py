"""Ends what is owed to a device once it has obeyed, or someone has set it by hand."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field

from edged.language import say
from edged.runtime.tasks import Tasks
from edged.skills.rules import model, owed_steps
from edged.skills.rules.parts import EnginePart
from edged.skills.rules.retrying import Retrier
from edged.skills.rules.stored import StoredRule
from mqtt_bridge.devices import Change, Command, Device, Kind, Value
from mqtt_bridge.home.deliveries import SLOW_KINDS


@dataclass
class Takeovers(EnginePart):
    retrier: Retrier
    tasks: Tasks
    ends: dict[str, list[tuple[model.Step, Command]]] = field(default_factory=dict)
    """By rule, the steps that a change by hand would cancel."""

    def track(self, key: str) -> None:
        """Call whenever a rule or the home's devices have changed."""
        entry = self.shelf.records.get(key)
        self.ends.pop(key, None)
        if entry and (steps := entry.unfinished.steps if entry.unfinished else entry.puts_back):
            actions = owed_steps.bind(steps, entry, self.home, self.config)
            pairs = zip(steps, actions, strict=True)
            self.ends[key] = [(step, to) for step, to in pairs if isinstance(to, Command)]

    def hear(self, commands: Sequence[Command]) -> None:
        """Take one `/set` message, from whomever."""
        if not self.steps.manual_changes.sent(commands):
            return
        for device in {command.device for command in commands}:
            asked = {c.prop.name: c.value for c in commands if c.device == device}
            for key, entry, step, end in self._ends_of({device.id, *device.members}):
                # Whoever asks for the same, it is owed until the device has obeyed.
                if asked.get(end.prop.name) != end.value and _overrules(asked, end, entry):
                    self.tasks.spawn(self._let_go(key, entry, step, end.device))

    def see(self, change: Change) -> None:
        device, by_hand = change.device, self.steps.manual_changes.made(change)
        if not (self.ends and change.live) or device.members:
            return
        for key, entry, step, end in self._ends_of({device.id}):
            if (end.prop.name, end.value) == (change.prop.name, change.new):
                if entry.unfinished and entry.unfinished.owed and device.kind not in SLOW_KINDS:
                    self.tasks.spawn(self.retrier.strike(key, entry.made, [step], obeyed=True))
            elif by_hand and _overrules({change.prop.name: change.new}, end):
                self.tasks.spawn(self._let_go(key, entry, step, device))

    def _ends_of(self, ids: set[str]) -> Iterator[tuple[str, StoredRule, model.Step, Command]]:
        """Another box's own commands look like a hand from here, so only the owner judges."""
        for key, ends in self.ends.items():
            for step, end in ends:
                if end.device.id in ids and self.ownership.fires(self.shelf.records[key].box):
                    yield key, self.shelf.records[key], step, end

    async def _let_go(self, key: str, entry: StoredRule, step: model.Step, device: Device) -> None:
        assert isinstance(step, model.Set)
        steps = [s for s in entry.rule.then if isinstance(s, model.Set) and s.device == step.device]
        struck = await self.retrier.strike(key, entry.made, [step, *steps], obeyed=False)
        if struck and not entry.follows:
            self.steps.tell(say.rules.set_by_hand(device.name))


def _overrules(asked: dict[str, Value], end: Command, entry: StoredRule | None = None) -> bool:
    """Dimming a lamp that is on for an hour does not, until that hour is over."""
    if entry and entry.unfinished and asked.keys() & {"state", "brightness", "speed", "mode"}:
        return True
    if end.prop.name == "state":
        return asked.keys() == {"state"}
    state = end.device.properties.get("state")
    if state and end.device.kind in (Kind.LIGHT, Kind.FAN) and asked.get("state") == state.off:
        return True  # Putting its level back would switch it on again.
    return end.prop.name in asked
