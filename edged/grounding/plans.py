"""Plans the ordinary device calls that an open request comes to, so that every guard applies."""

from collections.abc import Iterable, Sequence
from dataclasses import replace

from edged.grounding import actions
from edged.grounding.narrowing import Need, Targets
from edged.grounding.results import Plan, Question, Refusal
from edged.grounding.situation import Situation
from edged.grounding.targets import find
from edged.language.calls import Call
from mqtt_bridge.devices import Device


def targets(asked: Call, described: Call, need: Need, situation: Situation) -> Targets:
    """The devices that `described` names. Any question is about `asked`, which is tried again."""
    found = situation.chosen.get(asked) or find(described, need, situation)
    return replace(found, call=asked) if isinstance(found, Question) else found


def plan_for(
    devices: Iterable[Device], call: Call, situation: Situation
) -> Plan | Question | Refusal:
    return actions.plan(call, replace(situation, chosen={call: tuple(devices)}))


def joined(plans: Sequence[Plan], intent: str, report: str) -> Plan:
    """One plan, with each property of each device set once."""
    commands = {(c.device, c.prop.name): c for plan in plans for c in plan.commands}
    return Plan(tuple(commands.values()), intent, report)
