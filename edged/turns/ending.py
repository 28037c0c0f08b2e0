"""Judges from the reading so far whether the speaker is likely to go on."""

from collections.abc import Sequence

from edged.grounding.directory import Directory
from edged.grounding.matching import match
from edged.language import is_plural
from edged.language.calls import DEVICE_VERBS, PRONOUNS, Action, Call, Idle, Verb
from edged.language.endings import Ending


def ending_of(calls: Sequence[Call], directory: Directory) -> Ending:
    last = calls[-1] if calls else Call(Verb.NONE, Idle.UNCLEAR)
    # A remark is often the first half of a request: "it's getting late, so ...".
    is_idle = last in (Call(Verb.NONE, Idle.UNCLEAR), Call(Verb.NONE, Idle.REMARK))
    if is_idle or _lacks_its_value(last):
        return Ending.UNFINISHED
    return Ending.NO_ROOM if _could_be_elsewhere(last, directory) else Ending.WHOLE


def _lacks_its_value(call: Call) -> bool:
    if call.what == Action.SET:  # A timer, an alarm or a reminder.
        return not (call.length or call.at or call.after)
    return call.verb in (Verb.IF, Verb.WHEN, Verb.ONCE) or (
        call.verb == Verb.SET and not (call.to or call.times)
    )


def _could_be_elsewhere(call: Call, directory: Directory) -> bool:
    if call.verb not in DEVICE_VERBS or call.room or call.near or call.what in (*PRONOUNS, "box"):
        return False
    if call.what in ("", "everything"):
        return bool(call.what or call.prop)
    found = match(directory.terms(call.what), directory.entries, directory, is_plural(call.what))
    return not found.placed and len({entry.device.room for entry in found.entries}) > 1
