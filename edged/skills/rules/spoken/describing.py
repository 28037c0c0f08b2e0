"""Puts a rule into words from its parts, once a change has outdated the speaker's own."""

from collections.abc import Iterator, Sequence

from edged.grounding.checks import Check
from edged.grounding.naming import name_of, names_of
from edged.grounding.situation import Situation
from edged.language import Message, Text, say
from edged.skills.rules import model
from edged.skills.rules.binding import Action, Bound, Requirement, Slowly, Toggle
from edged.skills.rules.spoken.steps import verb_for
from mqtt_bridge.devices import Command, Device, Kind
from mqtt_bridge.dialect.searches import searches_in

_NAMED_BY_VALUE = ("brightness", "color", "color_temp", "target", "position", "speed")


def name_for(bound: Bound, situation: Situation) -> Message:
    rule = bound.entry.rule
    limits = [_limit(each, situation) for each in bound.requirements]
    deeds = say.all_of([*_deeds(bound, situation)])
    if bound.entry.timing:
        return say.rules.clauses(deeds, *limits)
    opening = say.rules.next_time if rule.once else say.rules.every_time
    return say.rules.name(say.rules.clauses(opening(_trigger(bound, situation)), *limits), deeds)


def outside_text(part: model.Outside) -> Message:
    if isinstance(part, model.Calendar):
        return say.rules.in_calendar(part.calendar, part.day)
    return say.rules.weather_is(part.weather, part.above, part.below, part.place, part.day)


def _trigger(bound: Bound, situation: Situation) -> Message:
    trigger = bound.entry.rule.when
    if isinstance(trigger, model.Outside):
        return outside_text(trigger)
    states = [_state(check, situation) for checks in bound.watched for check in checks]
    text = (say.all_of if isinstance(trigger, model.AllOf) else say.rules.either)(states)
    held_s = trigger.for_ if isinstance(trigger, model.Edge) else None
    return say.states.lasting(text, held_s) if held_s else text


def _limit(requirement: Requirement, situation: Situation) -> Message:
    if isinstance(requirement, model.Window):
        return say.rules.window(requirement.after, requirement.before, requirement.days)
    if isinstance(requirement, model.Outside):
        return say.rules.if_(outside_text(requirement))
    return say.rules.if_(say.rules.either([_state(check, situation) for check in requirement]))


def _state(check: Check, situation: Situation) -> Message:
    device, prop, name = check.device, check.prop, name_of(check.device, situation)
    if prop.name == "action":
        return say.rules.pressed(name, check.among)
    among = ("done",) if "done" in check.among else check.among  # Machines have many words for it.
    readings = [say.values.reading(device.kind, prop, v, situation.fahrenheit) for v in among]
    above, below = (
        None if v is None else situation.said(prop, v) for v in (check.above, check.below)
    )
    value = say.rules.either(readings) if readings else say.rules.past(above, below)
    return say.states.property_is(name, device, "state" if prop.inferred else prop.name, value)


def _deeds(bound: Bound, situation: Situation) -> Iterator[Message]:
    lots: list[tuple[Message | None, list[Action | str | None]]] = [(None, [])]
    waited_s = 0
    for step, action in zip(bound.entry.rule.then, bound.steps, strict=True):
        if isinstance(step, model.Wait):
            waited_s += step.wait
            lots.append((say.rules.after(waited_s), []))
        elif isinstance(step, model.WaitUntil):
            lots.append((say.rules.at(step.until), []))
        else:
            lots[-1][1].append(action)
    trigger = bound.entry.rule.when
    wakes = isinstance(trigger, model.TimeTrigger) and bool(trigger.early)
    for time, actions in lots:
        yield from (say.rules.clauses(deed, time) for deed in _lot(actions, wakes, situation))


def _lot(actions: Sequence[Action | str | None], wakes: bool, situation: Situation) -> list[Text]:
    """Devices that do the same are named together, and a level implies its "on"."""
    others: list[Text] = []
    commands: list[tuple[Command, int]] = []
    for action in actions:
        match action:
            case Command():
                commands.append((action, 0))
            case Slowly(command, seconds):
                commands.append((command, seconds))
            case Toggle(on=command):
                others.append(say.devices.act("toggle", name_of(command.device, situation)))
            case model.Say(say=text, room=room):
                others.append(say.rules.tell(text, False, "" if room == situation.room else room))
            case model.Notify(notify=text):
                others.append(say.rules.tell(text, True, ""))
            case model.Report():
                others.append(say.rules.report(action.report, action.place, action.day))
            case str(fault):
                others.append(say.rules.broken_step(fault))
    levelled = {c.device for c, _ in commands if c.prop.name != "state"}
    alike: dict[tuple[str, int], tuple[Message, list[Device]]] = {}
    for command, seconds in commands:
        if not (command.device in levelled and command.value == "ON" == command.prop.on):
            deed = _command(command, situation)
            alike.setdefault((str(deed), seconds), (deed, []))[1].append(command.device)
    over = say.rules.over_before if wakes else say.rules.over
    return [
        say.rules.clauses(
            text.swapped(say.devices.IT, names_of(devices, situation)), over(s) if s else None
        )
        for (_, s), (text, devices) in alike.items()
    ] + others


def _command(command: Command, situation: Situation) -> Message:
    device, prop, it = command.device, command.prop, say.devices.IT
    if device.kind is Kind.SCENE:
        return say.devices.act("start", it)
    if verb := verb_for(command):
        return say.devices.act(verb, it)
    if prop.name == "search":
        return say.music.play(say.music.described(searches_in(command.value)[0]), it)
    name = say.values.name(prop.name, device)
    part = it if prop.name in _NAMED_BY_VALUE else say.devices.part_of(name, it)
    return say.devices.set_to(part, situation.said(prop, command.value))
