"""Plans in; commands sent, and the truth about what became of them, out."""

from collections import defaultdict
from collections.abc import Sequence
from datetime import date
from functools import partial

from edged.grounding.guards import is_guarded
from edged.grounding.naming import MAX_NAMED, is_or_are, names_of
from edged.grounding.results import Done, Failure, Outcome, Plan, Refusal
from edged.grounding.reversing import without_relighting
from edged.grounding.situation import Situation
from edged.language.phrasing import sentence
from mqtt_bridge.client import Client
from mqtt_bridge.deliveries import SLOW_KINDS
from mqtt_bridge.devices import Command, Delivery, Device, Result
from mqtt_bridge.home import Home

BROKER_AWAY = "I can't reach the MQTT broker, so I can't get to any device."

MAX_REASON_CHARACTERS = 120
"""A bridge's reason that is longer than this is not read aloud."""

_UNDER_WAY = {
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

    async def perform(
        self, plans: Sequence[Plan], situation: Situation
    ) -> tuple[list[Outcome], list[Result]]:
        """Send every plan's commands at once, so that the slowest device sets the only wait."""
        if not self._client.connected:
            return [Failure(BROKER_AWAY)], []
        commands = [command for plan in plans for command in plan.commands]
        restoring = self._restoring(commands)
        today = situation.now.date()
        excused = {
            command.device
            for plan in plans
            for command in plan.commands
            if len(plan.devices) > 1 and self._reported_silent.get(command.device.id) == today
        }
        if excused.issuperset(_devices(commands)):
            excused.clear()
        results = await self._home.send(commands, wait_for=lambda device: device not in excused)

        outcomes: list[Outcome] = []
        rest = results
        for plan in plans:
            own, rest = rest[: len(plan.commands)], rest[len(plan.commands) :]
            outcomes += self._report(
                plan, [r for r in own if r.command.device not in excused], situation
            )
        if any(isinstance(outcome, Done) for outcome in outcomes):
            outcomes.append(Done("", partial(self._undo, restoring, situation)))
        return outcomes, results

    def _report(self, plan: Plan, results: Sequence[Result], situation: Situation) -> list[Outcome]:
        faults: dict[str, list[Command]] = defaultdict(list)
        for result in results:
            if fault := _fault_of(result, situation):
                faults[fault].append(result.command)
            if result.delivery is Delivery.SILENT:
                self._reported_silent[result.command.device.id] = situation.now.date()

        outcomes: list[Outcome] = [
            Failure(sentence(f"{names_of(_devices(commands), situation, MAX_NAMED)} {fault}"))
            for fault, commands in faults.items()
        ]
        # Nothing is claimed for a device that was not waited for.
        awaited = _devices([result.command for result in results])
        if not faults and awaited:
            outcomes.append(Done(_success(plan, awaited, results, situation)))
        elif set(awaited) - {command.device for each in faults.values() for command in each}:
            outcomes.append(Done("The rest did as asked."))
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

    async def _undo(self, commands: tuple[Command, ...], situation: Situation) -> Plan | Refusal:
        if not commands:
            return Refusal("I don't know how it was before, so I can't undo that.")
        if any(map(is_guarded, commands)):
            return Refusal(
                "Undoing that would open a door, so you will have to ask for it outright."
            )
        names = names_of(_devices(commands), situation)
        return Plan(commands, f"put {names} back", f"Put {names} back.")


def is_evident(plans: Sequence[Plan], outcomes: Sequence[Outcome], room: str) -> bool:
    """Whether all that there is to tell is that devices in the speaker's room obeyed."""
    rooms = {device.room.casefold() for plan in plans for device in plan.devices}
    told = {outcome.text for outcome in outcomes if outcome.text}
    return bool(room) and rooms == {room.casefold()} and told == {plan.report for plan in plans}


def _fault_of(result: Result, situation: Situation) -> str:
    """What to say of a device that did not comply, to follow its name."""
    command = result.command
    match result.delivery:
        case Delivery.SILENT:
            return "couldn't be reached" if situation.offline(command.device) else "didn't answer"
        case Delivery.FAILED:
            return (
                f"failed: {result.reason}"
                if 0 < len(result.reason) < MAX_REASON_CHARACTERS
                else "failed"
            )
        case Delivery.UNDER_WAY if command.prop.reported and command.device.kind not in SLOW_KINDS:
            return "took the command, but didn't confirm it"
    return ""


def _success(
    plan: Plan, devices: Sequence[Device], results: Sequence[Result], situation: Situation
) -> str:
    names = names_of(devices, situation)
    if all(result.delivery is Delivery.CONFIRMED for result in results):
        return plan.report.replace(names_of(plan.devices, situation), names)
    if doing := _UNDER_WAY.get(str(plan.commands[-1].value)):
        return sentence(f"{names} {is_or_are(names)} {doing}")
    return sentence(f"I've sent the command to {plan.intent}")


def _devices(commands: Sequence[Command]) -> list[Device]:
    return list(dict.fromkeys(command.device for command in commands))
