"""Sends a plan's commands and says what became of them, at once and again if that changes."""

import asyncio
from collections import defaultdict
from collections.abc import Callable, Sequence
from datetime import date
from functools import partial

from edged.grounding.guards import is_guarded
from edged.grounding.naming import MAX_NAMED, is_or_are, name_of, names_of
from edged.grounding.results import Done, Failure, Outcome, Plan, Refusal
from edged.grounding.reversing import without_relighting
from edged.grounding.situation import Situation
from edged.language import sentence
from mqtt_bridge.client import Client
from mqtt_bridge.devices import Command, Delivery, Device, Kind, Result
from mqtt_bridge.home.deliveries import SLOW_KINDS
from mqtt_bridge.home.home import Home

BROKER_AWAY = "I can't reach the MQTT broker, so I can't get to any device."

MAX_REASON_CHARACTERS = 120
"""A bridge's reason that is longer than this is not read aloud."""

_DOING = {"open": "opening", "close": "closing", "lock": "locking", "unlock": "unlocking"}
_UNDONE_BY = {"START": "STOP", "PAUSE": "START", "NEXT": "PREVIOUS", "PREVIOUS": "NEXT"}


class Actor:
    def __init__(
        self, home: Home, client: Client, announce: Callable[[str], None] = lambda _: None
    ) -> None:
        """`announce` says what comes to light after the reply."""
        self._home = home
        self._announce = announce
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
            if command.device.kind not in SLOW_KINDS
        }
        if excused.issuperset(_devices(commands)):
            excused.clear()
        results = await self._home.send(commands, wait_for=lambda device: device not in excused)
        told: set[str] = set()
        for result in results:
            if result.later and result.command.device not in excused:
                result.later.add_done_callback(partial(self._follow_up, result, situation, told))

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
        faults: dict[str, dict[Device, None]] = defaultdict(dict)
        for result in results:
            if fault := _fault_of(result, situation):
                faults[fault] |= dict.fromkeys(result.offline or [result.command.device])
            if result.delivery is Delivery.SILENT and not result.offline:
                self._reported_silent[result.command.device.id] = situation.now.date()

        outcomes: list[Outcome] = []
        for fault, devices in faults.items():
            names = names_of(list(devices), situation, MAX_NAMED)
            agreeing = fault.replace("hasn't", "haven't") if is_or_are(names) == "are" else fault
            outcomes.append(Failure(sentence(f"{names} {agreeing}")))
        # Nothing is claimed for a device that was not waited for.
        awaited = _devices([result.command for result in results])
        if not faults and awaited:
            outcomes.append(Done(_success(plan, awaited, results, situation)))
        elif rest := _unfaulted(results, {each for found in faults.values() for each in found}):
            moving = any(r.command.device.kind in SLOW_KINDS and r.later for r in rest)
            outcomes.append(Done("The rest are under way." if moving else "The rest did as asked."))
        return outcomes + ([Refusal(plan.left_out)] if plan.left_out else [])

    def _follow_up(
        self, first: Result, situation: Situation, told: set[str], last: asyncio.Future[Result]
    ) -> None:
        """`told` keeps two commands to one device from drawing the same words twice."""
        if (text := _correction(first, last.result(), situation)) and text not in told:
            told.add(text)
            self._announce(text)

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
        case Delivery.SILENT if result.offline or situation.offline(command.device):
            return "couldn't be reached"
        case Delivery.SILENT if result.later and _verb(command):
            return "hasn't answered yet"
        case Delivery.SILENT:
            return "didn't answer"
        case Delivery.FAILED:
            return (
                f"failed: {result.reason}"
                if 0 < len(result.reason) < MAX_REASON_CHARACTERS
                else "failed"
            )
        case Delivery.UNDER_WAY if command.prop.reported and command.device.kind not in SLOW_KINDS:
            return "took the command, but didn't confirm it"
    return ""


def _correction(first: Result, last: Result, situation: Situation) -> str:
    """What to announce, if the last word on a command differs from what the reply left open."""
    command = first.command
    name, verb = name_of(command.device, situation), _verb(command)
    if last.delivery is Delivery.CONFIRMED:
        # A lamp or a blind that obeys late can be seen to, but a lock cannot.
        in_doubt = first.delivery is not Delivery.UNDER_WAY and verb in ("lock", "unlock")
        return sentence(f"{name} {is_or_are(name)} now {verb}ed") if in_doubt else ""
    left_open = first.delivery is Delivery.UNDER_WAY or (first.delivery is Delivery.SILENT and verb)
    if last.delivery is Delivery.UNDER_WAY or last.offline or not left_open:
        return ""
    if last.delivery is Delivery.SILENT:
        return sentence(f"{name} never answered, so I couldn't {verb or 'set'} it")
    reason = f": {last.reason}" if 0 < len(last.reason) < MAX_REASON_CHARACTERS else ""
    return sentence(f"{name} failed{f' to {verb}' if verb else ''}{reason}")


def _verb(command: Command) -> str:
    """What a lock, blind, door or valve was asked to do. Empty for anything that is quick."""
    prop, kind = command.prop, command.device.kind
    if kind not in SLOW_KINDS or prop.name not in ("state", "position", "tilt"):
        return ""
    if prop.name != "state":
        return "move"
    on, off = ("lock", "unlock") if kind is Kind.LOCK else ("open", "close")
    return on if command.value == prop.on else off if command.value == prop.off else ""


def _unfaulted(results: Sequence[Result], faulty: set[Device]) -> list[Result]:
    """The results for devices with no fault, and for groups with a member that has none."""
    return [
        result
        for result in results
        if result.command.device not in faulty
        and (not result.offline or len(result.offline) < len(result.command.device.members))
    ]


def _success(
    plan: Plan, devices: Sequence[Device], results: Sequence[Result], situation: Situation
) -> str:
    names = names_of(devices, situation)
    if all(result.delivery is Delivery.CONFIRMED for result in results):
        return plan.report.replace(names_of(plan.devices, situation), names)
    if doing := _DOING.get(_verb(plan.commands[-1])):
        return sentence(f"{names} {is_or_are(names)} {doing}")
    return sentence(f"I've sent the command to {plan.intent}")


def _devices(commands: Sequence[Command]) -> list[Device]:
    return list(dict.fromkeys(command.device for command in commands))
