"""Device and `tell` calls in; a rule's steps out, with words for them."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import pairwise

from edged.grounding.actions import plan
from edged.grounding.guards import is_guarded
from edged.grounding.naming import names_of
from edged.grounding.results import Plan, Question, Refusal
from edged.grounding.reversing import reverse
from edged.language import NO_LOCATION, Unclear, duration_text, end_time, listing, sentence
from edged.language.calls import DEVICE_VERBS, Awaiting, Call
from edged.skills.rules import model
from edged.skills.rules.binding import TOGGLE
from edged.skills.rules.spoken.context import Context, UnclearError, seconds_in, settled
from mqtt_bridge.devices import Command, Device, Kind, Value

Wait = model.Wait | model.WaitUntil
Steps = list[model.Part]

_GUARDED = Refusal("For safety, I don't unlock or open that by a spoken rule or on a timer.")


def steps(actions: Sequence[Call], context: Context, delayed: bool) -> tuple[Steps, str]:
    """With `delayed`, an action's own time is a wait from the trigger."""
    timeline: list[tuple[Wait | None, Steps]] = []
    texts = []
    for call in actions:
        deeds, commands, text = _action(call, context)
        begins = _beginning(call, context) if delayed else None
        timeline.append((begins, deeds))
        text += _wait_text(begins, "after", "at")
        if call.length or call.until:
            ends = end_of(call, context)
            text += _wait_text(ends, "for", "until")
            if isinstance(begins, model.Wait) and isinstance(ends, model.Wait):
                ends = model.Wait(wait=begins.wait + ends.wait)
            elif begins and isinstance(ends, model.Wait):
                raise UnclearError(Refusal("That is too much for one rule. Give me an end time."))
            timeline.append((ends, ending(commands, context)[0]))
        texts.append(text)
    return _in_order(timeline), listing(texts)


def plan_now(call: Call, context: Context) -> Plan:
    return _unguarded(settled(plan(call, context.situation)))


def end_of(call: Call, context: Context) -> Wait:
    if call.length:
        return model.Wait(wait=seconds_in(call, "length", "For how long?"))
    return _until(call, "until", "Until what time?", context)


def ending(commands: Sequence[Command], context: Context) -> tuple[Steps, str]:
    ends = reverse(commands, context.situation)
    if not ends:
        raise UnclearError(Refusal("I can't do that for a set time: I couldn't put it back."))
    if any(map(is_guarded, ends)):
        raise UnclearError(_GUARDED)
    names = names_of(list(dict.fromkeys(end.device for end in ends)), context.situation)
    verbs = {_verb_for(end) for end in ends}
    verb = verbs.pop() if len(verbs) == 1 else ""
    text = f"{verb} {names}" if verb else f"put {names} back"
    return [_set(end, end.value, context) for end in ends], text


def _beginning(call: Call, context: Context) -> Wait | None:
    if call.after:
        return model.Wait(wait=seconds_in(call, "after", "After how long?"))
    return _until(call, "at", "At what time?", context) if call.at else None


def _until(call: Call, slot: str, question: str, context: Context) -> model.WaitUntil:
    span = getattr(call, slot)
    if until := end_time(span, context.start, context.config.box):
        return model.WaitUntil(until=until)
    if span in ("sunrise", "sunset"):
        raise UnclearError(Refusal(NO_LOCATION))
    raise UnclearError(Question(question, call, Awaiting.VALUE, slot))


def _action(call: Call, context: Context) -> tuple[Steps, tuple[Command, ...], str]:
    if call.verb == "tell" or (call.verb, call.what) == ("reminder", "set"):
        step, text = _message(call, context)
        return [step], (), text
    if call.verb not in DEVICE_VERBS:
        raise UnclearError(Refusal("A rule can work devices or tell you things, but not that."))
    planned = _unguarded(settled(_plan_later(call, context)))
    commands, text = planned.commands, planned.intent
    context.notes += f" {planned.left_out}" if planned.left_out else ""
    if call.verb == "toggle":
        if any(c.device.kind is Kind.GARAGE for c in commands):
            raise UnclearError(_GUARDED)
        if any(command.prop.type != "binary" for command in commands):
            raise UnclearError(Refusal("I can't toggle that in a rule. Say on or off."))
        return [_set(command, TOGGLE, context) for command in commands], commands, text
    if call.verb in ("raise", "lower") and text.startswith(("turn up", "turn down")):
        text += " to one step from where they are now"
    return [_set(command, command.value, context) for command in commands], commands, text


def _plan_later(call: Call, context: Context) -> Plan | Unclear:
    """Today's state must not decide: a lamp that is on now may need switching on by then."""
    is_relative = call.verb in ("raise", "lower") or bool(call.times)

    def value(device: Device, name: str) -> Value:
        if is_relative and name == "state" and device.kind in (Kind.LIGHT, Kind.FAN):
            return device.properties[name].on if name in device.properties else None
        return context.situation.value(device, name) if is_relative or call.only else None

    result = plan(call, replace(context.situation_for(call), value=value))
    if isinstance(result, Refusal):
        result = plan(call, replace(context.situation, value=value))
    if isinstance(result, Question) and call.after and not context.subjects:
        # "The TV off in ten minutes" does mean the one that is on.
        return plan(call, context.situation)
    return result


def _message(call: Call, context: Context) -> tuple[model.Part, str]:
    said = call.what if call.verb == "tell" else call.text
    if not said and not context.news:
        raise UnclearError(Question("What shall I say?", call, Awaiting.VALUE, "what"))
    text = sentence(said) if said else context.news
    if call.via == "phone":
        if not context.config.ntfy.url:
            raise UnclearError(Refusal("No phone is set up. Add ntfy to my configuration."))
        return model.Notify(notify=text), "message your phone" + f' "{said}"' * bool(said)
    elsewhere = "" if call.room == "here" else call.room
    step = model.Say(say=text, room=elsewhere or context.situation.room)
    words = f'say "{said}"' if said else "tell you"
    return step, words + f" in the {elsewhere}" * bool(elsewhere)


def _set(command: Command, value: Value, context: Context) -> model.Part:
    context.devices.append(command.device)
    return model.Set(device=command.device.id, property=command.prop.key, value=value)


def _unguarded(planned: Plan) -> Plan:
    if any(map(is_guarded, planned.commands)):
        raise UnclearError(_GUARDED)
    return planned


def _verb_for(command: Command) -> str:
    verbs = {"ON": "turn on", "OFF": "turn off", "OPEN": "open", "CLOSE": "close", "STOP": "stop"}
    is_switch = command.prop.name in ("state", "operation", "mode")
    return verbs.get(str(command.value).upper(), "") if is_switch else ""


def _wait_text(wait: Wait | None, for_length: str, for_time: str) -> str:
    if isinstance(wait, model.Wait):
        return f" {for_length} {duration_text(wait.wait)}"
    return f" {for_time} {wait.until}" if wait else ""


def _in_order(timeline: list[tuple[Wait | None, Steps]]) -> Steps:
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
