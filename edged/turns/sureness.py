"""How sure of a reading the box must be to act without asking. The model card has the evidence."""

import math
from collections.abc import Sequence

from edged.language.calls import DEVICE_VERBS, Action, Call, Verb
from edged.turns.trials import Trial
from mqtt_bridge.devices import Kind

LIKELIER_THAN_NOT = 0.5
CHEAP = 0.55
"""For what is read back or seen at once, and is undone in a word: a lamp, a timer."""
SURE = 0.65
COSTLY = 0.75
"""For what is lost, is heard by others, or goes on unseen: a deletion, a valve, a rule."""
CERTAIN = 0.9
"""From here on, no other reading is looked for."""

_SEEN = (Kind.LIGHT, Kind.FAN, Kind.TV, Kind.SPEAKER, Kind.COVER)
_UNSEEN = (Kind.SWITCH, Kind.VALVE, Kind.APPLIANCE)
_ADDING = (Action.SET, Action.ADD, Action.EXTEND, Action.SNOOZE, Action.START, Action.CREATE)
_LOSING = (Action.CANCEL, Action.CLEAR, Action.DELETE, Action.REMOVE)
_LASTING = (Verb.WHEN, Verb.PHRASE, Verb.FORGET, Verb.RENAME, Verb.TELL)


def is_sure(confidence: float, calls: Sequence[Call], needed: float = LIKELIER_THAN_NOT) -> bool:
    """A longer reading has more ways to be put differently, so less is expected of it."""
    return confidence >= math.pow(needed, math.cbrt(len(calls) or 1))


def needed_for(trial: Trial) -> float:
    kinds = {command.device.kind for command in trial.commands}
    others = [call for call in trial.calls if call.verb not in DEVICE_VERBS and trial.changes]
    if kinds & {*_UNSEEN} or any(c.what in _LOSING or c.verb in _LASTING for c in others):
        return COSTLY
    if all(call.verb in (Verb.REMEMBER, Verb.WATCH) for call in trial.calls):
        return CHEAP
    is_cheap = kinds <= {*_SEEN} and all(call.what in _ADDING for call in others)
    is_rule = trial.unplanned or (trial.changes and not others)
    return CHEAP if is_cheap and not is_rule else SURE
