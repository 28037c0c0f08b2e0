"""What a sentence has done so far, so that only the difference is made if it goes on."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, replace

from edged.grounding.results import Done, Outcome, Plan, Proceed, Refusal, Step
from edged.grounding.situation import Situation
from edged.language import say
from edged.language.calls import Call
from mqtt_bridge.devices import Command, Delivery, Device, Result, Value

Key = tuple[str, str]
"""A device's id and a property's name."""


@dataclass(eq=False)
class _Part:
    """One request of a sentence, and what came of it."""

    calls: tuple[Call, ...]
    steps: list[Outcome | Plan | Proceed] = field(default_factory=list)

    @property
    def changes(self) -> list[Done]:
        """To anything but devices."""
        return [step for step in self.steps if isinstance(step, Done)]


class SoFar:
    def __init__(self, earlier: "SoFar | None" = None) -> None:
        """`earlier` is what the same sentence had done by a pause."""
        self._parts: list[_Part] = []
        self._unclaimed: list[_Part] = list(earlier._parts) if earlier else []
        self._before: dict[Key, Value] = dict(earlier._before) if earlier else {}
        self._earlier: dict[Key, Result] = earlier.sent if earlier else {}
        self.wanted: list[Command] = []
        """What this reading asks of devices, whether or not it has to be sent."""
        self.sent: dict[Key, Result] = dict(self._earlier)
        self.taken_back: list[Outcome] = []
        """What came of undoing each change to something stored."""

    def as_before(self, situation: Situation) -> Situation:
        """So that "dim it" or "toggle it" is not planned on top of itself."""
        before = dict(self._before)

        def value(device: Device, name: str) -> Value:
            return before.get((device.id, name), situation.value(device, name))

        return replace(situation, value=value) if before else situation

    async def begin(self, calls: Sequence[Call]) -> tuple[Step, ...] | None:
        """The steps of a request that has made its changes already, or None to plan it.

        One that is new may replace an earlier one, so those that are left are first undone.
        """
        self._parts.append(part := _Part(tuple(calls)))
        same = next((each for each in self._unclaimed if each.calls == part.calls), None)
        if same is None:
            await self._undo([p for p in self._unclaimed if all(done.undo for done in p.changes)])
        elif same.changes:
            self._unclaimed.remove(same)
            return tuple(same.steps)
        return None

    def add(self, step: Outcome | Plan | Proceed, situation: Situation) -> None:
        if self._parts:
            self._parts[-1].steps.append(step)
        if isinstance(step, Plan):
            self.wanted += by_member(step.commands)
            for device in (each for one in step.devices for each in (one, *one.moves)):
                for name in device.properties:
                    self._before.setdefault((device.id, name), situation.value(device, name))

    async def undo_the_rest(self) -> None:
        await self._undo(list(self._unclaimed))

    def unsent(self, plan: Plan) -> Plan | list[Outcome]:
        """The plan without what its devices were sent before the pause, or else its outcomes."""
        if needed := tuple(c for c in plan.commands if not self._deliveries(c)):
            return plan if needed == plan.commands else replace(plan, commands=needed)
        moving = any(Delivery.UNDER_WAY in self._deliveries(each) for each in plan.commands)
        report = say.devices.sent(plan.intent) if moving else plan.report
        return [Done(report), *map(Refusal, plan.notes)] if plan.commands else plan

    def note(self, results: Iterable[Result]) -> None:
        for result in results:
            for command in by_member([result.command]):
                self.sent[key_of(command)] = replace(result, command=command)

    def _deliveries(self, command: Command) -> set[Delivery]:
        """Empty unless every device that it is for has had it."""
        found = set()
        for each in by_member([command]):
            result = self._earlier.get(key_of(each))
            if not result or result.command.value != each.value or result.offline:
                return set()
            found.add(result.delivery)
        return found if found <= {Delivery.CONFIRMED, Delivery.UNDER_WAY} else set()

    async def _undo(self, parts: Sequence[_Part]) -> None:
        for part in reversed(parts):
            self._unclaimed.remove(part)
            for done in reversed(part.changes):
                too_late = Refusal(say.sentences(done.text, say.turns.NOT_TAKEN_BACK))
                result = await done.undo() if done.undo else too_late
                if isinstance(result, Done):
                    self.taken_back.append(Done(result.text))
                elif not isinstance(result, Plan):  # Devices are put back by comparing commands.
                    self.taken_back.append(result)


def key_of(command: Command) -> Key:
    return command.device.id, command.prop.name


def by_member(commands: Iterable[Command]) -> list[Command]:
    """A group's command becomes one for each of its devices."""
    return [
        Command(device, device.properties.get(command.prop.name, command.prop), command.value)
        for command in commands
        for device in (command.device.members and command.device.moves) or [command.device]
        if command.prop.name in device.properties or device is command.device
    ]
