"""Finds the devices that an answer to "which one?" picks."""

from edged.english import say
from edged.english.assent import after_negation
from edged.english.names.device_names import is_plural
from edged.english.stems import Terms
from edged.english.words import words
from edged.grounding.matching import match
from edged.grounding.naming import which_device
from edged.grounding.narrowing import Targets
from edged.grounding.results import Question, Refusal
from edged.grounding.situation import Situation
from edged.language.calls import PRONOUNS, Call, Scope
from mqtt_bridge.devices import Device, Kind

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
    found = match(said, pool, directory, plural=answer.scope == Scope.ALL)
    devices = [entry.device for entry in found.entries]
    if answer.scope == Scope.OTHER:
        devices = [device for device in devices if device not in situation.recent]
    if not devices:
        return Refusal(say.names.NOT_OFFERED)

    lights = all(device.kind is Kind.LIGHT for device in devices)
    a_room_of_them = found.placed and (lights or is_plural(question.call.what))
    if len(devices) == 1 or answer.scope == Scope.ALL or a_room_of_them:
        return tuple(devices)
    if answer.scope == Scope.ANY:
        return (devices[0],)
    return which_device(devices, question.call, situation)


def not_ruled_out(
    question: Question, picked: Targets, situation: Situation
) -> tuple[Device, ...] | Question | None:
    """What "not the bedroom one" leaves to choose from. None if `picked` stands as it is."""
    denied = after_negation(situation.heard)
    if denied is None:
        return None
    directory = situation.directory
    said, denied_terms = (
        directory.terms(" ".join(word for word in words(text) if word not in ("one", "ones")))
        for text in (situation.heard, denied)
    )
    ruled_out = _first_named(denied_terms, question, situation)
    left = tuple(device for device in question.candidates if device not in ruled_out)
    # "The desk one, not the bedroom one" names what it wants as well.
    named = {each for word in said for each in _first_named((word,), question, situation)}
    if ruled_out and isinstance(picked, tuple) and named.intersection(left).issuperset(picked):
        return None
    if len(left) == 1:
        return left
    return which_device(left, question.call, situation)


def _first_named(said: Terms, question: Question, situation: Situation) -> list[Device]:
    """The candidates that have the first of these words to tell some of them from the rest."""
    candidates = question.candidates
    entries = [entry for entry in situation.directory.entries if entry.device in candidates]
    for word in said:
        having = [e.device for e in entries if word in e.name_words | e.room | e.near]
        if 0 < len(having) < len(candidates):
            return having
        for ordinal, place in _ORDINALS.items():
            if (word,) == situation.directory.terms(ordinal) and place < len(candidates):
                return [candidates[place]]
    return []
