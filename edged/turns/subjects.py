"""Reads "pause it" and "sorry, make it nineteen" as about the thing just stored or read out."""

from dataclasses import replace

from edged.grounding.results import Subject
from edged.language import duration, topics
from edged.language.calls import DEVICE_VERBS, PRONOUNS, VERBS, Action, Call, Stored, Verb
from edged.language.threads import Thread, thread_after

_ACTIONS = {
    Verb.PAUSE: Action.PAUSE,
    Verb.PLAY: Action.RESUME,
    Verb.START: Action.RESUME,
    Verb.STOP: Action.CANCEL,
    Verb.OFF: Action.CANCEL,
    Verb.ASK: Action.ASK,
}
_STORING = (Verb.TIMER, Verb.ALARM, Verb.REMINDER, Verb.RULE, Verb.LIST, Verb.CHANGE)
_LOSING = (Action.CANCEL, Action.CLEAR, Action.DELETE)
_FOR_ONE = (Action.EXTEND, Action.SHORTEN, Action.RESTART)
"""Where asking which is meant would be silly, with one just spoken of."""


def with_it_named(call: Call, subject: Subject | None, last: Call | None) -> Call | None:
    """With `name=it` as the thing just spoken of. None if that is unknown, and would be lost."""
    if call.name != "it" or call.verb not in _STORING:
        return call
    if subject and call.verb == Verb.CHANGE:
        return replace(call, what=subject.kind, name=subject.id)
    if subject and call.verb != Verb.LIST and call.what != Action.SET:
        if subject.kind == Stored.PHRASE:
            return None
        if call.what in VERBS[Verb(subject.kind)].what.choices:
            return replace(call, verb=Verb(subject.kind), name=subject.id)
    if last and last.verb == call.verb and call.what != Action.SET:
        return replace(call, name=last.name)
    return None if call.what in _LOSING else replace(call, name="")


def thread_of(subject: Subject | None, last: Call | None) -> Thread | None:
    if subject and not _moved_devices(last):
        return thread_after([Call(Verb.CHANGE, subject.kind)], None)
    return thread_after([last], None) if last else None


def about_subject(
    calls: tuple[Call, ...], subject: Subject, last: Call | None, is_fresh: bool
) -> tuple[Call, ...]:
    """The calls with the subject's id as their `name`, where they can only mean it.

    Unless it `is_fresh`, the "it" of a device's verb is left to mean a device.
    """
    first, *rest = calls
    change = Call(Verb.CHANGE, subject.kind, name=subject.id)
    moved_devices = _moved_devices(last)
    if first.verb == Verb.CHANGE and first.what in (Stored.IT, subject.kind) and not first.name:
        return replace(first, what=subject.kind, name=subject.id), *rest
    if all(call.verb == Verb.IF for call in calls):  # "But only at night."
        return change, *calls
    if first == Call(Verb.RENAME, "it", to=first.to) and subject.kind != Stored.RULE and first.to:
        return replace(change, text=topics.bare_name(first.to)), *rest
    is_repeatable = last is not None and last.verb in DEVICE_VERBS
    if subject.kind == Stored.RULE and first.verb == Verb.SAME and not is_repeatable:
        return change, *calls
    if first == Call(Verb.INSTEAD, to=first.to) or first == Call(Verb.INSTEAD, "it", to=first.to):
        is_for_it = first.to and (not moved_devices or duration(first.to))
        return (replace(change, to=first.to), *rest) if is_for_it else calls
    if first.verb == Verb.INSTEAD and first.what in ("", "it") and (first.day or first.at):
        return replace(change, to=first.to, day=first.day, at=first.at), *rest
    is_a_time = (first.day or first.at) and first == Call(Verb.SAME, day=first.day, at=first.at)
    if is_a_time and subject.kind == Stored.ALARM:
        day, at = first.day or (last.day if last else ""), first.at or (last.at if last else "")
        return Call(Verb.ALARM, Action.SET, day=day, at=at), *rest
    if last and _is_timed(last) and _is_timed(first) and _names_nothing(first):
        # "And off at eleven" is another rule for the same devices.
        target = {slot: getattr(last, slot) for slot in ("what", "scope", "room", "near", "but")}
        if first.verb not in (last.verb, Verb.SET, Verb.PAUSE, Verb.STOP, Verb.PLAY) and first.at:
            return replace(first, day=first.day or last.day, **target), *rest
    is_unnamed = not (first.name or first.text or first.scope or first.length or first.at)
    if first.verb == Verb(subject.kind) and first.what in _FOR_ONE and is_unnamed:
        return replace(first, name=subject.id), *rest
    if is_fresh and not moved_devices and (meant := _as_device(first, subject, change)):
        return meant, *rest
    return calls


def about_list(calls: tuple[Call, ...], last: Call, changed: bool) -> tuple[Call, ...]:
    """ "And some crackers" and "no, oat milk", after something was done to a list."""
    items = tuple(call.what for call in calls if call == Call(Verb.SAME, call.what) and call.what)
    if len(items) == len(calls) and last.items:
        return (replace(last, items=items),)
    first, *rest = calls
    if last.what != Action.ADD or not changed:  # What was already there is not to be corrected.
        return calls
    old = last.items[-1] if len(last.items) == 1 else ""
    if first.verb == Verb.CHANGE and first.what == Stored.IT and not first.name:
        return replace(first, what=Stored.ITEM, name=old), *rest
    new = first.to or first.what
    if first.verb == Verb.INSTEAD and new not in ("", *PRONOUNS) and not first.room:
        return Call(Verb.CHANGE, Stored.ITEM, name=old, text=new), *rest
    return calls


def _moved_devices(call: Call | None) -> bool:
    """Whether it did so at once, as "on for an hour" does."""
    return call is not None and call.verb in DEVICE_VERBS and not _is_timed(call)


def _is_timed(call: Call) -> bool:
    return call.verb in DEVICE_VERBS and bool(call.day or call.at or call.after)


def _names_nothing(call: Call) -> bool:
    return call.what in ("", *PRONOUNS) and not (call.room or call.near or call.extra)


def _as_device(call: Call, subject: Subject, change: Call) -> Call | None:
    """A model that has missed the thread takes any "it" for a device."""
    bare = replace(call, what="", to="", by="", day="", at="", after="", until="", length="")
    if call.what != "it" or bare != Call(call.verb):
        return None
    if call.verb == Verb.SET:
        times = {slot: getattr(call, slot) for slot in ("day", "at", "after", "until", "length")}
        return replace(change, to=call.to, **times)
    if subject.kind == Stored.PHRASE:
        return None
    verb = Verb(subject.kind)
    if call.verb in (Verb.RAISE, Verb.LOWER) and duration(call.by):
        action = Action.EXTEND if call.verb == Verb.RAISE else Action.SHORTEN
        return Call(verb, action, name=subject.id, by=call.by)
    # The "it" of "turn it off", after a rule about a lamp, may well be the lamp.
    is_for_rules = call.verb in (Verb.PAUSE, Verb.PLAY)
    if (
        call.verb not in _ACTIONS
        or (verb == Verb.RULE and not is_for_rules)
        or call.at
        or call.after
    ):
        return None
    if verb == Verb.TIMER and (call.day or call.until or call.length):
        return None
    times = {slot: getattr(call, slot) for slot in ("day", "until", "length")}
    return Call(verb, _ACTIONS[call.verb], name=subject.id, **times)
