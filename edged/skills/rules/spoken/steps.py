"""Turns device and `tell` calls into a rule's steps."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import pairwise

from edged.grounding.actions import plan
from edged.grounding.guards import doors_opened
from edged.grounding.naming import names_of
from edged.grounding.results import Plan, Question, Refusal, Unsettled, ask_for, devices_of
from edged.grounding.reversing import reverse
from edged.language import Line, Message, end_time, say
from edged.language.calls import DEVICE_VERBS, Action, Call, Verb
from edged.scheduling.schedule import TimeOfDay
from edged.skills.rules import model
from edged.skills.rules.binding import TOGGLE
from edged.skills.rules.spoken.context import Context, Wait, seconds_in
from mqtt_bridge.devices import Command, Device, Kind, Value

Steps = list[model.Part]
_Action = tuple[Steps, tuple[Command, ...], Message]

_GUARDED = Refusal(say.rules.GUARDED)
_VERBS = {"ON": Verb.ON, "OFF": Verb.OFF, "OPEN": Verb.OPEN, "CLOSE": Verb.CLOSE, "STOP": Verb.STOP}


def add_action(call: Call, context: Context, delayed: bool) -> Unsettled | None:
    """With `delayed`, the action's own time is a wait from the trigger."""
    is_message = call.verb == Verb.TELL or (call.verb == Verb.REMINDER and call.what == Action.SET)
    action = _message(call, context) if is_message else _device_action(call, context)
    if isinstance(action, Unsettled):
        return action
    if isinstance(begins := _beginning(call, context) if delayed else None, Unsettled):
        return begins
    deeds, commands, text = action
    context.timeline.append((begins, deeds))
    words = [text, _wait_text(begins, say.rules.after, say.rules.at)]
    if call.length or call.until:
        if isinstance(ends := end_of(call, context), Unsettled):
            return ends
        words.append(_wait_text(ends, say.rules.for_, say.rules.until))
        if isinstance(begins, model.Wait) and isinstance(ends, model.Wait):
            ends = model.Wait(wait=begins.wait + ends.wait)
        elif begins and isinstance(ends, model.Wait):
            return Refusal(say.rules.NEEDS_END_TIME)
        if isinstance(put_back := ending(commands, context), Refusal):
            return put_back
        context.timeline.append((ends, put_back[0]))
    context.deeds.append(say.rules.clauses(*words))
    return None


def in_order(timeline: list[tuple[Wait | None, Steps]]) -> Steps:
    """Lengths count from the trigger, shortest first. Times of day come after them."""
    by_offset: dict[int, Steps] = {}
    by_time: dict[model.WaitUntil, Steps] = {}
    for wait, deeds in timeline:
        if isinstance(wait, model.WaitUntil):
            by_time.setdefault(wait, [wait]).extend(deeds)
        else:
            by_offset.setdefault(wait.wait if wait else 0, []).extend(deeds)
    ordered: Steps = []
    for before_s, offset_s in pairwise([0, *sorted(by_offset)]):
        ordered += [model.Wait(wait=offset_s - before_s)] if offset_s else []
        ordered += by_offset[offset_s]
    return ordered + [step for deeds in by_time.values() for step in deeds]


def unguarded(planned: Plan | Unsettled) -> Plan | Unsettled:
    return _GUARDED if isinstance(planned, Plan) and doors_opened(planned.commands) else planned


def end_of(call: Call, context: Context) -> Wait | Unsettled:
    if call.length:
        return _for(call, "length", say.alerts.FOR_HOW_LONG)
    return _until(call, "until", say.alerts.UNTIL_WHAT_TIME, context)


def ending(commands: Sequence[Command], context: Context) -> tuple[Steps, Message] | Refusal:
    if not (ends := reverse(commands, context.situation)):
        return Refusal(say.rules.NO_WAY_BACK)
    if doors_opened(ends):
        return _GUARDED
    names = names_of(devices_of(ends), context.situation)
    verb, *others = set(map(_verb_for, ends))
    text = say.devices.act(verb, names) if verb and not others else say.devices.put_back(names)
    return [_set(end, end.value, context) for end in ends], text


