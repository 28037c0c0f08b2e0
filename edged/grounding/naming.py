"""Decides how much to say of devices in order to name them."""

from collections.abc import Sequence

from edged.english import say
from edged.english.messages import Message
from edged.grounding.results import Question
from edged.grounding.situation import Situation
from edged.language.calls import Awaiting, Call
from mqtt_bridge.devices import Device

MAX_NAMED = 4
"""A list that is longer than this is no use to a listener, so it is counted instead."""


def name_of(device: Device, situation: Situation) -> Message:
    return say.names.one(device, tuple(situation.directory.twins(device)))


def names_of(devices: Sequence[Device], situation: Situation, most: int = 2) -> Message:
    """Each by name if they are few, and otherwise by their number."""
    if len(devices) > most:
        return say.names.many(tuple(devices))
    return say.all_of(tuple(name_of(device, situation) for device in devices))


def which_device(devices: Sequence[Device], call: Call, situation: Situation) -> Question:
    if len(devices) <= MAX_NAMED:
        text = say.which([name_of(device, situation) for device in devices])
    else:
        text = say.names.WHICH_ROOM if len({d.room for d in devices}) > 1 else say.names.WHICH_ONE
    return Question(text, call, Awaiting.WHICH, candidates=tuple(devices))
