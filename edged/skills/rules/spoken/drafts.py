"""Turns calls about later ("when…", "at seven…", "for an hour") into a rule and its read-back."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import chain, takewhile

from pydantic import ValidationError

from edged.grounding.actions import plan
from edged.grounding.results import Plan, Refusal, Unsettled, ask_about
from edged.grounding.situation import Situation
from edged.language import Message, TimesSaid, Unclear, When, say, when
from edged.language.calls import DEVICE_VERBS, Call, Verb
from edged.scheduling.schedule import Interval, Schedule, after
from edged.skills.rules import model
from edged.skills.rules.owed_steps import without
from edged.skills.rules.spoken.conditions import require, trigger
from edged.skills.rules.spoken.context import Context
from edged.skills.rules.spoken.steps import add_action, end_of, ending, in_order, unguarded
from edged.skills.rules.stored import Known, StoredRule
from mqtt_bridge.devices import Command

_TRIGGERS = (Verb.WHEN, Verb.ONCE)


@dataclass(frozen=True)
class Draft:
    entry: StoredRule
    read_back: Message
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
    conditions = list(takewhile(lambda call: call.verb == Verb.IF, calls))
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
    if not _is_action(first) or not (_starts_later(first) or first.until or first.length):
        return 0
    together = takewhile(lambda call: _is_action(call) and _times(call) == _times(first), rest)
    return len(conditions) + len(list(together))


def draft(calls: Sequence[Call], context: Context) -> Draft | Unsettled:
    triggers = [call for call in calls if call.verb in _TRIGGERS]
    conditions = [call for call in calls if call.verb == Verb.IF]
    actions = [call for call in calls if call.verb not in (*_TRIGGERS, Verb.IF)]
    if not actions:
        return Refusal(say.rules.THEN_WHAT)
    if len(triggers) > 1:
        return Refusal(say.rules.ONE_TRIGGER)
    try:
        if triggers and triggers[0].what != "time":
            return _on_event(triggers[0], conditions, actions, context)
        if triggers or _starts_later(actions[0]):
            return _on_time((triggers or actions)[0], conditions, actions, context)
        return _for_a_while(actions, context)
    except ValidationError:  # Such as "above 30 and below 10".
        return Refusal(say.rules.UNWORKABLE)


def _on_event(
    call: Call, conditions: list[Call], actions: list[Call], context: Context
) -> Draft | Unsettled:
    if isinstance(found := trigger(call, context), Unsettled):
        return found
    # "On weekdays" may be given on the trigger or on an action, and limits the rule either way.
    timed = [call] if call.day or call.at or call.until else [a for a in actions if a.day][:1]
    if unsettled := _fill(context, [*timed, *conditions], actions, delayed=True):
        return unsettled
    (event, text), once, deeds = found, call.verb == Verb.ONCE, say.all_of(context.deeds)
    opening = say.rules.clauses(
        (say.rules.next_time if once else say.rules.every_time)(text), *context.limits
    )
    name = say.rules.name(opening, deeds)
    return _draft(name, event, once, say.rules.read_back(opening, deeds), context)


def _on_time(
    call: Call, conditions: list[Call], actions: list[Call], context: Context
) -> Draft | Unsettled:
    timing = when(call.times_said, context.situation.now, context.config.box)
    if isinstance(timing, Unclear):
        return ask_about(timing, call)
    context.start = timing.first
    if unsettled := _fill(context, conditions, actions, delayed=False):
        return unsettled
    name = say.rules.clauses(say.all_of(context.deeds), *context.limits)
    event = _trigger_for(timing, context.situation)
    return _draft(name, event, not timing.repeats, say.rules.read_back(timing.text, name), context)


def _fill(
    context: Context, conditions: list[Call], actions: list[Call], delayed: bool
) -> Unsettled | None:
    """It stops at the first call that is in doubt."""
    required = (require(call, context) for call in conditions)
    added = (add_action(call, context, delayed) for call in actions)
    return next(filter(None, chain(required, added)), None)


def _draft(
    name: Message, event: model.Part, once: bool, read_back: Message, context: Context
) -> Draft:
    then = in_order(context.timeline)
    rule = model.Rule.of(name=str(name), when=event, if_=context.requirements, then=then, once=once)
    return Draft(_entry(rule, context), say.sentences(read_back, *context.notes))


def _for_a_while(actions: list[Call], context: Context) -> Draft | Unsettled:
    if isinstance(wait := end_of(actions[0], context), Unsettled):
        return wait
    plans = []
    for call in actions:
        if not isinstance(planned := unguarded(plan(call, context.situation)), Plan):
            return planned
        plans.append(planned)
    commands = tuple(command for each in plans for command in each.commands)
    if isinstance(put_back := ending(commands, context), Refusal):
        return put_back
    then, name = put_back
    if isinstance(wait, model.Wait):
        end: model.Part = model.DelayTrigger(after=wait.wait)
    else:
        end = model.TimeTrigger(at=wait.until)
    entry = _entry(model.Rule.of(name=str(name), when=end, then=then, once=True), context)
    entry = replace(entry, puts_back=tuple(s for s in entry.rule.then if isinstance(s, model.Set)))
    intent, report = (
        say.all_of([p.intent for p in plans]),
        say.sentences(*(p.report for p in plans)),
    )
    now = Plan(commands, intent, report, tuple(note for each in plans for note in each.notes))
    return Draft(
        entry, say.rules.will(entry.describe(context.situation.now, context.config.box)), now
    )


def _times(call: Call) -> tuple[TimesSaid, str]:
    return call.times_said, call.length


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
    return call.verb in DEVICE_VERBS or call.verb == Verb.TELL


def _starts_later(call: Call) -> bool:
    return bool(call.day or call.at or call.after)
