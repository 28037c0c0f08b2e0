"""Finds a person's own setting for a device: "how I like it", or the mode for a reason."""

from collections.abc import Collection
from dataclasses import replace

from edged.grounding import levels, properties
from edged.grounding.actions import exactly
from edged.grounding.naming import name_of
from edged.grounding.plans import plan_for
from edged.grounding.results import Plan, Unsettled, ask_for
from edged.grounding.situation import Situation
from edged.language import number, say
from edged.language.calls import Call, Topic, Verb
from edged.memory.records import Taste
from edged.memory.tastes import disliked, is_about_the_same
from edged.skills.tastes.fitting import TasteFinder
from mqtt_bridge.devices import Command, Device


async def as_usual(
    finder: TasteFinder, call: Call, device: Device, situation: Situation
) -> Plan | Unsettled:
    """What they have said of it, or else what they most often ask for, or else a question."""
    prop = levels.property_for(replace(call, to=""), device, situation)
    prop = prop or properties.settable(device, "mode")
    if prop is None:
        return plan_for([device], call, situation)

    def command_for(taste: Taste) -> Command | None:
        """A taste that names no device must at least be a value for this property."""
        setting = Call(
            Verb.SET, prop=taste.prop or (prop.name if taste.device else ""), to=taste.value
        )
        plan = plan_for([device], setting, situation)
        is_vague = not (taste.device or taste.prop) and taste.value.isdigit()
        if not isinstance(plan, Plan) or (is_vague and taste.stance != Verb.DISLIKES):
            return None
        return next((each for each in plan.commands if each.prop == prop), None)

    tastes = await finder.about([Topic.SETTING], [device], f"i like the {prop.name}", situation)
    tastes = [taste for taste in tastes if command_for(taste)]
    best = await finder.best(tastes, (), _clash)
    asked = [taste.value for taste in best if taste.stance == Verb.ASKS]
    for taste in best:
        if taste.stance == Verb.LIKES or taste.conditions or asked.count(taste.value) > 1:
            return plan_for([device], Call(Verb.SET, prop=prop.name, to=taste.value), situation)
    against = [each.value for each in map(command_for, disliked(tastes)) if each]
    usual = await finder.memory.usual(situation.user, prop.key, [device.name])
    if usual and usual[0] not in against:
        return plan_for([device], Call(Verb.SET, prop=prop.name), situation, exactly(usual[0]))
    return ask_for("to", say.moods.usual_setting(name_of(device, situation)), call)


async def mode_for(
    finder: TasteFinder, reason: str, modes: list[str], device: Device, situation: Situation
) -> str | None:
    """What this person has said for that reason, or else the judge's choice."""
    if not reason:
        return None
    tastes = await finder.about([Topic.SETTING], [device], reason, situation)
    for taste in await finder.best(tastes, [reason], _clash):
        if len(named := named_in(taste.value, modes)) == 1:
            return named[0]
    index = await finder.judge.pick(reason, modes, clearly=True)
    if index is None:
        return None
    tastes = await finder.about([Topic.SETTING], [device], modes[index], situation)
    against = [mode for taste in disliked(tastes) for mode in named_in(taste.value, modes)]
    return None if modes[index] in against else modes[index]


def named_in(text: str, modes: Collection[str]) -> list[str]:
    """Without any that is only part of another, as "wash" is of "quick wash"."""
    named = [name for name in modes if f" {name} " in f" {text} "]
    whole = [name for name in named if not any(name != other and name in other for other in named)]
    return whole or [name for name in modes if f" {text} " in f" {name} "][:1]


def _clash(one: Taste, other: Taste) -> bool:
    amount = number(one.value)
    return is_about_the_same(one, other) if amount is None else amount == number(other.value)
