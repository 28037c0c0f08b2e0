"""Plans in; commands sent, and the truth about what became of them, out."""

from collections.abc import Sequence
from datetime import date
from functools import partial

from edged.grounding.guards import is_guarded
from edged.grounding.naming import is_or_are, names_of
from edged.grounding.results import Done, Failure, Outcome, Plan, Refusal
from edged.grounding.reversing import without_relighting
from edged.grounding.situation import Situation
from edged.language.phrasing import sentence
from mqtt_bridge.client import Client
from mqtt_bridge.devices import Command, Delivery, Device, Result, Value
from mqtt_bridge.home import Home

BROKER_AWAY = "I can't reach the MQTT broker, so I can't get to any device."

_UNDER_WAY: dict[Value, str] = {
    "OPEN": "opening",
    "CLOSE": "closing",
    "LOCK": "locking",
    "UNLOCK": "unlocking",
}
_UNDONE_BY = {"START": "STOP", "PAUSE": "START", "NEXT": "PREVIOUS", "PREVIOUS": "NEXT"}


class Actor:
    def __init__(self, home: Home, client: Client) -> None:
        self._home = home
        self._client = client
        self._reported_silent: dict[str, date] = {}
        home.on_change(lambda change: self._reported_silent.pop(change.device.id, None))

    async def perform(self, plans: Sequence[Plan], situation: Situation) -> list[Outcome]:
        """Send every plan's commands at once, so that the slowest device sets the only wait."""
        if not self._client.connected:
            return [Failure(BROKER_AWAY)]
        commands = [command for plan in plans for command in plan.commands]
        restoring = self._restoring(commands)
        today = situation.now.date()
        excused = {
            command.device
            for plan in plans
            for command in plan.commands
            if len(_devices(plan.commands)) > 1
            and self._reported_silent.get(command.device.id) == today
        }
        if excused.issuperset(_devices(commands)):
            excused.clear()
        results = await self._home.send(commands, wait_for=lambda device: device not in excused)

        outcomes: list[Outcome] = []
        for plan in plans:
            own, results = results[: len(plan.commands)], results[len(plan.commands) :]
            outcomes += self._report(
                plan, [r for r in own if r.command.device not in excused], situation
            )
        if any(isinstance(outcome, Done) for outcome in outcomes):
            outcomes.append(Done("", partial(self._undo, restoring, situation)))
        return outcomes

    def _report(self, plan: Plan, results: Sequence[Result], situation: Situation) -> list[Outcome]:
        def those(delivery: Delivery) -> list[Device]:
            return _devices([result.command for result in results if result.delivery is delivery])

        silent, failed, under_way = map(
            those, (Delivery.SILENT, Delivery.FAILED, Delivery.UNDER_WAY)
        )
        self._reported_silent |= {device.id: situation.now.date() for device in silent}
        outcomes: list[Outcome] = []
        if silent:
            outcomes.append(Failure(sentence(f"{names_of(silent, situation, 4)} didn't answer")))
        if failed:
            reason = next(result.reason for result in results if result.delivery is Delivery.FAILED)
            why = f": {reason}" if reason and len(reason) < 80 else ""
            outcomes.append(Failure(sentence(f"{names_of(failed, situation, 4)} failed{why}")))
        if outcomes:
            if len({*silent, *failed}) < len(_devices([result.command for result in results])):
                outcomes.append(Done("The rest did as asked."))
        elif under_way and plan.commands[-1].value in tuple(_UNDER_WAY):
            names = names_of(_devices(plan.commands), situation)
            doing = _UNDER_WAY[plan.commands[-1].value]
            outcomes.append(Done(sentence(f"{names} {is_or_are(names)} {doing}")))
        elif under_way:
            outcomes.append(Done(sentence(f"I've sent the command to {plan.intent}")))
        else:
            # Nothing is claimed for a device that was not waited for.
            meant, heard = _devices(plan.commands), _devices([r.command for r in results])
            report = plan.report.replace(names_of(meant, situation), names_of(heard, situation))
            outcomes.append(Done(report if heard else ""))
        return outcomes + ([Refusal(plan.left_out)] if plan.left_out else [])

    def _restoring(self, commands: Sequence[Command]) -> tuple[Command, ...]:
        """The commands that would put things back as they are now, where that is known."""
        restoring: dict[tuple[Device, str], Command] = {}
        for command in commands:
            members = [self._home.devices.get(each) for each in command.device.members]
            for device in filter(None, members or [command.device]):
                prop = device.properties.get(command.prop.name)
                if prop is None:
                    continue
                was = self._home.value(device, prop.name)
                if prop.name == "operation" and _UNDONE_BY.get(command.value) in prop.values:
                    was = _UNDONE_BY[command.value]
                if was is not None:
                    restoring[device, prop.name] = Command(device, prop, was)
        return without_relighting(list(restoring.values()))

    async def _undo(self, commands: tuple[Command, ...], situation: Situation) -> Outcome:
        if not commands:
            return Refusal("I don't know how it was before, so I can't undo that.")
        if any(map(is_guarded, commands)):
            return Refusal(
                "Undoing that would open a door, so you will have to ask for it outright."
            )
        names = names_of(_devices(commands), situation)
        undone = Plan(commands, f"put {names} back", f"Put {names} back.")
        return (await self.perform([undone], situation))[0]


def _devices(commands: Sequence[Command]) -> list[Device]:
    return list(dict.fromkeys(command.device for command in commands))
