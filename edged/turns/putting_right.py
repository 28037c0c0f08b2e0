"""Takes back what the first half of a sentence did and the whole of it does not ask for."""

from collections.abc import Sequence
from functools import partial

from edged.grounding.guards import is_guarded
from edged.grounding.naming import names_of
from edged.grounding.results import Answer, Done, Outcome, Refusal, devices_of
from edged.grounding.reversing import reverse, without_relighting
from edged.grounding.situation import Situation
from edged.language import say
from edged.skills.devices.actor import Actor
from edged.turns.dispatcher import Dispatcher, Progress
from edged.turns.so_far import SoFar, key_of
from mqtt_bridge.devices import Command, Delivery

_DECIDES = {"color_temp": "color", "position": "state", "operation": "state", "search": "state"}
"""Two properties that decide one thing must not be sent together."""


async def put_right(
    progress: Progress, outcomes: Sequence[Outcome], dispatcher: Dispatcher, situation: Situation
) -> list[Outcome]:
    """Send the planned sentence, with what puts other devices back, and return all its outcomes."""
    so_far, actor = progress.turn.so_far, dispatcher.actor
    before = so_far.as_before(situation)
    await so_far.undo_the_rest()
    unwanted = _unwanted(so_far, before)
    back, stuck = _ways_back(unwanted, actor, before)
    settled = without_relighting([*so_far.wanted, *back])
    if back := [each for each in back if each in settled]:
        progress.unsent.insert(0, actor.putting_back(back, before))
    await dispatcher.send(progress)
    for command in (*unwanted, *back):
        so_far.sent.pop(key_of(command), None)

    told = [each for each in (*progress.turn.acted, *outcomes) if each.text]
    # "Removed milk. Added milk and eggs." would be true, and would help nobody.
    is_replaced = any(isinstance(each, Done) and each.undo for each in told)
    undone = [each for each in so_far.taken_back if not (is_replaced and isinstance(each, Done))]
    sorry = [Answer(say.turns.TOO_QUICK)] if unwanted or so_far.taken_back else []
    # An "undo" goes back to before the sentence began.
    undo = partial(actor.undo, actor.restoring(so_far.wanted, before.value), before)
    return [*sorry, *undone, *stuck, *told, *([Done(None, undo)] if so_far.wanted else [])]


def _ways_back(
    commands: Sequence[Command], actor: Actor, before: Situation
) -> tuple[list[Command], list[Refusal]]:
    """With what to say of devices that have none. No door is opened."""
    searches = [each for each in commands if each.prop.name == "search"]
    back = [*actor.restoring(commands, before.value), *reverse(searches, before)]
    stuck = []
    if unknown := [each for each in devices_of(commands) if each not in devices_of(back)]:
        stuck.append(Refusal(say.turns.not_put_back(names_of(unknown, before))))
    if doors := devices_of(filter(is_guarded, back)):
        stuck.append(Refusal(say.turns.stays_shut(names_of(doors, before))))
    return [each for each in back if not is_guarded(each)], stuck


def _unwanted(so_far: SoFar, before: Situation) -> list[Command]:
    """The commands that changed something, and that no command of the whole sentence overrules."""
    overruled = {(each.device, what) for each in so_far.wanted for what in (_what(each), "state")}
    sent = [each.command for each in so_far.sent.values() if each.delivery is not Delivery.FAILED]
    return [
        each
        for each in sent
        if (each.device, _what(each)) not in overruled
        if before.value(each.device, each.prop.name) != each.value or not each.prop.reported
    ]


def _what(command: Command) -> str:
    return _DECIDES.get(command.prop.name, command.prop.name)
