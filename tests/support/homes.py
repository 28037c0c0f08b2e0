"""Grounds labels such as `off="desk lamp"` against simulated devices, with no broker or model."""

from datetime import UTC, datetime

from edged.config import Config
from edged.english import say
from edged.english.words import plain
from edged.grounding import actions, answers
from edged.grounding.directory import Directory
from edged.grounding.results import Plan
from edged.grounding.rooms import arranger
from edged.grounding.situation import Situation
from edged.language.calls import ASKING_VERBS
from models.recipe.labels import read_label
from mqtt_bridge.dialect.entries import parse_devices


def situation_of(*simulated, config=None, recent=(), **facts):
    config = Config(**config or {})
    devices = arranger(config)(parse_devices("z", [device.entry for device in simulated]))
    states = {device.entry["ieee_address"]: device.state for device in simulated}

    def value(device, name):
        prop = device.properties.get(name)
        return prop and states[device.id.partition("/")[0]].get(prop.key)

    return Situation(
        Directory(devices, {room: each.aliases for room, each in config.rooms.items()}),
        value,
        datetime(2026, 3, 2, 9, 30, tzinfo=UTC),
        recent=tuple(device for device in devices if device.name in recent),
        **facts,
    )


def ground(label, situation):
    (call,) = read_label(label, plain(label))
    return (answers.answer if call.verb in ASKING_VERBS else actions.plan)(call, situation)


def sent(label, situation):
    """What would be published, by friendly name; or else what the box would say."""
    result = ground(label, situation)
    if not isinstance(result, Plan):
        return say.text_of(result.text)
    payloads = {}
    for command in result.commands:
        payloads.setdefault(command.device.topic[2:], {})[command.prop.key] = command.value
    return payloads
