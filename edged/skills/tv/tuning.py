"""A request to watch something, and the channel that has it, in; the plan for the TV out."""

from dataclasses import replace

from edged.grounding import actions
from edged.grounding.naming import names_of
from edged.grounding.results import Plan, Question, Refusal
from edged.grounding.situation import Situation
from edged.grounding.switching import switch
from edged.language.calls import Call


def tune(
    call: Call, prop: str, to: str, showing: str, situation: Situation
) -> Plan | Question | Refusal:
    """Switch the TV on, then set its channel or input. `showing` is what to call the result."""
    name = call.what if call.verb == "set" else call.name
    setting = Call(
        "set", name or "tv", call.scope, room=call.room, near=call.near, prop=prop, to=to
    )
    if call in situation.chosen:
        situation = replace(situation, chosen={setting: situation.chosen[call]})
    plan = actions.plan(setting, situation)
    if not isinstance(plan, Plan):
        return replace(plan, call=call) if isinstance(plan, Question) else plan
    sets = list(dict.fromkeys(command.device for command in plan.commands))
    power = filter(None, (switch(Call("on"), each, situation) for each in sets))
    what = f"{showing} on {names_of(sets, situation)}"
    return replace(
        plan, commands=(*power, *plan.commands), intent=f"put {what}", report=f"Put {what}."
    )