def _beginning(call: Call, context: Context) -> Wait | Unsettled | None:
    if call.after:
        return _for(call, "after", say.alerts.AFTER_HOW_LONG)
    return _until(call, "at", say.alerts.AT_WHAT_TIME, context) if call.at else None


def _for(call: Call, slot: str, question: Message) -> model.Wait | Question:
    seconds = seconds_in(call, slot, question)
    return seconds if isinstance(seconds, Question) else model.Wait(wait=seconds)


def _until(call: Call, slot: str, question: Message, context: Context) -> Wait | Unsettled:
    span = getattr(call, slot)
    if until := end_time(span, context.start, context.config.box):
        return model.WaitUntil(until=until)
    if span in ("sunrise", "sunset"):
        return Refusal(say.alerts.NO_LOCATION)
    return ask_for(slot, question, call)


def _device_action(call: Call, context: Context) -> _Action | Unsettled:
    if call.verb not in DEVICE_VERBS:
        return Refusal(say.rules.NOT_A_STEP)
    if not isinstance(planned := unguarded(_plan_later(call, context)), Plan):
        return planned
    commands, text = planned.commands, planned.intent
    context.notes += planned.notes
    if call.verb == Verb.TOGGLE:
        if any(command.device.kind is Kind.GARAGE for command in commands):
            return _GUARDED
        if any(command.prop.type != "binary" for command in commands):
            return Refusal(say.rules.NO_TOGGLE)
        return [_set(command, TOGGLE, context) for command in commands], commands, text
    if text == say.devices.act(
        call.verb, names_of(planned.devices, context.situation)
    ) and call.verb in (Verb.RAISE, Verb.LOWER):
        text = say.rules.one_step(text)
    return [_set(command, command.value, context) for command in commands], commands, text


def _plan_later(call: Call, context: Context) -> Plan | Unsettled:
    """Today's state must not decide: a lamp that is on now may need switching on by then."""
    is_relative = call.verb in (Verb.RAISE, Verb.LOWER) or bool(call.times)

    def value(device: Device, name: str) -> Value:
        if is_relative and name == "state" and device.kind in (Kind.LIGHT, Kind.FAN):
            return device.properties[name].on if name in device.properties else None
        return context.situation.value(device, name) if is_relative or call.only else None

    exact = context.exact.get(call)
    result = plan(call, replace(context.situation_for(call), value=value), exact)
    if isinstance(result, Refusal):
        result = plan(call, replace(context.situation, value=value), exact)
    if isinstance(result, Question) and call.after and not context.subjects:
        # "The TV off in ten minutes" does mean the one that is on.
        return plan(call, context.situation, exact)
    return result


def _message(call: Call, context: Context) -> _Action | Unsettled:
    said = call.what if call.verb == Verb.TELL else call.text
    if not said and not context.news:
        return ask_for("what", say.rules.SAY_WHAT, call)
    if call.via and not context.config.ntfy.url:
        return Refusal(say.rules.NO_PHONE)
    text, elsewhere = say.text_of(said or context.news), "" if call.room == "here" else call.room
    here = context.situation.room
    step = model.Notify(notify=text) if call.via else model.Say(say=text, room=elsewhere or here)
    return [step], (), say.rules.tell(said, bool(call.via), elsewhere)


def _set(command: Command, value: Value, context: Context) -> model.Part:
    context.devices.append(command.device)
    return model.Set(device=command.device.id, property=command.prop.key, value=value)


def _verb_for(command: Command) -> Verb | None:
    is_switch = command.prop.name in ("state", "operation", "mode")
    return _VERBS.get(str(command.value).upper()) if is_switch else None


def _wait_text(wait: Wait | None, length: Line[float], time: Line[TimeOfDay]) -> Message | None:
    if isinstance(wait, model.Wait):
        return length(wait.wait)
    return time(wait.until) if wait else None
