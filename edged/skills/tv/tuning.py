"""Plans the commands that put a channel or an input on a TV."""

from dataclasses import replace

from edged.grounding import actions
from edged.grounding.naming import names_of
from edged.grounding.results import Plan, Unsettled, about
from edged.grounding.situation import Situation
from edged.grounding.switching import switch
from edged.language import Text, say
from edged.language.calls import Call, Verb


def tune(call: Call, prop: str, to: str, showing: Text, situation: Situation) -> Plan | Unsettled:
    """Switch the TV on, then set its channel or input. `showing` is what to call the result."""
    name = call.what if call.verb == Verb.SET else call.name
    setting = Call(
        Verb.SET, name or "tv", call.scope, room=call.room, near=call.near, prop=prop, to=to
    )
    if call in situation.chosen:
        situation = replace(situation, chosen={setting: situation.chosen[call]})
    plan = actions.plan(setting, situation)
    if not isinstance(plan, Plan):
        return about(call, plan)
    power = filter(None, (switch(Call(Verb.ON), each, situation) for each in plan.devices))
    intent = say.tv.put_on(showing, names_of(plan.devices, situation))
    first = [command for command in power if command not in plan.commands]
    return Plan.to(intent, (*first, *plan.commands), *plan.notes)
