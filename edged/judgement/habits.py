"""A setting asked for as "how I like it" in; the plan for this person's own value out."""

from dataclasses import replace

from edged.grounding import levels, properties, units
from edged.grounding.naming import name_of
from edged.grounding.nouns import FILLERS, terms
from edged.grounding.results import Plan, Question, Refusal
from edged.grounding.situation import Situation
from edged.judgement.plans import plan_for
from edged.language.calls import Awaiting, Call
from edged.language.numbers import number
from edged.language.words import plain
from edged.memory import Memory
from edged.memory.search import keywords, people_in
from mqtt_bridge.devices import Device, Property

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
    value = _said_of(device, prop, situation.user, memory)
    if not value and (usual := await memory.usual(situation.user, prop.key, [device.name])):
        value = plain(units.say(prop, usual[0], situation.fahrenheit))
    if not value:
        question = (
            f"I don't know how you like {name_of(device, situation)}. What shall I set it to?"
        )
        return Question(question, call, Awaiting.VALUE, slot="to")
    return plan_for([device], Call("set", prop=prop.name, to=value), situation)


def _said_of(device: Device, prop: Property, user: str, memory: Memory) -> str:
    """The value in their newest sentence that names the device and says how they like it."""
    names = {*terms(device.name), device.kind.value} - FILLERS - set(terms(device.room))
    for fact in reversed(memory.facts_of(user).values()):
        said = terms(fact.text)
        if names.isdisjoint(said) or not is_habitual(fact.text) or people_in(fact.text):
            continue
        if prop.type == "enum":
            named = [each for each in prop.values if set(terms(str(each))) <= set(said)]
            if len(named) == 1:
                return plain(str(named[0]))
        elif (prop.name in said or prop.name == "target") and (amount := number(" ".join(said))):
            return f"{amount:g}"
    return ""
