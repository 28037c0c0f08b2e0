"""Finds a person's own setting for a device: "how I like it", or the mode for a reason."""

import re
from collections.abc import Collection
from dataclasses import replace

from edged.english import say
from edged.english.keywords import keywords, people_in
from edged.english.likings import is_against, is_fond, preferred, says_only
from edged.english.names.nouns import FILLERS
from edged.english.numbers import number
from edged.english.stems import terms
from edged.english.words import plain
from edged.grounding import levels, properties
from edged.grounding.actions import exactly
from edged.grounding.naming import name_of
from edged.grounding.plans import plan_for
from edged.grounding.results import Plan, Unsettled, ask_for
from edged.grounding.situation import Situation
from edged.judgement.judge import Judge
from edged.language.calls import Call, Verb
from edged.memory import Memory
from edged.memory.tastes import names_for
from mqtt_bridge.devices import Device, Kind, Property, Value
from mqtt_bridge.dialect import units
from mqtt_bridge.mqtt.payloads import is_number

_HABITUAL = frozenset("like usual usually normally always prefer preferred favourite".split())


def is_habitual(said: str) -> bool:
    return not _HABITUAL.isdisjoint(keywords(said))


async def as_usual(
    call: Call, device: Device, situation: Situation, memory: Memory
) -> Plan | Unsettled:
    """What they have said of it, or else what they most often ask for, or else a question."""
    prop = levels.property_for(replace(call, to=""), device, situation)
    prop = prop or properties.settable(device, "mode")
    if prop is None:
        return plan_for([device], call, situation)
    value, doubted = await _said_of(device, prop, situation.user, memory)
    if value:
        return plan_for([device], Call(Verb.SET, prop=prop.name, to=value), situation)
    usual = await memory.usual(situation.user, prop.key, [device.name])
    if usual and _figure(prop, usual[0], situation.fahrenheit) not in doubted:
        return plan_for([device], Call(Verb.SET, prop=prop.name), situation, exactly(usual[0]))
    return ask_for("to", say.moods.usual_setting(name_of(device, situation)), call)


async def mode_for(
    reason: str, modes: list[str], situation: Situation, judge: Judge, memory: Memory
) -> str | None:
    """What this person said last time, or else the judge's choice."""
    if not reason:
        return None
    devices = [name for each in situation.directory.by_id.values() for name in names_for(each)]
    doubted: set[str] = set()
    for text in (await memory.with_words(situation.user, reason, most=20)).values():
        named = named_in(plain(text).replace(reason, ""), modes)
        if not (text.startswith(f"{reason}: ") or is_fond(text, reason)):
            doubted.update(named)
        elif len(named) == 1 and says_only(text, [reason, *named, *devices]):
            return None if named[0] in doubted else named[0]
    index = await judge.pick(reason, modes, clearly=True)
    if index is None or modes[index] in doubted:
        return None
    on_it = await memory.with_words(situation.user, modes[index], most=20)
    is_disliked = any(is_against(text) and not people_in(text) for text in on_it.values())
    return None if is_disliked else modes[index]


def named_in(text: str, modes: Collection[str]) -> list[str]:
    """Without any that is only part of another, as "wash" is of "quick wash"."""
    named = [name for name in modes if f" {name} " in f" {text} "]
    whole = [name for name in named if not any(name != other and name in other for other in named)]
    return whole or [name for name in modes if f" {text} " in f" {name} "][:1]


def _figure(prop: Property, wire: Value, fahrenheit: bool) -> str:
    """As `_values_in` would find it in a sentence."""
    if not is_number(wire):
        return plain(str(wire))
    if units.is_temperature(prop):
        wire = round(units.convert(wire, prop.unit == "°F", fahrenheit), 0 if fahrenheit else 1)
    return f"{round(units.percent_of(prop, wire)) if units.is_share(prop) else wire:g}"


async def _said_of(
    device: Device, prop: Property, user: str, memory: Memory
) -> tuple[str, set[str]]:
    """The value of their newest plain liking for the device, and those that are in doubt.

    Any other sentence on the device that names a value counts against that value.
    """
    names = {*terms(" ".join([device.name, *device.aliases])), device.kind.value}
    names |= {"thermostat", "heating"} if device.kind is Kind.CLIMATE else set()
    names -= FILLERS | set(terms(device.room))
    known = [*names, *names_for(device), prop.name]
    doubted: set[str] = set()
    for text in await memory.matching(user, _bearing_on(names)):
        said, values = terms(text), _values_in(text, prop)
        names_it = not names.isdisjoint(said)
        if people_in(text) or not (names_it or is_against(text)):
            continue
        if not is_fond(text):
            doubted.update(values)
        elif (
            len(liked := _values_in(preferred(text), prop)) == 1
            and (prop.type == "enum" or prop.name in (*said, "target"))
            and says_only(text, [*known, *liked])
        ):
            return "" if liked[0] in doubted else liked[0], doubted | set(liked)
    return "", doubted


def _bearing_on(names: set[str]) -> re.Pattern[str]:
    """Besides the device's names, the words of "25 is too hot" and "I don't like it at 25"."""
    starts = [*sorted(map(re.escape, names)), r"(?:it|too|degrees|like|hate|stand)\b"]
    return re.compile(rf"(?i)\b(?:{'|'.join(starts)})")


def _values_in(text: str, prop: Property) -> list[str]:
    said = terms(text)
    if prop.type == "enum":
        return [plain(str(each)) for each in prop.values if set(terms(str(each))) <= set(said)]
    figures = [word for word in said if re.fullmatch(r"-?\d+(\.\d+)?", word)]
    amount = number(" ".join(said)) if figures else None
    return figures if amount is None else [f"{amount:g}"]
