"""Sends the commands of turns and rules alike, and says what became of a turn's."""

import asyncio
from collections import defaultdict
from collections.abc import Callable, Collection, Sequence
from datetime import date
from functools import partial

from edged.grounding.guards import doors_opened
from edged.grounding.naming import MAX_NAMED, name_of, names_of
from edged.grounding.results import Done, Failure, Outcome, Plan, Refusal, devices_of
from edged.grounding.reversing import without_relighting
from edged.grounding.situation import Situation
from edged.language import Message, say
from edged.language.calls import Verb
from edged.runtime.events import Announce, Announcement
from edged.storage.points import Cause, Origin
from mqtt_bridge.client import Client
from mqtt_bridge.devices import Command, Delivery, Device, Kind, Result, Value
from mqtt_bridge.home.deliveries import SLOW_KINDS
from mqtt_bridge.home.home import Home

_UNDONE_BY = {"START": "STOP", "PAUSE": "START", "NEXT": "PREVIOUS", "PREVIOUS": "NEXT"}


class _PuttingBack(Plan):
    """The plan of an undo."""


class Actor:
    def __init__(self, home: Home, client: Client, announce: Announce) -> None:
        """`announce` says what comes to light after the reply."""
        self.home = home
        self.client = client
        self._announce = announce
        self._reported_silent: dict[str, date] = {}
        self._on_send: list[Callable[[Sequence[Command], Cause], object]] = []
        home.on_change(lambda change: self._reported_silent.pop(change.device.id, None))

    def on_send(self, callback: Callable[[Sequence[Command], Cause], object]) -> None:
        """Call back with commands that are about to go out, and why."""
        self._on_send.append(callback)

    async def send(
        self, commands: Sequence[Command], excused: Collection[Device] = (), rule: str = ""
    ) -> list[Result]:
        """All at once, so that the slowest device that is not `excused` sets the only wait."""
        self._tell(commands, Cause(Origin.RULE, rule) if rule else Cause(Origin.BOX))
        return await self._deliver(commands, excused)

    async def perform(
        self, plans: Sequence[Plan], situation: Situation
    ) -> tuple[list[Outcome], list[Result]]:
        """Send a turn's plans. One of several devices that was silent earlier today is excused."""
        if not self.client.connected:
            return [Failure(say.devices.BROKER_AWAY)], []
        commands = [command for plan in plans for command in plan.commands]
        restoring = self.restoring(commands, self.home.value)
        today = situation.now.date()
        excused = {
            command.device
            for plan in plans
            for command in plan.commands
            if len(plan.devices) > 1 and self._reported_silent.get(command.device.id) == today
            if command.device.kind not in SLOW_KINDS
        }
        if excused.issuperset(devices_of(commands)):
            excused.clear()
        for plan in plans:
            self._tell(plan.commands, _cause_of(plan, situation))
        results = await self._deliver(commands, excused)
        told: set[Message] = set()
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
            outcomes.append(Done(None, partial(self.undo, restoring, situation)))
        return outcomes, results

    def _tell(self, commands: Sequence[Command], cause: Cause) -> None:
        for callback in self._on_send:
            callback(commands, cause)

    async def _deliver(
        self, commands: Sequence[Command], excused: Collection[Device]
    ) -> list[Result]:
        return await self.home.send(commands, wait_for=lambda device: device not in excused)

    def _report(self, plan: Plan, results: Sequence[Result], situation: Situation) -> list[Outcome]:
        faults: dict[Message, dict[Device, None]] = defaultdict(dict)
        for result in results:
            if fault := _fault_of(result, situation):
                faults[fault] |= dict.fromkeys(result.offline or [result.command.device])
            if result.delivery is Delivery.SILENT and not result.offline:
                self._reported_silent[result.command.device.id] = situation.now.date()

        outcomes: list[Outcome] = [
            Failure(say.devices.faulty(names_of(list(devices), situation, MAX_NAMED), fault))
            for fault, devices in faults.items()
        ]
        if results and not faults:
            outcomes.append(Done(_success(plan, results, situation)))
        elif rest := _unfaulted(results, {each for found in faults.values() for each in found}):
            moving = any(r.command.device.kind in SLOW_KINDS and r.later for r in rest)
            outcomes.append(Done(say.devices.REST_UNDER_WAY if moving else say.devices.REST_DONE))
        return [*outcomes, *map(Refusal, plan.notes)]

    def _follow_up(
        self, first: Result, situation: Situation, told: set[Message], last: asyncio.Future[Result]
    ) -> None:
        """`told` keeps two commands to one device from drawing the same words twice."""
        if (text := _correction(first, last.result(), situation)) and text not in told:
            told.add(text)
            self._announce(Announcement(say.text_of(text), satellite=situation.satellite))

    def restoring(
        self, commands: Sequence[Command], value: Callable[[Device, str], Value]
    ) -> tuple[Command, ...]:
        """The commands that would put things back as `value` has them, where that is known."""
        restoring: dict[tuple[Device, str], Command] = {}
        for command in commands:
            members = [self.home.devices.get(each) for each in command.device.members]
            for device in filter(None, members or [command.device]):
                prop = device.properties.get(command.prop.name)
                if prop is None:
                    continue
                was = value(device, prop.name)
                if prop.name == "operation" and _UNDONE_BY.get(command.value) in prop.values:
                    was = _UNDONE_BY[command.value]
                if was is not None:
                    restoring[device, prop.name] = Command(device, prop, was)
        return without_relighting(list(restoring.values()))

    async def undo(self, commands: tuple[Command, ...], situation: Situation) -> Plan | Refusal:
        if not commands:
            return Refusal(say.devices.NO_WAY_BACK)
        if doors_opened(commands):
            return Refusal(say.devices.UNDO_OPENS)
        return self.putting_back(commands, situation)

    def putting_back(self, commands: Sequence[Command], situation: Situation) -> Plan:
        intent = say.devices.put_back(names_of(devices_of(commands), situation))
        return _PuttingBack.to(intent, commands)


