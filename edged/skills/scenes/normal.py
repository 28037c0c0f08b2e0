"""Puts lights back as the household saved them, or else to an everyday white."""

from edged.grounding import properties, scenes
from edged.grounding.naming import names_of
from edged.grounding.plans import plan_for
from edged.grounding.results import Answer, Plan, Planned, Refusal, devices_of
from edged.grounding.situation import Situation
from edged.grounding.states import is_in_state
from edged.language import Message, say, topics
from edged.language.calls import PRONOUNS, Call, Verb
from edged.skills.scenes.scope import meant
from edged.skills.tastes.fitting import TasteFinder
from edged.skills.tastes.lights import liked as lights_liked
from mqtt_bridge.devices import Command, Device, Kind, Property
from mqtt_bridge.dialect import units

LOWEST_HABIT_PCT = 50
"""A level that is often asked for but lower than this is a dimming, and not what is normal."""


async def back_to_normal(call: Call, situation: Situation, tastes: TasteFinder) -> Planned:
    found = _just_spoken_of(call, situation) or meant(call, call.what, situation)
    if not isinstance(found, list):
        return found
    scene = scenes.called(topics.NORMAL, situation)
    settings = {each.device: each for each in scene.settings} if scene else {}
    saved = {d: settings[d.id] for d in found if d.id in settings and scenes.may_hold(d)}
    others = [d for d in found if d.kind is Kind.LIGHT and d not in saved]
    if not (saved or others):
        return Refusal(say.scenes.ONLY_LIGHTS)

    commands = scenes.commands_for(saved.items(), situation)
    intents = [say.scenes.as_saved(names_of(devices_of(commands), situation))] if commands else []
    lit = [light for light in others if is_in_state(light, "on", situation)]
    unknown = [light for light in others if is_in_state(light, "on", situation) is None]
    notes = [say.scenes.left_out(names_of(unknown, situation))] if unknown else []
    plain, intent = await _everyday(lit, situation, tastes)
    if plain:
        commands, intents = commands + plain, [*intents, intent]
    if commands:
        report = say.sentences(*map(say.devices.did, intents))
        return Plan(tuple(commands), say.all_of(intents), report, tuple(notes))
    if lit:
        return Answer(say.sentences(say.scenes.nothing_to_reset(names_of(lit, situation)), *notes))
    off = [light for light in others if light not in unknown]
    left_off = say.scenes.all_off(names_of(off, situation)) if off else None
    return Answer(say.sentences(left_off, *notes))


def _just_spoken_of(call: Call, situation: Situation) -> list[Device]:
    """A bare "back to normal" follows a change of the lights, but "it" may be anything."""
    if call.room or call.near or call.scope:
        return []
    recent = situation.directory.ungrouped(situation.recent)
    is_of_lights = any(device.kind is Kind.LIGHT for device in recent)
    is_elsewhere = not situation.directory.rooms(situation.room) >= {d.room for d in recent}
    return (
        recent if call.what in PRONOUNS or (not call.what and is_of_lights and is_elsewhere) else []
    )


async def _everyday(
    lights: list[Device], situation: Situation, tastes: TasteFinder
) -> tuple[list[Command], Message]:
    commands: list[Command] = []
    percents: set[int] = set()
    white = ""
    for light in lights:
        whitened = plan_for([light], Call(Verb.SET, to=topics.NORMAL_WHITE), situation)
        if isinstance(whitened, Plan):
            commands, white = [*commands, *whitened.commands], topics.NORMAL_WHITE
        if level := properties.level(light):
            percent = await _usual_percent(light, level, situation, tastes)
            wire = units.snapped(level, units.to_wire(level, percent, False))
            commands.append(Command(light, level, wire))
            percents.add(percent)
    names = names_of(devices_of(commands), situation)
    return commands, say.scenes.put_back(names, white, sorted(percents))


async def _usual_percent(
    light: Device, level: Property, situation: Situation, tastes: TasteFinder
) -> int:
    """What this person has said that they like, or else mostly ask for, or else full."""
    if (liked := await lights_liked(tastes, [], [light], situation)) and liked.brightness:
        return liked.brightness
    habits = await tastes.memory.usual(situation.user, level.key, [light.name])
    percents = (round(units.percent_of(level, wire)) for wire in habits)
    return next((percent for percent in percents if percent >= LOWEST_HABIT_PCT), 100)
