"""Calls about later ("when…", "at seven…", "for an hour") in; a rule and its read-back out."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import takewhile

from pydantic import ValidationError

from edged.config import Config
from edged.grounding.results import Plan, Refusal
from edged.grounding.situation import Situation
from edged.language import Unclear, When, capital, listing, when
from edged.language.calls import DEVICE_VERBS, Call
from edged.scheduling.schedule import Interval, Schedule, after
from edged.skills.rules import model
from edged.skills.rules.owed_steps import without
from edged.skills.rules.spoken.conditions import requirements, trigger
from edged.skills.rules.spoken.context import Context, UnclearError, settled
from edged.skills.rules.spoken.steps import end_of, ending, plan_now, steps
from edged.skills.rules.stored import Known, StoredRule
from mqtt_bridge.devices import Command

_TRIGGERS = ("when", "once")


@dataclass(frozen=True)
class Draft:
    entry: StoredRule
    read_back: str
    now: Plan | None = None
    """What to do at once, which the rule will end."""

    def replaces(self, other: StoredRule) -> bool:
        """Said twice it is one rule."""
        return not (other.file or self.now) and other.rule == self.entry.rule


def superseded(
    entry: StoredRule,
    stored: Mapping[str, StoredRule],
    ends: Mapping[str, Sequence[tuple[model.Step, Command]]],
) -> tuple[StoredRule, dict[str, StoredRule | None]]:
    """Asking again moves the end: the new one as it should be stored, and changes to the old.

    A level still goes back to what it was before the first time.
    """
    changes: dict[str, StoredRule | None] = {
        key: None
        for key, old in stored.items()
        if isinstance(old.rule.when, model.DelayTrigger)
        and not (old.file or old.rule.if_)
        and old.rule.then == entry.rule.then
    }
    steps = {(step.device, step.property): step for step in entry.puts_back}
    for key, owed in ends.items():
        moved = [(step, end) for step, end in owed if (end.device.id, end.prop.key) in steps]
        for _, end in moved:
            if end.prop.type != "binary":
                which = (end.device.id, end.prop.key)
                steps[which] = steps[which].model_copy(update={"value": end.value})
        if moved:
            changes[key] = without(stored[key], [step for step, _ in moved])
    then = tuple(steps.values())
    return replace(
        entry, rule=entry.rule.model_copy(update={"then": then}), puts_back=then
    ), changes


def extent(calls: Sequence[Call]) -> int:
    """How many of the leading calls make one rule."""
    conditions = list(takewhile(lambda call: call.verb == "if", calls))
    rest = calls[len(conditions) :]
    if not rest:
        return 0
    if rest[0].verb in _TRIGGERS:
        return len(calls)
    first = rest[0]
    if conditions:
        # "At seven, if it is cold…" is for seven. A forecast or a diary can be read now.
        about_home = not any(call.what in ("weather", "calendar") for call in conditions)
        if not (about_home and _starts_later(first)):
            return 0
    if not _is_action(first) or not any(_times(first)):
        return 0
    together = takewhile(lambda call: _is_action(call) and _times(call) == _times(first), rest)
    return len(conditions) + len(list(together))


def draft(calls: Sequence[Call], situation: Situation, config: Config) -> Draft | Unclear:
    triggers = [call for call in calls if call.verb in _TRIGGERS]
    conditions = [call for call in calls if call.verb == "if"]
    actions = [call for call in calls if call.verb not in (*_TRIGGERS, "if")]
    if not actions:
        return Refusal("I didn't catch what should happen then. Say the whole rule again.")
    if len(triggers) > 1:
        return Refusal("A rule has one trigger. Tell me those one at a time.")
    context = Context(situation, config, after(situation.now, 0))
    try:
        if triggers and triggers[0].what != "time":
            return _on_event(triggers[0], conditions, actions, context)
        if triggers or _starts_later(actions[0]):
            return _on_time((triggers or actions)[0], conditions, actions, context)
        return _for_a_while(actions, context)
    except UnclearError as error:
        return error.outcome
    except ValidationError:  # Such as "above 30 and below 10".
        return Refusal("I can't make a rule that would work out of that.")


def _on_event(call: Call, conditions: list[Call], actions: list[Call], context: Context) -> Draft:
    event, text = trigger(call, context)
    # "On weekdays" may be given on the trigger or on an action, and limits the rule either way.
    timed = [call] if call.day or call.at or call.until else [a for a in actions if a.day][:1]
    required, limits = requirements([*timed, *conditions], context)
    then, deeds = steps(actions, context, delayed=True)
    opening = f"{'next' if call.verb == 'once' else 'every'} time {text}{limits}"
    rule = model.Rule.of(
        name=f"{opening}, {deeds}",
        when=event,
        if_=required,
        then=then,
        once=call.verb == "once",
    )
    return Draft(_entry(rule, context), capital(f"{opening}, I'll {deeds}.{context.notes}"))


def _on_time(call: Call, conditions: list[Call], actions: list[Call], context: Context) -> Draft:
    timing = settled(when(call, context.situation.now, context.config.box))
    context.start = timing.first
    required, limits = requirements(conditions, context)
    then, deeds = steps(actions, context, delayed=False)
    rule = model.Rule.of(
        name=deeds + limits,
        when=_trigger_for(timing, context.situation),
        if_=required,
        then=then,
        once=not timing.repeats,
    )
    return Draft(_entry(rule, context), f"{capital(timing.text)}, I'll {rule.name}.{context.notes}")


def _for_a_while(actions: list[Call], context: Context) -> Draft:
    now = context.situation.now
    wait = end_of(actions[0], context)
    plans = [plan_now(call, context) for call in actions]
    commands = tuple(command for each in plans for command in each.commands)
    then, name = ending(commands, context)
    if isinstance(wait, model.Wait):
        end: model.Part = model.DelayTrigger(after=wait.wait)
    else:
        end = model.TimeTrigger(at=wait.until)
    entry = _entry(model.Rule.of(name=name, when=end, then=then, once=True), context)
    entry = replace(entry, puts_back=tuple(s for s in entry.rule.then if isinstance(s, model.Set)))
    plan = Plan(
        commands,
        listing(each.intent for each in plans),
        " ".join(each.report for each in plans),
        left_out=" ".join(filter(None, (each.left_out for each in plans))),
    )
    return Draft(entry, f"I'll {entry.describe(now, context.config.box)}.", plan)


def _trigger_for(timing: When, situation: Situation) -> model.Part:
    match timing.schedule:
        case Schedule(at=at, days=days):
            return model.TimeTrigger(at=at, days=days)
        case Interval(seconds=seconds):
            return model.IntervalTrigger(every=round(seconds))
    return model.DelayTrigger(after=round((timing.first - situation.now).total_seconds()))


def _entry(rule: model.Rule, context: Context) -> StoredRule:
    now = after(context.situation.now, 0)
    known = {device.id: Known(device.id, device.name) for device in context.devices}
    return StoredRule(rule, now, now, known=known)


def _is_action(call: Call) -> bool:
    return call.verb in DEVICE_VERBS or call.verb == "tell"


def _starts_later(call: Call) -> bool:
    return bool(call.day or call.at or call.after)


def _times(call: Call) -> tuple[str, ...]:
    return (call.day, call.at, call.after, call.until, call.length)