def is_evident(plans: Sequence[Plan], outcomes: Sequence[Outcome], room: str) -> bool:
    """Whether all that there is to tell is that devices in the speaker's room obeyed."""
    rooms = {device.room.casefold() for plan in plans for device in plan.devices}
    told = [outcome.text for outcome in outcomes if outcome.text]
    return bool(room) and rooms == {room.casefold()} and told == [plan.report for plan in plans]


def _cause_of(plan: Plan, situation: Situation) -> Cause:
    """Who asked, and in what words, is left to the turns' history, where it can be forgotten."""
    if isinstance(plan, _PuttingBack):
        return Cause(Origin.UNDO)
    return Cause(Origin.REQUEST if situation.heard else Origin.CALL)


def _fault_of(result: Result, situation: Situation) -> Message | None:
    """What to say of a device that did not comply, to follow its name."""
    command = result.command
    match result.delivery:
        case Delivery.SILENT if result.offline or situation.offline(command.device):
            return say.devices.UNREACHABLE
        case Delivery.SILENT if result.later and _verb(command):
            return say.devices.NO_ANSWER_YET
        case Delivery.SILENT:
            return say.devices.NO_ANSWER
        case Delivery.FAILED:
            return say.devices.failed(None, result.reason)
        case Delivery.UNDER_WAY if command.prop.reported and command.device.kind not in SLOW_KINDS:
            return say.devices.UNCONFIRMED
    return None


def _correction(first: Result, last: Result, situation: Situation) -> Message | None:
    """What to announce, if the last word on a command differs from what the reply left open."""
    name, verb = name_of(first.command.device, situation), _verb(first.command)
    if last.delivery is Delivery.CONFIRMED:
        # A lamp or a blind that obeys late can be seen to, but a lock cannot.
        in_doubt = first.delivery is not Delivery.UNDER_WAY and verb in (Verb.LOCK, Verb.UNLOCK)
        return say.devices.now_bolted(name, verb) if verb and in_doubt else None
    left_open = first.delivery is Delivery.UNDER_WAY or (first.delivery is Delivery.SILENT and verb)
    if last.delivery is Delivery.UNDER_WAY or last.offline or not left_open:
        return None
    if last.delivery is Delivery.SILENT:
        return say.devices.never_answered(name, verb or Verb.SET)
    return say.devices.faulty(name, say.devices.failed(verb, last.reason))


def _verb(command: Command) -> Verb | None:
    """What a lock, blind, door or valve was asked to do. None for anything that is quick."""
    prop, kind = command.prop, command.device.kind
    if kind not in SLOW_KINDS or prop.name not in ("state", "position", "tilt"):
        return None
    if prop.name != "state":
        return Verb.MOVE
    on, off = (Verb.LOCK, Verb.UNLOCK) if kind is Kind.LOCK else (Verb.OPEN, Verb.CLOSE)
    return on if command.value == prop.on else off if command.value == prop.off else None


def _unfaulted(results: Sequence[Result], faulty: set[Device]) -> list[Result]:
    """The results for devices with no fault, and for groups with a member that has none."""
    return [
        result
        for result in results
        if result.command.device not in faulty
        and (not result.offline or len(result.offline) < len(result.command.device.members))
    ]


def _success(plan: Plan, results: Sequence[Result], situation: Situation) -> Message:
    """Nothing is claimed for a device that was not waited for."""
    names = names_of(devices_of(result.command for result in results), situation)
    if all(result.delivery is Delivery.CONFIRMED for result in results):
        return plan.report.swapped(names_of(plan.devices, situation), names)
    if (verb := _verb(plan.commands[-1])) and verb != Verb.MOVE:
        return say.devices.moving(names, verb)
    return say.devices.sent(plan.intent)
