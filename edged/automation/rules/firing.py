"""A rule whose trigger has come in; commands, speech and messages out, and a record of it."""

import asyncio
import uuid
from collections.abc import Sequence
from dataclasses import dataclass, replace

from edged.automation.duty import Duty
from edged.automation.outlets import Announce, Announcement, Emit
from edged.automation.rules import model, ntfy
from edged.automation.rules.binding import Action, Bound, Requirement, Toggle
from edged.automation.rules.causes import Causes, Chain, Link, is_loop
from edged.automation.rules.entry import Entry
from edged.automation.rules.history import History
from edged.automation.schedule import after, within
from edged.automation.shelf import Shelf
from edged.clock import Clock
from edged.config import Config
from edged.errors import EdgedError
from edged.language.phrasing import listing, sentence
from edged.storage import StorageError
from mqtt_bridge.client import Client
from mqtt_bridge.devices import Command, Delivery
from mqtt_bridge.home import Home


@dataclass(frozen=True)
class Cause:
    """What fired a rule."""

    source: str = ""
    """A device's id or a topic."""
    device: str = ""
    value: str = ""
    hazard: bool = False
    chain: Chain = ()

    def fill(self, text: str) -> str:
        return text.replace("{device}", self.device).replace("{value}", self.value)


@dataclass(frozen=True)
class Firer:
    config: Config
    home: Home
    client: Client
    clock: Clock
    shelf: Shelf[Entry]
    causes: Causes
    history: History
    announce: Announce
    emit: Emit
    duty: Duty

    def allows(self, bound: Bound) -> bool:
        return all(map(self._is_met, bound.requirements))

    async def fire(self, key: str, bound: Bound, cause: Cause) -> None:
        entry, rule = bound.entry, bound.entry.rule
        chain = (*cause.chain, Link(key, rule.name, cause.source))
        if is_loop(chain):
            return self._stop_loop(chain)
        if entry.once and not await self.use_up(key, entry):
            return None
        now_count = _before_a_wait(bound)
        if now_count < len(bound.steps):
            # Stored first, so that no crash can leave the heater on with nothing to end it.
            try:
                await self._put_off(key, bound, rule.then[now_count:], cause)
            except StorageError as error:
                return self.record(key, rule.name, "failed", str(error))
        await self.duty.hand_on()
        steps = bound.steps[:now_count]
        faults = [step for step in steps if isinstance(step, str)]
        faults += await self._act([s for s in steps if s and not isinstance(s, str)], cause, chain)
        if faults and entry.once:
            self.announce(Announcement(sentence(f"I couldn't {_task(entry)}: {listing(faults)}")))
        return self.record(key, rule.name, "failed" if faults else "fired", "; ".join(faults))

    def follow(self, key: str, bound: Bound, cause: Cause) -> None:
        """Expect what another box's firing will change, so that a loop across boxes is seen."""
        chain = (*cause.chain, Link(key, bound.entry.rule.name, cause.source))
        if not is_loop(chain):
            for step in bound.steps[: _before_a_wait(bound)]:
                self.causes.expect(self._sources_of(step), chain)

    async def use_up(self, key: str, entry: Entry) -> bool:
        """Commit that a one-off rule has fired before it acts, so that it never can again."""

        def spend(stored: Entry) -> Entry | None:
            if stored.made != entry.made:
                return stored  # Its wait has just been started afresh.
            return replace(stored, spent=True) if stored.file else None

        before = (await self.shelf.note(spend, key)).get(key)
        return before is not None and not before.spent and before.made == entry.made

    def record(self, key: str, name: str, outcome: str, detail: str = "") -> None:
        self.history.add(self.clock.now(), key, name, outcome, detail)
        kind = "rule_fired" if outcome in ("fired", "failed") else f"rule_{outcome}"
        self.emit({"type": kind, "id": key, "name": name, "outcome": outcome, "detail": detail})

    def _is_met(self, requirement: Requirement) -> bool:
        if isinstance(requirement, model.Window):
            start, end, days = requirement.after, requirement.before, requirement.days
            return within(after(self.clock.now(), 0), start, end, days, self.config.box)
        return any(c.holds(self.home.value(c.device, c.prop.name)) for c in requirement)

    def _stop_loop(self, chain: Chain) -> None:
        names = list(dict.fromkeys(link.name for link in chain[chain.index(chain[-1]) :]))
        self.record(chain[-1].rule, chain[-1].name, "loop", "; ".join(names))
        self.announce(Announcement(f"I stopped a loop between these rules: {'; '.join(names)}."))

    async def _put_off(
        self, key: str, bound: Bound, steps: Sequence[model.Step], cause: Cause
    ) -> None:
        """Keep what follows a wait as a one-off rule. Firing again starts the wait afresh."""
        now, (wait, *rest) = after(self.clock.now(), 0), steps
        trigger: model.Part
        if isinstance(wait, model.WaitUntil):
            trigger = model.TimeTrigger(at=wait.until)
        else:
            assert isinstance(wait, model.Wait)
            trigger = model.DelayTrigger(after=wait.wait)
        rule = model.Rule.of(
            name=f'finish the rule "{bound.entry.rule.name}"',
            when=trigger,
            then=[_filled(step, cause) for step in rest],
            once=True,
            confirm=bound.entry.rule.confirm,
        )
        rest_key = str(uuid.uuid5(uuid.UUID(key), "rest"))
        entry = Entry(rule, now, now, known=bound.known, box=bound.entry.box)
        await self.shelf.put({rest_key: entry})

    async def _act(self, actions: Sequence[Action], cause: Cause, chain: Chain) -> list[str]:
        """Start everything at once, so that no silent device holds up a warning."""
        commands, messages, faults = [], [], []
        for action in actions:
            match action:
                case Command():
                    commands.append(action)
                case Toggle(on=on, off=off):
                    is_on = self.home.value(on.device, on.prop.name) == on.value
                    commands.append(off if is_on else on)
                case model.Say(say=text, room=room, urgent=urgent):
                    urgent = urgent or cause.hazard
                    self.announce(Announcement(cause.fill(text), room, urgent, travels=True))
                case model.Notify(notify=text, urgent=urgent):
                    messages.append(self._notify(cause.fill(text), urgent or cause.hazard))
                case model.Publish():
                    faults += self._publish(action, chain)
        if not messages:
            return faults + await self._send(commands, chain)
        outcomes = await asyncio.gather(self._send(commands, chain), *messages)
        return faults + [fault for outcome in outcomes for fault in outcome]

    async def _send(self, commands: Sequence[Command], chain: Chain) -> list[str]:
        for command in commands:
            self.causes.expect(self._sources_of(command), chain)
        faults = []
        for result in await self.home.send(commands):
            device = result.command.device
            if result.delivery is not Delivery.UNDER_WAY:
                for source in self._sources_of(result.command):
                    self.causes.forget(source, chain)
            if result.delivery in (Delivery.FAILED, Delivery.SILENT):
                faults.append(f"{device.name}: {result.reason or 'it did not answer'}")
        return faults

    def _publish(self, step: model.Publish, chain: Chain) -> list[str]:
        self.causes.expect(self._sources_of(step), chain)
        sent = self.client.publish(step.publish, step.payload)
        return [] if sent else ["the broker is not connected"]

    def _sources_of(self, step: object) -> list[str]:
        """The device ids and topics from which a step's effects will be heard."""
        match step:
            case Command(device=device) | Toggle(on=Command(device=device)):
                return [device.id, device.topic, *device.members]
            case model.Publish(publish=topic):
                under = [d for d in self.home.devices.values() if topic.startswith(f"{d.topic}/")]
                return [topic, *(each for d in under for each in (d.id, d.topic, *d.members))]
        return []

    async def _notify(self, text: str, urgent: bool) -> list[str]:
        try:
            await ntfy.notify(self.config.ntfy, text, urgent)
        except EdgedError as error:
            return [str(error)]
        return []


def _before_a_wait(bound: Bound) -> int:
    return bound.steps.index(None) if None in bound.steps else len(bound.steps)


def _filled(step: model.Step, cause: Cause) -> model.Step:
    texts = {key: cause.fill(value) for key, value in step if key in ("say", "notify")}
    return step.model_copy(update=texts)


def _task(entry: Entry) -> str:
    return (
        entry.rule.name if entry.timing and not entry.file else f'run the rule "{entry.rule.name}"'
    )
