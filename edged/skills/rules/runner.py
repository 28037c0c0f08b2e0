"""Runs a rule whose trigger has come, storing first whatever a crash must not lose."""

import uuid
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from datetime import datetime
from typing import TypeVar

from edged.grounding.checks import holds
from edged.language import Message, say
from edged.scheduling.schedule import after, within
from edged.skills.rules import model, owed_steps
from edged.skills.rules.binding import Action, Bound, Requirement
from edged.skills.rules.causes import Chain, ChainLink, is_loop
from edged.skills.rules.fader import Fader
from edged.skills.rules.parts import EnginePart
from edged.skills.rules.retrying import Retrier
from edged.skills.rules.steps import fault_of
from edged.skills.rules.stored import StoredRule, Unfinished
from edged.storage.store import StorageError
from mqtt_bridge.devices import Command, Delivery, Result

StepT = TypeVar("StepT", bound=model.Part)
Part = tuple[model.Step, Action | str | None]
"""A step, and the action that it comes to or the fault that stops it."""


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


@dataclass
class RuleRunner(EnginePart):
    retrier: Retrier
    fader: Fader
    in_hand: set[tuple[str, datetime]] = field(default_factory=set)
    """The one-off rules that are being run, by key and time of making."""

    def allows(self, bound: Bound) -> bool:
        """As far as can be told at once. `fire` asks the weather and the calendar."""
        rests = bound.entry.rests_at(self.clock.now())
        return not rests and all(map(self._is_met, bound.requirements))

    async def fire(self, key: str, bound: Bound, cause: Cause) -> None:
        entry, now = replace(bound.entry, known=bound.known), after(self.clock.now(), 0)
        cause = replace(cause, chain=(*cause.chain, ChainLink(key, entry.rule.name, cause.source)))
        if is_loop(cause.chain):
            self._stop_loop(cause.chain)
            return
        if not await self._outside_allows(key, entry) or (key, entry.made) in self.in_hand:
            return
        steps = zip(entry.next_steps, bound.steps, strict=False)
        parts = [self.prepared(step, action, cause) for step, action in steps]
        unfinished = Unfinished(now, tuple(step for step, _ in parts), begun=True)
        if entry.once:
            self.in_hand.add((key, entry.made))
        try:
            # Stored first, so that no crash can leave the heater on with nothing to end it.
            if await self.put_off(key, entry, cause, now) and (
                not entry.once or await self.use_up(key, entry, unfinished)
            ):
                await self.ownership.hand_on()
                await self.run(key, entry, parts, cause)
        finally:
            self.in_hand.discard((key, entry.made))

    def follow(self, key: str, bound: Bound, cause: Cause) -> None:
        """Expect what another box's firing will change, so that a loop across boxes is seen."""
        chain = (*cause.chain, ChainLink(key, bound.entry.rule.name, cause.source))
        if not is_loop(chain):
            for step in bound.steps[: len(bound.entry.next_steps)]:
                self.steps.expect(step, chain)

    async def use_up(
        self, key: str, entry: StoredRule, unfinished: Unfinished | None = None
    ) -> bool:
        """Commit that a one-off rule has fired, with what it has yet to do."""
        unfinished = unfinished if unfinished and unfinished.steps else None

        def spend(stored: StoredRule) -> StoredRule | None:
            if stored.made != entry.made or stored.spent:
                return stored  # Its wait has just been started afresh, or it has just fired.
            kept = stored.file or unfinished
            return replace(stored, spent=True, unfinished=unfinished) if kept else None

        before = (await self.shelf.note(spend, key)).get(key)
        return before is not None and not before.spent and before.made == entry.made

    def missed(self, key: str, entry: StoredRule, due: datetime) -> Message:
        """Record it, and return the words for it."""
        self.log.record(key, entry.rule.name, "missed", f"due at {due.isoformat()}")
        return say.rules.missed_one(entry.rule.name, say.alerts.moment(due, self.clock.now()))

    async def _outside_allows(self, key: str, entry: StoredRule) -> bool:
        for part in entry.rule.if_:
            if not isinstance(part, model.Outside):
                continue
            found = await self.steps.outside.test(part)
            if not isinstance(found, bool):
                self.log.record(key, entry.rule.name, "failed", str(found.text))
                self._tell(entry, [str(found.text)] * entry.once)
            if found is not True and entry.once and entry.timing:
                await self.use_up(key, entry)
            since = self.shelf.records.get(key)
            if found is not True or not since or since.rule != entry.rule or since.paused:
                return False
        return True

    def _is_met(self, requirement: Requirement) -> bool:
        if isinstance(requirement, model.Outside):
            return True
        if isinstance(requirement, model.Window):
            start, end, days = requirement.after, requirement.before, requirement.days
            now = after(self.clock.now(), 0)
            return self.clock.is_set and within(now, start, end, days, self.config.box)
        return bool(holds(requirement, self.home.value))

    def _stop_loop(self, chain: Chain) -> None:
        names = list(dict.fromkeys(link.name for link in chain[chain.index(chain[-1]) :]))
        self.log.record(chain[-1].rule, chain[-1].name, "loop", "; ".join(names))
        self.steps.tell(say.rules.loop(names))

    def prepared(self, step: model.Step, action: Action | str | None, cause: Cause) -> Part:
        if isinstance(action, model.Say | model.Notify):
            return _filled(step, cause), _filled(action, cause)
        action = self.steps.decide(action)
        return owed_steps.decided(step, action), action

    async def put_off(self, key: str, entry: StoredRule, cause: Cause, start: datetime) -> bool:
        """Keep what follows a wait as a one-off rule. False if the rule must not go ahead."""
        steps = entry.rule.then[len(entry.next_steps) :]
        if not steps:
            return True
        wait, *rest = steps
        trigger: model.Part
        if isinstance(wait, model.WaitUntil):
            trigger = model.TimeTrigger(at=wait.until)
        else:
            assert isinstance(wait, model.Wait)
            trigger = model.DelayTrigger(after=wait.wait)
        rule = model.Rule.of(
            name=entry.finishing,
            when=trigger,
            then=[_filled(step, cause) for step in rest],
            once=True,
            confirm=entry.rule.confirm,
        )
        puts_back = owed_steps.put_back_by(rest, entry, self.home, self.config)
        later = StoredRule(
            rule, start, start, known=entry.known, box=entry.box, puts_back=puts_back
        )
        changes: dict[str, StoredRule | None] = {rest_key(key): replace(later, follows=key)}
        for step in rest:  # Firing again starts all of its waits afresh.
            if isinstance(step, model.Wait | model.WaitUntil):
                changes[rest_key(list(changes)[-1])] = None
        try:
            await self.shelf.put(changes)
        except StorageError as error:
            self.log.record(key, entry.rule.name, "failed", str(error))
            if entry.once and not cause.hazard:  # What it has started ends early instead.
                await self.use_up(key, entry, Unfinished(start, entry.puts_back, owed=True))
            return cause.hazard
        return True

    async def run(self, key: str, entry: StoredRule, parts: Sequence[Part], cause: Cause) -> None:
        must_finish = entry.once or cause.hazard
        actions = [action for _, action in parts]
        sent, faults = await self.steps.act(actions, cause.chain)
        results, others = iter(sent), await self.fader.begin(actions, entry, cause.chain)
        owed: list[tuple[model.Step, Result | None]] = []
        for step, action in parts:
            result = next(results) if isinstance(action, Command) else None
            if must_finish and owed_steps.is_owed(step, action, entry, self.home):
                owed.append((step, result))
            elif result:
                others.append(result)
            elif isinstance(action, str):
                faults.append(action)
        if must_finish:
            await self.retrier.owe(key, entry, owed)
        # The retrier has the last word on what it must send again.
        is_open = any(result is None or fault_of(result) for _, result in owed)
        concluding = self._conclude(key, entry, others, faults, must_finish, is_open)
        if any(result.later for result in others):
            self.watching.spawn(concluding)
        else:
            await concluding

    async def _conclude(
        self,
        key: str,
        entry: StoredRule,
        results: Sequence[Result],
        faults: list[str],
        aloud: bool,
        is_open: bool,
    ) -> None:
        """Record it once the silent devices have had their time, and again if a slow one fails."""
        moving = [result for result in results if result.delivery is Delivery.UNDER_WAY]
        failed = await _faults([result for result in results if result not in moving])
        if faults or failed or not is_open:
            outcome = "failed" if faults or failed else "fired"
            self.log.record(key, entry.rule.name, outcome, "; ".join(faults + failed))
        self._tell(entry, faults * entry.once + failed * aloud)
        if failed := await _faults(moving):
            self.log.record(key, entry.rule.name, "failed", "; ".join(failed))
            self._tell(entry, failed * aloud)

    def _tell(self, entry: StoredRule, faults: list[str]) -> None:
        if faults:
            self.steps.tell(say.rules.could_not_as(entry.task, faults))


async def _faults(results: Sequence[Result]) -> list[str]:
    return [fault for result in results if (fault := fault_of(await result.final()))]


def rest_key(key: str) -> str:
    return str(uuid.uuid5(uuid.UUID(key), "rest"))


def _filled(step: StepT, cause: Cause) -> StepT:
    texts = {key: cause.fill(value) for key, value in step if key in ("say", "notify")}
    return step.model_copy(update=texts | {"urgent": True} if texts and cause.hazard else texts)
