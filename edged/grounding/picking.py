"""The answer to "which one?" in; the candidates that it picks out."""

from dataclasses import replace

from edged.grounding.matching import is_plural, match
from edged.grounding.naming import choices
from edged.grounding.narrowing import Targets
from edged.grounding.results import Question, Refusal
from edged.grounding.situation import Situation
from edged.grounding.targets import PRONOUNS
from edged.language.calls import Call
from mqtt_bridge.devices import Kind

_ORDINALS = {"first": 0, "second": 1, "third": 2, "last": -1}


def pick(answer: Call, question: Question, situation: Situation) -> Targets:
    candidates, directory = question.candidates, situation.directory
    if answer.what in _ORDINALS and _ORDINALS[answer.what] < len(candidates):
        return (candidates[_ORDINALS[answer.what]],)

    room = situation.room if answer.room == "here" else answer.room
    what = "" if answer.what in PRONOUNS else answer.what
    if not any("1" in directory.terms(f"{device.name} {device.room}") for device in candidates):
        what = what.removesuffix(" one").removesuffix(" ones")
    said = directory.terms(f"{room} {answer.near} {what}")
    pool = [entry for entry in directory.entries if entry.device in candidates]
    found = match(said, pool, directory, plural=answer.scope == "all")
    devices = [entry.device for entry in found.entries]
    if answer.scope == "other":
        devices = [device for device in devices if device not in situation.recent]
    if not devices:
        return Refusal("That isn't one of them, so I left them as they are.")

    lights = all(device.kind is Kind.LIGHT for device in devices)
    a_room_of_them = found.placed and (lights or is_plural(question.call.what))
    if len(devices) == 1 or answer.scope == "all" or a_room_of_them:
        return tuple(devices)
    if answer.scope == "any":
        return (devices[0],)
    return replace(question, text=choices(devices, situation), candidates=tuple(devices))
