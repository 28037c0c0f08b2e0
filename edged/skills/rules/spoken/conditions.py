"""Turns `when`, `once` and `if` calls into a rule's trigger and conditions, and words for them."""

from collections.abc import Sequence
from dataclasses import replace

from edged.grounding.conditions import condition
from edged.grounding.cycles import pause_seconds
from edged.grounding.results import Check, Condition, Question, Refusal
from edged.language import duration_text, sentence, window
from edged.language.calls import Call
from edged.scheduling.schedule import Days
from edged.skills.rules import model
from edged.skills.rules.spoken.context import Context, UnclearError, seconds_in, settled


def trigger(call: Call, context: Context) -> tuple[model.Part, str]:
    found = settled(condition(call, context.situation))
    held_s = seconds_in(call, "length", "For how long?") if call.length else None
    text = found.text + (f" for {duration_text(held_s)}" if held_s else "")
    several = len(found.checks) > 1
    context.subjects = tuple(check.device for check in found.checks)
    context.room = context.subjects[0].room if call.room else ""
    context.news = sentence(text.replace(" is ", " has been ", 1) if held_s else text)
    context.news += " It's {device}." if several and not found.every else ""
    if found.checks[0].prop.name == "cycle" and "done" in found.checks[0].among:
        pause = duration_text(pause_seconds(found.checks[0].device))
        context.notes += f" I go by its power, so I'll know {pause} after it stops."
    states = _states(found, context)
    if not several:
        return model.StateTrigger.of(**states[0].model_dump(), for_=held_s), text
    if found.every:
        return model.AllTrigger.of(all=states, for_=held_s), text
    return model.AnyTrigger.of(any=states, for_=held_s), text


def requirements(calls: Sequence[Call], context: Context) -> tuple[list[model.Part], str]:
    """Takes `if` calls, and any others whose day or time limits the rule."""
    parts: list[model.Part] = []
    text = ""
    for call in calls:
        if call.verb != "if" or call.what == "time":
            parts.append(limit := _window(call, context))
            text += _window_text(limit)
            continue
        tested = settled(condition(call, context.situation_for(call)))
        states = _states(tested, context)
        parts += states if tested.every or len(states) == 1 else [model.AnyOf.of(any=states)]
        text += f" if {tested.text}"
    return parts, text


def _window(call: Call, context: Context) -> model.Window:
    # An action's own time says when it acts; only its day limits the rule.
    limit = call if call.verb in ("if", "when", "once") else Call("if", day=call.day)
    found = window(limit, context.situation.now, context.config.box)
    start, end, days = settled(replace(found, call=call) if isinstance(found, Question) else found)
    return model.Window(after=start, before=end, days=days)


def _window_text(limit: model.Window) -> str:
    days = "" if limit.days == Days() else f" {limit.days}"
    days = days if limit.days.day else days.replace(" every ", " on any ")
    if limit.after and limit.before:
        return f" between {limit.after} and {limit.before}{days}"
    if limit.after or limit.before:
        return f" {'after' if limit.after else 'before'} {limit.after or limit.before}{days}"
    return days


def _states(found: Condition, context: Context) -> list[model.State]:
    context.devices += [check.device for check in found.checks]
    return list(map(_state, found.checks))


def _state(check: Check) -> model.State:
    prop = check.prop
    possible = [value for value in check.among if prop.type != "enum" or value in prop.values]
    if check.among and not possible:
        raise UnclearError(Refusal(f"{check.device.name} doesn't report that."))
    return model.State.of(
        device=check.device.id,
        property=prop.key,
        is_=possible,
        above=check.above,
        below=check.below,
    )
