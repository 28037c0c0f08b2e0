"""A setting asked for as "how I like it" in; the plan for this person's own value out."""

import re
from dataclasses import replace

from edged.grounding import levels, properties, units
from edged.grounding.naming import name_of
from edged.grounding.plans import plan_for
from edged.grounding.results import Plan, Question, Refusal
from edged.grounding.situation import Situation
from edged.language import (
    FILLERS,
    is_against,
    is_fond,
    keywords,
    number,
    people_in,
    plain,
    preferred,
    says_only,
    terms,
)
from edged.language.calls import Awaiting, Call
from edged.memory import Memory
from edged.skills.moods.tastes import names_for
from mqtt_bridge.devices import Device, Kind, Property

_HABITUAL = frozenset("like usual usually normally always prefer preferred favourite".split())


def is_habitual(said: str) -> bool:
    return not _HABITUAL.isdisjoint(keywords(said))


async def as_usual(
    call: Call, device: Device, situation: Situation, memory: Memory
) -> Plan | Question | Refusal:
    """What they have said of it, or else what they most often ask for, or else a question."""
    prop = levels.property_for(replace(call, to=""), device, situation)
    prop = prop or properties.settable(device, "mode")
    if prop is None:
        return plan_for([device], call, situation)
    value, doubted = await _said_of(device, prop, situation.user, memory)
    if not value and (usual := await memory.usual(situation.user, prop.key, [device.name])):
        habit = plain(units.say(prop, usual[0], situation.fahrenheit))
        value = habit if doubted.isdisjoint(_values_in(habit, prop)) else ""
    if not value:
        question = (
            f"I don't know how you like {name_of(device, situation)}. What shall I set it to?"
        )
        return Question(question, call, Awaiting.VALUE, slot="to")
    return plan_for([device], Call("set", prop=prop.name, to=value), situation)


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
