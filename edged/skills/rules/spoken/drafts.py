"""Turns calls about later ("when…", "at seven…", "for an hour") into a rule and its read-back."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import takewhile

from pydantic import ValidationError

from edged.grounding.naming import names_of
from edged.grounding.results import Plan, Refusal, Unsettled, about, ask_about
from edged.language import Message, Unclear, duration_text, say, split_days, when
from edged.language.calls import DEVICE_VERBS, Call, Verb
from edged.scheduling.schedule import Schedule, after
from edged.skills.rules import fades, model
from edged.skills.rules.owed_steps import without
from edged.skills.rules.spoken.conditions import OUTSIDE, require, trigger
from edged.skills.rules.spoken.context import Context
from edged.skills.rules.spoken.retiming import trigger_for
from edged.skills.rules.spoken.steps import (
    REPORTS,
    add_action,
    end_of,
    ending,
    fade_seconds,
    in_order,
    unguarded,
)
from edged.skills.rules.stored import Known, StoredRule
from mqtt_bridge.devices import Command

ACTIONS = (*DEVICE_VERBS, Verb.TELL, Verb.MOOD, Verb.MUSIC, Verb.WAKE)
"""The verbs that make a rule if they are given a time."""
WAKE_OVER = "20 minutes"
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
        # "At seven, if it is cold…" is for seven. But "if it rains tomorrow" is asked now, since
        # tomorrow will be another day by then, unless the rule repeats.
        dated = any(call.what in OUTSIDE and call.day for call in conditions)
        named = split_days(first.day, None)
        if not _starts_later(first) or (dated and not (named and named.repeats)):
            return 0
    lasts = first.until or first.length or first.over
    if not _is_action(first) or not (_starts_later(first) or lasts):
        return 0
    together = takewhile(lambda call: _is_action(call) and _times(call) == _times(first), rest)
    return len(conditions) + len(list(together))


def extent_if_slow(calls: Sequence[Call]) -> int:
    """The same, if making the rule means asking the weather or the calendar."""
    count = extent(calls)
    return count * any(c.what in OUTSIDE or c.verb in REPORTS for c in calls[:count])


async def draft(calls: Sequence[Call], context: Context) -> Draft | Unsettled:
    triggers = [call for call in calls if call.verb in _TRIGGERS]
    conditions = [call for call in calls if call.verb == Verb.IF]
    actions = [call for call in calls if call.verb not in (*_TRIGGERS, Verb.IF)]
    if not actions:
        return Refusal(say.rules.THEN_WHAT)
    if len(triggers) > 1:
        return Refusal(say.rules.ONE_TRIGGER)
    try:
        if actions[0].verb == Verb.WAKE and not triggers:
            return await _wake_up(conditions, actions, context)
        if triggers and triggers[0].what != "time":
            return await _on_event(triggers[0], conditions, actions, context)
        if triggers or _starts_later(actions[0]):
            return await _on_time((triggers or actions)[0], conditions, actions, context)
        return await (_fading if actions[0].over else _for_a_while)(actions, context)
    except ValidationError:  # Such as "above 30 and below 10".
        return Refusal(say.rules.UNWORKABLE)


async def _on_event(
    call: Call, conditions: list[Call], actions: list[Call], context: Context
) -> Draft | Unsettled:
    if isinstance(found := await trigger(call, context), Unsettled):
        return found
    # "On weekdays" may be given on the trigger or on an action, and limits the rule either way.
    dated = [action for action in actions if action.day and action.verb not in REPORTS]
    timed = [call] if call.day or call.at or call.until else dated[:1]
    if unsettled := await _fill(context, [*timed, *conditions], actions, delayed=True):
        return unsettled
    (event, text), once, deeds = found, call.verb == Verb.ONCE, say.all_of(context.deeds)
    opening = say.rules.clauses(
        (say.rules.next_time if once else say.rules.every_time)(text), *context.limits
    )
    name = say.rules.name(opening, deeds)
    return _draft(name, event, once, say.rules.read_back(opening, deeds), context)


async def _on_time(
    call: Call, conditions: list[Call], actions: list[Call], context: Context
) -> Draft | Unsettled:
    timing = when(call.times_said, context.situation.now, context.config.box)
    if isinstance(timing, Unclear):
        return ask_about(timing, call)
    context.start = timing.first
    if unsettled := await _fill(context, conditions, actions, delayed=False):
        return unsettled
    name = say.rules.clauses(say.all_of(context.deeds), *context.limits)
    event = trigger_for(timing, context.situation.now)
    return _draft(name, event, not timing.repeats, say.rules.read_back(timing.text, name), context)


async def _wake_up(
    conditions: list[Call], actions: list[Call], context: Context
) -> Draft | Unsettled:
    """The lights are full at the time that was said."""
    situation, first = context.situation, actions[0]
    timing = when(first.times_said, situation.now, context.config.box, waking=True)
    if isinstance(timing, Unclear):
        return ask_about(timing, first)
    if isinstance(seconds := fade_seconds(replace(first, over=first.over or WAKE_OVER)), Unsettled):
        return about(first, seconds)
    if not isinstance(timing.schedule, Schedule):
        return Refusal(say.rules.WAKE_BY_THE_CLOCK)
    if not timing.repeats:  # Otherwise it would be too late to begin.
        seconds = max(min(seconds, int((timing.first - situation.now).total_seconds()) - 5), 1)
    if unsettled := await _fill(context, conditions, [], delayed=False):
        return unsettled
    for call in actions:
        what = "lights" if call.what in ("", "it") else call.what
        lit = replace(
            call, verb=Verb.SET, what=what, prop="brightness", to="max", over=duration_text(seconds)
        )
        chosen = {lit: situation.chosen[call]} if call in situation.chosen else {}
        context.situation = replace(situation, chosen=chosen)
        if unsettled := await add_action(lit, context, delayed=False):
            return about(call, unsettled)
    lights = names_of(
        list(dict.fromkeys(context.devices[-len(in_order(context.timeline)) :])), situation
    )
    name = say.rules.clauses(say.rules.wake_with(lights, seconds), *context.limits)
    timing = replace(timing, schedule=replace(timing.schedule, early_s=seconds))
    event = trigger_for(timing, situation.now)
    read_back = say.rules.will(say.rules.clauses(name, timing.text))
    return _draft(name, event, not timing.repeats, read_back, context)


async def _fill(
    context: Context, conditions: list[Call], actions: list[Call], delayed: bool
) -> Unsettled | None:
    """It stops at the first call that is in doubt."""
    for call in conditions:
        if unsettled := await require(call, context):
            return unsettled
    for call in actions:
        if unsettled := await add_action(call, context, delayed):
            return unsettled
    return None


def _draft(
    name: Message, event: model.Part, once: bool, read_back: Message, context: Context
) -> Draft:
    then = in_order(context.timeline)
    rule = model.Rule.of(name=str(name), when=event, if_=context.requirements, then=then, once=once)
    return Draft(_entry(rule, context), say.sentences(read_back, *context.notes))


async def _all_at_once(actions: list[Call], context: Context) -> Plan | Unsettled:
    plans = []
    for call in actions:
        if not isinstance(planned := unguarded(await context.plan(call, context.situation)), Plan):
            return planned
        plans.append(planned)
    return Plan(
        tuple(command for each in plans for command in each.commands),
        say.all_of([each.intent for each in plans]),
        say.sentences(*(each.report for each in plans)),
        tuple(note for each in plans for note in each.notes),
    )


async def _fading(actions: list[Call], context: Context) -> Draft | Unsettled:
    if actions[0].length or actions[0].until:
        return Refusal(say.rules.FADE_OR_LENGTH)
    if isinstance(seconds := fade_seconds(actions[0]), Unsettled):
        return seconds
    if not isinstance(whole := await _all_at_once(actions, context), Plan):
        return whole
    situation = context.situation
    fade = fades.fade_of(whole.commands, situation.value, situation.directory.by_id)
    if not fade.ramps or any(command.prop.name == "color" for command in whole.commands):
        return Refusal(say.rules.NO_FADE if fade.abrupt or fade.ramps else say.rules.ALREADY_OFF)
    text = say.rules.clauses(whole.intent, say.rules.over(seconds))
    abrupt = [say.rules.abrupt(names_of(fade.abrupt, situation))] if fade.abrupt else []
    now = Plan(tuple(fade.first), text, say.OKAY, (*whole.notes, *abrupt))
    name = say.rules.finish_fading(names_of(whole.devices, situation))
    entry = fade.entry(str(name), seconds, situation.now, context.config.box.name)
    return Draft(entry, say.rules.will(text), now)


async def _for_a_while(actions: list[Call], context: Context) -> Draft | Unsettled:
    if isinstance(wait := end_of(actions[0], context), Unsettled):
        return wait
    if not isinstance(now := await _all_at_once(actions, context), Plan):
        return now
    if isinstance(put_back := ending(now.commands, context), Refusal):
        return put_back
    then, name = put_back
    if isinstance(wait, model.Wait):
        end: model.Part = model.DelayTrigger(after=wait.wait)
    else:
        end = model.TimeTrigger(at=wait.until)
    entry = _entry(model.Rule.of(name=str(name), when=end, then=then, once=True), context)
    entry = replace(entry, puts_back=tuple(s for s in entry.rule.then if isinstance(s, model.Set)))
    return Draft(
        entry, say.rules.will(entry.describe(context.situation.now, context.config.box)), now
    )


def _times(call: Call) -> tuple[object, ...]:
    return call.times_said, call.length, call.over, call.verb == Verb.WAKE


def _entry(rule: model.Rule, context: Context) -> StoredRule:
    now = after(context.situation.now, 0)
    known = {device.id: Known(device.id, device.name) for device in context.devices}
    return StoredRule(rule, now, now, known=known)


def _is_action(call: Call) -> bool:
    return call.verb in ACTIONS


def _starts_later(call: Call) -> bool:
    return bool(call.day or call.at or call.after or call.verb == Verb.WAKE)
