"""Runs the one-off rules that a crash cut short, or that came due while the box was off."""

import asyncio
from dataclasses import dataclass, replace
from datetime import datetime

from edged.language import say
from edged.scheduling.schedule import DAY, after
from edged.skills.rules import model, owed_steps
from edged.skills.rules.parts import EnginePart
from edged.skills.rules.retrying import Retrier
from edged.skills.rules.runner import Cause, RuleRunner, rest_key
from edged.skills.rules.stored import StoredRule, Unfinished
from mqtt_bridge.devices import Command

LATE_S = 300
"""How late a one-off rule may still run, which allows for a reboot."""
READY_S = 60
"""How long it then waits for the broker and its devices."""
OFF_OWED_FOR = 7 * DAY
"""For an "off" whose "on" was not the box's doing. Any later, the clock is the likelier fault."""
_LOOK_S = 0.25
_HANDED_BACK_S = 3
"""The box that stood in for this one may be just finishing."""


@dataclass
class CatchUp(EnginePart):
    runner: RuleRunner
    retrier: Retrier

    async def take_on(self, key: str, entry: StoredRule, due: datetime) -> bool:
        """Use up a one-off rule that is overdue. False if its next steps will not be done."""
        late = self.clock.now() - due
        owed = [step for step in entry.rule.then if owed_steps.may_be_owed(step, entry)]
        in_time = late.total_seconds() <= LATE_S
        if entry.rule.if_ or not (in_time or entry.puts_back or (owed and late < OFF_OWED_FOR)):
            await self.runner.use_up(key, entry)
            return False
        if not await self.runner.put_off(key, entry, Cause(), due):
            return True
        steps = entry.next_steps
        goes_on = in_time or any(step in owed for step in steps)
        await self.runner.use_up(key, entry, Unfinished(due, steps) if goes_on else None)
        return goes_on

    def resume(self, key: str) -> None:
        """Go on with a rule if it is unfinished, unless that is in hand."""
        entry = self.shelf.records.get(key)
        if not (entry and entry.unfinished) or entry.paused:
            return
        if entry.unfinished.owed:
            self.retrier.pursue(key)
        elif (key, entry.made) not in self.runner.in_hand and self.ownership.rings(entry.box):
            self.runner.in_hand.add((key, entry.made))
            self.watching.spawn(self._catch_up(key, entry.made))

    async def _catch_up(self, key: str, made: datetime) -> None:
        try:
            if not self.ownership.alone:
                await asyncio.sleep(_HANDED_BACK_S)
            for _ in range(round(READY_S / _LOOK_S)):
                if (entry := self.shelf.records.get(key)) is None or self._is_ready(entry):
                    break
                await asyncio.sleep(_LOOK_S)
            entry = self.shelf.records.get(key)
            if entry and entry.unfinished and entry.made == made:
                if entry.only_puts_back:
                    owed = [(step, None) for step in entry.unfinished.steps]
                    await self.retrier.owe(key, entry, owed)
                elif self.ownership.fires(entry.box):
                    await self._run(key, entry, entry.unfinished)
        finally:
            self.runner.in_hand.discard((key, made))

    async def _run(self, key: str, entry: StoredRule, unfinished: Unfinished) -> None:
        steps = [_again(step) if unfinished.begun else step for step in unfinished.steps]
        parts = list(zip(steps, owed_steps.bind(steps, entry, self.home, self.config), strict=True))
        owed = [
            (step, None) for step, to in parts if owed_steps.is_owed(step, to, entry, self.home)
        ]
        in_time = abs((self.clock.now() - unfinished.due).total_seconds()) <= LATE_S
        if len(owed) < len(parts) and in_time and self._can_still_end(key, entry):
            parts = [self.runner.prepared(*part, Cause()) for part in parts]
            if not unfinished.begun:
                begun = Unfinished(unfinished.due, tuple(step for step, _ in parts), begun=True)
                await self.shelf.note(lambda stored: replace(stored, unfinished=begun), key)
            await self.runner.run(key, entry, parts, Cause())
            return
        if len(owed) < len(parts):
            missed = self.runner.missed(key, entry, unfinished.due)
            self.steps.tell(say.alerts.missed([missed]))
        await self.retrier.owe(key, entry, owed)

    def _is_ready(self, entry: StoredRule) -> bool:
        """Whether there is nothing to gain by waiting for the broker or a bridge."""
        steps = entry.unfinished.steps if entry.unfinished else ()
        actions = owed_steps.bind(steps, entry, self.home, self.config)
        for step, action in zip(steps, actions, strict=True):
            if step in entry.puts_back or not isinstance(step, model.Set | model.Publish):
                continue
            is_away = isinstance(action, Command) and self.home.available(action.device) is False
            is_unlisted = isinstance(step, model.Set) and not self.home.devices
            if is_away or is_unlisted or not self.client.connected:
                return False
        return True

    def _can_still_end(self, key: str, entry: StoredRule) -> bool:
        """An "on" must not be sent once the "off" that follows it has had its turn."""
        if entry.next_steps == entry.rule.then:
            return True
        rest = self.shelf.records.get(rest_key(key))
        due = rest.first_due(self.config.box) if rest and not rest.spent else None
        return due is not None and due > after(self.clock.now(), 1)


def _again(step: model.Step) -> model.Step:
    """Nothing tells whether it was heard before the crash."""
    texts = {key: str(say.rules.again(value)) for key, value in step if key in ("say", "notify")}
    return step.model_copy(update=texts)
