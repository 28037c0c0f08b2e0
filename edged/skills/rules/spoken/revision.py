"""A spoken rule while it is being changed, with the edits to its steps and conditions."""

from dataclasses import dataclass, field, replace

from edged.grounding.results import Refusal, Unsettled, about, ask_for
from edged.language import (
    as_written,
    duration,
    duration_text,
    in_fahrenheit,
    number,
    say,
    time_text,
)
from edged.language.calls import Call, Verb
from edged.skills.rules import model
from edged.skills.rules.binding import Bound, Slowly
from edged.skills.rules.spoken import retiming
from edged.skills.rules.spoken.conditions import require
from edged.skills.rules.spoken.context import Context, Steps, Timeline
from edged.skills.rules.spoken.describing import name_for
from edged.skills.rules.spoken.retiming import with_rule
from edged.skills.rules.spoken.steps import (
    add_action,
    end_of,
    ending,
    in_order,
    timeline_of,
    verb_for,
)
from edged.skills.rules.stored import Known, StoredRule
from mqtt_bridge.devices import Command
from mqtt_bridge.dialect import units
from mqtt_bridge.home.home import Home


@dataclass
class Revision:
    """Each method changes `entry`, or returns why it cannot."""

    entry: StoredRule
    context: Context
    home: Home
    stays: list[StoredRule] = field(default_factory=list)
    """The rule as it was, if only some of its days are changed."""

    async def add(self, call: Call, over: int | None = None) -> Unsettled | None:
        context = self.context
        if call.verb in (Verb.WHEN, Verb.ONCE):  # "But only when it's raining."
            call = replace(call, verb=Verb.IF)
        if call.verb == Verb.SAME:
            if not (alike := self._like_the_first(call)):
                return Refusal(say.rules.WHICH_DEED)
            situation = context.situation
            chosen = {alike: situation.chosen[call]} if call in situation.chosen else {}
            context.situation = replace(situation, chosen={**situation.chosen, **chosen})
            return about(call, await self.add(alike))
        context.requirements, context.timeline = [], []
        context.subjects = tuple(c.device for checks in self.bound().watched for c in checks)
        if call.verb != Verb.IF:
            if self.entry.timing and (call.at or call.day):
                return Refusal(say.rules.ONE_TRIGGER)
            if unsettled := await add_action(call, context, delayed=True):
                return unsettled
            slow = {"over": over} if over else {}
            new = [(t, [s.model_copy(update=slow) for s in lot]) for t, lot in context.timeline]
            self.keep([*self.timeline(), *new])
        elif unsettled := await require(call, context):
            return unsettled
        for part in context.requirements:
            if isinstance(part, model.Window):
                self.entry = retiming.limited(self.entry, part)
            elif part not in self.entry.rule.if_:
                self.entry = with_rule(self.entry, if_=(*self.entry.rule.if_, part))
        known = {device.id: Known(device.id, device.name) for device in context.devices}
        self.entry = replace(self.entry, known={**self.entry.known, **known})
        return None

    def _like_the_first(self, call: Call) -> Call | None:
        """For "and the fan too", if all that the rule does first is of one sort."""
        (begins, _), *later = self.timeline()
        verbs = set(map(verb_for, self.commands()))
        if len(verbs) != 1 or not (verb := verbs.pop()) or begins or len(later) > 1:
            return None
        wait = later[0][0] if later else None
        length = duration_text(wait.wait) if isinstance(wait, model.Wait) else ""
        until = time_text(wait.until) if isinstance(wait, model.WaitUntil) else ""
        return replace(call, verb=verb, length=length, until=until)

    async def revalue(self, call: Call) -> Unsettled | None:
        trigger, commands, situation = (
            self.entry.rule.when,
            self.commands(),
            self.context.situation,
        )
        levels = [command for command in commands if command.prop.name != "state"]
        checks = [check for checks in self.bound().watched for check in checks]
        amount = number(call.to)
        if isinstance(trigger, model.State) and checks and not (trigger.is_ or levels):
            if amount is None or None not in (trigger.above, trigger.below):
                return Refusal(say.rules.UNWORKABLE)
            wire = units.to_wire(
                checks[0].prop, amount, in_fahrenheit(call.to, situation.fahrenheit)
            )
            side = "below" if trigger.above is None else "above"
            self.entry = with_rule(self.entry, when=trigger.model_copy(update={side: wire}))
            return None
        if not (devices := tuple(dict.fromkeys(c.device for c in levels or commands))):
            return Refusal(say.rules.NO_VALUE)
        setting = Call(Verb.SET, "them", to=call.to)
        self.context.situation = replace(situation, chosen={**situation.chosen, setting: devices})
        over = max(getattr(step, "over", None) or 0 for step in self.entry.rule.then)
        return about(call, await self.add(setting, over))

    def end(self, call: Call) -> Unsettled | None:
        if isinstance(wait := end_of(call, self.context), Unsettled):
            return wait
        (begins, first), *later = self.timeline()
        trigger = self.entry.rule.when
        if isinstance(wait, model.Wait) and not later:
            if isinstance(trigger, model.Edge) and trigger.for_:
                self.entry = with_rule(
                    self.entry, when=trigger.model_copy(update={"for_": wait.wait})
                )
                return None
            if any(getattr(step, "over", None) for step in first):
                self._refade(first, wait.wait)
                return None
        if len(later) > 1 or isinstance(begins, model.WaitUntil):
            return Refusal(say.rules.NO_TIME_TO_MOVE)
        if begins and isinstance(wait, model.Wait):
            wait = model.Wait(wait=begins.wait + wait.wait)
        if later:
            steps = later[0][1]
        elif isinstance(put_back := ending(self.commands(), self.context), Refusal):
            return put_back
        else:
            steps = put_back[0]
        self.keep([(begins, first), (wait, steps)])
        return None

    def _refade(self, steps: Steps, seconds: int) -> None:
        trigger, slow = self.entry.rule.when, {"over": seconds}
        self.keep(
            [(None, [s.model_copy(update=slow) if getattr(s, "over", 0) else s for s in steps])]
        )
        if isinstance(trigger, model.TimeTrigger) and trigger.early:
            self.entry = with_rule(self.entry, when=trigger.model_copy(update={"early": seconds}))

    def delay(self, call: Call) -> Unsettled | None:
        if (seconds := duration(call.after, 60)) is None:
            return ask_for("after", say.alerts.AFTER_HOW_LONG, call)
        timeline = self.timeline()
        more = round(seconds) - getattr(timeline[0][0], "wait", 0)
        self.keep(
            [
                (
                    t
                    if isinstance(t, model.WaitUntil)
                    else model.Wait(wait=(t.wait if t else 0) + more),
                    lot,
                )
                for t, lot in timeline
            ]
        )
        return None

    def reword(self, said: str) -> Refusal | None:
        text = say.text_of(as_written(said, self.context.situation.heard))
        steps = self.entry.rule.then
        if not any(isinstance(step, model.Say | model.Notify) for step in steps):
            return Refusal(say.rules.SAYS_NOTHING)
        reworded = [
            step.model_copy(update={key: text for key, _ in step if key in ("say", "notify")})
            for step in steps
        ]
        self.entry = with_rule(self.entry, then=reworded)
        return None

    def rename(self, was: StoredRule) -> None:
        """A timed rule's name leaves out its time."""
        old, new = was.rule, self.entry.rule
        if (old.then, old.if_) != (new.then, new.if_) or (not was.timing and old.when != new.when):
            name = name_for(self.bound(), self.context.situation)
            self.entry = with_rule(self.entry, name=str(name)[:2000])

    def bound(self) -> Bound:
        return Bound(self.entry, self.home, self.context.config)

    def timeline(self) -> Timeline:
        return timeline_of(self.entry.rule.then)

    def keep(self, timeline: Timeline) -> None:
        self.entry = with_rule(self.entry, then=in_order(timeline))

    def commands(self) -> list[Command]:
        """Those of its first steps."""
        first = self.timeline()[0][1]
        pairs = zip(self.entry.rule.then, self.bound().steps, strict=True)
        actions = [to.command if isinstance(to, Slowly) else to for s, to in pairs if s in first]
        return [action for action in actions if isinstance(action, Command)]
