"""Sends what is owed again and again, until the device obeys or someone sets it by hand."""

import logging
import uuid
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from datetime import datetime

from edged.language import Message, Text, say
from edged.scheduling.schedule import after
from edged.skills.rules import model, owed_steps
from edged.skills.rules.parts import EnginePart
from edged.skills.rules.steps import fault_of
from edged.skills.rules.stored import StoredRule, Unfinished
from edged.storage.store import StorageError
from mqtt_bridge.devices import Command, Delivery, Kind, Result
from mqtt_bridge.home.deliveries import SLOW_KINDS

log = logging.getLogger(__name__)

TELL_AFTER_S = 8
"""Long enough for a second try, or for a broker to restart."""
LONGEST_PAUSE_S = 60
SLOW_PAUSE_S = 8
"""The least for a lock, blind or valve, which may still be moving."""
_CAN_WAIT = (Kind.LIGHT, Kind.FAN, Kind.COVER, Kind.TV, Kind.SPEAKER)
"""Not worth waking anyone for."""

Owed = Sequence[tuple[model.Step, Result | None]]
"""Steps, each with what became of it if it has been sent once."""


@dataclass
class Retrier(EnginePart):
    _pursued: set[tuple[str, datetime, str]] = field(default_factory=set)
    _sent: dict[tuple[str, str], Result] = field(default_factory=dict)
    _unrecorded: set[str] = field(default_factory=set)
    _told: set[str] = field(default_factory=set)

    async def owe(self, key: str, entry: StoredRule, owed: Owed) -> None:
        """Of a rule that has acted, keep only the owed steps that have yet to be obeyed."""
        if not entry.once:
            return await self._owe_apart(key, entry, owed)
        owed = [(step, result) for step, result in owed if not _is_done(result)]
        steps = [step for step, _ in owed]

        def keep(stored: StoredRule) -> StoredRule | None:
            if stored.made != entry.made or not stored.unfinished:
                return stored
            self._sent |= {(key, repr(step)): result for step, result in owed if result}
            done = [step for step in stored.unfinished.steps if step not in steps]
            stored = replace(stored, unfinished=replace(stored.unfinished, owed=True))
            return owed_steps.without(stored, done)

        await self.shelf.note(keep, key)
        return None

    def pursue(self, key: str) -> None:
        """Start on whichever of a stored rule's owed steps are not in hand."""
        entry = self.shelf.records[key]
        for step in entry.unfinished.steps if entry.unfinished else ():
            if (key, entry.made, repr(step)) not in self._pursued:
                self._pursued.add((key, entry.made, repr(step)))
                self.watching.spawn(self._pursue(key, entry.made, step))

    async def strike(
        self, key: str, made: datetime, steps: Sequence[model.Step], obeyed: bool
    ) -> bool:
        """These steps are owed no longer. False if they already were not."""

        def strike(stored: StoredRule) -> StoredRule | None:
            return owed_steps.without(stored, steps) if stored.made == made else stored

        was = (await self.shelf.note(strike, key)).get(key)
        now = self.shelf.records.get(key)
        if was is None or was == now:
            return False
        if not was.unfinished or (now and now.unfinished):
            return True
        if obeyed and key in self._unrecorded:
            self.log.record(key, was.rule.name, "fired", "late")
        if obeyed and key in self._told:
            self.steps.tell(say.rules.managed(was.task))
        self._unrecorded.discard(key)
        self._told.discard(key)
        return True

    async def _owe_apart(self, key: str, entry: StoredRule, owed: Owed) -> None:
        """A rule that repeats goes on watching, so its debt is stored as a rule of its own."""
        owed = [(step, result) for step, result in owed if result is None or fault_of(result)]
        if not owed:
            return
        now, own_key = after(self.clock.now(), 0), str(uuid.uuid5(uuid.UUID(key), "owed"))
        steps = tuple(step for step, _ in owed)
        rule = entry.rule.model_copy(update={"name": entry.finishing, "then": steps, "once": True})
        debt = StoredRule(rule, now, now, spent=True, known=entry.known, box=entry.box, follows=key)
        self._sent |= {(own_key, repr(step)): result for step, result in owed if result}
        try:
            left = Unfinished(now, steps, begun=True, owed=True)
            await self.shelf.put({own_key: replace(debt, unfinished=left)})
        except StorageError as error:
            self.log.record(key, entry.rule.name, "failed", str(error))
            self.steps.tell(say.rules.could_not(debt.task), urgent=True)

    async def _pursue(self, key: str, made: datetime, step: model.Step) -> None:
        began = self.clock.monotonic()
        first = self._sent.pop((key, repr(step)), None)
        obeyed: set[str] = set()
        if first is None or fault_of(first):
            self._unrecorded.add(key)
        try:
            while entry := self._owing(key, made, step):
                if first and not _is_guessed(first):
                    faults = [fault] if (fault := await _fault(first)) else []
                else:
                    faults = await self._send(entry, step, obeyed)
                if not faults:
                    await self.strike(key, made, [step], obeyed=True)
                    break
                if say.rules.TURNED_BACK in faults:  # Something may be in its way.
                    self._tell(key, entry, step, faults, then=None)
                    await self.strike(key, made, [step], obeyed=False)
                    break
                first, age_s = None, self.clock.monotonic() - began
                if age_s >= TELL_AFTER_S and self._owing(key, made, step):
                    self._tell(key, entry, step, faults, then=say.rules.KEEP_TRYING)
                await self._pause(entry, step, age_s)
        finally:
            self._pursued.discard((key, made, repr(step)))

    def _owing(self, key: str, made: datetime, step: model.Step) -> StoredRule | None:
        entry = self.shelf.records.get(key)
        if not (entry and entry.unfinished and entry.made == made) or entry.paused:
            return None
        # A box that is cut off sends nothing, but must still say so.
        return entry if step in entry.unfinished.steps and self.ownership.rings(entry.box) else None

    def _command(self, entry: StoredRule, step: model.Step) -> Command | str:
        (action,) = owed_steps.bind([step], entry, self.home, self.config)
        return action if isinstance(action, Command) else str(action)

    async def _send(self, entry: StoredRule, step: model.Step, obeyed: set[str]) -> list[Text]:
        """Returns what went wrong. A group is never acknowledged, so each member is asked."""
        if not (self.client.connected and self.ownership.fires(entry.box)):
            return [say.rules.NO_BROKER]
        if isinstance(command := self._command(entry, step), str):
            return [command]
        name, members = command.prop.name, map(self.home.devices.get, command.device.members)
        commands = [
            Command(member, member.properties[name], command.value)
            for member in members
            if member and name in member.properties
        ] or [command]
        results = await self.steps.send([c for c in commands if c.device.id not in obeyed])
        faults = {result.command.device.id: await _fault(result) for result in results}
        obeyed.update(device for device, fault in faults.items() if not fault)
        return list(filter(None, faults.values()))

    async def _pause(self, entry: StoredRule, step: model.Step, age_s: float) -> None:
        """Longer as time goes by, but cut short when the broker, bridge or device returns."""
        command = self._command(entry, step)
        device = command.device if isinstance(command, Command) else None

        def reach() -> object:
            can_send = self.client.connected and self.ownership.fires(entry.box)
            return can_send, id(self.home.devices), device and self.home.available(device)

        least_s = SLOW_PAUSE_S if device and device.kind in SLOW_KINDS else 1
        before = reach()
        until = self.clock.monotonic() + max(least_s, min(age_s / 5, LONGEST_PAUSE_S))
        while self.clock.monotonic() < until and reach() == before:
            await self.clock.sleep(1)

    def _tell(
        self,
        key: str,
        entry: StoredRule,
        step: model.Step,
        faults: list[Text],
        then: Message | None,
    ) -> None:
        if key in self._told and then:
            return
        self._told.add(key)
        self._unrecorded.add(key)
        fault = "; ".join(map(str, faults))
        self.log.record(key, entry.rule.name, "failed", fault)
        text = say.sentences(say.rules.could_not_as(entry.task, [fault]), then)
        log.warning("%s", text)
        command = self._command(entry, step)
        can_wait = isinstance(command, Command) and command.device.kind in _CAN_WAIT
        self.steps.tell(text, urgent=not can_wait)


async def _fault(result: Result) -> Text:
    """A device that is silent is asked again; one that is moving is waited for."""
    if result.delivery is not Delivery.UNDER_WAY:
        return fault_of(result)
    fault = fault_of(await result.final())
    return say.rules.TURNED_BACK if fault and result.command.device.kind is Kind.GARAGE else fault


def _is_guessed(result: Result) -> bool:
    device = result.command.device
    return bool(device.members) and device.kind is not Kind.LIGHT


def _is_done(result: Result | None) -> bool:
    return result is not None and not (fault_of(result) or result.later or _is_guessed(result))
