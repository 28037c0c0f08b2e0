"""Turns device and `tell` calls into a rule's steps."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import compress, pairwise
from operator import itemgetter

from edged.grounding.guards import doors_opened
from edged.grounding.naming import names_of
from edged.grounding.results import Plan, Question, Refusal, Unsettled, ask_for, devices_of
from edged.grounding.reversing import reverse
from edged.language import Line, Message, duration, end_time, say
from edged.language.calls import Action, Call, Forecasts, Verb
from edged.scheduling.schedule import TimeOfDay
from edged.skills.rules import fades, model
from edged.skills.rules.binding import TOGGLE
from edged.skills.rules.spoken.context import Context, Steps, Timeline, Wait, seconds_in
from mqtt_bridge.devices import Command, Device, Kind, Value

_Action = tuple[Steps, tuple[Command, ...], Message]

SLOWLY_S = 30
MAX_FADE_S = 4 * 3600
REPORTS = (Verb.WEATHER, Verb.CALENDAR)

_GUARDED = Refusal(say.rules.GUARDED)
_VERBS = {
    verb.upper(): verb for verb in map(Verb, "on off open close lock stop start pause".split())
}


async def add_action(call: Call, context: Context, delayed: bool) -> Unsettled | None:
    """With `delayed`, the action's own time is a wait from the trigger."""
    if call.verb in REPORTS:
        return await _report(call, context)
    is_message = call.verb == Verb.TELL or (call.verb == Verb.REMINDER and call.what == Action.SET)
    action = _message(call, context) if is_message else await _device_action(call, context)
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
        if any(step in deeds for step in put_back[0]):
            return Refusal(say.rules.SAME_AS_NOW)
        context.timeline.append((ends, put_back[0]))
    context.deeds.append(say.rules.clauses(*words))
    return None


def timeline_of(steps: Sequence[model.Step]) -> Timeline:
    """The reverse of `in_order`."""
    timeline: Timeline = [(None, [])]
    waited_s = 0
    for step in steps:
        if isinstance(step, model.Wait):
            waited_s += step.wait
            timeline.append((model.Wait(wait=waited_s), []))
        elif isinstance(step, model.WaitUntil):
            timeline.append((step, []))
        else:
            timeline[-1][1].append(step)
    return [(wait, lot) for wait, lot in timeline if lot]


def in_order(timeline: Timeline) -> Steps:
    """Lengths count from the trigger, shortest first. Times of day come after them."""
    by_offset: dict[int, Steps] = {}
    by_time: dict[model.WaitUntil, Steps] = {}
    for wait, deeds in filter(itemgetter(1), timeline):
        if isinstance(wait, model.WaitUntil):
            by_time.setdefault(wait, [wait]).extend(deeds)
        else:
            by_offset.setdefault(wait.wait if wait else 0, []).extend(deeds)
    ordered: Steps = []
    for before_s, offset_s in pairwise([0, *sorted(by_offset)]):
        ordered += [model.Wait(wait=offset_s - before_s)] if offset_s else []
        ordered += _last_of_each(by_offset[offset_s])
    return ordered + [step for deeds in by_time.values() for step in deeds]


def _last_of_each(steps: Steps) -> Steps:
    """Of two values for one property at one time, the one that was said last."""

    def key(step: model.Part) -> object:
        if not isinstance(step, model.Set):
            return id(step)
        return step.device, step.property.replace("color_temp", "color")

    return list({key(step): step for step in steps}.values())


def fade_seconds(call: Call) -> int | Unsettled:
    seconds = SLOWLY_S if call.over == "slowly" else duration(call.over, 60)
    if seconds is None:
        return ask_for("over", say.rules.OVER_HOW_LONG, call)
    return round(seconds) if seconds <= MAX_FADE_S else Refusal(say.rules.fade_limit(MAX_FADE_S))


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
    verb, *others = set(map(verb_for, ends))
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


async def _device_action(call: Call, context: Context) -> _Action | Unsettled:
    if not isinstance(planned := unguarded(await _plan_later(call, context)), Plan):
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
    steps = [_set(command, command.value, context) for command in commands]
    if not call.over:
        return steps, commands, text
    if isinstance(seconds := fade_seconds(call), Unsettled):
        return seconds
    slow = [fades.can_fade(command) for command in commands]
    fading = {command.device for command in compress(commands, slow)}
    abrupt = [device for device in planned.devices if device not in fading]
    if not fading or any(command.prop.name == "color" for command in commands):
        return Refusal(say.rules.NO_FADE)
    context.notes += [say.rules.abrupt(names_of(abrupt, context.situation))] if abrupt else []
    steps = [
        s.model_copy(update={"over": seconds}) if f else s for s, f in zip(steps, slow, strict=True)
    ]
    return steps, commands, say.rules.clauses(text, say.rules.over(seconds))


async def _plan_later(call: Call, context: Context) -> Plan | Unsettled:
    """Today's state must not decide: a lamp that is on now may need switching on by then."""
    is_relative = call.verb in (Verb.RAISE, Verb.LOWER) or bool(call.times)

    def value(device: Device, name: str) -> Value:
        if is_relative and name == "state" and device.kind in (Kind.LIGHT, Kind.FAN):
            return device.properties[name].on if name in device.properties else None
        return context.situation.value(device, name) if is_relative or call.only else None

    result = await context.plan(call, replace(context.situation_for(call), value=value))
    if isinstance(result, Refusal):
        result = await context.plan(call, replace(context.situation, value=value))
    if isinstance(result, Question) and call.after and not context.subjects:
        # "The TV off in ten minutes" does mean the one that is on.
        return await context.plan(call, context.situation)
    return result


async def _report(call: Call, context: Context) -> Refusal | None:
    if call.verb == Verb.CALENDAR and (call.what != Action.READ or call.text):
        return Refusal(say.rules.NOT_A_STEP)
    topic = call.verb if call.what in (Action.READ, Forecasts.GENERAL) else call.what
    day = call.times_said.day_and_time.strip() if call.at else call.day
    step = model.Report.of(report=str(topic), day=day, place=call.room, room=context.situation.room)
    if isinstance(tried := await context.outside.report(step), Refusal):
        return tried
    context.timeline.append((None, [step]))
    context.deeds.append(say.rules.report(step.report, step.place, step.day))
    return None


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


def verb_for(command: Command) -> Verb | None:
    is_switch = command.prop.name in ("state", "operation", "mode")
    return _VERBS.get(str(command.value).upper()) if is_switch else None


def _wait_text(wait: Wait | None, length: Line[float], time: Line[TimeOfDay]) -> Message | None:
    if isinstance(wait, model.Wait):
        return length(wait.wait)
    return time(wait.until) if wait else None
