"""Turns `when`, `once` and `if` calls into a rule's trigger and requirements."""

from dataclasses import replace

from edged.grounding.conditions import Condition, condition
from edged.grounding.cycles import pause_seconds
from edged.grounding.results import Question, Refusal, Unsettled, ask_about
from edged.language import Message, TimesSaid, Unclear, say, window
from edged.language.calls import Call, Verb
from edged.skills.rules import model
from edged.skills.rules.spoken.context import Context, seconds_in
from edged.skills.rules.spoken.describing import outside_text

OUTSIDE = (Verb.WEATHER, Verb.CALENDAR)


async def trigger(call: Call, context: Context) -> tuple[model.Part, Message] | Unsettled:
    if call.what in OUTSIDE:
        if isinstance(part := await _outside(replace(call, day=""), context), Refusal):
            return part
        context.news = outside_text(part)
        return part, context.news
    found = condition(call, context.situation)
    if isinstance(found, Unsettled):
        return found
    held_s = seconds_in(call, "length", say.alerts.FOR_HOW_LONG) if call.length else None
    if isinstance(held_s, Question):
        return held_s
    if isinstance(states := _states(found, context), Refusal):
        return states
    first, any_one = found.checks[0], len(states) > 1 and not found.every
    text = news = found.text
    if held_s:
        text = say.states.lasting(text, held_s)
        since = say.states.have_been if found.every and len(states) > 1 else say.states.has_been
        news = since(found.subject, found.state, held_s)
    context.subjects = tuple(check.device for check in found.checks)
    context.room = first.device.room if call.room else ""
    context.news = say.sentences(news, say.rules.NAMING_THE_DEVICE if any_one else None)
    if first.prop.name == "cycle" and "done" in first.among:
        context.notes.append(say.rules.by_power(pause_seconds(first.device)))
    if len(states) == 1:
        return model.StateTrigger.of(**states[0].model_dump(), for_=held_s), text
    if found.every:
        return model.AllTrigger.of(all=states, for_=held_s), text
    return model.AnyTrigger.of(any=states, for_=held_s), text


async def require(call: Call, context: Context) -> Unsettled | None:
    """Takes an `if`, or any other call whose day or time limits the rule."""
    if call.verb != Verb.IF or call.what == "time":
        return _require_time(call, context)
    if call.what in OUTSIDE:
        if isinstance(part := await _outside(call, context), Refusal):
            return part
        context.requirements.append(part)
        context.limits.append(say.rules.if_(outside_text(part)))
        return None
    tested = condition(call, context.situation_for(call))
    if isinstance(tested, Unsettled):
        return tested
    if isinstance(states := _states(tested, context), Refusal):
        return states
    each = tested.every or len(states) == 1
    context.requirements += states if each else [model.AnyOf.of(any=states)]
    context.limits.append(say.rules.if_(tested.text))
    return None


async def _outside(call: Call, context: Context) -> model.Outside | Refusal:
    """It is tried once, so that no rule is kept which could never be judged."""
    part: model.Outside
    if call.length:
        return Refusal(say.rules.NOT_FOR_HOW_LONG)
    day = call.times_said.day_and_time.strip() if call.at and call.verb == Verb.IF else call.day
    if call.what == Verb.CALENDAR:
        part = model.Calendar(calendar=call.state, day=day)
    else:
        said = f"{call.state} {call.prop}".strip() or "temperature"
        part = model.Weather(
            weather=said, above=call.above, below=call.below, day=day, place=call.room
        )
    tried = await context.outside.test(part)
    return tried if isinstance(tried, Refusal) else part


def _require_time(call: Call, context: Context) -> Unsettled | None:
    # An action's own time says when it acts; only its day limits the rule.
    said = call.times_said if call.verb in (Verb.IF, Verb.WHEN, Verb.ONCE) else TimesSaid(call.day)
    found = window(said, context.situation.now, context.config.box)
    if isinstance(found, Unclear):
        return ask_about(found, call)
    start, end, days = found
    context.requirements.append(model.Window(after=start, before=end, days=days))
    context.limits.append(say.rules.window(start, end, days))
    return None


def _states(found: Condition, context: Context) -> list[model.State] | Refusal:
    states = []
    for check in found.checks:
        device, prop = check.device, check.prop
        possible = [value for value in check.among if prop.type != "enum" or value in prop.values]
        if check.among and not possible:
            return Refusal(say.states.unreported(device.name))
        context.devices.append(device)
        limits = {"above": check.above, "below": check.below}
        states.append(model.State.of(device=device.id, property=prop.key, is_=possible, **limits))
    return states
