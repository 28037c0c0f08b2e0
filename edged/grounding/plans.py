"""Plans the ordinary device calls that an open request comes to, so that every guard applies."""

from collections.abc import Iterable
from dataclasses import replace

from edged.grounding import actions
from edged.grounding.actions import Exact
from edged.grounding.narrowing import Need, Targets
from edged.grounding.results import Plan, Unsettled, about
from edged.grounding.situation import Situation
from edged.grounding.targets import find
from edged.language.calls import Call
from mqtt_bridge.devices import Device


def targets(asked: Call, described: Call, need: Need, situation: Situation) -> Targets:
    """The devices that `described` names. Any question is about `asked`, which is tried again."""
    found = situation.chosen.get(asked) or find(described, need, situation)
    return about(asked, found)


def plan_for(
    devices: Iterable[Device], call: Call, situation: Situation, exact: Exact | None = None
) -> Plan | Unsettled:
    return actions.plan(call, replace(situation, chosen={call: tuple(devices)}), exact)
